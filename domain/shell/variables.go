package shell

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"heed/domain/options"
	"heed/domain/program"
)

func text(value string) expand.Variable {
	return expand.Variable{Set: true, Kind: expand.String, Str: value}
}

// Get makes an expansion an expand.Environ. A variable that is not in the
// hook's environment may still be in the agent's shell, so it is unknown and not empty.
func (e *expansion) Get(name string) expand.Variable {
	value, assigned := e.b.variables[name]
	if !assigned {
		value.Variable = e.inherited(name)
	}
	if e.b.listedParams && isParameter(name) {
		value.origin = program.FromListing
	}
	if value.Kind == expand.String && program.IsSecretVariable(name, value.Str) {
		e.Unproven = true
		return text(program.Secret)
	}
	e.origin = max(e.origin, min(value.origin, program.FromListing), min(e.Origins[value.Str], program.FromListing))
	for _, item := range slices.AppendSeq(slices.Clip(value.List), maps.Values(value.Map)) {
		e.origin = max(e.origin, min(e.Origins[item], program.FromListing))
		e.expanded += len(item)
	}
	if e.expanded += len(value.Str); e.expanded > maxExpanded {
		context := e.context(e.b)
		context.Stop(program.TooMany)
		return expand.Variable{}
	}
	return value.Variable
}

func (e *expansion) inherited(name string) expand.Variable {
	switch name {
	case "IFS":
		return expand.Variable{}
	case "PWD":
		return text(e.b.dir)
	case "0", "BASH_SOURCE":
		return text(e.name)
	case "@", "*":
		return expand.Variable{Set: true, Kind: expand.Indexed, List: append([]string{}, e.b.params...)}
	case "#":
		return text(strconv.Itoa(len(e.b.params)))
	case "!", "$", "BASHPID":
		return text(program.Name + program.OwnJob)
	case "PPID":
		return text(program.Name + program.ParentJob)
	case "?", "-", "RANDOM", "SECONDS", "LINENO", "EPOCHSECONDS", "UID", "EUID", "HOSTNAME", "OSTYPE":
		return text(program.Name)
	}
	if position, err := strconv.Atoi(name); err == nil {
		if position < 1 || position > len(e.b.params) {
			return expand.Variable{}
		}
		return text(e.b.params[position-1])
	}
	if value, set := e.Env(name); set {
		return text(value)
	}
	switch user, isTilde := strings.CutPrefix(name, "HOME "); {
	case isTilde:
		return text(e.homeOf(user))
	case slices.Contains(e.optional, name):
		return expand.Variable{}
	case name == "TMPDIR":
		return text("/tmp")
	case name == "USER" || name == "LOGNAME":
		return text(program.Name)
	}
	return text(program.Unknown)
}

func (e *expansion) homeOf(user string) string {
	switch home := e.Getenv("HOME"); {
	case user == "+":
		return e.b.dir
	case user == "-":
		return e.Get("OLDPWD").String()
	case user == e.Getenv("USER") || strings.HasSuffix(home, "/"+user):
		return home
	case user == "root":
		return "/root"
	}
	return "/home/" + user
}

// Each completes expand.Environ.
func (e *expansion) Each(visit func(string, expand.Variable) bool) {
	for name, value := range e.b.variables {
		if !visit(name, value.Variable) {
			return
		}
	}
}

// Set makes an expansion an expand.WriteEnviron, for ${name:=value}.
func (e *expansion) Set(name string, value expand.Variable) error {
	e.b.setText(name, value.String(), e.origin)
	return nil
}

func (r *runner) assign(assignment *syntax.Assign, b *branch) {
	name := assignment.Name.Value
	r.NoteVariable(name)
	old := b.variables[name]
	if assignment.Array == nil && assignment.Index == nil {
		value, origin := r.value(assignment.Value, b)
		if assignment.Append {
			value = (&expansion{runner: r, b: b}).Get(name).String() + value
		}
		b.setText(name, value, origin)
	} else {
		r.assignArray(assignment, old, b)
	}
	if old.Local {
		b.makeLocal(name)
	}
}

func (b *branch) makeLocal(name string) {
	value := b.variables[name]
	value.Local = true
	b.set(name, value)
}

// declare handles export, local, declare and their kin.
func (r *runner) declare(clause *syntax.DeclClause, b *branch) {
	flags := ""
	for _, assignment := range clause.Args {
		if assignment.Name == nil {
			words, _ := r.fields([]*syntax.Word{assignment.Value}, b)
			for _, word := range words {
				if strings.HasPrefix(word, "-") {
					flags += word
				}
				if name, value, assigns := strings.Cut(word, "="); assigns {
					b.setText(name, value, program.Typed)
				}
			}
			r.Unproven = true
			continue
		}
		if strings.Contains(flags, "f") {
			b.exportFunction(assignment.Name.Value)
			continue
		}
		if clause.Variant.Value == "local" || len(r.calling) > 0 && options.In("declare typeset", clause.Variant.Value) && !strings.Contains(flags, "g") {
			if b.makeLocal(assignment.Name.Value); assignment.Naked {
				b.set(assignment.Name.Value, variable{Variable: expand.Variable{Local: true}})
			}
		}
		if old := b.variables[assignment.Name.Value]; strings.Contains(flags, "A") && old.Kind != expand.Associative {
			old.Variable = expand.Variable{Set: true, Local: old.Local, Kind: expand.Associative}
			b.set(assignment.Name.Value, old)
		}
		if !assignment.Naked {
			r.assign(assignment, b)
		}
		if strings.Contains(flags, "n") && clause.Variant.Value != "export" { // either name may now change the other
			b.setText(b.variables[assignment.Name.Value].Str, program.Unknown, program.Typed)
			b.setText(assignment.Name.Value, program.Unknown, program.Typed)
		}
	}
	if len(clause.Args) == 0 {
		r.Unproven = true
		b.print(program.Text(program.Secret))
	}
	b.status = program.Succeeds
}
