package sessions

import (
	"os"
	"path/filepath"

	"heed/store/disk"
)

// promptSuffix marks a call whose prompt is open both in the agent and in the
// window. An agent that has its answer does not end the hook that waits for the
// other, so whatever sees the agent move on takes the mark away.
const promptSuffix = ".prompt"

// OpenPrompt marks a call. Thread is the subagent that asks, or "".
func (s Session) OpenPrompt(key, thread string) error {
	if err := os.MkdirAll(s.folder, disk.PrivateFolder); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(s.folder, key+promptSuffix), []byte(thread), disk.PrivateFile)
}

// PromptOpen reports whether a call is still marked.
func (s Session) PromptOpen(key string) bool {
	_, err := os.Lstat(filepath.Join(s.folder, key+promptSuffix))
	return err == nil
}

// ClosePrompt takes a call's mark away.
func (s Session) ClosePrompt(key string) { _ = os.Remove(filepath.Join(s.folder, key+promptSuffix)) } // most calls have none

// ClosePrompts takes away all the marks of a thread that has moved on.
func (s Session) ClosePrompts(thread string) {
	for _, name := range s.named(promptSuffix) {
		path := filepath.Join(s.folder, name)
		if owner, err := os.ReadFile(path); err == nil && string(owner) == thread {
			_ = os.Remove(path) // another hook may have been first
		}
	}
}
