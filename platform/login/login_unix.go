//go:build unix

package login

import (
	"errors"
	"html"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"heed/store/disk"
)

const label = "app.heed.Heed"

func (e Entry) path() string {
	if runtime.GOOS == "darwin" {
		return filepath.Join(e.where.Home, "Library", "LaunchAgents", label+".plist")
	}
	return filepath.Join(filepath.Dir(e.where.Config), "autostart", label+".desktop")
}

// Enabled also sees an entry that the desktop's own settings have switched off.
func (e Entry) Enabled() bool {
	text, err := disk.ReadText(e.path())
	compact := strings.ReplaceAll(string(text), " ", "")
	return err == nil && !strings.Contains(compact, "\nHidden=true") && !strings.Contains(compact, "\nX-GNOME-Autostart-enabled=false")
}

func (e Entry) add(program string) error {
	if runtime.GOOS == "darwin" {
		return disk.Write(e.path(), []byte(launchAgent(program)))
	}
	return disk.Write(e.path(), []byte(desktopEntry(program)))
}

func (e Entry) remove() error {
	if err := os.Remove(e.path()); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// desktopEntry escapes twice, as the specification asks: for the argument, then
// for the value. TryExec makes the entry harmless once Heed is uninstalled.
func desktopEntry(program string) string {
	argument := strings.NewReplacer(`"`, `\"`, "`", "\\`", `$`, `\$`, `\`, `\\`, `%`, `%%`).Replace
	value := strings.NewReplacer(`\`, `\\`, "\n", `\n`, "\r", `\r`, "\t", `\t`).Replace
	return "[Desktop Entry]\nType=Application\nName=Heed\nIcon=heed\nTryExec=" + value(program) +
		"\nExec=" + value(`"`+argument(program)+`" `+background) + "\n"
}

func launchAgent(program string) string {
	return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>Label</key><string>` + label + `</string>
	<key>ProgramArguments</key><array><string>` + html.EscapeString(program) + `</string><string>` + background + `</string></array>
	<key>RunAtLoad</key><true/>
	<key>LimitLoadToSessionType</key><string>Aqua</string>
</dict>
</plist>
`
}
