package advisory

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"heed/domain/action"
)

// maxScript and maxOperands bound the reading of one command.
const (
	maxScript   = 64 << 10
	maxOperands = 256
)

// script is what a command's text says about where its output came from.
type script struct {
	// onlyDisplays is set when it does nothing but print text that is stored somewhere.
	onlyDisplays bool
	// hidesStatus is set when a part of it can fail and the whole still succeed.
	hidesStatus bool
	// elsewhere is set when a part of it runs as another user or on another system.
	elsewhere bool
	// programs and operands are its literal words, and written the files it redirects to.
	programs, operands, written []string
	// folders are where it changes to, in order, with "" for one that is not spelled out.
	folders []string
}

func readScript(call action.Call) script {
	if call.Kind != action.ShellCall || len(call.Command) > maxScript {
		return script{}
	}
	s := script{onlyDisplays: true}
	file, err := syntax.NewParser().Parse(strings.NewReader(call.Command), "")
	if err != nil || call.Dialect != action.Bash {
		s.note(strings.Fields(call.Command))
		return s
	}
	s.hidesStatus = len(file.Stmts) > 1
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.BinaryCmd:
			s.hidesStatus = s.hidesStatus || node.Op != syntax.AndStmt
		case *syntax.ForClause, *syntax.WhileClause, *syntax.IfClause:
			s.hidesStatus = true
		case *syntax.Redirect:
			s.noteRedirect(node)
		case *syntax.CallExpr:
			argv := make([]string, len(node.Args))
			for i, word := range node.Args {
				argv[i] = literal(word.Parts)
			}
			s.note(argv)
		}
		return true
	})
	return s
}

func (s *script) noteRedirect(redirect *syntax.Redirect) {
	target := literal(redirect.Word.Parts)
	switch redirect.Op {
	case syntax.RdrIn:
		s.operands = append(s.operands, target)
	case syntax.RdrOut, syntax.AppOut, syntax.RdrAll, syntax.AppAll, syntax.RdrClob:
		s.written = append(s.written, target)
		s.onlyDisplays = s.onlyDisplays && target == "/dev/null"
	}
}

func (s *script) note(argv []string) {
	if len(argv) == 0 {
		return
	}
	program, operands := strings.ToLower(path.Base(argv[0])), argv[1:]
	s.programs = append(s.programs, argv[0])
	s.operands = append(s.operands, argv[:min(len(argv), max(0, maxOperands-len(s.operands)))]...)
	s.onlyDisplays = s.onlyDisplays && displays(program, operands)
	switch program {
	case "cd", "pushd":
		s.folders = append(s.folders, strings.Join(operands, " "))
	case "tar", "make":
		if at := slices.Index(operands, "-C"); at >= 0 && at+1 < len(operands) {
			s.folders = append(s.folders, operands[at+1])
		}
	case "tee":
		s.written = append(s.written, operands...)
	case "sudo", "doas", "su", "runuser", "ssh", "scp", "sftp", "docker", "docker-compose", "podman", "kubectl", "adb", "wsl", "chroot", "bwrap":
		s.elsewhere = true
	}
}

// displays reports a program that prints what is stored or passes text along.
func displays(program string, operands []string) bool {
	has := func(wanted ...string) bool {
		return slices.ContainsFunc(operands, func(operand string) bool { return slices.Contains(wanted, operand) })
	}
	switch program {
	case "cat", "bat", "zcat", "tac", "nl", "head", "tail", "less", "more", "strings", "diff", "man",
		"grep", "egrep", "zgrep", "rg", "ag", "awk", "jq", "cut", "sort", "uniq", "tr", "wc", "ls",
		"journalctl", "dmesg", "log", "get-content", "gc", "type", "select-string", "findstr",
		"echo", "printf", "cd", "pwd", "true", "false", "exit":
		return true
	case "sed":
		return !slices.ContainsFunc(operands, func(operand string) bool { return strings.HasPrefix(strings.TrimLeft(operand, "-"), "i") })
	case "curl":
		return !has("-o", "-O", "--output")
	case "find", "xargs":
		return has("cat", "grep", "head", "tail")
	case "git":
		return has("log", "show", "diff", "grep", "blame")
	case "gh", "glab":
		return has("view", "search", "diff", "trace")
	case "docker", "podman", "kubectl":
		return has("logs")
	case "tmux":
		return has("capture-pane")
	case "heedctl":
		return has("advisories", "log")
	}
	return false
}

// literal returns a word's text, or "" when it holds an expansion.
func literal(parts []syntax.WordPart) string {
	var text strings.Builder
	for _, part := range parts {
		var piece string
		switch part := part.(type) {
		case *syntax.Lit:
			piece = part.Value
		case *syntax.SglQuoted:
			piece = part.Value
		case *syntax.DblQuoted:
			piece = literal(part.Parts)
		}
		if piece == "" {
			return ""
		}
		text.WriteString(piece)
	}
	return text.String()
}
