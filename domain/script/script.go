// Package script reads short Python, JavaScript, Perl, Ruby and awk programs for
// their plain destructive calls: those whose target is spelled out. It is no
// interpreter. Whatever it misses is still saved for, since the program is opaque.
package script

import (
	"fmt"
	"slices"

	"heed/domain/options"
)

// Does is what a call does.
type Does uint8

// The effects.
const (
	Delete Does = iota + 1
	DeleteTree
	Overwrite
	Append
	// Move and Copy put Args[0] at Args[1].
	Move
	Copy
	Chdir
	// Shell runs Args[0] in a shell, and Exec runs Args as a command.
	Shell
	Exec
	// DeleteCloud calls the method Args[0] of a cloud provider's library.
	DeleteCloud
	// Hidden runs text that the program builds.
	Hidden
)

// Effect is one plain call. A path starts with "~" when it is in the home folder, and may hold wildcards.
type Effect struct {
	Does Does
	Args []string
}

// Language is a scripting language.
type Language uint8

// The languages.
const (
	Python Language = iota
	JavaScript
	Perl
	Ruby
)

// MaxLength is the longest program that is read.
const MaxLength = 64 << 10

// Some stands in a path for the names of a listing that the program picks from.
const Some = "\x00"

// maxValue is the longest string that is worked out.
const maxValue = 4096

// maxLoop is the longest list that a loop is followed through.
const maxLoop = 24

// maxNesting bounds the brackets of one expression.
const maxNesting = 32

type reader struct {
	tokens    []token
	variables map[string]string
	lists     map[string][]string
	calls     calls
	effects   []Effect
	// picks is set when the program has a condition, and so may act on only some of a listing.
	picks bool
	// turn is the item that loops are at.
	turn, longestLoop, depth int
}

// Start is what a program is started with.
type Start struct {
	// File is its absolute path, or "" for one that is given as text.
	File string
	Args []string
}

// reader knows where the program is and what its arguments are, by each language's names.
func (s Start) reader(language Language) *reader {
	r := &reader{variables: map[string]string{}, lists: map[string][]string{"ARGV": s.Args, "$ARGV": s.Args}}
	r.lists["argv"] = append([]string{s.File}, s.Args...)
	if s.File != "" {
		r.variables["__file__"], r.variables["__filename"], r.variables["__dirname"] = s.File, s.File, parentOf(s.File)
		if language == JavaScript {
			r.lists["argv"] = append([]string{""}, r.lists["argv"]...)
		}
	}
	return r
}

// Read returns the plain destructive calls of a program, in order.
func Read(language Language, source string, start Start) []Effect {
	if len(source) > MaxLength {
		return nil
	}
	lexicon := [...]lexicon{
		Python: {lineComment: "#"}, JavaScript: {lineComment: "//", blockComment: true},
		Perl: {lineComment: "#", interpolation: "$"}, Ruby: {lineComment: "#", interpolation: "#{"},
	}[language]
	tokens := withoutAliases(lexicon.tokens(source))
	picks := slices.Contains(tokens, token{word, "if"})
	var effects []Effect
	seen, called := map[string]bool{}, calls{}
	// Each pass gives the loops over literal lists their next item, and functions their next arguments.
	for turn, turns := 0, 1; turn < turns; turn++ {
		r := start.reader(language)
		r.tokens, r.picks, r.turn, r.calls = tokens, picks, turn, called
		r.statements(language)
		turns = max(turns, r.longestLoop)
		for _, effect := range r.effects {
			if key := fmt.Sprint(effect); turn == 0 || !seen[key] {
				seen[key], effects = true, append(effects, effect)
			}
		}
	}
	return append(effects, cloudDeletions(tokens)...)
}

// withoutAliases undoes Python's "import x as y".
func withoutAliases(tokens []token) []token {
	aliases := map[string]string{}
	for at, current := range tokens {
		switch {
		case current.kind != word:
		case at >= 2 && tokens[at-1].value == "as" && tokens[at-2].kind == word:
			aliases[current.value] = tokens[at-2].value
		case aliases[current.value] != "":
			tokens[at].value = aliases[current.value]
		}
	}
	return tokens
}

func (r *reader) statements(language Language) {
	var latest []string // the list that a .forEach would walk
	for at, current := range r.tokens {
		switch {
		case r.is(at, "[") && r.is(at-1, "["):
		case r.is(at, "["):
			latest = r.list(at)
			for ahead := at + 1; ahead < min(at+32, len(r.tokens)) && r.tokens[ahead].kind != newline; ahead++ {
				if r.is(ahead-1, "for") && r.is(ahead+1, "in") { // a comprehension uses its variable first
					r.loop(r.tokens[ahead].value, r.walked(ahead+2))
				}
			}
		case current.kind != word:
		case (r.is(at-1, "def") || r.is(at-1, "function")) && r.is(at+1, "("):
			r.define(at)
		case r.is(at+1, "in") && r.is(at+4, "walk") && r.is(at-3, ","):
			r.walkTree(at)
		case options.In("forEach map", current.value) && r.is(at+1, "(") && at >= 2 && at+3 < len(r.tokens):
			if !r.is(at-2, "]") {
				latest = r.list(at - 2)
			}
			parameter := at + 2
			if r.is(parameter, "(") {
				parameter++
			}
			r.loop(r.tokens[parameter].value, latest)
		case r.is(at+1, "=") && !r.is(at+2, "=") && !r.is(at+2, ">") && !r.is(at-1, "(") && !r.is(at-1, ",") && !r.is(at-1, "."):
			name := current.value
			if r.is(at-1, ":") && at >= 2 && (at == 2 || r.tokens[at-3].kind == newline) && !options.In("else try finally except", r.tokens[at-2].value) {
				name = r.tokens[at-2].value // the word before the sign is its type
			}
			r.variables[name], _ = r.expression(at + 2)
			r.lists[name] = r.list(at + 2)
		case r.is(at+1, "in") || r.is(at+1, "of"):
			r.loop(current.value, r.walked(at+2))
		case current.value == "unlink" && r.is(at+1, "@") && r.is(at+2, "ARGV"):
			for _, file := range r.lists["ARGV"] {
				r.effects = append(r.effects, Effect{Delete, []string{file}})
			}
		case r.is(at+1, "(") || language >= Perl && at+1 < len(r.tokens) && (r.tokens[at+1].kind == text || current.value == "open"):
			r.call(at)
		}
	}
}

func (r *reader) is(at int, value string) bool {
	return at >= 0 && at < len(r.tokens) && r.tokens[at].value == value && (r.tokens[at].kind == mark || r.tokens[at].kind == word)
}
