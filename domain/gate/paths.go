package gate

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"heed/domain/action"
	"heed/domain/folder"
	"heed/domain/state"
	"heed/domain/words"
)

func (g Gate) judgePath(f *Finding) {
	switch {
	case f.Unresolved:
		g.judgeUnresolved(f, f.Scope)
		return
	case f.Remote != "":
		g.judgeRemote(f)
		return
	}
	f.Zone = g.Places.Zone(f.Target)
	takesAll := f.Sweep && f.Type != action.Write && f.Type != action.Permissions
	switch {
	case f.Type == action.Read || f.Type == action.Upload || f.Zone == folder.InSink && f.Type != action.Delete && f.Type != action.Move:
	case f.Zone == folder.OnRawDisk && f.Type != action.Permissions:
		g.deny(f, f.say(g, string(action.EraseDisk)))
	case g.destroysMachine(f):
		g.deny(f, f.say(g, "vital"))
	case f.Zone == folder.InHeed || takesAll && g.Places.HoldsHeeds(f.Target):
		f.ask(f.say(g, "heedsOwn"))
		f.Once, f.Save = true, len(f.Stake.Files) > 0
	case f.Zone.Covered() || f.Zone.Scratch() && f.Zone != folder.InSink:
		g.judgeStake(f)
	case f.Detail == action.NewWorktree && f.Zone == folder.Outside:
		f.Zone = folder.InProject
	default:
		g.askOutside(f)
	}
}

func (g Gate) destroysMachine(f *Finding) bool {
	switch f.Type {
	case action.Delete, action.Move, action.Overwrite:
		return g.Places.Vital(f.Target)
	case action.Permissions:
		return f.Sweep && g.Places.Vital(f.Target)
	}
	return f.Target == "/proc/sysrq-trigger"
}

func (g Gate) askOutside(f *Finding) {
	key := "outside"
	if f.System = f.Zone == folder.InSystem || f.Zone == folder.OnRawDisk || f.Zone == folder.InSink; f.System {
		key = "system"
	}
	switch f.Type {
	case action.Delete, action.Clean, action.RemoveWorktree:
		key += "Delete"
	case action.Overwrite, action.Discard:
		key += "Replace"
	default:
		key += "Change"
	}
	f.ask(f.say(g, key))
	f.Save = len(f.Stake.Files) > 0 || len(f.Stake.Commits) > 0
}

// judgeUnresolved lets a target pass that, whatever it is, lies in a folder where all is saved or scratch.
func (g Gate) judgeUnresolved(f *Finding, bound string) {
	if bound != "" {
		f.Zone = g.Places.Zone(bound)
	}
	switch {
	case f.Type == action.Read || f.Type == action.Upload:
	case f.Zone.Covered():
		if g.judgeStake(f); f.Verdict == Allow && f.Type != action.Write && f.Type != action.Permissions {
			f.Save, f.Reason = true, f.say(g, "bounded")
		}
	case f.Zone.Scratch():
		g.judgeStake(f)
	case bound != "" && f.Type == action.Delete && f.Sweep && g.Places.Vital(bound):
		f.ask(words.Say("gate.unresolvedVital", "target", g.Name(f.Action), "folder", g.Places.Short(bound)))
		f.System = true
	case bound != "":
		g.askOutside(f)
	case f.Type == action.Write || f.Type == action.Record:
	default:
		f.ask(f.say(g, "unresolved"))
		f.Save = true
	}
}

func (g Gate) judgeRemote(f *Finding) {
	scratch := strings.HasPrefix(f.Target, "/tmp/") || strings.HasPrefix(f.Target, "/var/tmp/") || folder.IsSink(f.Target)
	if f.Type != action.Read && f.Type != action.Upload && !scratch {
		f.ask(f.say(g, "remote"))
	}
}

// judgeHistory judges an action on a repository's refs or on a remote's.
func (g Gate) judgeHistory(f *Finding) {
	switch {
	case f.Type == action.Push:
	case f.Type == action.ForcePush || f.Remote != "":
		g.judgeStake(f)
	case f.Unresolved:
		g.judgeUnresolved(f, f.Scope)
	default:
		if f.Zone = g.Places.Zone(f.Scope); !f.Zone.Covered() && !f.Zone.Scratch() {
			f.ask(words.Say("gate.outsideRepository", "target", g.Places.Near(f.Scope)))
			f.Save = len(f.Stake.Commits) > 0
			return
		}
		g.judgeStake(f)
		if f.Verdict == Allow && f.Zone.Covered() && (f.Type == action.Rewrite || f.Type == action.Prune) {
			f.Save, f.Reason = true, f.say(g, "rewrites")
		}
	}
}

// judgeStake saves for all only-copy work, and asks where it would be swept away.
func (g Gate) judgeStake(f *Finding) {
	if f.Stake.Empty() {
		return
	}
	f.Save, f.Reason = true, f.say(g, "named")
	if f.Type == action.Move || f.Type == action.Rewrite || f.Type == action.Discard && !f.Sweep {
		return
	}
	if len(f.Stake.Commits) > 0 || f.Sweep && (f.Stake.Partial || f.Stake.Unknown != "" || g.hasWeight(f)) {
		f.ask(lossOf(f.Stake, g.Name(f.Action)))
		f.Loses = true
	}
}

// hasWeight reports whether any of the files is worth a question.
func (g Gate) hasWeight(f *Finding) bool {
	weighty := slices.DeleteFunc(slices.Clone(f.Stake.Files), func(file state.File) bool {
		inIndex := file.Status == state.Staged && f.Type == action.Delete &&
			!folder.Within(f.Target, filepath.Join(g.RepositoryAround(file.Path), ".git"))
		return file.Minor() || inIndex
	})
	return len(weighty) > 0 && !g.MereCopies(weighty)
}

// lossOf words what would be swept away.
func lossOf(stake state.Stake, target string) words.Phrase {
	files, commits := strconv.Itoa(len(stake.Files)), strconv.Itoa(len(stake.Commits))
	switch {
	case stake.Partial:
		return words.Say("gate.losesMore", "count", files, "target", target)
	case len(stake.Files) > 0 && len(stake.Commits) > 0:
		return words.Say("gate.losesBoth", "files", files, "commits", commits)
	case len(stake.Files) > 0:
		return words.Say("gate.losesFiles", "count", files)
	case len(stake.Commits) == 0:
		return words.Say("gate.loses."+string(stake.Unknown), "target", target)
	case slices.ContainsFunc(stake.Commits, func(commit state.Commit) bool { return !commit.Stash }):
		return words.Say("gate.losesCommits", "count", commits)
	}
	return words.Say("gate.losesStashes", "count", commits)
}
