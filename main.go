// Heed's window: it shows Previews, and is where projects, agents and settings
// are managed. The hook and the command line are ui/heedctl.
package main

import (
	_ "embed"
	"flag"
	"fmt"
	"os"

	"fyne.io/fyne/v2"
	"github.com/pelletier/go-toml/v2"

	"heed/platform/picker"
	"heed/store/paths"
	"heed/ui/launch"
)

//go:embed FyneApp.toml
var manifest []byte

const usage = `Heed shows what a coding agent's command would cost before it runs.

  heed                open the window, or bring it to the front
  heed --background   start without the window, ready to show Previews
  heed --version      print the version

The command line is heedctl: see "heedctl help".
`

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "heed:", err)
		os.Exit(1)
	}
}

func run() error {
	background, version := flag.Bool("background", false, ""), flag.Bool("version", false, "")
	pick := flag.String(picker.Flag, "", "")
	flag.Usage = func() { fmt.Fprint(os.Stderr, usage) }
	flag.Parse()

	var app struct {
		Details    struct{ ID, Name, Version string }
		Migrations map[string]bool
	}
	if err := toml.Unmarshal(manifest, &app); err != nil {
		return err
	}
	switch {
	case flag.NArg() > 0:
		return fmt.Errorf("%q is not something the window does; did you mean heedctl?", flag.Arg(0))
	case *version:
		fmt.Println("heed", app.Details.Version)
		return nil
	case *pick != "":
		path, err := picker.Show(picker.Kind(*pick))
		fmt.Print(path)
		return err
	}
	about := fyne.AppMetadata{ID: app.Details.ID, Name: app.Details.Name, Version: app.Details.Version, Migrations: app.Migrations}
	return launch.Run(about, paths.Default(), *background)
}
