// Package known joins the program tables and the shells, and traces a command through them.
package known

import (
	"strings"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/program/files"
	"heed/domain/program/git"
	"heed/domain/program/launch"
	"heed/domain/program/text"
	"heed/domain/shell"
)

// Tables lists every table, the most used first.
func Tables() [][]program.Program {
	return [][]program.Program{text.Programs, git.Programs, files.Programs, launch.Programs}
}

// Find looks a program up by name, seeing through letter case, a Windows
// extension, a version (python3.12) and a variant (mkfs.ext4).
func Find(name string) *program.Program {
	name = strings.ToLower(name)
	for _, extension := range []string{".exe", ".cmd", ".bat", ".com"} {
		name = strings.TrimSuffix(name, extension)
	}
	candidates := []string{name}
	if unversioned := strings.TrimRight(name, "0123456789."); unversioned != name {
		candidates = append(candidates, unversioned)
	} else if at := strings.IndexAny(name, "._"); at > 0 {
		candidates = append(candidates, name[:at]+".*")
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
func Interpret(parent *program.Call, _ action.Dialect, text string, args []string) {
	shell.Interpret(parent, text, args)
}
