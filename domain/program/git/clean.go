package git

import (
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/program"
	"heed/domain/state"
)

func clean(c *program.Call) {
	if c.Has("-n --dry-run") && !c.Has("--no-dry-run") {
		c.Unproven = true
		listing(c, "Would remove ", false, c.Operands, func(r repository) (paths []string) {
			for _, file := range r.Clean(r.cleaning(r.selecting(c.Operands))).Files {
				paths = append(paths, file.Path)
			}
			return paths
		})
		return
	}
	answered := c.Has("-i --interactive") && c.Stdin != nil
	if !c.Has("-f --force") && !answered && setting(c, "clean.requireforce") != "false" {
		c.Status, c.Unproven = program.Fails, true
		return
	}
	r := open(c)
	selected := r.selecting(c.Operands)
	r.act(action.Clean, selected.target, selected.sweep, func() state.Stake { return r.Clean(r.cleaning(selected)) })
	if selected.vague {
		c.Fill(r.place)
	}
	c.Status = program.Succeeds
}

// cleaning follows git-clean(1): -e adds ignore rules, -x drops all others, and -X takes what they match.
func (r repository) cleaning(selected selection) state.Clean {
	c := r.call
	extra, onlyIgnored, standard := c.Values("-e --exclude"), c.Has("-X"), !c.Has("-x")
	changes := ignoreChanges{world: c.World.Fork(), root: r.Root, rules: map[string][]string{}}
	return state.Clean{
		Folders: c.Has("-d") || len(c.Operands) > 0, Ignored: c.Has("-x -X -e --exclude"), Nested: len(c.Values("-f --force")) > 1,
		Takes: func(path string, ignored bool) bool {
			if !selected.paths(path) {
				return false
			}
			ignored = standard && changes.ignores(path, ignored, onlyIgnored)
			return applyIgnoreRules(extra, path[len(r.Root):], ignored) == onlyIgnored
		},
	}
}

// ignoreChanges are the earlier steps' changes to a repository's ignore files.
type ignoreChanges struct {
	world *state.World
	root  string
	// rules holds the lines of each changed file that has been read, and nil where they are not known.
	rules map[string][]string
}

// ignores reports whether a path is ignored after them. doubt is the answer where their text is not known.
func (i ignoreChanges) ignores(path string, ignored, doubt bool) bool {
	if i.world.Steps == 0 {
		return ignored
	}
	apply := func(file, dir string) {
		if !i.world.Changed(file) {
			return
		}
		if i.world.Stat(file) != nil && i.world.Origin(file) != file && !doubt {
			ignored = false // the rule that ignored it may have gone
		}
		if rules := i.rulesIn(file); rules != nil {
			ignored = applyIgnoreRules(rules, path[len(dir):], ignored)
		} else if i.world.Lstat(file) != nil {
			ignored = doubt
		}
	}
	apply(filepath.Join(i.root, ".git", "info", "exclude"), i.root)
	for at := len(i.root); at < len(path); at++ {
		if path[at] == filepath.Separator {
			apply(filepath.Join(path[:at], ".gitignore"), path[:at])
		}
	}
	return ignored
}

func (i ignoreChanges) rulesIn(file string) []string {
	rules, read := i.rules[file]
	if !read {
		if text, known := i.world.Content(file); known && program.Known(text) {
			rules = strings.Split(text, "\n")
		}
		i.rules[file] = rules
	}
	return rules
}

// applyIgnoreRules lets the last rule that matches decide. relative starts with a separator.
func applyIgnoreRules(rules []string, relative string, ignored bool) bool {
	relative = filepath.ToSlash(relative)
	for _, rule := range rules {
		pattern, negated := strings.CutPrefix(strings.TrimSpace(rule), "!")
		if pattern != "" && matchesIgnorePattern(strings.TrimPrefix(strings.TrimSuffix(pattern, "/"), "**/"), relative) {
			ignored = !negated
		}
	}
	return ignored
}

func matchesIgnorePattern(pattern, relative string) bool {
	if strings.Contains(pattern, "/") {
		return matcher("/" + strings.TrimPrefix(pattern, "/"))(relative)
	}
	return slices.ContainsFunc(strings.Split(relative[min(1, len(relative)):], "/"), func(name string) bool {
		matched, _ := filepath.Match(pattern, name) // a malformed pattern matches nothing
		return matched
	})
}
