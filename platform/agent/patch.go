package agent

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"heed/domain/action"
)

// patch reads the patch format that Codex and OpenCode share. A patch that
// names no file stays an unknown call.
func (t tool) patch(text string) error {
	var files []action.FileOp
	updating := false
	for line := range strings.Lines(text) {
		if updating && line[0] == ' ' {
			continue // a line of context, whatever it looks like
		}
		header, path, _ := strings.Cut(strings.TrimSpace(line), ":")
		path = strings.TrimSpace(path)
		switch header {
		case "*** Add File":
			files, updating = append(files, action.FileOp{Type: action.Overwrite, Path: path}), false
		case "*** Delete File":
			files, updating = append(files, action.FileOp{Type: action.Delete, Path: path}), false
		case "*** Update File":
			files, updating = append(files, action.FileOp{Type: action.Edit, Path: path}), true
		case "*** Move to":
			if updating {
				files = append(files, action.FileOp{Type: action.Move, Path: files[len(files)-1].Path, To: path})
			}
		}
	}
	if len(files) > 0 {
		t.call.Kind, t.call.Files, t.call.Command = action.FileCall, files, ""
	}
	return nil
}

// patchInShell recognises a command that only hands a patch to apply_patch,
// perhaps after a cd. Anything more, or anything the shell would expand, is
// left to be judged as a command.
func patchInShell(command string) (patch, folder string, found bool) {
	if !strings.Contains(command, "*** Begin Patch") {
		return "", "", false
	}
	script, err := syntax.NewParser().Parse(strings.NewReader(command), "")
	if err != nil || len(script.Stmts) != 1 {
		return "", "", false
	}
	statement := script.Stmts[0]
	if both, chained := statement.Cmd.(*syntax.BinaryCmd); chained && both.Op == syntax.AndStmt && len(statement.Redirs) == 0 {
		cd := plainWords(both.X)
		if len(cd) != 2 || cd[0] != "cd" || len(both.X.Redirs) > 0 {
			return "", "", false
		}
		folder, statement = cd[1], both.Y
	}
	program := plainWords(statement)
	if len(program) != 1 || program[0] != "apply_patch" && program[0] != "applypatch" ||
		len(statement.Redirs) != 1 || statement.Redirs[0].Hdoc == nil {
		return "", "", false
	}
	patch = statement.Redirs[0].Hdoc.Lit()
	return patch, folder, patch != ""
}

// plainWords returns a simple command's words if none needs expanding.
func plainWords(statement *syntax.Stmt) (words []string) {
	call, simple := statement.Cmd.(*syntax.CallExpr)
	if !simple || len(call.Assigns) > 0 {
		return nil
	}
	for _, word := range call.Args {
		text := word.Lit()
		if text == "" || text[0] == '-' || strings.ContainsAny(text, `~*?[{\`) {
			return nil
		}
		words = append(words, text)
	}
	return words
}
