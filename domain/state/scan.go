package state

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/folder"
)

// entry is an only-copy file and its standing in its repository.
type entry struct {
	File
	Change Change
	// repository is "" for a file in none.
	repository string
	// missing is set when only the index holds the content.
	missing bool
	// stash and commit say where an earlier step of the command has put it, and
	// shelved is its standing before that.
	stash   int
	commit  string
	shelved Change
}

// unique reports whether the content is still in no commit or stash.
func (e entry) unique() bool {
	return e.repository == "" || e.Change.Staged || e.Change.Changed || e.Change.Untracked || e.Change.Ignored
}

// scanned is the only-copy work found under one path.
type scanned struct {
	entries []entry
	// repositories are the work trees at or below the path.
	repositories []string
	buildOutput  bool
	partial      bool
	unknown      Blind
}

type scanner struct {
	*Survey
	scanned
	withIgnored bool
}

// scan lists the only-copy files at or below a real path.
func (s *Survey) scan(target string, withIgnored bool) scanned {
	scan := scanner{Survey: s, withIgnored: withIgnored}
	root := s.RepositoryAround(target)
	switch {
	case root == "":
		scan.loose(target, entry{File: File{Status: Unversioned}}, s.Places.Project)
	case folder.Within(filepath.Join(root, ".git"), target):
		scan.gitFolder(root, target)
	default:
		scan.workTree(root, target)
	}
	return scan.scanned
}

// gitFolder handles paths in .git. Only hooks and settings there are files of
// the person's; the rest is history, which World.Remove weighs as commits.
func (s *scanner) gitFolder(root, target string) {
	inside := relative(filepath.Join(root, ".git"), target)
	first, _, _ := strings.Cut(inside, "/")
	switch {
	case strings.HasSuffix(inside, ".lock") || strings.HasSuffix(inside, ".sample") || strings.Contains(inside, "/tmp_"):
	case first == "hooks" || first == "config" || first == "info":
		s.walk(target, entry{File: File{Status: Unversioned}})
	case slices.Contains([]string{"", "objects", "refs", "packed-refs", "HEAD", "reftable", "modules"}, first):
		s.repositories = append(s.repositories, root)
	}
}

func (s *scanner) workTree(root, target string) {
	if root == target {
		s.repositories = append(s.repositories, root)
	}
	scope := relative(root, target)
	status := s.status(root, scope)
	if status.failed {
		s.unknown = GitFailed
		s.loose(target, entry{File: File{Status: Unversioned}}, root)
		return
	}
	if holder, held := status.holding(scope); held {
		s.loose(target, standing(root, holder), root)
		return
	}
	for _, change := range status.below(scope) {
		if change.Ignored && !s.withIgnored {
			continue
		}
		file, template := filepath.Join(root, change.Path), standing(root, change)
		info := s.Stat(file)
		switch {
		case change.Untracked || change.Ignored || info != nil && info.IsDir():
			s.walk(file, template)
		case info != nil && (change.Staged || change.Changed):
			s.add(file, info, template)
		case change.Staged && change.Changed:
			template.Path, template.Size, template.missing = file, 1, true
			s.entries = append(s.entries, template)
		}
	}
}

func standing(root string, change Change) entry {
	status := Staged
	switch {
	case change.Ignored:
		status = Ignored
	case change.Untracked:
		status = Untracked
	case change.Changed:
		status = Modified
	}
	return entry{File: File{Status: status}, Change: change, repository: root}
}

// loose walks a path that git does not track, unless a folder around it, below top, is build output.
func (s *scanner) loose(target string, template entry, top string) {
	if template.Change.Ignored && !s.withIgnored {
		return
	}
	for dir := filepath.Dir(target); dir != top && folder.Within(top, dir); dir = filepath.Dir(dir) {
		if output := s.output(dir, template.Change.Ignored); output.is {
			s.buildOutput = true
			s.addStrays(output, target, template)
			return
		}
	}
	s.walk(target, template)
}

func (s *scanner) walk(target string, template entry) {
	info := s.Stat(target)
	switch {
	case info == nil:
	case s.spent():
		s.partial = true
	case !info.IsDir() && s.isCompiled(target, info, template.Change.Ignored):
		s.buildOutput = true
	case !info.IsDir():
		s.add(target, info, template)
	case s.has(target, ".git") && s.unknown != GitFailed:
		s.workTree(target, target)
	default:
		s.walkFolder(target, template)
	}
}

func (s *scanner) walkFolder(dir string, template entry) {
	s.Looked[FilesOnDisk] = true
	if output := s.output(dir, template.Change.Ignored); output.is {
		s.buildOutput = true
		s.addStrays(output, dir, template)
		return
	}
	children, err := s.list(dir)
	if err != nil {
		s.unknown = Unreadable
	}
	for _, child := range children {
		target := filepath.Join(dir, child.Name())
		// Git lists what is ignored inside an untracked folder on a line of its own.
		listedApart := template.Change.Untracked && s.statuses[template.repository].ignores(relative(template.repository, target))
		if !s.partial && !listedApart && s.Places.Zone(target) != folder.InHeed || s.isProjectHook(target) {
			s.walk(target, template)
		}
	}
}

// isProjectHook tells an agent's settings in the project, which are the person's work, from Heed's own data.
func (s *scanner) isProjectHook(target string) bool {
	return slices.Contains(s.Places.Agents.ProjectHooks, relative(s.Places.Project, target))
}

func (s *scanner) addStrays(output output, below string, template entry) {
	for _, stray := range output.strays {
		if info := s.Stat(stray); info != nil && folder.Within(below, stray) {
			s.add(stray, info, template)
		}
	}
}

func (s *scanner) add(file string, info fs.FileInfo, template entry) {
	if info.Mode().IsRegular() || info.Mode()&fs.ModeSymlink != 0 {
		template.Path, template.Size, template.Modified = file, info.Size(), info.ModTime()
		if status := s.statuses[template.repository]; status != nil {
			template.Change.Forgotten = status.forgotten[file]
		}
		s.entries = append(s.entries, template)
	}
}

// status is what git has said about one repository so far.
type status struct {
	// changes are sorted by path.
	changes []Change
	// forgotten holds absolute paths, apart from the changes since git may list only their folder there.
	forgotten map[string]bool
	scopes    []string
	failed    bool
}

// status asks git about a scope. A call that names one or two places pays only
// for those; after that the whole tree is cheaper.
func (s *Survey) status(root, scope string) *status {
	known := s.statuses[root]
	if known == nil {
		known = &status{forgotten: map[string]bool{}}
		s.statuses[root] = known
	}
	if slices.ContainsFunc(known.scopes, func(seen string) bool { return inScope(seen, scope) }) {
		return known
	}
	if len(known.scopes) == 2 {
		scope = ""
	}
	s.Looked[GitStatus] = true
	changes, err := s.Git.Status(root, scope)
	for _, change := range changes {
		if change.Forgotten {
			known.forgotten[filepath.Join(root, change.Path)] = true
		}
	}
	changes = slices.DeleteFunc(changes, func(change Change) bool { return change.Forgotten })
	kept := slices.DeleteFunc(slices.Clone(known.changes), func(change Change) bool {
		return inScope(scope, change.Path) || inScope(change.Path, scope)
	})
	known.changes, known.scopes, known.failed = slices.Concat(kept, changes), append(known.scopes, scope), err != nil
	slices.SortStableFunc(known.changes, func(a, b Change) int { return strings.Compare(a.Path, b.Path) })
	return known
}

func inScope(scope, file string) bool {
	return scope == "" || file == scope || strings.HasPrefix(file, scope+"/")
}

func (s *status) search(file string) (int, bool) {
	return slices.BinarySearchFunc(s.changes, file, func(change Change, file string) int { return strings.Compare(change.Path, file) })
}

func (s *status) ignores(file string) bool {
	at, found := s.search(file)
	return found && s.changes[at].Ignored
}

// holding finds the untracked or ignored folder that a path lies inside.
func (s *status) holding(scope string) (Change, bool) {
	if _, listed := s.search(scope); listed {
		return Change{}, false
	}
	for dir := path.Dir(scope); dir != "." && dir != "/"; dir = path.Dir(dir) {
		if at, found := s.search(dir); found {
			return s.changes[at], true
		}
	}
	return Change{}, false
}

func (s *status) below(scope string) []Change {
	from, _ := s.search(scope)
	var changes []Change
	for _, change := range s.changes[from:] {
		if !strings.HasPrefix(change.Path, scope) {
			break
		}
		if inScope(scope, change.Path) {
			changes = append(changes, change)
		}
	}
	return changes
}
