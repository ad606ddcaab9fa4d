package text

import (
	"path"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"

	"heed/domain/program"
)

func prints(c *program.Call, text string) { c.Out, c.Status = program.Text(text), program.Succeeds }

func succeed(c *program.Call) { prints(c, "") }

func fail(c *program.Call) { c.Out, c.Status = nil, program.Fails }

func echo(c *program.Call) {
	args, escapes, ending := c.Args, false, "\n"
	for len(args) > 0 && len(args[0]) > 1 && args[0][0] == '-' && strings.Trim(args[0][1:], "neE") == "" {
		if escapes = escapes || strings.Contains(args[0], "e"); strings.Contains(args[0], "n") {
			ending = ""
		}
		args = args[1:]
	}
	text := strings.Join(args, " ")
	if escapes {
		text, _, _ = expand.Format(nil, text, nil) // without arguments it only reads escapes, which cannot fail
	}
	prints(c, text+ending)
}

func printf(c *program.Call) {
	c.Status = program.Succeeds
	c.Out = program.Lazy(func() string {
		args := c.Args
		if len(args) > 0 && args[0] == "--" {
			args = args[1:]
		}
		if len(args) == 0 {
			return ""
		}
		var text strings.Builder
		for format, rest := args[0], append([]string{}, args[1:]...); ; {
			part, used, err := "", 0, strconv.ErrRange
			if !strings.Contains(format, "%") || !hasLongNumber(format) {
				part, used, err = expand.Format(&expand.Config{}, format, rest)
			}
			if text.WriteString(part); err != nil || text.Len() > 1<<20 {
				return program.Vague(strings.Join(args, " ") + program.Unknown)
			}
			if rest = rest[used:]; used == 0 || len(rest) == 0 {
				return text.String()
			}
		}
	})
}

// hasLongNumber reports a format whose widths could make megabytes.
func hasLongNumber(format string) bool {
	for digits := range strings.FieldsFuncSeq(format, func(r rune) bool { return r < '0' || r > '9' }) {
		if len(digits) > 3 {
			return true
		}
	}
	return false
}

func pwd(c *program.Call) { prints(c, c.Dir+"\n") }

func basename(c *program.Call) {
	name := strings.TrimSuffix(path.Base(c.Operand(0)), c.Operand(1)+c.Value("-s"))
	prints(c, strings.NewReplacer(program.Unknown, program.Name, program.Listed, program.Name).Replace(name)+"\n")
}

func dirname(c *program.Call) {
	file := strings.TrimRight(c.Operand(0), "/")
	switch at := strings.LastIndexByte(file, '/'); {
	case strings.ContainsAny(file[at+1:], program.Unknown+program.Listed+program.Secret):
		prints(c, file+"\n") // the unknown part may hold folders of its own
	case at < 0:
		prints(c, ".\n")
	default:
		prints(c, file[:max(at, 1)]+"\n")
	}
}

func realpath(c *program.Call) {
	if c.Name == "realpath" && len(c.Options) == 0 || c.Has("-f -e -m") {
		prints(c, c.Locate(c.Operand(0), true).Text+"\n")
	}
}

// which prints a path that ends in the program's name, which is all that running it needs.
func which(c *program.Call) { c.Out = program.Text(program.Unknown + "/" + c.Operand(0) + "\n") }

func seq(c *program.Call) {
	first, last := 1, 0
	var err error
	if last, err = strconv.Atoi(c.Operand(len(c.Operands) - 1)); err == nil && len(c.Operands) == 2 {
		first, err = strconv.Atoi(c.Operand(0))
	}
	if err != nil || len(c.Operands) > 2 || len(c.Options) > 0 || first < 0 || last-first > 100 {
		prints(c, program.Name+"\n")
		return
	}
	var numbers []string
	for n := range max(last-first+1, 0) {
		numbers = append(numbers, strconv.Itoa(first+n))
	}
	prints(c, program.Lines(numbers))
}

func yes(c *program.Call) {
	c.Out, c.Endless = program.Text(strings.Join(c.OperandsOr("y"), " ")+"\n"), true
}

func printEnvironment(c *program.Call) {
	c.Out, c.Unproven = program.Text(program.Secret), true
	if value, set := c.Env(c.Operand(0)); set && !program.IsSecretVariable(c.Operand(0), value) {
		prints(c, value+"\n")
	}
}
