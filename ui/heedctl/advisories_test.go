//go:build linux

package main

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"heed/platform/agent"
)

const provisioningFailure = `SetNamedSecurityInfoW failed (Win32 5): grantWrite(D:\ws)`

// afterPayload is a finished command, as each agent reports it.
func (s session) afterPayload(command, output string, status int) string {
	payload := strings.TrimSuffix(s.payload(agent.After, s.shell(command)), "}")
	switch s.agent {
	case "claude":
		if status == 0 {
			return payload + `,"tool_response":{"stdout":` + quoted(output) + `}}`
		}
		return strings.Replace(payload, "PostToolUse", "PostToolUseFailure", 1) + `,"error":` + quoted(fmt.Sprintf("Exit code %d\n%s", status, output)) + `}`
	case "gemini":
		if output = "Output: " + output; status != 0 {
			output += fmt.Sprintf("\nExit Code: %d", status)
		}
		return payload + `,"tool_response":{"llmContent":` + quoted(output) + `}}`
	case "dsh":
		return payload + fmt.Sprintf(`,"result":{"isError":%t,"content":[{"type":"text","text":%s}],"value":{"exitCode":%d}}}`, status != 0, quoted(output), status)
	case "opencode":
		return strings.TrimSuffix(payload, "}") + fmt.Sprintf(`,"output":%s,"metadata":{"exit":%d}}}`, quoted(output), status)
	}
	return payload + `,"tool_response":` + quoted(output) + `}`
}

// ended returns what the hook tells the model about a finished command.
func (s session) ended(command, output string, status int) string {
	answer, err := s.hookCommand(s.afterPayload(command, output, status)).Output()
	if err != nil {
		s.Error(err)
	}
	return replyIn(answer).Context
}

func TestOneOfManyHooksAtOnceGivesTheAdvisory(t *testing.T) {
	everyAgent(t, func(t *testing.T, s session) {
		var told atomic.Int32
		var hooks sync.WaitGroup
		for i := range 12 {
			hooks.Go(func() {
				if strings.Contains(s.ended(fmt.Sprint("make part", i), provisioningFailure, 1), "WRITE_OWNER") {
					told.Add(1)
				}
			})
		}
		hooks.Wait()
		if listed := s.sh("heedctl advisories --json"); told.Load() != 1 || gjson.Get(listed, "#.count").Raw != "[12]" {
			t.Errorf("told %d times:\n%s", told.Load(), listed)
		}
	})
}

func TestEnforceAfterThroughTheHook(t *testing.T) {
	everyAgent(t, func(_ *testing.T, s session) {
		s.settings("enforceAfter: 2\nmaxDenials: 1")
		for range 2 {
			for range 2 {
				s.passes("make")
				s.ended("make", provisioningFailure, 1)
				if s.passes("make other"); stopped(s.before("make")) {
					break
				}
			}
			s.passes("make") // the budget is spent
			s.ended("make", "built", 0)
		}
		s.want(s.sh("heedctl advisories --json"), `"denials": 2`, `"state": "cleared"`)
	})
}

func TestAWriteThatThePersonApprovedIsNotAdvisedAgainst(t *testing.T) {
	const refusal = "touch: cannot touch '../notes/a': Read-only file system"
	s := newWorld(t).session("codex")
	s.answering(runIt)
	s.passes("touch ../notes/a")
	if told := s.ended("touch ../notes/a", refusal, 1); strings.Contains(told, "Do not retry") {
		t.Error(told)
	}
	s.want(s.ended("make", refusal, 1), "Do not retry")
}

func TestAdvisoriesAreListedAndShown(t *testing.T) {
	s := newWorld(t).session("codex")
	s.want(s.sh("heedctl advisories; heedctl advisories --json"), "No advisories.\n[]\n")
	s.ended("make", "touch: cannot touch '../notes/\x1b]0;a': Read-only file system", 1)
	s.ended("make", provisioningFailure, 1)
	s.want(s.sh("heedctl advisories"), "Not cleared", "codex", "not a work folder: ~/notes", "cannot prepare the workspace")
	s.want(s.sh("cd ../notes; heedctl advisories"), "No advisories for this project")
	s.want(s.sh("heedctl advisories --agent claude"), "No advisories.")
	ids := gjson.Get(s.sh("cd ../notes; heedctl advisories --all --family not-a-work-folder --json"), "#.id").Array()
	if len(ids) != 1 {
		t.Fatal(ids)
	}
	shown := s.sh("heedctl advisories show " + ids[0].Str[:6])
	s.want(shown, "<U+001B>]0;a", "Remedy", "Looks right, but is not")
	_, remedy, _ := strings.Cut(shown, "[sh] heedctl folders add")
	remedy, _, _ = strings.Cut(remedy, "\n")
	s.want(s.sh("cd /; heedctl folders add"+remedy+"; cd -; heedctl folders list --json"), `"path": "`+s.outside)
	s.want(s.sh("! heedctl advisories show nothing 2>&1; ! heedctl advisories --family nothing 2>&1"), "no advisory has the ID nothing", `no advisory family is called "nothing"`)
	s.settings("language: zh")
	s.want(s.sh("heedctl advisories"), "该文件夹不是工作文件夹")
}

// BenchmarkAfterHook sets whole hook processes that have nothing to say beside a quiet call.
func BenchmarkAfterHook(b *testing.B) {
	s := newWorld(b).session("codex")
	const line = "ok  \tshop/internal/cart\t0.012s\tcoverage: 81.2% of statements\n"
	quiet := s.payload(agent.Before, s.shell("ls"))
	for _, c := range []struct{ name, payload string }{
		{"quiet-call", quiet}, {"quiet-call-in-tmux", quiet}, {"nothing-to-say", s.afterPayload("ls", strings.Repeat(line, 20), 0)},
		{"10MB", s.afterPayload("./test", strings.Repeat(line, 10<<20/len(line)), 1)},
	} {
		b.Run(c.name, func(b *testing.B) {
			var spent time.Duration
			for b.Loop() {
				hook := s.hookCommand(c.payload)
				if strings.HasSuffix(c.name, "tmux") {
					hook.Env = append(hook.Env, "TMUX="+s.home+"/tmux,1,0", "TMUX_PANE=%0")
				}
				if err := hook.Run(); err != nil {
					b.Fatal(err)
				}
				spent += hook.ProcessState.UserTime() + hook.ProcessState.SystemTime()
			}
			b.ReportMetric(spent.Seconds()*1000/float64(b.N), "cpu-ms/op")
		})
	}
}
