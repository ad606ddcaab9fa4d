package files

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"heed/domain/action"
	"heed/domain/folder"
	"heed/domain/options"
	"heed/domain/program"
)

// maxFound is how many entries a search is followed through. Past it, its results are treated as unknown names below its roots.
const maxFound = 300_000

// search is one run of find.
type search struct {
	*program.Call
	args               []string
	minDepth, maxDepth int
	// narrowed is set when a test picks files by name, so the search does not take all there is.
	narrowed bool
	effects  []*effect
	visited  int
}

// effect is an action of the expression, and the names it was reached for.
type effect struct {
	word string
	argv []string
	// together is set for a command that is given all names at once.
	together bool
	// sure are the names that pass every test; doubtful ones passed a test that Heed does not follow.
	sure, doubtful []string
}

// found is an entry being tested.
type found struct {
	shown, path string
	entry       fs.DirEntry
	pruned      bool
	doubtful    bool
}

type test func(*found) program.Status

func find(c *program.Call) {
	args := c.Args
	for len(args) > 0 && options.Like("-H -L -P -E -X -x -s -O*", args[0]) {
		args = args[1:]
	}
	end := slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "-") || arg == "(" || arg == "!" })
	if end < 0 {
		end = len(args)
	}
	roots := args[:end]
	if len(roots) == 0 {
		roots = []string{"."}
	}
	s := &search{Call: c, args: args[end:], maxDepth: maxFound}
	expression := s.alternatives()
	if len(s.effects) == 0 {
		expression = both(expression, s.effect("-print", nil))
	}
	if !slices.ContainsFunc(s.effects, func(e *effect) bool { return !strings.HasPrefix(e.word, "-print") && e.word != "-ls" }) {
		world := c.World.Fork()
		c.Out = program.Lazy(func() string {
			c.World = world
			s.walkRoots(roots, expression)
			return s.printed()
		})
		return
	}
	s.walkRoots(roots, expression)
	s.apply()
}

func (s *search) walkRoots(roots []string, expression test) {
	for _, root := range roots {
		target := s.Locate(root, strings.HasSuffix(root, "/") || s.followsLinks() || slices.Contains(s.Args, "-H"))
		var info fs.FileInfo
		if target.Path != "" {
			info = s.World.Lstat(target.Path)
		}
		switch vital := s.World.Places.Vital(target.Text); {
		case vital && !s.narrowed || target.Foreign && !s.narrowed:
			s.reach(root, false)
			s.reachPrinters(strings.TrimSuffix(root, "/") + "/" + program.Listed)
		case vital || target.Path == "" || s.Skim() || info == nil && !s.World.Places.Zone(target.Path).Covered():
			s.reach(strings.TrimSuffix(root, "/")+"/"+program.Listed, true)
		case info != nil && !s.walk(&found{shown: root, path: target.Path, entry: fs.FileInfoToDirEntry(info)}, 0, expression):
			s.reach(strings.TrimSuffix(root, "/")+"/"+program.Listed, true)
		}
	}
}

func (s *search) followsLinks() bool {
	return slices.Contains(s.Args, "-L") || slices.Contains(s.Args, "-follow")
}

// reach hands every effect a name without testing it.
func (s *search) reach(name string, doubtful bool) {
	for _, e := range s.effects {
		e.add(name, doubtful && program.Known(name))
	}
}

// reachPrinters is reach for the effects that hand their names to another program.
func (s *search) reachPrinters(name string) {
	for _, e := range s.effects {
		if strings.HasPrefix(e.word, "-print") {
			e.add(name, false)
		}
	}
}

func (e *effect) add(name string, doubtful bool) {
	if doubtful {
		e.doubtful = append(e.doubtful, name)
	} else {
		e.sure = append(e.sure, name)
	}
}

// names returns what the effect applies to. Doubtful names are known only as lying below the roots.
func (e *effect) names() []string {
	if len(e.doubtful) == 0 {
		return e.sure
	}
	return append(e.sure, program.Vague(program.Lines(e.doubtful)))
}

func (s *search) walk(f *found, depth int, expression test) (complete bool) {
	if s.visited++; s.visited > maxFound || s.visited%1024 == 0 && s.World.Expired() {
		return false
	}
	if depth >= s.minDepth {
		expression(f)
	}
	// -delete turns -prune off, a trap that has cost people what they meant to keep.
	if !f.entry.IsDir() || depth >= s.maxDepth || f.pruned && !slices.Contains(s.Args, "-delete") && !slices.Contains(s.Args, "-depth") {
		return true
	}
	entries, _ := s.World.List(f.path) // find goes past a folder it cannot read
	for _, entry := range entries {
		child := &found{shown: strings.TrimSuffix(f.shown, "/") + "/" + entry.Name(), path: filepath.Join(f.path, entry.Name()), entry: entry}
		if entry.Type()&fs.ModeSymlink != 0 && s.followsLinks() {
			// find reports a link to a folder above it, and does not go in.
			if target := s.World.Resolve(child.path); s.World.IsDir(target) && !folder.Within(target, f.path) {
				child.path, child.entry = target, fs.FileInfoToDirEntry(s.World.Lstat(target))
			}
		}
		if !s.walk(child, depth+1, expression) {
			return false
		}
	}
	return true
}

func (s *search) printed() string {
	var text strings.Builder
	for _, e := range s.effects {
		switch names := e.names(); {
		case len(names) == 0:
		case e.word == "-print":
			text.WriteString(program.Lines(names))
		case e.word == "-print0":
			text.WriteString(strings.Join(names, "\x00") + "\x00")
		case e.word == "-printf" || e.word == "-ls":
			text.WriteString(program.Vague(program.Lines(names)) + "\n")
		}
	}
	return text.String()
}

func (s *search) apply() {
	printed := s.printed()
	for _, e := range s.effects {
		names := e.names()
		s.Mark(program.FromListing, names...)
		switch {
		case e.word == "-delete":
			for _, name := range names {
				// A folder goes only once it is empty, so it stands for its files only where they were not listed.
				s.Delete(name, !s.walked(name))
			}
		case strings.HasPrefix(e.word, "-f"):
			s.Overwrite(e.argv[0], program.Text(program.Lines(names)))
		case len(e.argv) > 0:
			s.execute(e, names)
			printed += program.Unknown
		}
	}
	s.Out, s.Status = program.Text(printed), program.Undecided
}

func (s *search) walked(name string) bool {
	target := s.Locate(name, false)
	return target.Path != "" && !s.World.Places.Vital(target.Path)
}

func (s *search) execute(e *effect, names []string) {
	if s.World.Places.Vital(s.Locate(strings.Join(names, ""), true).Text) && options.In("rm shred chmod chown", filepath.Base(e.argv[0])) {
		// Run on every file of a tree, these do what they would with -R.
		s.Exec(slices.Concat(e.argv[:1], []string{"-R"}, program.Substitute(e.argv[1:], "{}", names[0]))...)
		return
	}
	if last := len(e.argv) - 1; e.together && e.word == "-exec" && e.argv[last] == "{}" && len(names) > 0 {
		if s.Rough {
			names = append(names, names[0]+program.Name) // the stand-in may be several
		}
		s.Exec(slices.Concat(e.argv[:last], names)...)
		return
	}
	if !strings.HasSuffix(e.word, "dir") {
		s.ExecEach(e.argv, "{}", names)
		return
	}
	for _, name := range program.Few(names) {
		inFolder := *s.Call
		inFolder.Chdir(filepath.Dir(name))
		inFolder.ExecEach(e.argv, "{}", []string{"./" + filepath.Base(name)})
	}
}

var fdOptions = spec{Values: "-e --extension -t --type -d --max-depth -E --exclude -S --size --changed-within --changed-before --base-directory"}

// fd honours ignore files and takes a regular expression, so its results are known only as names below its roots.
func fd(c *program.Call) {
	args, command := c.Args, []string(nil)
	if at := slices.IndexFunc(args, func(arg string) bool { return options.In("-x --exec -X --exec-batch", arg) }); at >= 0 {
		args, command = args[:at], args[at+1:]
	}
	c.Parsed = fdOptions.Parse(args)
	names := []string{program.Listed}
	if len(c.Operands) > 1 {
		names = nil
		for _, root := range c.From(1) {
			names = append(names, root+"/"+program.Listed)
		}
	}
	c.Out = program.Text(program.Lines(names))
	if len(command) > 0 {
		if !slices.Contains(command, "{}") {
			command = append(command, "{}")
		}
		c.ExecEach(command, "{}", names)
	} else {
		c.Act(action.Read, c.Locate(".", true), false, nil)
	}
}

func depthOf(arg string) int {
	depth, err := strconv.Atoi(arg)
	if err != nil {
		return maxFound
	}
	return depth
}
