package shell

import (
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
)

// redirected runs a statement's command with its redirections, which take effect first.
func (r *runner) redirected(statement *syntax.Stmt, b *branch) []*branch {
	if len(statement.Redirs) == 0 {
		return r.command(statement.Cmd, b)
	}
	outerInput, outerOut, outerFile := b.input, b.out, r.toFile
	var printed program.Stream
	written := program.Lazy(func() string { return printed.String() })
	var wiring wiring
	for _, redirect := range statement.Redirs {
		r.redirect(redirect, statement, written, &wiring, b)
	}
	if wiring.diverted {
		b.out, r.toFile = nil, wiring.toFile
	}
	after := r.command(statement.Cmd, b)
	r.toFile = outerFile
	if wiring.diverted {
		printed = after[0].printed()
	}
	if wiring.host != "" {
		context := r.context(after[0])
		context.Send(printed.String(), wiring.host)
	}
	for _, end := range after {
		if wiring.file != "" {
			context := r.context(end)
			context.Store(end.cargo(), wiring.file)
			end.presumed = end.presumed || end.status == program.Succeeds
		}
		if wiring.fed {
			end.input = outerInput
		}
		if wiring.diverted {
			end.out = outerOut
		}
	}
	return after
}

// wiring is where a statement's redirections have sent its input and output.
type wiring struct {
	fed, diverted, toFile bool
	// file is where the output goes, and host is set for bash's /dev/tcp.
	file, host string
}

func (r *runner) redirect(redirect *syntax.Redirect, statement *syntax.Stmt, written program.Stream, wiring *wiring, b *branch) {
	if redirect.Op == syntax.Hdoc || redirect.Op == syntax.DashHdoc {
		b.input, wiring.fed = input{stream: program.Text(r.document(redirect, b))}, true
		return
	}
	if redirect.Op == syntax.WordHdoc {
		b.input, wiring.fed = input{stream: program.Text(r.literal(redirect.Word, b) + "\n")}, true
		return
	}
	files, origins := r.fields([]*syntax.Word{redirect.Word}, b)
	context := r.context(b)
	context.Origins = origins
	if r.Care == program.Strict || r.Source == "" {
		context.Source, _, _ = strings.Cut(program.Show(r.source(statement)), "\n")
	}
	standard := redirect.N == nil || redirect.N.Value == "1"
	for _, file := range files {
		switch operator := redirect.Op.String(); {
		case len(files) > 1 && !context.Count(): // zsh writes to all that a wildcard names
			return
		case redirect.Op == syntax.DplIn || redirect.Op == syntax.DplOut && strings.Trim(file, "0123456789-") == "":
			wiring.diverted = wiring.diverted || standard && redirect.Op == syntax.DplOut
		case strings.HasPrefix(file, "/dev/tcp/") || strings.HasPrefix(file, "/dev/udp/"):
			wiring.host, wiring.diverted = program.HostOf(file[len("/dev/tcp/"):]), true
			b.input, wiring.fed = input{stream: program.Text(program.Unknown)}, true
			context.Do(action.Egress, wiring.host)
		case redirect.Op == syntax.RdrIn:
			b.input, wiring.fed = input{stream: context.Input([]string{file}), cargo: context.Substituted[file]}, true
		default:
			content := written
			if !standard {
				content = program.Text(program.Unknown)
			}
			if write(&context, operator, file, content, printsFixedText(statement) || r.Care == program.Strict && printsHistory(statement)); standard {
				wiring.file = context.Locate(file, true).Path
			}
			wiring.diverted, wiring.toFile = wiring.diverted || standard, wiring.toFile || standard && !strings.HasPrefix(file, "/dev/")
		}
	}
}

// printsFixedText reports a statement whose output owes nothing to the file it replaces.
func printsFixedText(statement *syntax.Stmt) bool {
	call, simple := statement.Cmd.(*syntax.CallExpr)
	if !simple || len(call.Args) == 0 {
		return statement.Cmd == nil
	}
	fixed := options.In(": true echo printf", call.Args[0].Lit()) || len(call.Args) == 2 && call.Args[1].Lit() == "/dev/null"
	syntax.Walk(call, func(node syntax.Node) bool {
		switch node.(type) {
		case *syntax.CmdSubst, *syntax.ParamExp:
			fixed = false
		}
		return fixed
	})
	return fixed
}

// printsHistory reports a checkout by hand. In a script that is the project's own way to regenerate files, it is only saved for.
func printsHistory(statement *syntax.Stmt) bool {
	call, simple := statement.Cmd.(*syntax.CallExpr)
	return simple && len(call.Args) > 2 && call.Args[0].Lit() == "git" && options.In("show cat-file", call.Args[1].Lit())
}

func write(context *program.Context, operator, file string, content program.Stream, wipes bool) {
	switch {
	case file == "/dev/null":
	case strings.Contains(operator, ">>"):
		context.Append(file, content)
	case operator == "<>":
		context.Edit(file)
	case wipes:
		context.Wipe(file, content)
	default:
		context.Overwrite(file, content)
	}
}

// document returns a here-document's text. With a quoted delimiter it is taken as it stands.
func (r *runner) document(redirect *syntax.Redirect, b *branch) string {
	if redirect.Hdoc == nil {
		return ""
	}
	body := redirect.Hdoc.Lit()
	if !strings.ContainsAny(r.source(redirect.Word), `'"\`) {
		e := &expansion{runner: r, b: b}
		body = orUnknown(expand.Document(e.config(), e.prepare(redirect.Hdoc)))
	}
	if redirect.Op == syntax.DashHdoc {
		lines := strings.Split(body, "\n")
		for i, line := range lines {
			lines[i] = strings.TrimLeft(line, "\t")
		}
		body = strings.Join(lines, "\n")
	}
	return body
}
