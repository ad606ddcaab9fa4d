// Package launch starts the one window on the real desktop. It is the only
// package that links the graphics libraries, so the others test without them.
package launch

import (
	"context"
	"errors"
	"os"
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/go-gl/glfw/v3.3/glfw"

	"heed/assets/icon"
	"heed/domain/words"
	"heed/platform/assembly"
	"heed/platform/picker"
	"heed/platform/socket"
	"heed/store/paths"
	_ "heed/ui/launch/locale" // for its init
	"heed/ui/shell"
)

// Run shows the window until the person quits. If one is running already, it
// is brought to the front instead. In the background, only Previews appear.
func Run(about fyne.AppMetadata, where paths.Paths, background bool) error {
	heed := assembly.New(where)
	if !hasDisplay() {
		return errors.New(heed.Words.Text(words.Say("nav.noDisplay")).In(shell.Language(where)))
	}
	listener, err := claim(socket.Path(where), background)
	if listener == nil {
		return err
	}
	defer listener.Close()

	about.Icon = fyne.NewStaticResource("heed.png", icon.PNG)
	app.SetMetadata(about)
	window := shell.New(app.NewWithID(about.ID), heed, shell.Desktop{Pick: picker.Pick, Float: float})
	go listener.Serve(window.Desk())
	window.Run(background)
	return nil
}

// claim returns no listener when another window has the socket. That one may
// be starting or quitting, so it tries until it is raised or gone.
func claim(path string, background bool) (*socket.Listener, error) {
	reach := socket.Raise
	if background {
		reach = socket.Ping
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	for {
		listener, err := socket.Listen(path)
		if !errors.Is(err, socket.ErrRunning) {
			return listener, err
		}
		if err := reach(ctx, path); ctx.Err() != nil {
			return nil, errors.New("another Heed window is running and does not reply; end it and start again")
		} else if !errors.Is(err, socket.ErrNoWindow) {
			return nil, err
		}
		time.Sleep(50 * time.Millisecond)
	}
}

func hasDisplay() (has bool) {
	if runtime.GOOS != "darwin" && runtime.GOOS != "windows" && os.Getenv("DISPLAY") == "" {
		return false
	}
	// GLFW only logs a display that does not answer, and panics at the next call.
	defer func() { has = recover() == nil && has }()
	if glfw.Init() != nil {
		return false
	}
	glfw.DefaultWindowHints()
	return true
}

// float makes a window that is first shown during show stay on top and leave
// the keyboard where it is. Fyne has no option for either.
func float(show func()) {
	hint := func(floating, focusing int) {
		glfw.WindowHint(glfw.Floating, floating)
		glfw.WindowHint(glfw.Focused, focusing)
		glfw.WindowHint(glfw.FocusOnShow, focusing)
	}
	hint(glfw.True, glfw.False)
	defer hint(glfw.False, glfw.True)
	show()
}
