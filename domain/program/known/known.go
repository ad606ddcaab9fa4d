// Package known joins the program tables and the shells, and traces a command through them.
package known

import (
	"strings"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/program/cloud"
	"heed/domain/program/containers"
	"heed/domain/program/data"
	"heed/domain/program/files"
	"heed/domain/program/git"
	"heed/domain/program/launch"
	"heed/domain/program/packages"
	"heed/domain/program/system"
	"heed/domain/program/text"
	"heed/domain/program/web"
	"heed/domain/program/windows"
	"heed/domain/shell"
	"heed/domain/winshell"
)

// Tables lists every table, the most used first.
func Tables() [][]program.Program {
	return [][]program.Program{
		text.Programs, git.Programs, files.Programs, launch.Programs, packages.Programs, web.Programs,
		system.Programs, containers.Programs, cloud.Programs, data.Programs, windows.Programs,
	}
}

// Find looks a program up by name, seeing through letter case, a Windows
// extension, a version (python3.12) and a variant (mkfs.ext4, Remove-AzVM).
func Find(name string) *program.Program {
	name = strings.ToLower(name)
	for _, extension := range []string{".exe", ".cmd", ".bat", ".com"} {
		name = strings.TrimSuffix(name, extension)
	}
	candidates := []string{name}
	if unversioned := strings.TrimRight(name, "0123456789."); unversioned != name {
		candidates = append(candidates, unversioned)
	}
	if at := strings.IndexAny(name, "._"); at > 0 {
		candidates = append(candidates, name[:at]+".*")
	}
	if strings.HasPrefix(name, "remove-") {
		candidates = append(candidates, name[:min(len(name), len("remove-az"))]+"*", name[:min(len(name), len("remove-ec2"))]+"*")
	}
	for _, candidate := range candidates {
		for _, table := range Tables() {
			for i := range table {
				if options.In(table[i].Names, candidate) {
					return &table[i]
				}
			}
		}
	}
	return nil
}

// Interpret runs text in a child shell of a call.
func Interpret(parent *program.Call, dialect action.Dialect, text string, args []string) {
	switch {
	case len(text) > shell.MaxLength:
		parent.Stop(program.TooLong)
	case dialect == action.PowerShell:
		winshell.PowerShell(parent, text)
	case dialect == action.Cmd:
		winshell.Cmd(parent, text)
	default:
		shell.Interpret(parent, text, args)
	}
}

// InterpretCall is Interpret for a whole tool call. An agent's "Bash" tool is not
// always bash, so text that is plainly a Windows shell's is read both ways.
func InterpretCall(root *program.Call, dialect action.Dialect, text string) {
	if guess := winshell.Recognize(text); dialect == action.Bash && guess != dialect {
		other := *root
		other.World = root.World.Fork()
		Interpret(&other, guess, text, nil)
		root.Care = program.InScript
	}
	Interpret(root, dialect, text, nil)
}
