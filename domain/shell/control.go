package shell

import (
	"maps"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"heed/domain/action"
	"heed/domain/program"
)

func (r *runner) ifClause(clause *syntax.IfClause, branches []*branch) []*branch {
	if clause == nil {
		return succeed(branches)
	}
	if len(clause.Cond) == 0 {
		return r.list(clause.Then, branches)
	}
	succeeded, failed, left := r.test(clause.Cond, branches)
	return join(slices.Concat(r.list(clause.Then, join(succeeded)), r.ifClause(clause.Else, join(failed)), left))
}

func succeed(branches []*branch) []*branch {
	for _, b := range branches {
		b.status = program.Succeeds
	}
	return branches
}

// iterate runs a loop's body once, and returns the branches that go round again and those that leave.
func (r *runner) iterate(body []*syntax.Stmt, branches []*branch) (again, done []*branch) {
	r.loops++
	defer func() { r.loops-- }()
	for _, b := range r.list(body, branches) {
		leaves := b.flow != running && (b.flow != continuing || b.levels > 1)
		if b.flow == breaking || b.flow == continuing {
			if b.levels = max(b.levels-1, 0); b.levels == 0 {
				b.flow = running
			}
		}
		if leaves {
			done = append(done, b)
		} else {
			again = append(again, b)
		}
	}
	return join(again), done
}

func (r *runner) forLoop(loop *syntax.ForClause, b *branch) []*branch {
	name, items, origins := "", []string{program.Name}, map[string]program.Origin(nil)
	switch header := loop.Loop.(type) {
	case *syntax.WordIter:
		name, items = header.Name.Value, b.params
		if header.InPos.IsValid() {
			items, origins = r.fields(header.Items, b)
		}
	case *syntax.CStyleLoop:
		r.arithmetic(header, b)
	}
	if len(items) > program.MaxItems {
		items = []string{program.Vague(program.Lines(items))}
	}
	if len(items) == 1 && !program.Known(items[0]) {
		items = []string{items[0], items[0]} // a second round sees what the first has set
	}
	branches := []*branch{b}
	var finished []*branch
	for _, item := range items {
		for _, b := range branches {
			b.setText(name, item, origins[item])
		}
		again, done := r.iterate(loop.Do, branches)
		branches, finished = again, join(append(finished, done...))
	}
	return join(append(branches, finished...))
}

// whileLoop goes round for as long as the loop is working through known input
// or parameters. Any other loop has shown all it does after two rounds.
func (r *runner) whileLoop(loop *syntax.WhileClause, b *branch) []*branch {
	progress := func(b *branch) [2]int { return [2]int{b.input.offset, len(b.params)} }
	branches := []*branch{b}
	var finished []*branch
	for round, idle := 0, 0; len(branches) > 0 && idle < 2 && !r.Stopped; round++ {
		before := progress(branches[0])
		if round == program.MaxItems {
			for _, b := range branches {
				b.input = input{stream: program.Text(program.Vague(b.input.rest().String()))}
			}
		}
		entering, leaving, left := r.test(loop.Cond, branches)
		if loop.Until {
			entering, leaving = leaving, entering
		}
		again, done := r.iterate(loop.Do, entering)
		if len(leaving)+len(done) == 0 && len(again) > 0 && progress(again[0]) == before && startsJobs(loop.Do) {
			context := r.context(again[0])
			context.Do(action.Exhaust, r.source(loop))
		}
		branches, finished = again, join(slices.Concat(finished, succeed(leaving), left, done))
		if len(again) == 0 || progress(again[0]) == before {
			idle++
		}
	}
	return join(append(branches, finished...))
}

// startsJobs reports a loop body that starts background jobs and never waits.
func startsJobs(body []*syntax.Stmt) bool {
	waits := slices.ContainsFunc(body, func(statement *syntax.Stmt) bool {
		call, simple := statement.Cmd.(*syntax.CallExpr)
		return simple && !statement.Background && len(call.Args) > 0 && (call.Args[0].Lit() == "wait" || call.Args[0].Lit() == "sleep")
	})
	return !waits && slices.ContainsFunc(body, func(statement *syntax.Stmt) bool { return statement.Background })
}

func (r *runner) caseClause(clause *syntax.CaseClause, b *branch) []*branch {
	subject := r.literal(clause.Word, b)
	var after []*branch
	for _, item := range clause.Items {
		status := program.Fails
		for _, word := range item.Patterns {
			status = status.Or(r.matches(subject, word, b))
		}
		if r.Deferred {
			status = program.Undecided
		}
		if status == program.Succeeds && item.Op == syntax.Break {
			return join(append(after, r.list(item.Stmts, []*branch{b})...))
		}
		if status != program.Fails {
			after = append(after, r.list(item.Stmts, []*branch{b.fork()})...)
		}
		if status != program.Fails && item.Op == syntax.Fallthrough {
			subject = program.Unknown
		}
	}
	return join(append(after, succeed([]*branch{b})...))
}

func (r *runner) define(declaration *syntax.FuncDecl, b *branch) {
	functions := map[string]function{}
	maps.Copy(functions, b.functions)
	for _, name := range append([]*syntax.Lit{declaration.Name}, declaration.Names...) {
		if name != nil {
			functions[name.Value] = function{declaration.Body, r.text}
		}
	}
	b.functions, b.status = functions, program.Succeeds
	if declaration.Name == nil && len(declaration.Names) == 0 {
		*b = *collapse(r.statement(declaration.Body, b)) // zsh runs a function without a name at once
	}
}

func (r *runner) callFunction(defined function, argv []string, context *program.Context, b *branch) []*branch {
	if slices.Contains(r.calling, argv[0]) {
		if r.concurrent > 0 && strings.Count(defined.source(), argv[0]) > 1 {
			context.Emit(action.Action{Type: action.Exhaust, Target: argv[0], Detail: "processes"}, noStake)
		}
		// Its other arguments could lead anywhere, so what it destroys is saved for.
		context.Opaque(argv[0])
		b.status = program.Undecided
		return []*branch{b}
	}
	if !context.Count() {
		return []*branch{b}
	}
	params, variables, text, origins := b.params, b.variables, r.text, r.Origins
	b.params, r.text, r.Origins, r.calling = argv[1:], defined.text, context.Origins, append(r.calling, argv[0])
	after := r.statement(defined.body, b)
	r.text, r.Origins, r.calling = text, origins, r.calling[:len(r.calling)-1]
	for _, end := range after {
		if end.params = params; end.flow == returning {
			end.flow = running
		}
		for name, value := range end.variables {
			if value.Local && !sameVariable(value, variables[name]) {
				end.restore(name, variables)
			}
		}
	}
	return after
}

// restore gives a variable the value it had in an earlier set.
func (b *branch) restore(name string, earlier map[string]variable) {
	value, was := earlier[name]
	if b.set(name, value); !was {
		delete(b.variables, name)
	}
}

// exportedFunction is the variable in which bash hands a function to its children.
func exportedFunction(name string) string { return "BASH_FUNC_" + name + "%%" }

func (b *branch) exportFunction(name string) {
	if defined, is := b.functions[name]; is {
		b.setText(exportedFunction(name), "() "+defined.source(), program.Typed)
	}
}

// importFunction defines a function that a parent shell exported.
func (r *runner) importFunction(name string, b *branch) {
	if _, defined := b.functions[name]; defined {
		return
	}
	if body, exported := r.Env(exportedFunction(name)); exported && program.Known(name) {
		*b = *collapse(r.script(name+body, []*branch{b}))
	}
}

func (f function) source() string { return f.text[f.body.Pos().Offset():f.body.End().Offset()] }
