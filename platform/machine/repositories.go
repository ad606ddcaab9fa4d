package machine

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"heed/domain/state"
)

// maxCommits is how many orphaned commits are listed.
const maxCommits = 1000

// gitPatience is how long one git command may take. A cold status of 200,000 files needs a few seconds.
const gitPatience = 10 * time.Second

// Repositories is state.Git on the real git, for one call.
type Repositories struct {
	filters map[string][]string
	configs map[string]map[string]string
	answers map[string]string
}

// NewRepositories has asked git nothing yet.
func NewRepositories() *Repositories {
	return &Repositories{map[string][]string{}, map[string]map[string]string{}, map[string]string{}}
}

func (r *Repositories) run(root, input string, args ...string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(context.Background(), gitPatience)
	defer cancel()
	if _, known := r.filters[root]; !known {
		r.filters[root] = filters(ctx, root)
	}
	command := gitCommand(ctx, root, r.filters[root], args)
	if input != "" {
		command.Stdin = strings.NewReader(input)
	}
	return command.Output()
}

// line returns a one-line answer, or "" when git has none.
func (r *Repositories) line(root string, args ...string) string {
	key := root + "\x00" + strings.Join(args, "\x00")
	answer, known := r.answers[key]
	if !known {
		if output, err := r.run(root, "", args...); err == nil {
			answer = strings.TrimSpace(string(output))
		}
		r.answers[key] = answer
	}
	return answer
}

// Status lists the changes at or below scope. A submodule is always listed:
// git would look inside it under the submodule's own config.
func (r *Repositories) Status(root, scope string) ([]state.Change, error) {
	output, err := r.run(root, "", "status", "--porcelain=v2", "-z", "--no-renames", "--untracked-files=normal",
		"--ignored=matching", "--ignore-submodules=dirty", "--", cmp.Or(scope, "."))
	if err != nil {
		return nil, err
	}
	changes := r.hidden(root, scope)
	for _, record := range records(output) {
		if change, isChange := parseChange(record); isChange {
			changes = append(changes, change)
		} else if path, changed := forgotten(root, record); changed {
			changes = append(changes, state.Change{Path: path, Forgotten: true})
		}
	}
	modules, _ := Disk{}.ReadFile(filepath.Join(root, ".gitmodules"), state.MaxText) // most repositories have none
	for line := range strings.Lines(string(modules)) {
		key, path, _ := strings.Cut(line, "=")
		path = strings.Trim(strings.TrimSpace(path), `"`)
		listed := slices.ContainsFunc(changes, func(change state.Change) bool { return change.Path == path })
		if strings.TrimSpace(key) == "path" && filepath.IsLocal(path) && !listed && strings.HasPrefix(path, scope) {
			changes = append(changes, state.Change{Path: path})
		}
	}
	return changes, nil
}

// parseChange reads one record of git status --porcelain=v2.
func parseChange(record string) (change state.Change, isChange bool) {
	kind, rest, _ := strings.Cut(record, " ")
	switch kind {
	case "?", "!":
		return state.Change{Path: strings.TrimSuffix(rest, "/"), Untracked: kind == "?", Ignored: kind == "!"}, true
	case "u":
		fields := strings.SplitN(rest, " ", 10)
		return state.Change{Path: fields[len(fields)-1], Changed: true}, true
	case "1":
		fields := strings.SplitN(rest, " ", 8) // XY sub mH mI mW hH hI path
		if len(fields) < 8 || len(fields[0]) != 2 {
			return change, false
		}
		index, tree := fields[0][0], fields[0][1]
		change = state.Change{Path: fields[7], Staged: index != '.' && index != 'D', Changed: tree != '.', Added: index == 'A' || tree == 'A'}
		return change, change.Staged || change.Changed
	}
	return change, false
}

// Lines counts changed lines. diff-index is used since git diff would refresh the index.
func (r *Repositories) Lines(root string, paths []string) (map[string]state.Lines, error) {
	output, err := r.run(root, "", append([]string{"diff-index", "--numstat", "-z", "--no-renames", "--no-ext-diff", "--no-textconv", "HEAD", "--"}, paths...)...)
	counts := map[string]state.Lines{}
	for _, record := range records(output) {
		if fields := strings.SplitN(record, "\t", 3); len(fields) == 3 {
			added, _ := strconv.Atoi(fields[0]) // a binary file has "-"
			removed, _ := strconv.Atoi(fields[1])
			counts[fields[2]] = state.Lines{Added: added, Removed: removed}
		}
	}
	return counts, err
}

// Tree maps each path in a revision to its blob's id.
func (r *Repositories) Tree(root, revision string) (map[string]string, error) {
	output, err := r.run(root, "", "ls-tree", "-r", "-z", "--end-of-options", revision)
	if err != nil {
		return nil, err
	}
	tree := map[string]string{}
	for _, record := range records(output) {
		about, path, _ := strings.Cut(record, "\t")
		tree[path] = about[strings.LastIndexByte(about, ' ')+1:]
	}
	return tree, nil
}

// BlobID hashes files as git would, storing nothing.
func (r *Repositories) BlobID(root string, paths []string) ([]string, error) {
	output, err := r.run(root, "", append([]string{"hash-object", "--no-filters", "--"}, paths...)...)
	return strings.Fields(string(output)), err
}

// Refs maps each ref to its object. Symbolic refs keep nothing alive by themselves and are left out.
func (r *Repositories) Refs(root string) (map[string]string, error) {
	output, err := r.run(root, "", "for-each-ref", "--format=%(objectname) %(refname) %(symref)")
	refs := map[string]string{}
	for line := range strings.Lines(string(output)) {
		if fields := strings.Fields(line); len(fields) == 2 {
			refs[fields[1]] = fields[0]
		}
	}
	return refs, err
}

// Branch returns the full name of the branch checked out, or "HEAD".
func (r *Repositories) Branch(root string) string {
	return cmp.Or(r.line(root, "symbolic-ref", "-q", "HEAD"), "HEAD")
}

// Resolve returns the commit a revision names, or "".
func (r *Repositories) Resolve(root, revision string) string {
	return r.line(root, "rev-parse", "-q", "--verify", "--end-of-options", revision+"^{commit}")
}

// MergeBase returns the commit where two revisions part, or "".
func (r *Repositories) MergeBase(root, a, b string) string {
	return r.line(root, "merge-base", "--end-of-options", a, b)
}

// Unreached lists the commits that tips reach and others do not.
func (r *Repositories) Unreached(root string, tips, others []string) ([]state.Commit, error) {
	var input strings.Builder
	for i, revision := range slices.Concat(tips, others) {
		if strings.HasPrefix(revision, "-") || strings.Contains(revision, "\n") {
			continue
		}
		if i >= len(tips) {
			input.WriteByte('^')
		}
		input.WriteString(revision + "\n")
	}
	return r.commits(root, input.String(), "--ignore-missing", "--stdin")
}

// Stashes lists the stashes, newest first.
func (r *Repositories) Stashes(root string) ([]state.Commit, error) {
	stashes, err := r.commits(root, "", "--walk-reflogs", "--ignore-missing", "refs/stash", "--")
	for i := range stashes {
		stashes[i].Stash = true
	}
	return stashes, err
}

func (r *Repositories) commits(root, input string, args ...string) ([]state.Commit, error) {
	output, err := r.run(root, input, append([]string{"rev-list", "--max-count=" + strconv.Itoa(maxCommits), "--format=%x00%H%x00%ae %at%x00%s"}, args...)...)
	var commits []state.Commit
	for line := range strings.Lines(string(output)) {
		if fields := strings.SplitN(strings.TrimSuffix(line, "\n"), "\x00", 4); len(fields) == 4 {
			commits = append(commits, state.Commit{Repository: root, ID: fields[1], Authored: fields[2], Subject: fields[3]})
		}
	}
	return commits, err
}

// Config returns the settings in force, without the ones Heed passes to git itself.
func (r *Repositories) Config(root string) map[string]string {
	config, known := r.configs[root]
	if known {
		return config
	}
	config = map[string]string{}
	output, _ := r.run(root, "", "config", "-z", "--list", "--show-scope") // without a config there are no aliases or hooks to follow
	for pair := range slices.Chunk(records(output), 2) {
		if len(pair) == 2 && pair[0] != "command" {
			key, value, _ := strings.Cut(pair[1], "\n")
			config[key] = value
		}
	}
	r.configs[root] = config
	return config
}
