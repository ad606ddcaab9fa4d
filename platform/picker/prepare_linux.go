package picker

/*
#cgo pkg-config: gtk+-3.0
#include <gtk/gtk.h>

static void without_recent_files(void) {
	GtkSettings *settings = gtk_settings_get_default();
	if (settings != NULL) g_object_set(settings, "gtk-recent-files-enabled", FALSE, NULL);
}
*/
import "C"

// prepare starts the dialog in a real folder. GTK's "Recent" view lists no
// folders, and will not open a typed path.
func prepare() { C.without_recent_files() }
