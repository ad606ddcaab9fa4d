package advisory

import (
	"slices"
	"strings"
)

const (
	// maxBareFailure is the most output that a sandbox leaves when it fails
	// before the command starts, with the agent's own notes around it.
	maxBareFailure = 2 * MaxLine
	maxNamedFiles  = 16
	maxNamedBytes  = 16 << 20
)

// displaysText reports a command that only shows stored text, and did show
// some. Such a command can fail in a sandbox too, but then it prints one thing.
func (s *scene) displaysText() bool {
	if !s.script.onlyDisplays {
		return false
	}
	if s.result.Outcome == Succeeded || len(s.result.Output) > maxBareFailure {
		return true
	}
	var said []string
	for line := range strings.Lines(s.result.Output) {
		if line = strings.TrimSpace(line); line != "" && !isAgentNote(line) {
			said = append(said, line)
		}
	}
	return len(slices.Compact(said)) > 1
}

func isAgentNote(line string) bool {
	return slices.ContainsFunc([]string{
		"exit code", "[exit code", "[stderr]", "[sandbox:", "process group", "<untrusted_context>", "</untrusted_context>",
		"(a specified logon session", "the command did not run",
	}, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(line), prefix) })
}

// readFromFile reports whether a file that the command names, and does not
// write, has a line that ends this way: a log that it printed.
func (s *scene) readFromFile(line string) bool {
	if s.named == nil {
		s.named = []string{}
		budget := int64(maxNamedBytes)
		for _, name := range s.script.operands {
			if len(s.named) == maxNamedFiles || budget <= 0 {
				break
			}
			path, known := s.resolve(name)
			if !known || slices.Contains(s.script.written, name) {
				continue
			}
			if content, err := s.machine.Disk.ReadFile(path, budget); err == nil {
				s.named = append(s.named, string(content)+"\n")
				budget -= int64(len(content))
			}
		}
	}
	return slices.ContainsFunc(s.named, func(content string) bool {
		return strings.Contains(content, line+"\n") || strings.Contains(content, line+"\r")
	})
}
