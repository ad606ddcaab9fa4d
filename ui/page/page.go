// Package page is what a page of the window is, and what the window offers it.
// Unless a comment says otherwise, everything here belongs to the UI thread.
package page

import (
	"context"

	"fyne.io/fyne/v2"
)

// ID names a page. Its title is the catalogue's "nav.<id>".
type ID string

// The pages.
const (
	Welcome    ID = "welcome"
	Projects   ID = "projects"
	Agents     ID = "agents"
	Sessions   ID = "sessions"
	Activity   ID = "activity"
	Recovery   ID = "recovery"
	Reports    ID = "reports"
	Advisories ID = "advisories"
	Try        ID = "try"
	Rules      ID = "rules"
	Interests  ID = "interests"
	Settings   ID = "settings"
)

// AllProjects is the record of Projects that opens the work folders shared by all.
const AllProjects = "*"

// View is a page, or a section of one. It is made when it is first opened and
// again when the language or theme changes, and making it must not touch the
// disk. Only Content is needed.
type View struct {
	Content fyne.CanvasObject
	// Refresh loads what the view shows, with Load. It is called each time the
	// view comes on screen, and while it is there each time the settings or the
	// watched paths change.
	Refresh func()
	// Watch lists files and folders. A folder changes when anything directly in it does.
	Watch func() []string
	// Open is called before Refresh each time the page is opened. The record is
	// what another page asked for, and is empty from the side bar.
	Open func(record string)
	// Back is what Esc does.
	Back func()
	// Drop takes a file or folder dropped on the window.
	Drop func(path string)
}

// Maker makes a view.
type Maker func(*Env) View

// Service runs on its own goroutine from start-up until ctx ends, whether or
// not the window is on show.
type Service func(ctx context.Context, env *Env)

// Feature is what one part of Heed adds to the window.
type Feature struct {
	Pages map[ID]Maker
	// Settings are sections of the feature's own tab of the Settings page, and General
	// of its first tab. Each is a kit.Section.
	Settings, General []Maker
	// Project are sections of one project's page. One with nothing to say stays an empty kit.Column.
	Project []func(env *Env, root string) View
	// Connect is the first-run page's list of agents.
	Connect  Maker
	Services []Service
}

// Join makes one view of content and the sections in it.
func Join(whole View, sections ...View) View {
	all := append([]View{whole}, sections...)
	whole.Refresh = func() {
		for _, view := range all {
			if view.Refresh != nil {
				view.Refresh()
			}
		}
	}
	whole.Watch = func() (paths []string) {
		for _, view := range all {
			if view.Watch != nil {
				paths = append(paths, view.Watch()...)
			}
		}
		return paths
	}
	return whole
}

// Contents lists the views' contents, to put in a column.
func Contents(views []View) (contents []fyne.CanvasObject) {
	for _, view := range views {
		contents = append(contents, view.Content)
	}
	return contents
}

// Paths is a View.Watch that never changes.
func Paths(paths ...string) func() []string { return func() []string { return paths } }
