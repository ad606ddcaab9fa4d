package advisory

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"heed/domain/folder"
	"heed/domain/words"
)

// Shell is what a command is written for.
type Shell string

// The shells. Setting is no shell: it is a line for a configuration file.
const (
	Sh         Shell = "sh"
	PowerShell Shell = "powershell"
	Cmd        Shell = "cmd"
	Setting    Shell = "setting"
)

// Command is a line for the person to copy. In a family's file its
// placeholders stand bare, and are quoted for the shell as they are filled.
type Command struct {
	Shell Shell  `yaml:"shell" json:"shell"`
	Line  string `yaml:"line" json:"line"`
}

// fill reports false when a value cannot be written safely for the shell.
func (c Command) fill(lookup func(string) (string, bool)) (filled Command, safe bool) {
	safe = true
	c.Line = words.Fill(c.Line, func(name string) (string, bool) {
		value, known := lookup(name)
		if !known {
			return "", false
		}
		quoted, quotable := c.Shell.Quote(value)
		safe = safe && quotable
		return quoted, true
	})
	return c, safe
}

// Quote writes an absolute or "~/" path as one word of the shell. It reports false for
// one that the shell would change or run a part of however it is quoted.
func (s Shell) Quote(path string) (quoted string, safe bool) {
	if path == "" || words.VisibleLine(path) != path {
		return "", false
	}
	if s == Sh && path == "~" {
		return path, true
	}
	if rest, inHome := strings.CutPrefix(path, "~/"); s == Sh && inHome && rest != "" {
		quoted, err := syntax.Quote(rest, syntax.LangPOSIX)
		return "~/" + quoted, err == nil
	}
	if s == Sh {
		quoted, err := syntax.Quote(path, syntax.LangPOSIX)
		return quoted, err == nil && path[0] != '-'
	}
	if !folder.IsWindowsPath(path) && !strings.HasPrefix(path, `\\`) || strings.ContainsAny(path, `"<>|*`) {
		return "", false
	}
	if strings.HasSuffix(path, `\`) {
		path += "." // a program would read \" as a quotation mark
	}
	switch {
	case s == Cmd:
		return `"` + path + `"`, !strings.ContainsAny(path, "%!")
	case !strings.ContainsAny(path, "$`“”„"):
		return `"` + path + `"`, true
	}
	// PowerShell takes typographic quotation marks for plain ones.
	return "'" + strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛").Replace(path) + "'", true
}
