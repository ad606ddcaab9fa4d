// Package tmux is the sentinel's eyes and its one finger: it learns agents' panes
// from their hook calls, looks at them at each tick, and presses Enter where
// that is allowed.
package tmux

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"heed/domain/action"
	"heed/store/panes"
	"heed/store/paths"
)

const (
	patience = 5 * time.Second
	// batch keeps one command line within what tmux accepts.
	batch = 50
)

// Note remembers the pane that a hook call came from. Outside tmux it does nothing.
func Note(p paths.Paths, call action.Call) error {
	id := os.Getenv("TMUX_PANE")
	if !isPaneID(id) {
		return nil
	}
	fields := strings.Split(os.Getenv("TMUX"), ",") // socket, server, session
	if len(fields) < 3 {
		return nil
	}
	return panes.Open(p).Note(panes.Pane{
		Socket: strings.Join(fields[:len(fields)-2], ","), Server: fields[len(fields)-2], ID: id,
		Agent: call.Agent, AgentName: call.AgentName, Session: call.Session, Folder: cmp.Or(call.ProjectDir, call.Cwd),
	})
}

func isPaneID(id string) bool {
	return len(id) > 1 && id[0] == '%' && strings.Trim(id[1:], "0123456789") == ""
}

// server is a tmux server's socket. The empty one is whichever tmux itself would use.
type server string

// errNoServer is a server that has ended, and its panes with it.
var errNoServer = errors.New("no tmux server is running")

func (s server) run(ctx context.Context, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if s != "" {
		args = append([]string{"-S", string(s)}, args...)
	}
	command := exec.CommandContext(ctx, program(), append([]string{"-u"}, args...)...)
	command.WaitDelay = time.Second
	var complaint bytes.Buffer
	command.Stderr = &complaint
	output, err := command.Output()
	switch said := strings.TrimSpace(complaint.String()); {
	case err == nil:
		return string(output), nil
	case strings.HasPrefix(said, "no server running"), strings.HasPrefix(said, "error connecting") && strings.HasSuffix(said, "(No such file or directory)"):
		return "", errNoServer
	case said != "":
		return string(output), fmt.Errorf("tmux: %s", said)
	}
	return "", fmt.Errorf("tmux: %w", err)
}

// program also looks where Homebrew installs, which a desktop app's PATH leaves out.
func program() string {
	for _, name := range []string{"tmux", "/opt/homebrew/bin/tmux", "/usr/local/bin/tmux"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return "tmux"
}

// facts is what tmux says about a pane.
type facts struct {
	server, id string
	process    int
	dead       bool
	// diverted is set when keys would go to copy mode, to other panes too, or nowhere.
	diverted bool
	command  string
	// name is the pane as people address it: session:window.pane.
	name string
}

const factsFormat = "#{pid}\t#{pane_id}\t#{pane_pid}\t#{pane_dead}\t#{pane_in_mode}#{pane_synchronized}#{pane_input_off}\t" +
	"#{pane_current_command}\t#{session_name}:#{window_index}.#{pane_index}"

func readFacts(line string) (facts, bool) {
	fields := strings.SplitN(strings.TrimSuffix(line, "\n"), "\t", 7)
	if len(fields) != 7 || !isPaneID(fields[1]) {
		return facts{}, false
	}
	process, _ := strconv.Atoi(fields[2]) // a dead pane has none
	return facts{
		server: fields[0], id: fields[1], process: process, dead: fields[3] == "1",
		diverted: strings.Trim(fields[4], "0") != "", command: fields[5], name: fields[6],
	}, true
}

// list returns the server's panes by Pane.Key.
func (s server) list(ctx context.Context) (map[string]facts, error) {
	output, err := s.run(ctx, "list-panes", "-a", "-F", factsFormat)
	found := map[string]facts{}
	for line := range strings.Lines(output) {
		if pane, valid := readFacts(line); valid {
			found[panes.Pane{Server: pane.server, ID: pane.id}.Key()] = pane
		}
	}
	return found, err
}

// capture returns the plain screens of many panes from one run of tmux. A pane
// that has just closed ends the run, and those after it wait for the next tick.
func (s server) capture(ctx context.Context, ids []string) map[string]string {
	screens, boundary := map[string]string{}, rand.Text()
	for some := range slices.Chunk(ids, batch) {
		var args []string
		for _, id := range some {
			args = append(args, "capture-pane", "-p", "-J", "-t", id, ";", "display-message", "-p", boundary, ";")
		}
		output, _ := s.run(ctx, args[:len(args)-1]...)
		parts := strings.Split(output, boundary+"\n")
		for i, screen := range parts[:min(len(some), len(parts)-1)] {
			screens[some[i]] = screen
		}
	}
	return screens
}

// terminal is one pane, for the sentinel's second look and its key.
type terminal struct {
	ctx  context.Context
	pane panes.Pane
	// running is the program that the first look found.
	running string
}

func (t terminal) Styled() (string, error) {
	output, err := server(t.pane.Socket).run(t.ctx,
		"display-message", "-p", "-t", t.pane.ID, factsFormat, ";", "capture-pane", "-p", "-J", "-e", "-t", t.pane.ID)
	if err != nil {
		return "", err
	}
	first, screen, _ := strings.Cut(output, "\n")
	if now, valid := readFacts(first); !valid || now.server != t.pane.Server || now.diverted || now.dead || now.atShell() ||
		now.command != t.running {
		return "", errors.New("the pane no longer takes keys for the agent")
	}
	return screen, nil
}

func (t terminal) PressEnter() error {
	_, err := server(t.pane.Socket).run(t.ctx, "send-keys", "-t", t.pane.ID, "Enter")
	return err
}

// Find resolves a pane as tmux's -t option names it. An empty socket is tmux's own choice.
func Find(ctx context.Context, socket, target string) (panes.Pane, error) {
	// display-message alone would fall back to the current pane, so capture-pane vouches for the name.
	output, err := server(socket).run(ctx, "display-message", "-p", "-t", target, "#{pid}\t#{pane_id}\t#{socket_path}\t#{pane_current_path}",
		";", "capture-pane", "-p", "-E", "0", "-t", target)
	if err != nil {
		return panes.Pane{}, err
	}
	first, _, _ := strings.Cut(output, "\n")
	fields := strings.SplitN(first, "\t", 4)
	if len(fields) != 4 || !isPaneID(fields[1]) || target == "" || strings.HasSuffix(target, ";") {
		return panes.Pane{}, fmt.Errorf("tmux has no pane %q", target)
	}
	return panes.Pane{Server: fields[0], ID: fields[1], Socket: cmp.Or(socket, fields[2]), Folder: fields[3]}, nil
}
