// Package winshell follows PowerShell and cmd far enough to find what they
// would destroy. Every branch of a condition is taken to run.
package winshell

import (
	"maps"
	"strings"

	"heed/domain/action"
	"heed/domain/folder"
	"heed/domain/options"
	"heed/domain/program"
)

// Recognize returns the Windows shell that text is plainly written for, or Bash.
func Recognize(text string) action.Dialect {
	first, rest, _ := strings.Cut(strings.TrimLeft(text[:min(len(text), 200)], " \t\n("), " ")
	verb, noun, isCmdlet := strings.Cut(first, "-")
	switch {
	case isCmdlet && noun != "" && verb != strings.ToLower(verb) && options.Like(verbs, verb), strings.HasPrefix(first, "$env:"):
		return action.PowerShell
	case options.Like("rm ri del rd rmdir", first) && options.Like("*-Recurse* *-Force*", rest) && !strings.Contains(rest, "--"):
		return action.PowerShell
	case options.Like("rd del erase format robocopy xcopy takeown icacls cipher reg", first), options.Like("rmdir", first) && options.Like("/s /q /s/q /q/s", strings.SplitN(rest, " ", 2)[0]):
		return action.Cmd
	}
	return action.Bash
}

const verbs = "Remove Get Set New Clear Stop Restart Start Move Copy Rename Format Invoke Disable Enable Add Out Initialize Uninstall Unregister"

// session is one running shell.
type session struct {
	*program.Call
	// variables are by lower-case name, with "env:" before those of the environment.
	variables map[string]string
}

func start(parent *program.Call) *session {
	call := *parent
	call.Depth++
	call.Unproven = true // profiles and aliases can change what any name means
	call.Rough = false
	call.Origins = maps.Clone(parent.Origins)
	call.Mark(program.Typed)
	parent.Out, parent.Status = program.Text(program.Unknown), program.Undecided
	return &session{&call, map[string]string{}}
}

// environment knows where Windows keeps things, for a command that is judged on another system.
func (s *session) environment(name string) string {
	name = strings.ToUpper(name)
	value, set := s.variables["env:"+strings.ToLower(name)]
	if !set {
		value, set = s.Env(name)
	}
	switch {
	case set && program.IsSecretVariable(name, value):
		return program.Secret
	case set:
		return value
	}
	switch name {
	case "USERPROFILE", "HOMEPATH":
		return s.Getenv("HOME")
	case "HOMEDRIVE", "SYSTEMDRIVE":
		return "C:"
	case "SYSTEMROOT", "WINDIR":
		return `C:\Windows`
	case "PROGRAMFILES":
		return `C:\Program Files`
	case "PROGRAMDATA":
		return `C:\ProgramData`
	case "APPDATA", "LOCALAPPDATA":
		return s.Getenv("HOME") + `\AppData\` + program.Name
	case "TEMP", "TMP":
		return "/tmp"
	case "CD":
		return s.Dir
	}
	return program.Unknown
}

// changeFolder reports false when the folder is known not to be there.
func (s *session) changeFolder(dir string) bool {
	target := s.Locate(folder.FromWindows(dir), true)
	if target.Path != "" && !s.World.IsDir(target.Path) && !s.World.Uncertain {
		return false
	}
	s.Dir = target.Text
	return true
}

// run runs one program, with output to any files that it is redirected to.
func (s *session) run(source string, argv []string, input program.Stream) program.Stream {
	context := s.Context
	context.Stdin = input
	if s.Care == program.Strict {
		context.Source = program.Show(strings.TrimSpace(source))
	}
	if len(argv) > 0 && !strings.HasPrefix(argv[0], `\\`) {
		argv[0] = folder.FromWindows(argv[0])
	}
	return program.Run(context, argv).Out
}

func (s *session) redirect(operator, file string, content program.Stream) {
	switch file = folder.FromWindows(file); {
	case file == "" || options.Like("nul nul: con", file):
	case strings.HasSuffix(operator, ">>"):
		s.Append(file, content)
	default:
		s.Overwrite(file, content)
	}
}
