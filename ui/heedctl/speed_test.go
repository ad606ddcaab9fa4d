//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"heed/platform/agent"
)

// settledSession is a connected agent with settings and a work folder. Its home
// is in no temp folder, where the sandbox would have to list the neighbours.
func settledSession(b *testing.B, name string) session {
	cache, err := os.UserCacheDir()
	if err != nil {
		b.Fatal(err)
	}
	b.Setenv("TMPDIR", cache)
	s := confinedSession(b, name)
	s.settings("version: 1\ntheme: dark\n")
	s.sh("heedctl folders add ../notes")
	s.send(agent.Turn, use{})
	return s
}

// medians starts the commands in turn, so that each meets the same load. An
// empty Go program comes first in the result.
func medians(b *testing.B, w *world, commands ...func() *exec.Cmd) []float64 {
	floor := filepath.Join(w.home, "floor")
	if err := build(floor, w.write("floor.go", "package main\n\nfunc main() {}\n")); err != nil {
		b.Fatal(err)
	}
	commands = slices.Insert(commands, 0, func() *exec.Cmd { return w.command(floor) })
	times := make([][]time.Duration, len(commands))
	for b.Loop() {
		for i, command := range commands {
			prepared := command()
			start := time.Now()
			if err := prepared.Run(); err != nil {
				b.Fatal(prepared, err)
			}
			times[i] = append(times[i], time.Since(start))
		}
	}
	middle := make([]float64, len(times))
	for i, each := range times {
		slices.Sort(each)
		middle[i] = float64(each[len(each)/2])
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(middle[0]/1e6, "floor-ms")
	return middle
}

func BenchmarkReadOnlyCall(b *testing.B) {
	const usual = "git log --oneline -5 && grep -rn TODO . | head -20"
	for size, command := range map[string]string{"usual": usual, "tenfold": usual + strings.Repeat("; "+usual, 9)} {
		b.Run(size, func(b *testing.B) {
			s := settledSession(b, "claude")
			event := s.write("event.json", s.payload(agent.Before, s.shell(command)))
			times := medians(b, s.world, func() *exec.Cmd {
				hook := s.command(filepath.Join(s.paths.Data, "bin", "heedctl"), "hook", "claude")
				input, err := os.Open(event)
				if err != nil {
					b.Fatal(err)
				}
				b.Cleanup(func() { _ = input.Close() })
				hook.Stdin = input
				return hook
			})
			b.ReportMetric(times[1]/times[0], "x-floor")
		})
	}
}

func BenchmarkLauncher(b *testing.B) {
	for size, folders := range map[string]string{"usual": "1", "tenfold": "10"} {
		b.Run(size, func(b *testing.B) {
			s := settledSession(b, "opencode")
			s.sh("for i in $(seq 2 " + folders + "); do mkdir ../work$i; heedctl folders add ../work$i; done")
			times := medians(b, s.world, func() *exec.Cmd { return s.command("/bin/bash", "-c", ":") }, func() *exec.Cmd { return s.launcher(":") })
			b.ReportMetric((times[2]-times[1])/times[0], "x-floor-added")
		})
	}
}
