package program

import (
	"path/filepath"
	"strings"

	"heed/domain/action"
	"heed/domain/folder"
	"heed/domain/state"
)

// Transfer says how files are copied or moved.
type Transfer struct {
	Move, Recursive bool
	// KeepExisting skips what is already there, Newer what is newer there, and Backup renames it first.
	KeepExisting, Newer, Backup bool
	// Mirror deletes what the source does not have.
	Mirror bool
	// Skip reports the relative paths that are left out, on both sides.
	Skip func(relative string) bool
}

// Into returns where a source lands: inside to, if that is a folder, else at to itself.
func (c *Context) Into(from, to string) string {
	target := c.Locate(to, true)
	if target.Path != "" && c.World.IsDir(target.Path) || strings.HasSuffix(to, "/") {
		return to + "/" + filepath.Base(from)
	}
	return to
}

// Transfer records one source being copied or moved to an exact destination.
func (c *Context) Transfer(from, to string, how Transfer) {
	source, target := c.Locate(from, !how.Move), c.Locate(to, !how.Move)
	steps := len(c.Steps)
	defer func() { c.Unproven = c.Unproven || len(c.Steps) <= steps+1 }() // it may yet copy what is not there now
	if how.Move {
		source = c.wholeFolder(from, source)
		c.recordMove(source, target)
	} else {
		c.Act(action.Read, source, how.Recursive, nil)
	}
	switch {
	case source.Path == "" || target.Path == "" || folder.IsRawDisk(target.Path) || c.World.Lstat(source.Path) == nil:
		c.transferUnknown(source, target, how)
	case source.Path != target.Path && folder.Within(source.Path, target.Path):
		c.Fill(target) // a folder put inside itself is refused or copied in part
	case source.Path == target.Path || c.World.IsDir(source.Path) && !how.Recursive && !how.Move:
	default:
		// Putting back what an earlier step made of a file is an edit, however the file was picked.
		listed := c.Origins[from] != Typed || c.Origins[to] != Typed
		c.merge(source.Path, target.Path, "", how, listed && c.World.Origin(source.Path) != "")
	}
}

func (c *Context) recordMove(source, target Target) {
	if folder.IsSink(target.Path) {
		c.Act(action.Delete, source, true, c.World.Remove)
		return
	}
	done := c.Action(action.Move, source)
	var stake state.Stake
	if source.Path != "" {
		done.Scope, done.Sweep = target.Text, c.World.IsDir(source.Path)
		// It leaves what Heed looks after, or lands where an undo would put something else back.
		if !c.World.Places.Zone(target.Path).Covered() || c.World.Lstat(target.Path) != nil {
			stake = c.World.Held(source.Path)
		}
	}
	if !source.Foreign || c.Remote == nil || !c.Remote.Container {
		c.Emit(done, stake)
	}
}

// transferUnknown handles a source that cannot be listed.
func (c *Context) transferUnknown(source, target Target, how Transfer) {
	if target.Path == "" || !c.World.IsDir(target.Path) {
		missing := source.Path != "" && c.World.Lstat(source.Path) == nil && !c.World.Uncertain
		c.Act(action.Overwrite, target, how.Mirror, func(path string) state.Stake {
			if missing || how.KeepExisting {
				return state.Stake{}
			}
			if source.Path != "" {
				return c.World.Overwrite(path, Text(Built))
			}
			return c.World.Overwrite(path, Text(Unknown))
		})
		return
	}
	if how.Mirror {
		c.Act(action.Delete, target, true, c.World.Held)
	}
	c.Fill(target)
}

// Fill records that files whose names are not known are written into a folder.
func (c *Context) Fill(dir Target) {
	c.World.Uncertain = true
	if dir.Path != "" {
		c.World.MakeDir(dir.Path)
		dir = Target{Bound: dir.Path, Text: filepath.Join(dir.Path, Listed)}
	}
	c.Act(action.Overwrite, dir, false, nil)
}

func (c *Context) merge(from, to, relative string, how Transfer, sweep bool) {
	if how.Skip != nil && relative != "" && how.Skip(relative) || c.Stopped {
		return
	}
	source, existing := c.World.Lstat(from), c.World.Lstat(to)
	if existing != nil && existing.IsDir() && source.IsDir() && !how.Move {
		c.mergeFolders(from, to, relative, how)
		return
	}
	if existing != nil && (existing.IsDir() || how.KeepExisting || how.Newer && !source.ModTime().After(existing.ModTime())) {
		return
	}
	if existing != nil && how.Backup {
		c.World.Copy(to, to+"~")
	}
	c.Act(action.Overwrite, Target{Path: to, Text: to}, sweep, func(string) state.Stake {
		if how.Move {
			return c.World.Move(from, to)
		}
		if how.Skip != nil && source.IsDir() {
			c.World.MakeDir(to) // part of it is left out, so it is no copy of the whole
			c.World.Uncertain = true
			return state.Stake{}
		}
		return c.World.Copy(from, to)
	})
}

func (c *Context) mergeFolders(from, to, relative string, how Transfer) {
	if !c.Count() {
		return
	}
	incoming, _ := c.World.List(from) // what cannot be listed cannot be copied either
	if how.Mirror {
		present, _ := c.World.List(to)
		for _, entry := range present {
			name := entry.Name()
			if c.World.Lstat(filepath.Join(from, name)) == nil && (how.Skip == nil || !how.Skip(filepath.Join(relative, name))) {
				gone := filepath.Join(to, name)
				c.Act(action.Delete, Target{Path: gone, Text: gone}, true, c.World.Remove)
			}
		}
	}
	for _, entry := range incoming {
		name := entry.Name()
		c.merge(filepath.Join(from, name), filepath.Join(to, name), filepath.Join(relative, name), how, true)
	}
}
