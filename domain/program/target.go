package program

import (
	"path"
	"path/filepath"
	"strings"

	"heed/domain/action"
	"heed/domain/folder"
)

// Target is where a path argument leads.
type Target struct {
	// Path is the resolved path on this machine, or "" when there is none.
	Path string
	// Bound is the folder that an unresolved target is known to lie in, if any.
	Bound string
	// Text is the target as far as it is known.
	Text string
	// Foreign is set for a path on another machine, or on a drive this system does not have.
	Foreign bool
}

// Locate resolves a path argument. With follow, a link at its end is followed,
// as it always is when the argument ends in a slash.
func (c *Context) Locate(arg string, follow bool) Target {
	if c.Remote != nil {
		return c.locateRemote(arg, follow)
	}
	if (folder.IsWindowsPath(arg) || strings.HasPrefix(arg, `\\`)) && !filepath.IsAbs(arg) {
		return Target{Text: arg, Foreign: true}
	}
	full := arg
	switch {
	case filepath.IsAbs(arg) || strings.HasPrefix(arg, Unknown) || strings.HasPrefix(arg, Secret):
	case strings.HasPrefix(arg, "/") || strings.HasPrefix(arg, string(filepath.Separator)):
		full = filepath.VolumeName(c.Dir) + arg
	case folder.IsWindowsPath(c.Dir) && !filepath.IsAbs(c.Dir):
		return Target{Text: c.Dir + `\` + arg, Foreign: true}
	case arg == "." && !filepath.IsAbs(c.Dir):
		full = c.Dir
	default:
		full = c.Dir + string(filepath.Separator) + arg
	}
	return c.locateLocal(full, follow)
}

func (c *Context) locateLocal(full string, follow bool) Target {
	if !filepath.IsAbs(full) {
		return Target{Text: full}
	}
	dir, name := filepath.Split(full)
	resolved := ""
	if follow || name == "" || name == "." || name == ".." {
		resolved = c.World.Resolve(full)
	} else {
		resolved = c.World.Places.Spell(filepath.Join(c.World.Resolve(dir), name))
	}
	at := strings.IndexAny(full, standIns)
	if at < 0 || c.madeEarlier(resolved) && !strings.ContainsAny(full, Unknown+Secret+Listed) {
		return Target{Path: resolved, Text: resolved}
	}
	bound := c.World.Resolve(filepath.Dir(full[:at] + "x"))
	for range strings.Count(full[at:]+"/", "/../") {
		bound = filepath.Dir(bound)
	}
	return Target{Bound: bound, Text: resolved}
}

// madeEarlier reports whether an earlier step made the folder or file whose name is not known, as mktemp does.
func (c *Context) madeEarlier(resolved string) bool {
	for !Known(filepath.Dir(resolved)) {
		resolved = filepath.Dir(resolved)
	}
	return !Known(resolved) && c.World.Lstat(resolved) != nil
}

func (c *Context) locateRemote(arg string, follow bool) Target {
	full := path.Clean(arg)
	if !path.IsAbs(arg) && !strings.HasPrefix(arg, "~") && !folder.IsWindowsPath(arg) {
		full = path.Join(c.Dir, arg)
	}
	for inside, here := range c.Remote.Mounts {
		if rest, mounted := strings.CutPrefix(full+"/", inside+"/"); mounted {
			return c.locateLocal(strings.TrimSuffix(filepath.Join(here, rest), "/*"), follow)
		}
	}
	return Target{Text: full, Foreign: true}
}

// Chdir sets the folder that what follows runs in.
func (c *Context) Chdir(dir string) { c.Dir = c.Locate(dir, true).Text }

// Action describes an action on the target.
func (c *Context) Action(does action.Type, target Target) action.Action {
	done := action.Action{Type: does, Target: target.Text}
	switch {
	case target.Foreign && c.Remote != nil:
		done.Remote = Show(c.Remote.Name)
	case target.Path == "" && !target.Foreign:
		done.Unresolved, done.Scope = true, target.Bound
	}
	return done
}
