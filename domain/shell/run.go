package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
)

// runner follows one shell process.
type runner struct {
	// Context is what every command inherits; each branch adds its own folder, variables and world.
	program.Context
	// text is the source being run, and name its $0.
	text, name string
	// calling lists the functions under way, and concurrent counts the pipes and & around the current command.
	calling    []string
	concurrent int
	// testing counts the conditions around the current command, in which a failure does not end a "set -e" shell.
	testing int
	// lists and loops count those around the current command, and sourcing the sourced files.
	lists, loops, sourcing int
	// toFile is set while output goes to a file.
	toFile bool
	// expanded counts the bytes that variables have contributed.
	expanded int
}

// Interpret runs text in a child shell of a call, and gives the call its output, status and effect.
// args are $0 and the parameters.
func Interpret(parent *program.Call, text string, args []string) {
	r := &runner{Context: parent.Context, name: "sh"}
	r.Depth++
	start := &branch{world: parent.World.Fork(), input: input{stream: parent.Stdin, cargo: parent.Fed}, status: program.Succeeds}
	start.dir = parent.Dir
	if len(args) > 0 {
		r.name, start.params = args[0], args[1:]
	}
	end := collapse(r.finish(r.script(text, []*branch{start})))
	*parent.World = *end.world
	parent.Out, parent.Cargo, parent.Status = end.printed(), end.cargo(), end.status
}

// finish runs each branch's EXIT trap.
func (r *runner) finish(branches []*branch) []*branch {
	var finished []*branch
	for _, b := range branches {
		trap, handlers, status := b.onExit, b.onSignal, b.status
		b.flow, b.onExit, b.onSignal = running, "", nil
		for _, handler := range handlers {
			r.script(handler, []*branch{b.fork()})
		}
		ends := []*branch{b}
		if trap != "" {
			ends = r.script(trap, ends)
		}
		for _, end := range ends {
			end.flow, end.status = running, status
		}
		finished = append(finished, ends...)
	}
	return finished
}

// script runs text in this shell, as eval and source do.
func (r *runner) script(text string, branches []*branch) []*branch {
	context := r.context(branches[0])
	file, problem := parse(text)
	switch {
	case !context.Count():
		return branches
	case problem != "":
		context.CannotInspect(problem)
		branches[0].status = program.Undecided
		return branches
	}
	outer := r.text
	r.text = text
	r.Depth++
	branches = r.list(file.Stmts, branches)
	r.Depth--
	r.text = outer
	return branches
}

func (r *runner) context(b *branch) program.Context {
	context := r.Context
	context.World, context.Dir, context.Stdin, context.Fed = b.world, b.dir, b.input.rest(), b.input.cargo
	context.Unlikely = r.Unlikely || b.unlikely > 0
	variables, inherited := b.variables, r.Env
	context.Env = func(name string) (string, bool) {
		if value, assigned := variables[name]; assigned {
			return value.String(), value.Set
		}
		return inherited(name)
	}
	return context
}

func (r *runner) list(statements []*syntax.Stmt, branches []*branch) []*branch {
	r.lists++
	for _, statement := range statements {
		branches = join(withoutUnlikely(r.each(statement, branches), r.lists))
	}
	r.lists--
	return branches
}

func (r *runner) each(statement *syntax.Stmt, branches []*branch) []*branch {
	var after []*branch
	for _, b := range branches {
		if b.flow != running || r.Stopped {
			after = append(after, b)
			continue
		}
		after = append(after, r.statement(statement, b)...)
	}
	return after
}

func (r *runner) statement(statement *syntax.Stmt, b *branch) []*branch {
	var after []*branch
	if b.presumed = false; statement.Background || statement.Coprocess || statement.Disown {
		r.concurrent++
		b = collapse(r.subshell(b, func(b *branch) []*branch { return r.redirected(statement, b) }))
		r.concurrent--
		b.status, b.presumed = program.Succeeds, false
		return []*branch{b}
	}
	after = r.redirected(statement, b)
	_, chained := statement.Cmd.(*syntax.BinaryCmd)
	for _, end := range after {
		if r.Deferred {
			end.status = program.Undecided // it may rest on a listing that was left out
		}
		if statement.Negated {
			end.status = end.status.Not()
		} else if end.status == program.Fails && end.flow == running && end.is("errexit") && r.testing == 0 && !chained {
			end.flow = exited
		}
	}
	return after
}

// subshell runs body where changes to the folder and the variables do not last.
func (r *runner) subshell(b *branch, body func(*branch) []*branch) []*branch {
	outer := b.scope
	b.onExit, b.onSignal = "", nil
	after := r.finish(body(b))
	for _, end := range after {
		end.scope = outer
	}
	return after
}

// capture runs body in a subshell and returns what it prints. b takes on its effect and status.
func (r *runner) capture(b *branch, body func(*branch) []*branch) input {
	out := b.out
	b.out = nil
	r.testing++
	end := *collapse(r.subshell(b, body))
	r.testing--
	printed := input{stream: r.Hedge(end.printed()), cargo: end.cargo()}
	*b = end
	b.out = out
	return printed
}

func (r *runner) command(command syntax.Command, b *branch) []*branch {
	one := []*branch{b}
	switch command := command.(type) {
	case *syntax.CallExpr:
		return r.call(command, b)
	case *syntax.BinaryCmd:
		return r.binary(command, b)
	case *syntax.Block:
		return r.list(command.Stmts, one)
	case *syntax.Subshell:
		return r.subshell(b, func(b *branch) []*branch { return r.list(command.Stmts, []*branch{b}) })
	case *syntax.IfClause:
		return r.ifClause(command, one)
	case *syntax.ForClause:
		return r.forLoop(command, b)
	case *syntax.WhileClause:
		return r.whileLoop(command, b)
	case *syntax.CaseClause:
		return r.caseClause(command, b)
	case *syntax.FuncDecl:
		r.define(command, b)
	case *syntax.DeclClause:
		r.declare(command, b)
	case *syntax.TestClause:
		b.status = r.testExpression(command.X, b)
	case *syntax.TimeClause:
		if command.Stmt != nil {
			return r.statement(command.Stmt, b)
		}
	case *syntax.CoprocClause:
		return r.subshell(b, func(b *branch) []*branch { return r.statement(command.Stmt, b) })
	case nil:
		b.status = program.Succeeds
	default:
		r.arithmetic(command, b)
		b.status = program.Undecided
	}
	return one
}

func (r *runner) binary(command *syntax.BinaryCmd, b *branch) []*branch {
	if command.Op == syntax.Pipe || command.Op == syntax.PipeAll {
		return r.pipe(command, b)
	}
	succeeded, failed, left := r.test([]*syntax.Stmt{command.X}, []*branch{b})
	if command.Op == syntax.OrStmt {
		succeeded, failed = failed, succeeded
	}
	return join(slices.Concat(r.each(command.Y, join(succeeded)), failed, left))
}

func (r *runner) pipe(command *syntax.BinaryCmd, b *branch) []*branch {
	r.concurrent++
	defer func() { r.concurrent-- }()
	piped := r.capture(b, func(b *branch) []*branch { return r.statement(command.X, b) })
	outer := b.input
	b.input = piped
	after := r.subshell(b, func(b *branch) []*branch { return r.statement(command.Y, b) })
	for _, end := range after {
		if end.input = outer; end.is("pipefail") {
			end.status = program.Undecided
		}
	}
	return after
}

func (r *runner) source(node syntax.Node) string {
	start, end := int(node.Pos().Offset()), int(node.End().Offset())
	if start > end || end > len(r.text) {
		return ""
	}
	return r.text[start:end]
}

// call runs a simple command.
func (r *runner) call(command *syntax.CallExpr, b *branch) []*branch {
	b.status = program.Succeeds
	argv, origins := r.fields(command.Args, b)
	if len(argv) == 0 {
		for _, assignment := range command.Assigns {
			r.assign(assignment, b)
		}
		return []*branch{b}
	}
	outer := b.variables
	for _, assignment := range command.Assigns {
		r.assign(assignment, b)
	}
	computes := r.Computes
	// In zsh, which some agents run, "set -f" leaves wildcards on.
	r.Computes = computes || strings.ContainsAny(r.source(command), "$`") || b.is("noglob")
	context := r.context(b)
	context.Origins = origins
	if r.Care == program.Strict || r.Source == "" {
		context.Source = program.Show(r.source(command))
	}
	r.importFunction(argv[0], b)
	after := r.run(argv, &context, b)
	r.Computes = computes
	for _, end := range after {
		for _, assignment := range command.Assigns {
			end.restore(assignment.Name.Value, outer)
		}
	}
	return after
}

func (r *runner) run(argv []string, context *program.Context, b *branch) []*branch {
	if defined, isFunction := b.functions[argv[0]]; isFunction {
		return r.callFunction(defined, argv, context, b)
	}
	if after := r.builtin(argv, context, b); after != nil {
		return after
	}
	before := b.world.Fork()
	call := program.Run(*context, argv)
	b.print(call.Out)
	b.out.cargo, b.status = call.Cargo, call.Status
	b.presumed = call.Status == program.Succeeds && !call.Fallible && !options.In("true : echo printf", call.Name)
	if call.Endless && r.toFile && r.concurrent == 0 {
		context.Do(action.Exhaust, strings.Join(argv, " "))
	}
	if !call.Fallible {
		return []*branch{b}
	}
	failed := b.fork()
	before.Uncertain = b.world.Uncertain
	b.status, failed.status, failed.world = program.Succeeds, program.Fails, before
	return []*branch{b, failed}
}
