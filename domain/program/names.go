package program

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/pattern"
	"mvdan.cc/sh/v3/syntax"

	"heed/domain/options"
)

// OperandsOr returns the operands, or the one a program assumes without any.
func (c *Call) OperandsOr(assumed string) []string {
	if len(c.Operands) == 0 {
		return []string{assumed}
	}
	return c.Operands
}

// Few returns names as they are if they can be followed one by one, else one stand-in for all.
func Few(names []string) []string {
	if len(names) > MaxItems {
		return []string{Vague(Lines(names))}
	}
	return names
}

// Substitute replaces a placeholder in each argument.
func Substitute(argv []string, placeholder, value string) []string {
	argv = slices.Clone(argv)
	for i, arg := range argv {
		argv[i] = strings.ReplaceAll(arg, placeholder, value)
	}
	return argv
}

// ExecEach runs a command for each of some listed names. Where the name is the
// last argument and nothing else, one run with all of them does the same.
func (c *Call) ExecEach(argv []string, placeholder string, names []string) {
	uses := slices.IndexFunc(argv, func(arg string) bool { return strings.Contains(arg, placeholder) })
	c.Mark(FromListing, names...)
	if len(names) > 0 && uses == len(argv)-1 && argv[uses] == placeholder && !slices.Contains(argv, "-c") && !options.In("cp mv ln", argv[0]) {
		c.Exec(slices.Concat(argv[:uses], names)...)
		return
	}
	for _, name := range Few(names) {
		each := Substitute(argv, placeholder, name)
		for i, arg := range each {
			if arg != argv[i] {
				c.Mark(FromListing, arg)
			}
		}
		c.Exec(each...)
		c.Out = Text(Unknown)
	}
}

// Glob expands a wildcard for a program that does so itself.
func (c *Context) Glob(wildcard string) []string {
	if !strings.ContainsAny(wildcard, "*?[") || c.Remote != nil || c.Locate(wildcard, false).Foreign {
		return []string{wildcard}
	}
	c.Inconclusive = true
	config := &expand.Config{GlobStar: true, Env: expand.ListEnviron("PWD=" + c.Dir), ReadDir2: c.ReadDir}
	matches, err := expand.Fields(config, &syntax.Word{Parts: []syntax.WordPart{&syntax.Lit{Value: wildcard}}})
	if err != nil {
		matches = []string{Unknown}
	}
	c.Mark(FromListing, matches...)
	if base := filepath.Base(wildcard); base == "*" || base == "*.*" {
		c.Mark(FromStar, matches...)
	}
	return matches
}

// ReadDir lists a folder for a wildcard.
func (c *Context) ReadDir(dir string) ([]fs.DirEntry, error) {
	if c.Skim() || !filepath.IsAbs(dir) {
		return nil, nil
	}
	if c.listed++; c.listed > maxListed || c.listed%256 == 0 && c.World.Expired() {
		c.Stop(TooMany)
		return nil, fs.ErrInvalid
	}
	resolved := c.World.Resolve(dir)
	switch info := c.World.Lstat(resolved); {
	case info == nil && filepath.Clean(dir) != c.Dir:
		return nil, fs.ErrNotExist
	case info != nil && !info.IsDir():
		return nil, fs.ErrInvalid
	}
	entries, _ := c.World.List(resolved) // the shell skips a folder it cannot read
	return entries, nil
}

// Wildcard turns a shell pattern in which * also matches a slash into a regular expression.
func Wildcard(text string) string {
	expression, err := pattern.Regexp(text, pattern.EntireString)
	if err != nil {
		return "(" // does not compile, which callers take as undecided
	}
	return expression
}

// FromBasic turns a regular expression in which the given characters are
// special only after a backslash into one where they are special by themselves.
func FromBasic(expression, swapped string) string {
	var pairs []string
	for _, special := range strings.Split(swapped, "") {
		pairs = append(pairs, `\`+special, special, special, `\`+special)
	}
	return strings.NewReplacer(append([]string{`\\`, `\\`}, pairs...)...).Replace(expression)
}

// IsEndless reports whether reading a file never ends.
func IsEndless(file string) bool { return options.In("/dev/zero /dev/random /dev/urandom", file) }
