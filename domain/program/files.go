package program

import (
	"path/filepath"
	"strings"

	"heed/domain/action"
	"heed/domain/folder"
	"heed/domain/options"
	"heed/domain/state"
)

// Act records an action on a path. apply makes the change in the world and
// returns what it destroys; it runs only for a path that resolves on this machine.
func (c *Context) Act(does action.Type, target Target, sweep bool, apply func(path string) state.Stake) {
	done := c.Action(does, target)
	done.Sweep = sweep
	var stake state.Stake
	switch {
	case target.Foreign && c.Remote != nil && c.Remote.Throwaway:
		return
	case target.Foreign && c.Remote != nil && c.Remote.Container && (!sweep || does != action.Delete):
		c.Unproven = true
		return
	case target.Foreign && does.Destroys():
		stake = state.Stake{Exists: true, Unknown: state.OtherMachine}
	case target.Path != "" && apply != nil && !folder.IsSink(target.Path) && !folder.IsRawDisk(target.Path):
		if stake = c.Weigh(does, func() state.Stake { return apply(target.Path) }); does == action.Overwrite && !stake.Exists {
			done.Type = action.Write
		}
	}
	c.Emit(done, stake)
}

// Read records that a file, or with sweep all below it, is read.
func (c *Context) Read(arg string, sweep bool) {
	if arg != "" && arg != "-" {
		c.Act(action.Read, c.Locate(arg, true), sweep || c.Origins[arg] != Typed, nil)
	}
}

// Content returns the text of a small file on this machine.
func (c *Context) Content(arg string) (text string, found bool) {
	if arg == "-" || arg == "/dev/stdin" {
		return c.Stdin.String(), true
	}
	if target := c.Locate(arg, true); target.Path != "" {
		return c.World.Content(target.Path)
	}
	return "", false
}

// IsSecret reports whether a path argument names a credential.
func (c *Context) IsSecret(arg string) bool {
	target := c.Locate(arg, true)
	return c.World.Places.IsSecret(target.Text) || c.World.Places.IsSecret(arg)
}

// Input reads the files, or standard input if there are none, and returns their text.
func (c *Context) Input(files []string) Stream {
	if len(files) == 0 {
		return c.Stdin
	}
	for _, file := range files {
		c.Read(file, false)
	}
	then := *c
	then.World = c.World.Fork()
	return Lazy(func() string {
		var text strings.Builder
		for _, file := range files {
			content, found := Secret, true
			if !then.IsSecret(file) {
				content, found = then.Content(file)
			}
			path := then.Locate(file, true).Path
			if !found || text.Len() > maxStream || (then.World.Uncertain && then.World.Origin(path) != "" || then.Altered[path]) && file != "-" {
				content = Unknown
			}
			text.WriteString(content)
		}
		return text.String()
	})
}

// Filter reads the files or standard input, and prints something made from them.
func (c *Call) Filter(files []string) {
	input, prints := c.Input(files), c.Out
	c.Out = func() string {
		if strings.Contains(input.String(), Secret) && prints.String() == Unknown {
			return Secret
		}
		return prints.String()
	}
}

// Create records a file made if it is not there.
func (c *Context) Create(arg string) { c.Append(arg, nil) }

// Append records text added to a file.
func (c *Context) Append(arg string, content Stream) {
	c.Act(action.Write, c.Locate(arg, true), false, func(path string) state.Stake {
		c.World.Append(path, content.String)
		return state.Stake{}
	})
}

// MakeDir records a folder made if it is not there.
func (c *Context) MakeDir(arg string) {
	target := c.Locate(arg, true)
	if target.Path != "" && c.World.IsDir(target.Path) && !c.World.Places.Zone(target.Path).Covered() {
		c.Unproven = true
		return
	}
	if target.Bound != "" && !strings.ContainsAny(target.Text, Unknown+Secret+Listed) {
		target.Path = target.Text // a name with a date in it is a new one
	}
	c.Act(action.Write, target, true, func(path string) state.Stake {
		c.World.MakeDir(path)
		return state.Stake{}
	})
}

// Overwrite records a file's content being replaced.
func (c *Context) Overwrite(arg string, content Stream) {
	if arg != "" && arg != "-" {
		c.Act(action.Overwrite, c.Locate(arg, true), false, func(path string) state.Stake { return c.World.Overwrite(path, content.String) })
	}
}

// Wipe is Overwrite by a program that exists to destroy content, for which a wildcard is a sweep.
func (c *Context) Wipe(arg string, content Stream) {
	c.Act(action.Overwrite, c.Locate(arg, true), c.Origins[arg] != Typed, func(path string) state.Stake { return c.World.Overwrite(path, content.String) })
}

// Edit records a file being changed in place.
func (c *Context) Edit(arg string) { c.Act(action.Edit, c.Locate(arg, true), false, c.World.Held) }

// Permit records a change of a file's mode or owner.
func (c *Context) Permit(arg, mode string, recursive bool) {
	done := c.Action(action.Permissions, c.wholeFolder(arg, c.Locate(arg, true)))
	done.Sweep, done.Detail = recursive, Show(mode)
	if c.Remote == nil || !c.Remote.Container || done.Remote == "" {
		c.Emit(done, state.Stake{})
	}
}

// Delete records a file, or with recursive a folder, being removed.
func (c *Context) Delete(arg string, recursive bool) {
	if arg == "" {
		return
	}
	target := c.Locate(arg, false)
	isFolder := target.Path != "" && c.World.IsDir(target.Path)
	if isFolder && !recursive {
		c.Unproven = true
		return
	}
	if recursive || c.World.Places.IsSystem(target.Text) {
		target = c.wholeFolder(arg, target)
	}
	sweep := c.Origins[arg] != Typed || strings.Contains(arg, "*") || recursive && (isFolder || target.Path == "" || c.World.Lstat(target.Path) == nil)
	if recursive && target.Bound != "" && options.In(Unknown+" "+Secret, filepath.Base(strings.TrimSuffix(target.Text, "/*"))) {
		// The variable may be empty, which makes the folder itself the target.
		done := c.Action(action.Delete, target)
		done.Sweep = true
		c.Emit(done, c.World.Held(target.Bound))
		return
	}
	c.Act(action.Delete, target, sweep, c.World.Remove)
}

// wholeFolder treats "/*" and "~/*" as the folder they empty.
func (c *Context) wholeFolder(arg string, target Target) Target {
	if c.Origins[arg] != FromStar && !strings.HasSuffix(arg, "*") {
		return target
	}
	parent := c.Locate(arg[:strings.LastIndexAny(strings.TrimRight(arg, "/"), `/\`)+1]+".", true)
	parent.Text = strings.TrimSuffix(parent.Text, `\.`)
	name := strings.Trim(arg[strings.LastIndexAny(arg, `/\`)+1:], ".*")
	if (c.Origins[arg] == FromStar || name == "") && c.World.Places.Vital(parent.Text) {
		return parent
	}
	return target
}
