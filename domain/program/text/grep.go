package text

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"heed/domain/options"
	"heed/domain/program"
)

const grepValues = "-e --regexp -f --file -m --max-count -A -B -C --after-context --before-context --context --include --exclude --exclude-dir " +
	"-d -g --glob --iglob -t --type -T --type-not --max-depth --pre -M"

// maxSearched is how many files are read to find out which ones grep -l would name.
const maxSearched = 2_000

func grep(c *program.Call) {
	patterns, files := c.Values("-e --regexp"), c.Operands
	if len(patterns) == 0 && !c.Has("-f --file --files") {
		patterns, files = []string{c.Operand(0)}, c.From(1)
	}
	if c.Has("--pre --hostname-bin --pager") {
		c.Opaque(c.Name)
	}
	searcher := options.In("rg ag ack", c.Name)
	recursive := c.Has("-r -R --recursive") || searcher && (len(files) > 0 || c.Stdin == nil)
	if recursive && len(files) == 0 {
		files = []string{"."}
	}
	if recursive || c.Has("-l -L --files-with-matches --files-without-match") {
		for _, file := range files {
			c.Read(file, recursive)
		}
		world := c.World.Fork()
		c.Out = program.Lazy(func() string {
			c.World = world
			return matchingFiles(c, compile(c, patterns), files, searcher)
		})
		return
	}
	overLines(c, files, func(lines []string) ([]string, bool) {
		expression := compile(c, patterns)
		if expression == nil || c.Has("-c -o -n -A -B -C -z -m") || len(files) > 1 {
			return nil, false
		}
		return slices.DeleteFunc(lines, func(line string) bool {
			return program.Known(line) && expression.MatchString(line) == c.Has("-v --invert-match")
		}), true
	})
}

// compile returns nil for patterns that Go's regular expressions cannot stand in for.
func compile(c *program.Call, patterns []string) *regexp.Regexp {
	var alternatives []string
	for _, pattern := range patterns {
		switch {
		case !program.Known(pattern):
			return nil
		case c.Has("-F --fixed-strings") || c.Name == "fgrep":
			pattern = regexp.QuoteMeta(pattern)
		case c.Name == "grep" && !c.Has("-E -P --extended-regexp --perl-regexp"):
			pattern = program.FromBasic(pattern, "(){}|+?")
		}
		alternatives = append(alternatives, pattern)
	}
	expression := "(?:" + strings.Join(alternatives, "|") + ")"
	switch {
	case c.Has("-x --line-regexp"):
		expression = "^" + expression + "$"
	case c.Has("-w --word-regexp"):
		expression = `\b` + expression + `\b`
	}
	if c.Has("-i --ignore-case") {
		expression = "(?i)" + expression
	}
	compiled, err := regexp.Compile("(?m)" + expression)
	if err != nil || len(patterns) == 0 {
		return nil
	}
	return compiled
}

// foundLine follows a file's name in what a search prints. It is any words at all.
const foundLine = ":" + program.Unknown + " " + program.Unknown

// matchingFiles prints what grep -l would, or stand-ins for names below its operands.
func matchingFiles(c *program.Call, expression *regexp.Regexp, roots []string, searcher bool) string {
	var names, vague []string
	for _, root := range roots {
		if target := c.Locate(root, true); target.Path != "" && !c.World.IsDir(target.Path) {
			vague = append(vague, program.Vague(root))
		} else {
			vague = append(vague, root+"/"+program.Listed)
		}
	}
	if !c.Has("-l -L --files-with-matches --files-without-match --files") {
		if searcher || c.Has("-h --no-filename") || len(roots) == 1 && !c.World.IsDir(c.Locate(roots[0], true).Text) {
			return program.Unknown
		}
		return strings.Join(vague, foundLine+"\n") + foundLine + "\n"
	}
	pending, searched := slices.Clone(roots), 0
	exact := expression != nil && !searcher && !c.Has("-v") && !c.Skim()
	for ; exact && len(pending) > 0; searched++ {
		name := pending[0]
		pending = pending[1:]
		path := c.Locate(name, true).Path
		if entries, err := c.World.List(path); path != "" && err == nil {
			for _, entry := range entries {
				if searches(c, entry.Name(), entry.IsDir()) {
					pending = append(pending, strings.TrimSuffix(name, "/")+"/"+entry.Name())
				}
			}
			continue
		}
		content, read := c.World.Content(path)
		exact = path != "" && (read || c.World.Lstat(path) == nil) && searched < maxSearched && program.Known(content)
		if read && expression.MatchString(content) == c.Has("-l --files-with-matches") {
			names = append(names, name)
		}
	}
	if !exact {
		names = vague
	}
	if c.Has("-Z --null -0") {
		return strings.ReplaceAll(program.Lines(names), "\n", "\x00")
	}
	return program.Lines(names)
}

func searches(c *program.Call, name string, isFolder bool) bool {
	matches := func(option string) bool {
		return slices.ContainsFunc(c.Values(option), func(pattern string) bool {
			matched, _ := filepath.Match(pattern, name) // a malformed pattern matches nothing
			return matched
		})
	}
	if isFolder {
		return c.Has("-r -R --recursive") && !matches("--exclude-dir")
	}
	return !matches("--exclude") && (!c.Has("--include") || matches("--include"))
}
