// Package history saves, compares and brings back what a git repository holds:
// refs, stashes, staged content and the commits behind them. Only restoring
// writes to a repository, and while git's files are unchanged nothing runs git.
package history

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strconv"
	"strings"

	"heed/domain/change"
	"heed/platform/machine"
)

// git runs a command with input as its lines, and returns its output.
func git(root string, input []string, args ...string) (string, error) {
	command := machine.Git(root, args...)
	if len(input) > 0 {
		command.Stdin = strings.NewReader(strings.Join(input, "\n") + "\n")
	}
	return output(command)
}

func output(command *exec.Cmd) (string, error) {
	var complaint bytes.Buffer
	command.Stderr = &complaint
	printed, err := command.Output()
	return string(printed), explain(command, err, complaint.String())
}

func explain(command *exec.Cmd, err error, complaint string) error {
	if err == nil {
		return nil
	}
	first, _, _ := strings.Cut(strings.TrimSpace(complaint), "\n")
	return fmt.Errorf("git %s in %s: %w: %s", command.Args[1], command.Dir, err, first)
}

func splitAtNUL(output string) []string {
	return strings.FieldsFunc(output, func(r rune) bool { return r == 0 })
}

// Objects reads a repository's objects through one git process, started when
// first needed. What it cannot read counts as missing.
type Objects struct {
	root    string
	command *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Reader
	broken  bool
}

func (o *Objects) start() (err error) {
	o.command = machine.Git(o.root, "cat-file", "--batch")
	in, inErr := o.command.StdinPipe()
	out, outErr := o.command.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return err
	}
	o.in, o.out = in, bufio.NewReader(out)
	return o.command.Start()
}

// Read passes the object that name spells, such as "HEAD:path", to use, and returns its ID.
func (o *Objects) Read(name string, use func(size int64, content io.Reader)) (id string, found bool) {
	if o.command == nil {
		o.broken = o.start() != nil
	}
	if o.broken || strings.ContainsAny(name, "\r\n") {
		return "", false
	}
	_, writeErr := fmt.Fprintln(o.in, name)
	header, readErr := o.out.ReadString('\n')
	fields := strings.Fields(header)
	if o.broken = writeErr != nil || readErr != nil; o.broken || len(fields) != 3 {
		return "", false
	}
	size, err := strconv.ParseInt(fields[2], 10, 64)
	if err != nil { // "NAME missing", for a name with a space in it
		return "", false
	}
	content := &io.LimitedReader{R: o.out, N: size}
	if use != nil {
		use(size, content)
	}
	_, err = io.CopyN(io.Discard, o.out, content.N+1)
	o.broken = err != nil
	return fields[0], !o.broken
}

// Text returns up to change.MaxText bytes of an object, or nil if it is missing.
func (o *Objects) Text(name string) (text []byte) {
	o.Read(name, func(_ int64, content io.Reader) {
		text, _ = io.ReadAll(io.LimitReader(content, change.MaxText)) // Read notices a broken pipe
	})
	return text
}

// Close ends the process.
func (o *Objects) Close() {
	if o.command != nil && o.command.Process != nil {
		_, _ = o.in.Close(), o.command.Wait() // it only read
	}
}
