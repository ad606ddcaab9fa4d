package shell

import (
	"maps"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"heed/domain/program"
	"heed/domain/state"
)

// maxBranches is how many outcomes are followed apart. Further ones are joined,
// and what they disagree on becomes unknown.
const maxBranches = 8

// flow says whether a branch is still running commands.
type flow uint8

const (
	running flow = iota
	breaking
	continuing
	returning
	exited
)

// branch is one way that a command's run may have gone so far. Its maps and
// slices are shared with its forks and replaced, never changed.
type branch struct {
	scope
	world  *state.World
	status program.Status
	// presumed is set when the status is only what is to be expected. A branch that
	// follows the other outcome has unlikely set, to the number of lists it began in.
	presumed bool
	unlikely int
	flow     flow
	// levels is how many loops a break or continue has yet to leave.
	levels int
	// out is what has been printed, and input what is left to read.
	out   *output
	input input
}

// scope is what a subshell cannot change for its parent.
type scope struct {
	dir       string
	pushed    []string
	variables map[string]variable
	params    []string
	// listedParams is set once the parameters have been set from a listing.
	listedParams bool
	functions    map[string]function
	// switches holds the shell options that are on, such as errexit and dotglob.
	switches []string
	onExit   string
	onSignal []string
}

type variable struct {
	expand.Variable
	origin program.Origin
}

type function struct {
	body *syntax.Stmt
	// text is the source that body's positions refer to.
	text string
}

type input struct {
	stream program.Stream
	cargo  program.Cargo
	offset int
}

func (i input) rest() program.Stream {
	if i.offset == 0 {
		return i.stream
	}
	return func() string { return i.stream.String()[i.offset:] }
}

func (b *branch) fork() *branch {
	fork := *b
	fork.world = b.world.Fork()
	return &fork
}

// output is a list that grows at its head, so that forks share what was printed before they parted.
type output struct {
	last   program.Stream
	cargo  program.Cargo
	before *output
}

func (b *branch) print(stream program.Stream) { b.out = &output{last: stream, before: b.out} }

// cargo is that of the last command to print.
func (b *branch) cargo() program.Cargo {
	if b.out == nil {
		return program.Cargo{}
	}
	return b.out.cargo
}

func (b *branch) printed() program.Stream {
	newest := b.out
	return program.Lazy(func() string {
		var parts []program.Stream
		for each := newest; each != nil; each = each.before {
			parts = append(parts, each.last)
		}
		var text strings.Builder
		for _, part := range slices.Backward(parts) {
			if text.WriteString(part.String()); text.Len() > MaxLength {
				break
			}
		}
		return text.String()
	})
}

func (b *branch) set(name string, value variable) {
	variables := make(map[string]variable, len(b.variables)+1)
	maps.Copy(variables, b.variables)
	variables[name] = value
	b.variables = variables
}

func (b *branch) setText(name, text string, origin program.Origin) {
	if len(text) > maxValue {
		text = program.Vague(text)
	}
	b.set(name, variable{expand.Variable{Set: true, Kind: expand.String, Str: text}, origin})
}

func (b *branch) is(option string) bool { return slices.Contains(b.switches, option) }

func (b *branch) turn(option string, on bool) {
	b.switches = slices.DeleteFunc(slices.Clone(b.switches), func(other string) bool { return other == option })
	if on {
		b.switches = append(b.switches, option)
	}
}

func sameVariable(a, b variable) bool {
	return a.Set == b.Set && a.Str == b.Str && slices.Equal(a.List, b.List) && maps.Equal(a.Map, b.Map)
}

func (b *branch) like(other *branch) bool {
	return b.flow == other.flow && b.levels == other.levels && b.unlikely == other.unlikely && b.dir == other.dir && b.world.Same(other.world) && len(b.functions) == len(other.functions) &&
		slices.Equal(b.params, other.params) && maps.EqualFunc(b.variables, other.variables, sameVariable)
}

// absorb makes b stand for both branches. It keeps the world in which less has
// been done, since that one has put less work out of harm's way.
func (b *branch) absorb(other *branch) {
	uncertain := b.world.Uncertain || other.world.Uncertain || !b.world.Same(other.world)
	if other.world.Steps < b.world.Steps {
		b.world = other.world
	}
	b.world.Uncertain = uncertain
	if b.status != other.status {
		b.status = program.Undecided
	}
	b.presumed = b.presumed || other.presumed
	if b.dir != other.dir {
		b.dir = program.Unknown
	}
	if other.out != b.out {
		b.out = &output{last: either(b.printed(), other.printed())}
	}
	for _, variables := range []map[string]variable{b.variables, other.variables} {
		for name := range variables {
			if !sameVariable(b.variables[name], other.variables[name]) {
				b.setText(name, program.Unknown, program.FromListing)
			}
		}
	}
	b.flow = min(b.flow, other.flow)
}

// either is the output of one of two branches. One that only adds to the other stands for both.
func either(a, b program.Stream) program.Stream {
	return program.Lazy(func() string {
		first, second := a.String(), b.String()
		switch {
		case strings.HasPrefix(first, second):
			return first
		case strings.HasPrefix(second, first):
			return second
		}
		return program.Vague(first + "\n" + second)
	})
}

// join merges the branches that have come to the same state, and keeps their number bounded.
func join(branches []*branch) []*branch {
	if len(branches) < 2 {
		return branches
	}
	var joined []*branch
	slices.SortStableFunc(branches, func(a, b *branch) int { return a.unlikely - b.unlikely })
	for _, b := range branches {
		at := slices.IndexFunc(joined, b.like)
		if at < 0 && len(joined) >= 2*maxBranches && b.unlikely > 0 {
			break
		}
		if at < 0 && len(joined) >= maxBranches && b.unlikely == 0 {
			at = lastIndex(joined, func(other *branch) bool { return other.flow == b.flow && other.dir == b.dir })
		}
		if at < 0 && len(joined) >= 2*maxBranches {
			at = len(joined) - 1
		}
		if at < 0 {
			joined = append(joined, b)
		} else {
			joined[at].absorb(b)
		}
	}
	return joined
}

func lastIndex(branches []*branch, test func(*branch) bool) int {
	for i, b := range slices.Backward(branches) {
		if test(b) {
			return i
		}
	}
	return -1
}

// collapse makes one branch of the ways a child can end.
func collapse(branches []*branch) *branch {
	branches = withoutUnlikely(branches, slices.MinFunc(branches, func(a, b *branch) int { return a.unlikely - b.unlikely }).unlikely+1)
	whole := branches[0]
	for _, b := range branches[1:] {
		b.dir = whole.dir
		whole.absorb(b)
	}
	return whole
}
