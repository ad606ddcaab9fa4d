package guard

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"heed/domain/advisory"
	"heed/domain/words"
	"heed/platform/advice"
	"heed/platform/agent"
	"heed/platform/connect"
	"heed/platform/sandbox"
	"heed/store/sessions"
)

func (s *step) start() (reply agent.Reply) {
	_ = sessions.Open(s.Heed.Paths).Prune(time.Now()) // what is left goes next time
	if connect.New(s.Heed.Paths, s.Heed.Layout).FollowPackage() {
		hook := filepath.Join(connect.Folder(s.Heed.Paths), connect.Program("heedctl"))
		reply.Notice = s.say(words.Say("hook.uninstalled", "path", hook))
	}
	if s.adapter.Traits().Enforcer == agent.HeedSandbox && sandbox.Mechanism() != "" {
		reply.Shell = filepath.Join(connect.Folder(s.Heed.Paths), agent.ShellsFolder)
	}
	reply.Folders = s.engine.Places.Work
	return reply
}

func (s *step) turn() (reply agent.Reply) {
	s.settle()
	s.session.Touch()
	s.shareFolders()
	if s.engine.Confined {
		sandbox.PrepareCaches(s.Heed.Layout)
	}
	if s.fault != nil {
		reply.Notice = s.say(words.Say("hook.fault", "cause", s.fault.Error()))
	}
	reply.Context = foldersForModel(s.engine.Places.Work, s.adapter.Traits().Enforcer)
	return reply
}

// shareFolders catches up with a project.json that was edited by hand.
func (s *step) shareFolders() {
	if root := s.engine.Places.Project; root != "" {
		connector := connect.New(s.Heed.Paths, s.Heed.Layout)
		if connected, _ := connector.Connected(s.adapter); connected {
			_ = connector.Sync(s.adapter, root) // heedctl doctor says why a list cannot be kept in step
		}
	}
}

// settle closes the calls of a turn that has ended without word of them.
func (s *step) settle() {
	s.session.WithdrawAll()
	s.session.ClosePrompts(s.event.Thread)
	_ = s.keeper.Settle(s.call.Agent, s.call.Session) // they are settled at the next chance
}

func (s *step) after() agent.Reply {
	result := s.event.Result
	s.session.ClosePrompt(Key(s.call))
	var pass sessions.Pass
	if !result.Running { // or its launcher may not have come for the pass yet
		pass = s.session.Withdraw(Key(s.call))
	}
	for _, folder := range pass.NewFolders {
		_ = syscall.Rmdir(folder) // only one that the call left empty goes
	}
	approvedButStopped := result.StoppedBySandbox && pass.Choice != ""
	if approvedButStopped {
		// The model will make the call again with an escalation, and the person has answered that already.
		_ = s.session.Issue(Key(s.call), sessions.Pass{Retry: true, Choice: pass.Choice, Stake: pass.Stake}) // or else they are asked again
	}
	seen := advisory.Result{
		Output: result.Output, Mode: result.Sandbox, Approved: approvedButStopped,
		Confined: os.Getenv(sandbox.Variable) != "" || s.engine.Settings.Sandbox && !pass.Unconfined && s.call.Command != "" && s.session.Confined(),
	}
	switch result.Outcome {
	case agent.Succeeded:
		seen.Outcome = advisory.Succeeded
	case agent.Failed:
		seen.Outcome = advisory.Failed
	}
	// The call has run. A record that cannot be written must not cost the model its result.
	var report string
	if !result.Running { // the end of the turn observes one that is
		report, _ = s.keeper.After(s.call, result.Outcome == agent.Failed)
	}
	advised, _ := advice.After(s.Heed, s.engine.Places, s.call, seen)
	return agent.Reply{Context: strings.TrimSpace(report + "\n\n" + advised)}
}
