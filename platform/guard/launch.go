package guard

import (
	"os"
	"path/filepath"

	"heed/domain/action"
	"heed/platform/agent"
	"heed/platform/assembly"
	"heed/platform/sandbox"
	"heed/store/sessions"
)

// PolicyFor returns where a command that an agent is starting may write, read
// afresh for each. It uses up the command's pass. Confine is false for what the
// person set up themselves, and for a command they let out of the sandbox.
func PolicyFor(heed *assembly.Heed, launch agent.Launch) (policy sandbox.Policy, confine bool) {
	if launch.Call.Agent == "" || sandbox.Mechanism() == "" {
		return policy, false
	}
	call := launch.Call
	session := sessions.Open(heed.Paths).Of(call.Agent, call.Session)
	var pass sessions.Pass
	if session.Expects() {
		key := Key(action.Call{Kind: action.ShellCall, Command: launch.Command()})
		session.ClosePrompt(key)
		pass, _ = session.Use(key)
	}
	record, _ := session.Load() // a broken file grants nothing
	call.Cwd, _ = os.Getwd()    // nor does a folder that is gone
	call.ProjectDir = record.ProjectDir
	eng, _ := heed.Engine(call, record.Grants)
	if !eng.Settings.Enabled || !eng.Settings.Sandbox {
		return policy, false
	}
	session.NoteConfined()
	policy = sandbox.For(eng.Places).With(pass.Writable)
	policy.Removable = pass.Removable
	for _, folder := range pass.NewFolders {
		// Only a folder that was empty is granted, as git takes no other for a worktree.
		if entries, _ := os.ReadDir(folder); len(entries) == 0 && os.MkdirAll(folder, 0o777) == nil {
			policy.Writable = append(policy.Writable, folder)
		}
	}
	if filepath.IsAbs(launch.ScratchFolder) && heed.Layout.CanBeProject(launch.ScratchFolder) {
		policy.Writable = append(policy.Writable, launch.ScratchFolder)
	}
	if file := launch.ScratchFile; filepath.IsAbs(file) && !policy.Allows(file) && createNew(file, call.Cwd) {
		policy.Writable = append(policy.Writable, file)
	}
	return policy, !pass.Unconfined
}

// createNew follows no link and touches no file that is there already.
func createNew(path, text string) bool {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return false
	}
	_, err = file.WriteString(text)
	return file.Close() == nil && err == nil
}
