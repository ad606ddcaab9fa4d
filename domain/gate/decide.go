package gate

import (
	"path/filepath"
	"slices"

	"heed/domain/action"
	"heed/domain/folder"
	"heed/domain/state"
	"heed/domain/words"
)

// maxOffered is how many folders or effects one answer may cover: more than a person would read.
const maxOffered = 6

// Stricter reports whether v stops more than other does.
func (v Verdict) Stricter(other Verdict) bool {
	order := []Verdict{Allow, Ask, Deny}
	return slices.Index(order, v) > slices.Index(order, other)
}

// Decide gives the call the strictest verdict of its findings. Proven says that they are all it does.
func (g Gate) Decide(findings []Finding, proven bool) Decision {
	decision := Decision{Verdict: Allow, ReadOnly: true, Approved: proven}
	var lead *Finding
	var asked []Finding
	for i := range findings {
		f := &findings[i]
		if lead == nil || f.rank() > lead.rank() {
			lead = f
		}
		if f.Verdict != Allow {
			asked = append(asked, *f)
			decision.System = decision.System || f.System
		}
		decision.Save = decision.Save || f.Save
		decision.ReadOnly = decision.ReadOnly && f.Type == action.Read
		decision.Approved = decision.Approved && g.approves(f)
	}
	switch {
	case lead != nil && lead.Loses && lead.Verdict == Ask:
		decision.Verdict, decision.Reason = Ask, lossOf(AtStake(asked), g.Name(lead.Action))
	case lead != nil && lead.Reason.Key != "":
		decision.Verdict, decision.Reason = lead.Verdict, lead.Reason
	case decision.ReadOnly:
		decision.Reason = words.Say("gate.readOnly")
	default:
		decision.Reason = words.Say("gate.nothingAtStake")
	}
	if decision.Verdict == Ask {
		g.offer(&decision, asked)
	}
	return decision
}

// rank orders findings by which one's reason the person most needs to read.
func (f Finding) rank() int {
	switch {
	case f.Verdict == Deny:
		return 7
	case f.Verdict == Ask && f.Once && !f.Loses && f.Type != action.Elevate:
		return 6
	case f.Verdict == Ask && f.Type != action.Elevate && (f.Loses || f.Type != action.Write):
		return 5
	case f.Verdict == Ask:
		return 4
	case f.Remembered:
		return 3
	case f.Save:
		return 2
	case f.Reason.Key != "":
		return 1
	}
	return 0
}

// approves reports whether Heed may say yes to a finding on the person's behalf.
func (g Gate) approves(f *Finding) bool {
	switch {
	case f.Verdict != Allow:
		return false
	case f.Remembered:
		return true
	case f.Type == action.Read:
		// All of a folder may include a secret.
		return !f.Sweep && !f.Unresolved && f.Remote == "" && !f.Elevated && !g.Places.IsSecret(f.Target) && f.Zone != folder.OnRawDisk
	}
	return f.Kind == action.PathTarget && f.Type != action.Upload && !f.Elevated && (f.Zone == folder.InWork || f.Zone == folder.InSink)
}

// AtStake merges the only-copy work that some findings would destroy.
func AtStake(findings []Finding) state.Stake {
	var stake state.Stake
	for _, f := range findings {
		if f.Type != action.Move && f.Type != action.Record {
			stake.Add(f.Stake)
		}
	}
	return stake.Distinct()
}

// offer works out what an answer could cover beyond this call.
func (g Gate) offer(decision *Decision, asked []Finding) {
	allFolders := true
	for _, f := range asked {
		if f.Once {
			decision.Folders, decision.Effects = nil, nil
			return
		}
		if !slices.Contains(decision.Effects, f.Effect()) && len(decision.Effects) <= maxOffered {
			decision.Effects = append(decision.Effects, f.Effect())
		}
		if allFolders && !slices.ContainsFunc(decision.Folders, func(dir string) bool { return f.Zone == folder.Outside && folder.Within(dir, f.Target) }) {
			dir := g.folderFor(f)
			decision.Folders, allFolders = append(decision.Folders, dir), dir != "" && len(decision.Folders) < maxOffered
		}
	}
	if !allFolders {
		decision.Folders = nil
	}
	if len(decision.Effects) > maxOffered {
		decision.Effects = nil
	}
}

// folderFor returns the work folder that would cover a finding, or "".
func (g Gate) folderFor(f Finding) string {
	dir := f.Target
	switch {
	case f.Zone != folder.Outside:
		return ""
	case f.Kind == action.RefTarget:
		dir = f.Scope
	case f.Type == action.Delete || f.Type == action.Move:
		dir = filepath.Dir(dir)
	}
	for filepath.IsAbs(dir) && !folder.IsRoot(dir) && (g.Stat(dir) == nil || !g.Stat(dir).IsDir()) {
		dir = filepath.Dir(dir)
	}
	if resolved, refusal := g.Places.Refuse(dir, g.Places.Project); refusal == "" {
		return resolved
	}
	return ""
}
