package shell

import (
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/state"
)

// The limits of expansion.
const (
	// MaxWords is how many arguments one command may expand to.
	MaxWords = 100_000
	// maxValue is the longest value that a variable keeps exactly.
	maxValue = 32 << 10
	// maxExpanded is how much text all variables together may contribute.
	maxExpanded = 8 << 20
)

var noStake state.Stake

// expansion expands the words of one command.
type expansion struct {
	*runner
	b *branch
	// origin is how the current word came to be.
	origin program.Origin
	// optional lists the variables that the current word gives a default for.
	optional []string
	// globbed is set once the current word has had a folder listed.
	globbed bool
	// recurses is set where ** goes into folders: under globstar, or before a slash as in zsh.
	recurses bool
	// single is set where the word stays one word.
	single bool
}

func (e *expansion) config() *expand.Config {
	config := &expand.Config{
		Env: e, CmdSubst: e.substitute, ProcSubst: e.substituteProcess, ExtGlob: true, GlobStar: e.recurses && !e.Rough,
		DotGlob: e.b.is("dotglob"), NoCaseGlob: e.b.is("nocaseglob"), NullGlob: e.b.is("nullglob") && !e.Rough,
	}
	if e.Remote == nil && !e.b.is("noglob") {
		config.ReadDir2 = e.readDir
	}
	return config
}

// fields expands a command's words, and says which came from a listing.
func (r *runner) fields(words []*syntax.Word, b *branch) (argv []string, origins map[string]program.Origin) {
	for _, word := range words {
		if text := word.Lit(); text != "" && !strings.ContainsAny(text, `\~*?[{`) {
			argv = append(argv, text)
			continue
		}
		e := &expansion{runner: r, b: b, recurses: b.is("globstar") || strings.Contains(r.source(word), "**/")}
		first := len(argv)
		argv = e.appendFields(argv, e.prepare(word))
		if e.origin == program.Typed {
			continue
		}
		if source := strings.TrimRight(r.source(word), "/"); strings.HasSuffix(source, "/*") || source == "*" {
			e.origin = program.FromStar
		}
		if origins == nil {
			origins = map[string]program.Origin{}
		}
		for _, arg := range argv[first:] {
			origins[arg] = e.origin
		}
	}
	return argv, origins
}

func (e *expansion) appendFields(argv []string, word *syntax.Word) []string {
	tooMany := func() []string {
		context := e.context(e.b)
		context.Stop(program.TooMany)
		return argv
	}
	if split := (syntax.Word{Parts: slices.Clone(word.Parts)}); syntax.SplitBraces(&split) && alternatives(&split) > MaxWords {
		return tooMany()
	}
	word, keeps := e.widened(word)
	for field, err := range expand.FieldsSeq(e.config(), word) {
		if len(argv) >= MaxWords || err != nil && strings.Contains(err.Error(), "brace") {
			return tooMany()
		}
		if err != nil {
			return append(argv, program.Unknown)
		}
		if keeps == nil || e.Rough || keeps(field) {
			argv = append(argv, field)
		}
		// Given two names, programs such as cp and uniq do what they would not with one.
		if e.Rough && e.globbed {
			argv = append(argv, field+"*")
		}
	}
	return argv
}

// alternatives is the least number of words that a word's braces make. The
// library finds out only by making them, which takes hundreds of megabytes.
func alternatives(word *syntax.Word) int {
	count := 1
	for _, part := range word.Parts {
		if braces, is := part.(*syntax.BraceExp); is && !braces.Sequence && count <= MaxWords {
			count *= len(braces.Elems)
		}
	}
	return count
}

// literal expands a word that stays one word.
func (r *runner) literal(word *syntax.Word, b *branch) string {
	text, _ := r.value(word, b)
	return text
}

func (r *runner) value(word *syntax.Word, b *branch) (string, program.Origin) {
	if word == nil {
		return "", program.Typed
	}
	e := &expansion{runner: r, b: b, single: true}
	return orUnknown(expand.Literal(e.config(), unescaped(e.prepare(word)))), e.origin
}

func orUnknown(text string, err error) string {
	if err != nil {
		return program.Unknown
	}
	return text
}

// unescaped takes out the backslashes of unquoted text, which expand.Literal leaves in.
func unescaped(word *syntax.Word) *syntax.Word {
	for i, part := range word.Parts {
		if literal, plain := part.(*syntax.Lit); plain && strings.Contains(literal.Value, `\`) {
			word.Parts[i] = &syntax.Lit{Value: strings.NewReplacer(`\\`, `\`, `\`, "").Replace(literal.Value)}
		}
	}
	return word
}

// prepare copies a word, with stand-ins for the parts that cannot or must not be worked out.
func (e *expansion) prepare(word *syntax.Word) *syntax.Word {
	return &syntax.Word{Parts: e.prepareParts(word.Parts)}
}

func (e *expansion) prepareParts(parts []syntax.WordPart) []syntax.WordPart {
	parts = slices.Clone(parts)
	for i, part := range parts {
		switch part := part.(type) {
		case *syntax.DblQuoted:
			parts[i] = &syntax.DblQuoted{Parts: e.prepareParts(part.Parts)}
		case *syntax.ArithmExp:
			e.arithmetic(part, e.b)
			parts[i] = &syntax.Lit{Value: program.Name}
		case *syntax.ParamExp:
			switch {
			case !e.manageable(part), e.Deferred && picksItems(part): // a list that was left out is longer than it looks
				e.arithmetic(part, e.b)
				parts[i] = &syntax.Lit{Value: program.Unknown}
			case part.Index != nil:
				parts[i] = e.subscripted(part)
			case part.Exp != nil && part.Exp.Op <= syntax.AssignUnsetOrNull && part.Exp.Op != syntax.ErrorUnset && part.Exp.Op != syntax.ErrorUnsetOrNull:
				e.optional = append(e.optional, part.Param.Value)
			}
		}
	}
	return parts
}

// manageable refuses zsh's own forms, and replacements whose result could square in size.
func (e *expansion) manageable(param *syntax.ParamExp) bool {
	if param.Param == nil || param.Flags != nil || len(param.Modifiers) > 0 {
		return false
	}
	replacements := 0
	syntax.Walk(param, func(node syntax.Node) bool {
		if inner, isParam := node.(*syntax.ParamExp); isParam && inner.Repl != nil {
			replacements++
			if inner.Repl.With != nil && (len(e.source(inner.Repl.With)) > 256 || inner.Param == nil || len(e.Get(inner.Param.Value).String()) > 256) {
				replacements++
			}
		}
		return true
	})
	return replacements < 2
}

// arithmetic runs the substitutions inside an expression, and makes what it assigns a number that is not known.
func (r *runner) arithmetic(expression syntax.Node, b *branch) {
	e := &expansion{runner: r, b: b}
	assigned := func(operand syntax.ArithmExpr) {
		if word, isWord := operand.(*syntax.Word); isWord && word.Lit() != "" {
			b.setText(word.Lit(), program.Name, program.Typed)
		}
	}
	syntax.Walk(expression, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.CmdSubst:
			e.output(node.Stmts)
			return false
		case *syntax.UnaryArithm:
			assigned(node.X)
		case *syntax.BinaryArithm:
			if strings.HasSuffix(node.Op.String(), "=") && node.Op != syntax.Eql && node.Op != syntax.Neq && node.Op != syntax.Leq && node.Op != syntax.Geq {
				assigned(node.X)
			}
		}
		return true
	})
}

func (e *expansion) output(statements []*syntax.Stmt) input {
	e.Depth++
	defer func() { e.Depth-- }()
	return e.capture(e.b, func(b *branch) []*branch {
		if len(statements) == 1 && statements[0].Cmd == nil && len(statements[0].Redirs) == 1 { // $(< file)
			context := e.context(b)
			b.print(context.Input([]string{e.literal(statements[0].Redirs[0].Word, b)}))
			return []*branch{b}
		}
		return e.list(statements, []*branch{b})
	})
}

func (e *expansion) substitute(into io.Writer, substitution *syntax.CmdSubst) error {
	text := e.output(substitution.Stmts).stream.String()
	if lines := strings.Count(strings.TrimSpace(text), "\n"); lines > 0 || strings.Contains(text, program.Listed) || lists(substitution) {
		e.origin = program.FromListing
	}
	if e.expanded += len(text); e.expanded > maxExpanded {
		text = program.Unknown
	}
	_, err := io.WriteString(into, text)
	return err
}

// lists reports a substitution that searches for names, even if it finds only one.
func lists(substitution *syntax.CmdSubst) (found bool) {
	syntax.Walk(substitution, func(node syntax.Node) bool {
		if call, isCall := node.(*syntax.CallExpr); isCall && len(call.Args) > 0 {
			found = found || options.In("ls find fd grep rg", call.Args[0].Lit()) ||
				len(call.Args) > 1 && options.In("ls-files ls-tree diff status grep clean", call.Args[1].Lit())
		}
		return !found
	})
	return found
}

// substituteProcess gives <(...) a file of its own in the world, so that whatever reads it gets its output.
func (e *expansion) substituteProcess(substitution *syntax.ProcSubst) (string, error) {
	outer := e.b.input
	if substitution.Op == syntax.CmdOut {
		e.b.input = input{stream: program.Text(program.Unknown)}
	}
	printed := e.output(substitution.Stmts)
	e.b.input = outer
	path := "/dev/fd/" + strconv.Itoa(int(substitution.Pos().Offset())+10)
	if e.b.world.Overwrite(path, printed.stream); e.Substituted == nil {
		e.Substituted = map[string]program.Cargo{}
	}
	e.Substituted[path] = printed.cargo
	return path, nil
}

func (e *expansion) readDir(dir string) ([]fs.DirEntry, error) {
	e.origin, e.globbed = program.FromListing, true
	context := e.context(e.b)
	return context.ReadDir(dir)
}
