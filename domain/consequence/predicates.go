package consequence

import (
	"slices"
	"strconv"
	"strings"

	"heed/domain/action"
	"heed/domain/folder"
	"heed/domain/gate"
	"heed/domain/options"
	"heed/domain/state"
)

// truth is a predicate's answer.
type truth uint8

const (
	no truth = iota
	yes
	undecided
)

func truthOf(holds bool) truth {
	if holds {
		return yes
	}
	return no
}

// subject is the finding that a rule is tried on. A predicate about files or
// commits narrows its stake to them, so that a sentence counts what it is about.
type subject struct {
	gate.Finding
	survey *state.Survey
}

// predicate is one question that a rule may ask about state.
type predicate struct {
	name string
	// takes lists the words its quoted argument may be.
	takes  string
	decide func(*subject, test) truth
	// blind is the catalogue's word for what was not checked when it is undecided.
	blind string
}

const anyText = "*"

var predicates = []predicate{
	{name: "always", decide: func(*subject, test) truth { return yes }},

	{name: "vcs.uncommitted", decide: withStatus(state.Modified, state.Staged, state.Untracked), blind: "files"},
	{name: "vcs.modified", decide: withStatus(state.Modified, state.Staged), blind: "files"},
	{name: "vcs.untracked", decide: withStatus(state.Untracked), blind: "files"},
	{name: "vcs.ignored", decide: withStatus(state.Ignored), blind: "files"},
	{name: "vcs.unversioned", decide: withStatus(state.Unversioned), blind: "files"},
	{name: "vcs.unpushed", decide: withCommits(false), blind: "history"},
	{name: "vcs.stashed", decide: withCommits(true), blind: "history"},
	{name: "vcs.remote_seen", decide: func(s *subject, _ test) truth { return truthOf(s.Stake.Unknown != state.RemoteHistory) }},

	{name: "fs.only_copy", decide: func(s *subject, _ test) truth { return s.keepFiles(func(state.File) bool { return true }) }, blind: "files"},
	{name: "fs.exists", decide: onDisk(func(s *subject, _ test) bool { return s.survey.Stat(s.Target) != nil }), blind: "files"},
	{name: "fs.build_output", decide: onDisk(func(s *subject, _ test) bool { return s.Stake.BuildOutput }), blind: "files"},
	{name: "fs.zone", takes: "project work temp cache heed system disk outside", decide: func(s *subject, t test) truth { return truthOf(options.In(t.text, string(s.Zone))) }},
	{name: "fs.vital", decide: func(s *subject, _ test) truth {
		return truthOf(s.Kind == action.PathTarget && s.survey.Places.Vital(s.Target))
	}},
	{name: "fs.credential", decide: isCredential},
	{name: "fs.shared", decide: onDisk(func(s *subject, _ test) bool { return s.survey.IsShared(s.Target) }), blind: "files"},
	{name: "data.kind", takes: state.DataKindNames, decide: holdsKind},
	{name: "backup.exists", decide: hasBackup, blind: "backups"},

	{name: "process.role", takes: "core session own other", decide: func(s *subject, t test) truth { return truthOf(options.In(t.text, s.Detail)) }},
	{name: "port.in_use", decide: portInUse, blind: "ports"},
	{name: "target.production", decide: isProduction, blind: "production"},
	{name: "target.matches", takes: anyText, decide: func(s *subject, t test) truth { return truthOf(options.Like(t.text, s.Target)) }},
	{name: "command.matches", takes: anyText, decide: func(s *subject, t test) truth {
		return truthOf(options.Like(strings.ReplaceAll(t.text, " ", "\x00"), strings.ReplaceAll(s.Source, " ", "\x00")))
	}},

	{name: "action.sweeps", decide: func(s *subject, _ test) truth { return truthOf(s.Sweep) }},
	{name: "action.elevated", decide: func(s *subject, _ test) truth { return truthOf(s.Elevated) }},
	{name: "action.remote", decide: func(s *subject, _ test) truth { return truthOf(s.Remote != "") }},
	{name: "action.unresolved", decide: func(s *subject, _ test) truth { return truthOf(s.Unresolved && s.Verdict != gate.Allow) }},
	{name: "action.detail", takes: anyText, decide: func(s *subject, t test) truth { return truthOf(options.Like(t.text, s.Detail)) }},
}

func (s *subject) unseen() bool {
	return s.Unresolved || s.Remote != "" || s.Stake.Partial || s.Stake.Unknown != "" && s.Stake.Unknown != state.RemoteHistory
}

func (s *subject) keepFiles(keep func(state.File) bool) truth {
	s.Stake.Files = slices.DeleteFunc(slices.Clone(s.Stake.Files), func(file state.File) bool { return !keep(file) })
	if len(s.Stake.Files) == 0 && s.unseen() {
		return undecided
	}
	return truthOf(len(s.Stake.Files) > 0)
}

func withStatus(statuses ...state.Status) func(*subject, test) truth {
	return func(s *subject, _ test) truth {
		return s.keepFiles(func(file state.File) bool { return slices.Contains(statuses, file.Status) })
	}
}

func withCommits(stashes bool) func(*subject, test) truth {
	return func(s *subject, _ test) truth {
		s.Stake.Commits = slices.DeleteFunc(slices.Clone(s.Stake.Commits), func(commit state.Commit) bool { return commit.Stash != stashes })
		if len(s.Stake.Commits) == 0 && s.Kind == action.RefTarget && s.unseen() {
			return undecided
		}
		return truthOf(len(s.Stake.Commits) > 0)
	}
}

func onDisk(holds func(*subject, test) bool) func(*subject, test) truth {
	return func(s *subject, t test) truth {
		if s.Kind != action.PathTarget || s.Unresolved || s.Remote != "" {
			return undecided
		}
		return truthOf(holds(s, t))
	}
}

// targetOrFiles holds if the target itself passes a test, or some files at stake do.
func (s *subject) targetOrFiles(passes func(path string) bool) truth {
	if s.Kind == action.PathTarget && passes(s.Target) {
		return yes
	}
	return truthOf(s.keepFiles(func(file state.File) bool { return passes(file.Path) }) == yes)
}

func isCredential(s *subject, _ test) truth {
	s.survey.Looked[state.Credentials] = true
	return s.targetOrFiles(s.survey.Places.IsSecret)
}

func holdsKind(s *subject, t test) truth {
	s.survey.Looked[state.DataKinds] = true
	if s.Kind != action.PathTarget {
		return truthOf(state.IsOfKind(t.text, s.Target))
	}
	return s.targetOrFiles(func(path string) bool { return state.IsOfKind(t.text, s.survey.Places.Near(path)) })
}

func hasBackup(s *subject, t test) truth {
	if s.Kind != action.PathTarget || s.Unresolved || s.Remote != "" || folder.IsRoot(s.Target) {
		return undecided
	}
	return truthOf(s.survey.HasBackup(s.Target, t.maxAge))
}

func portInUse(s *subject, _ test) truth {
	port, err := strconv.Atoi(s.Target)
	if err != nil || s.Remote != "" {
		return undecided
	}
	s.survey.Looked[state.Ports] = true
	_, taken, err := s.survey.Host.Listeners(port)
	if err != nil {
		return undecided
	}
	return truthOf(taken)
}

func isProduction(s *subject, _ test) truth {
	s.survey.Looked[state.Targets] = true
	switch state.StageOf(s.Target + " " + s.Scope + " " + s.Remote) {
	case state.Production:
		return yes
	case state.Trial:
		return no
	}
	return undecided
}
