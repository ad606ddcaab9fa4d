package guard

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/engine"
	"heed/domain/folder"
	"heed/domain/gate"
	"heed/platform/sandbox"
	"heed/store/sessions"
)

// leavesSandbox reports a command that asks to run outside Heed's sandbox.
func (s *step) leavesSandbox() bool {
	return s.engine.Confined && strings.HasPrefix(strings.TrimSpace(s.call.Command), sandbox.LeavePrefix)
}

// passFor opens the sandbox as far as a call needs for what the person allowed,
// now or in a remembered answer. Named files open their folders. Anything else
// that was asked about, such as sudo or an installer, has no list of what it
// writes, and runs unconfined.
func (s *step) passFor(a *engine.Analysis) sessions.Pass {
	pass := sessions.Pass{CallID: s.call.ID, Tool: s.call.Tool, Unconfined: s.leavesSandbox()}
	if s.call.Kind != action.ShellCall {
		return pass
	}
	usual := sandbox.For(s.engine.Places)
	open := func(path string) {
		if around := folderFor(path); !usual.Allows(around) && !slices.Contains(pass.Writable, around) {
			pass.Writable = append(pass.Writable, around)
		}
	}
	for _, finding := range a.Findings {
		onPath := finding.Kind == action.PathTarget && !finding.Unresolved && finding.Remote == "" && filepath.IsAbs(finding.Target)
		switch {
		case finding.Elevated:
			pass.Unconfined = true
		case onPath && finding.Detail == action.NewWorktree:
			if !usual.Allows(finding.Target) {
				pass.NewFolders = append(pass.NewFolders, finding.Target)
			}
		case onPath && (finding.Type == action.RemoveWorktree || finding.Type == action.Delete) && usual.Allows(finding.Target):
			if !usual.Allows(filepath.Dir(finding.Target)) {
				pass.Removable = append(pass.Removable, finding.Target)
			}
		case finding.Verdict == gate.Allow && !finding.Remembered || needsNoWrite(finding.Type):
		case onPath && strings.HasPrefix(finding.Target, "/dev/"):
			pass.Unconfined = true
		case onPath && finding.Type == action.Write && isFile(finding.Target):
			pass.Writable = append(pass.Writable, finding.Target)
		case onPath:
			if finding.Type.Destroys() || finding.Type == action.Move || !usual.Allows(finding.Target) {
				open(finding.Target)
			}
			if finding.Type == action.Move && filepath.IsAbs(finding.Scope) {
				open(finding.Scope)
			}
		case finding.Kind == action.RefTarget && finding.Type != action.ForcePush && usual.Allows(finding.Scope):
		default:
			pass.Unconfined = true
		}
	}
	return pass
}

func needsNoWrite(effect action.Type) bool {
	return slices.Contains([]action.Type{action.Read, action.Upload, action.SendSecret, action.Egress, action.Kill, action.Listen}, effect)
}

func isFile(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode().IsRegular()
}

// folderFor is the nearest existing folder around a path. Making, replacing and
// removing a file are all rights on its folder.
func folderFor(path string) string {
	for {
		around := filepath.Dir(path)
		if _, err := os.Stat(around); err == nil || around == path {
			return around
		}
		path = around
	}
}

// reachesOut reports whether a call changes anything beyond the project and scratch folders.
func (s *step) reachesOut(a *engine.Analysis) bool {
	return s.passFor(a).Widens() || slices.ContainsFunc(a.Findings, func(finding gate.Finding) bool {
		return finding.Kind == action.PathTarget && !needsNoWrite(finding.Type) && finding.Zone != folder.InProject && !finding.Zone.Scratch()
	})
}
