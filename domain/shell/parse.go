// Package shell follows a shell command without running it: which programs it
// would start, in which folder, with which arguments.
//
// Where the outcome of a step cannot be known, both outcomes are followed, each
// as a branch with its own folder, variables and state.World.
package shell

import (
	"errors"
	"io"
	"runtime"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"heed/domain/program"
)

// The limits of a command's text. A call past one is asked about.
const (
	MaxLength = 1 << 20
	// MaxNesting bounds the syntax tree's depth. A chain of && counts one level for two links.
	MaxNesting = 600
)

var errTooDeep = errors.New("nested too deeply")

// shallowReader ends the input once the parser has recursed too far, which it
// would otherwise do until a megabyte of brackets had taken a gigabyte of stack.
type shallowReader struct{ io.Reader }

func (r shallowReader) Read(buffer []byte) (int, error) {
	const framesPerLevel = 8
	if runtime.Callers(MaxNesting*framesPerLevel, make([]uintptr, 1)) > 0 {
		return 0, errTooDeep
	}
	return r.Reader.Read(buffer)
}

// parse returns the text's statements, or why it has none. Agents run zsh where
// that is the person's shell, so text that bash rejects is tried as zsh.
func parse(text string) (file *syntax.File, problem string) {
	if len(text) > MaxLength {
		return nil, program.TooLong
	}
	var err error
	for _, language := range []syntax.LangVariant{syntax.LangBash, syntax.LangZsh} {
		var source io.Reader = strings.NewReader(text)
		if len(text) > MaxNesting {
			source = shallowReader{source}
		}
		file, err = syntax.NewParser(syntax.Variant(language)).Parse(source, "")
		switch {
		case errors.Is(err, errTooDeep) || err == nil && len(text) > MaxNesting && tooDeep(file):
			return nil, program.TooDeep
		case err == nil:
			return file, ""
		}
	}
	return nil, program.Unparseable
}

func tooDeep(file *syntax.File) bool {
	depth, deepest := 0, 0
	syntax.Walk(file, func(node syntax.Node) bool {
		if node == nil {
			depth--
			return true
		}
		if deepest = max(deepest, depth+1); deepest > MaxNesting {
			return false
		}
		depth++
		return true
	})
	return deepest > MaxNesting
}
