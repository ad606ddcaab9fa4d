// Package git knows git: its global options and aliases, and what each command
// does to the work tree, the index, the refs and the remote.
package git

import (
	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
)

type (
	spec = options.Spec
	form = program.Form
)

// Programs is the table.
var Programs = []program.Program{
	{Names: "git", Options: spec{Values: "-C -c --git-dir --work-tree --namespace --config-env", Stop: true}, Folder: "-C", Run: dispatch},
	{Names: "git-filter-repo bfg", Harmless: "--dry-run|--analyze", Run: filterHistory},
}

const (
	messageValues = "-m --message -F --file -C -c --author --date --fixup --squash -t --trailer --reuse-message"
	mergeValues   = "-m -F -s -X --strategy --strategy-option --onto -x --exec"
	listValues    = "--contains --no-contains --merged --no-merged --points-at --sort --format"
)

// commands is git's own table, by subcommand.
var commands = []program.Program{
	{Names: "diff", Options: spec{Values: "--output", Attached: "-U"}, Outputs: "--output", Run: diff},
	{Names: "log whatchanged range-diff", Options: spec{Values: "--output"}, Outputs: "--output", Run: showChanges},
	{Names: "show cat-file blame annotate", Options: spec{Values: "--output"}, Outputs: "--output", Run: showContent},
	{Names: "grep", Forms: []form{{When: "-O|--open-files-in-pager"}}, Run: search},
	{Names: "status", Run: status},
	{Names: "ls-files", Run: listFiles},
	{Names: "rev-parse", Run: revParse},
	{Names: "describe rev-list name-rev merge-base", Does: program.Nothing, Prints: program.Name},
	{Names: "ls-tree shortlog show-ref show-branch cherry count-objects check-ignore check-attr check-ref-format diff-tree " +
		"diff-index diff-files var version help verify-commit verify-tag verify-pack patch-id", Does: program.Nothing},
	{Names: "for-each-ref", Options: spec{Values: listValues + " --count"}, Run: listRefs},
	{Names: "ls-remote", Does: action.Egress},
	{Names: "fsck", Harmless: "!--lost-found", Run: record},
	{Names: "init", Options: spec{Values: "-b --initial-branch --template"}, Run: initialise},
	{Names: "clone", Options: spec{Values: "-b --branch --depth -o --origin -c --config --filter --reference -j --jobs"}, Run: clone},
	{Names: "add stage", Options: spec{Long: "--all --update --force"}, Harmless: "-n|--dry-run", Run: add},
	{Names: "commit", Options: spec{Values: messageValues, Attached: "-S -u", Long: "--amend --all"}, Harmless: "--dry-run", Run: commit},
	{Names: "mv", Harmless: "-n|--dry-run", Run: move},
	{Names: "rm", Options: spec{Long: "--force --cached"}, Harmless: "-n|--dry-run", Run: remove},
	{Names: "clean", Options: spec{Values: "-e --exclude", Long: "--force --dry-run --interactive"}, Run: clean},
	{Names: "reset", Options: spec{Long: "--hard --soft --mixed --merge --keep"}, Run: reset},
	{Names: "checkout", Options: spec{Values: "-b -B --orphan --conflict", Long: "--force --detach"}, Run: checkout},
	{Names: "switch", Options: spec{Values: "-c -C --create --force-create --orphan", Long: "--force --discard-changes --detach"}, Run: checkout},
	{Names: "restore", Options: spec{Values: "-s --source", Long: "--staged --worktree"}, Run: restore},
	{Names: "checkout-index read-tree", Run: plumbingCheckout},
	{Names: "stash", Options: spec{Values: "-m --message", Long: "--include-untracked --all"}, Forms: []form{
		{When: "list|show", Does: program.Nothing}, {When: "drop|clear", Run: dropStash}, {When: "pop|apply|branch", Run: applyStash},
		{When: "create|store", Run: record}, {When: "save", Run: stashAll}, {When: "push", Run: stash},
	}, Run: stash},
	{Names: "branch", Options: spec{Values: "-u --set-upstream-to " + listValues, Long: "--delete --force --move"}, Run: branch},
	{Names: "tag", Options: spec{Values: "-m -F -u " + listValues, Long: "--delete --force"}, Run: tag},
	{Names: "update-ref", Options: spec{Values: "-m"}, Run: updateRef},
	{Names: "symbolic-ref", Forms: []form{{When: "* *", Run: record}, {When: "-d|--delete", Run: record}}, Does: program.Nothing, Prints: program.Name},
	{Names: "merge rebase cherry-pick revert am pull", Options: spec{Values: mergeValues}, Run: integrate},
	{Names: "apply", Harmless: "--check|--stat|--numstat|--summary !--apply", Options: spec{Values: "-p -C --directory --exclude --include"}, Run: apply},
	{Names: "bisect", Forms: []form{{When: "log|view", Does: program.Nothing}, {When: "run", Run: runRest}}, Run: record},
	{Names: "sparse-checkout mergetool rerere", Harmless: "list|status", Run: changeTree},
	{Names: "fetch", Options: spec{Values: "--depth -j"}, Harmless: "--dry-run", Run: fetch},
	{Names: "push", Options: spec{Values: "-o --push-option --repo --receive-pack", Long: "--force --delete --mirror"}, Harmless: "-n|--dry-run", Run: push},
	{Names: "remote", Forms: []form{{When: "$", Run: showRemote}, {When: "get-url|show", Run: showRemote}}, Run: record},
	{Names: "worktree", Options: spec{Values: "-b -B --reason", Long: "--force"}, Forms: []form{
		{When: "list", Run: listWorktrees}, {When: "add", Run: addWorktree}, {When: "remove", Run: removeWorktree}, {When: "move", Run: move},
	}, Run: record},
	{Names: "submodule", Options: spec{Stop: true}, Forms: []form{{When: "$", Does: program.Nothing}, {When: "status|summary", Does: program.Nothing}}, Run: submodule},
	{Names: "reflog", Harmless: "-n|--dry-run expire|delete", Forms: []form{{When: "expire|delete|drop", Run: expireReflog}}, Does: program.Nothing},
	{Names: "gc prune repack maintenance pack-refs", Harmless: "-n|--dry-run", Run: collect},
	{Names: "filter-branch filter-repo", Harmless: "--dry-run|--analyze", Run: filterHistory},
	{Names: "config", Options: spec{Values: "-f --file --type --default"}, Run: configure},
	{Names: "archive", Options: spec{Values: "-o --output --format --prefix --remote"}, Run: archive},
	{Names: "bundle format-patch", Options: spec{Values: "-o --output --output-directory"}, Run: export},
	{Names: "merge-file", Options: spec{Values: "-L"}, Harmless: "-p|--stdout", Run: func(c *program.Call) { c.Edit(c.Operand(0)) }},
	{Names: "send-email", Harmless: "--dry-run", Does: action.SendMessage},
	{Names: "notes replace update-index hash-object commit-tree write-tree mktree mktag", Run: record},
	{Names: "lfs credential difftool subtree svn daemon"},
}
