package shell

import (
	"io/fs"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/pattern"
	"mvdan.cc/sh/v3/syntax"

	"heed/domain/options"
	"heed/domain/program"
)

// testArguments decides the simple forms of test and [.
func (r *runner) testArguments(args []string, context *program.Context) program.Status {
	switch {
	case len(args) > 1 && len(args) < 5 && args[0] == "!":
		return r.testArguments(args[1:], context).Not()
	case len(args) == 1:
		return testUnary("-n", args[0], context)
	case len(args) == 2:
		return testUnary(args[0], args[1], context)
	case len(args) == 3:
		return compare(args[0], args[1], args[2])
	}
	return program.Undecided
}

// testExpression decides [[ ]].
func (r *runner) testExpression(expression syntax.TestExpr, b *branch) program.Status {
	operand := func(side syntax.TestExpr) string {
		word, _ := side.(*syntax.Word)
		return r.literal(word, b)
	}
	switch test := expression.(type) {
	case *syntax.ParenTest:
		return r.testExpression(test.X, b)
	case *syntax.UnaryTest:
		if test.Op == syntax.TsNot {
			return r.testExpression(test.X, b).Not()
		}
		argument := operand(test.X)
		context := r.context(b)
		return testUnary(test.Op.String(), argument, &context)
	case *syntax.BinaryTest:
		right, _ := test.Y.(*syntax.Word)
		switch test.Op {
		case syntax.AndTest:
			return r.testExpression(test.X, b).And(r.testExpression(test.Y, b))
		case syntax.OrTest:
			return r.testExpression(test.X, b).Or(r.testExpression(test.Y, b))
		case syntax.TsMatch, syntax.TsMatchShort:
			return r.matches(operand(test.X), right, b)
		case syntax.TsReMatch:
			if subject := operand(test.X); operand(test.Y) != "" {
				return matchesExpression(subject, right.Lit())
			}
			return program.Undecided
		case syntax.TsNoMatch:
			return r.matches(operand(test.X), right, b).Not()
		}
		return compare(operand(test.X), test.Op.String(), operand(test.Y))
	}
	return testUnary("-n", operand(expression), nil)
}

func testUnary(operator, operand string, context *program.Context) program.Status {
	if operator == "-z" || operator == "-n" {
		if !program.Known(operand) {
			return program.Undecided
		}
		return program.StatusOf((operand == "") == (operator == "-z"))
	}
	if !options.In("-e -f -d -L -h -s -r -w -x", operator) {
		return program.Undecided
	}
	target := context.Locate(operand, operator != "-L" && operator != "-h")
	if target.Path == "" || operand == "" {
		return program.Undecided
	}
	info := context.World.Lstat(target.Path)
	switch {
	case info == nil && !context.World.Uncertain:
		return program.Fails
	case info == nil || context.World.Uncertain:
		return program.Undecided
	case options.In("-s -r -w -x", operator):
		return testContent(operator, info, context, target.Path)
	}
	return program.StatusOf(operator == "-e" || operator == "-d" && info.IsDir() || operator == "-f" && info.Mode().IsRegular() ||
		operator != "-d" && operator != "-f" && info.Mode()&fs.ModeSymlink != 0)
}

// testContent decides what rests on a file's size or mode.
func testContent(operator string, info fs.FileInfo, context *program.Context, path string) program.Status {
	mode := info.Mode()
	switch {
	case !mode.IsRegular() || context.World.Changed(path) || context.Altered[path]:
		return program.Undecided
	case operator == "-s":
		return program.StatusOf(info.Size() > 0)
	case operator == "-r" && mode&0o444 == 0o444:
		return program.Succeeds
	case operator == "-x" && mode&0o111 == 0 && runtime.GOOS != "windows":
		return program.Fails
	}
	return program.Undecided // it depends on who owns it
}

// matchesExpression decides =~ where the expression is written plainly, in what POSIX and Go share.
func matchesExpression(subject, expression string) program.Status {
	compiled, err := regexp.CompilePOSIX(expression)
	if err != nil || expression == "" || !program.Known(subject+expression) || strings.Contains(subject, "\n") ||
		strings.Count(expression, `\`) != strings.Count(expression, `\.`) {
		return program.Undecided
	}
	return program.StatusOf(compiled.MatchString(subject))
}

func compare(left, operator, right string) program.Status {
	if !program.Known(left + right) {
		return program.Undecided
	}
	switch operator {
	case "=", "==", "!=":
		return program.StatusOf((left == right) == (operator != "!="))
	}
	x, errLeft := strconv.Atoi(left)
	y, errRight := strconv.Atoi(right)
	at := slices.Index([]string{"-eq", "-ne", "-lt", "-le", "-gt", "-ge"}, operator)
	if errLeft != nil || errRight != nil || at < 0 {
		return program.Undecided
	}
	return program.StatusOf([]bool{x == y, x != y, x < y, x <= y, x > y, x >= y}[at])
}

func (r *runner) matches(subject string, word *syntax.Word, b *branch) program.Status {
	if word == nil {
		return program.Undecided
	}
	e := &expansion{runner: r, b: b}
	wanted := orUnknown(expand.Pattern(e.config(), e.prepare(word)))
	if wanted == "*" {
		return program.Succeeds
	}
	expression, err := pattern.Regexp(wanted, pattern.EntireString)
	if err != nil || !program.Known(subject+wanted) {
		return program.Undecided
	}
	matched, err := regexp.MatchString(expression, subject)
	if err != nil {
		return program.Undecided
	}
	return program.StatusOf(matched)
}
