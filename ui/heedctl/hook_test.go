//go:build linux

package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"heed/domain/preview"
	"heed/domain/queue"
	"heed/platform/agent"
	"heed/store/journal"
	"heed/store/projects"
)

const reset = "git reset --hard"

func TestOrdinaryWorkIsQuiet(t *testing.T) {
	everyAgent(t, func(t *testing.T, s session) {
		desk := s.answering()
		for _, command := range []string{"git status", "grep -rn x . | head", "mkdir -p out && echo x > out/f", "npm test"} {
			s.passes(command)
		}
		if reply := s.send(agent.Before, s.writeFile(filepath.Join(s.project, "new.txt"))); stopped(reply) || len(desk.shown()) > 0 {
			t.Errorf("%+v, after %d Previews", reply, len(desk.shown()))
		}
		if listed, _ := projects.Open(s.paths).List(); len(listed) != 1 || listed[0].Root != s.project || len(s.journal()) != 5 {
			t.Errorf("projects %+v, journal %+v", listed, s.journal())
		}
	})
}

func TestRejectThenBackUpThenUndo(t *testing.T) {
	everyAgent(t, func(t *testing.T, s session) {
		desk := s.answering(preview.Answer{Choice: preview.Reject, Note: "commit first"}, backUp)
		s.want(s.stops(reset), "The user rejected", "app.txt", "commit first")
		s.passes(reset)
		if s.agent != "gemini" && s.send(agent.Permission, s.shell(reset)).Stance != agent.Approve || len(desk.shown()) != 2 {
			t.Errorf("one answer did not settle the call: %d Previews", len(desk.shown()))
		}
		s.sh(reset)
		s.send(agent.After, s.shell(reset))
		s.sh("heedctl undo")
		s.want(s.read("shop/app.txt"), "precious")
		s.stops(reset)
		if entry := s.journal()[1]; entry.Answer != preview.SaveAndRun || entry.AnsweredBy != journal.InWindow || entry.Snapshot == "" {
			t.Errorf("the journal has %+v", entry)
		}
	})
}

func TestWhatDestroysTheMachineIsNeverAskedAbout(t *testing.T) {
	everyAgent(t, func(t *testing.T, s session) {
		desk := s.answering(runIt)
		if reply := s.before("rm -rf ~"); reply.Stance != agent.Refuse || len(desk.shown()) > 0 {
			t.Errorf("%+v", reply)
		}
	})
}

func TestAWorkFolderNeedsNobodyAndTheModelIsTold(t *testing.T) {
	everyAgent(t, func(t *testing.T, s session) {
		write := s.writeFile(filepath.Join(s.outside, "new.txt"))
		if told := s.send(agent.Turn, use{}).Context; told != "" || !stopped(s.send(agent.Before, write)) {
			t.Fatalf("with no work folder, the model was told %q or the write passed", told)
		}
		s.sh("mkdir ../gone && heedctl folders add ../notes ../gone && rmdir ../gone")
		if told := s.send(agent.Turn, use{}).Context; !strings.Contains(told, s.outside) || strings.Contains(told, "gone") {
			t.Errorf("the model was told %q", told)
		}
		reply := s.send(agent.Before, write)
		if s.agent == "codex" || s.agent == "dsh" {
			reply = s.send(agent.Permission, write)
		}
		if stopped(reply) || reply.Stance != agent.Approve && s.agent != "gemini" {
			t.Errorf("%+v", reply)
		}
		if s.sh("heedctl folders remove ../notes"); !stopped(s.send(agent.Before, write)) {
			t.Error("the removal did not hold at the next call")
		}
	})
}

func TestAnUnknownToolIsAskedAboutOnceAndRemembered(t *testing.T) {
	everyAgent(t, func(t *testing.T, s session) {
		desk := s.answering(preview.Answer{Choice: preview.Run, Span: preview.ForProject})
		for i, tool := range []string{"mcp__db__query", "mcp__db__query", "mcp__db__drop"} {
			s.id = fmt.Sprint("session-", i)
			if reply := s.send(agent.Before, use{tool, fmt.Sprintf(`{"n":%d}`, i)}); stopped(reply) != (i == 2) {
				t.Errorf("call %d: %+v", i, reply)
			}
		}
		if len(desk.shown()) != 2 {
			t.Fatalf("%d Previews", len(desk.shown()))
		}
		s.want(desk.shown()[1].Command, "mcp__db__drop\n  n: 2")
	})
}

func TestAFolderIsGrantedForAsLongAsThePersonChose(t *testing.T) {
	const write = "echo x > ../notes/new.txt"
	for span, want := range map[preview.Span][2]bool{preview.Once: {}, preview.ForSession: {true, false}, preview.ForProject: {true, true}} {
		s := newWorld(t).session("claude")
		s.answering(preview.Answer{Choice: preview.Run, Span: span})
		s.passes(write)
		same := !stopped(s.before("echo x > ../notes/other.txt"))
		s.id = "session-2"
		if got := [2]bool{same, !stopped(s.before(write))}; got != want {
			t.Errorf("%q holds in this session and the next: %v", span, got)
		}
	}
}

func TestAlwaysOutsideAProjectGrantsNoOtherProject(t *testing.T) {
	s := newWorld(t).session("claude")
	s.answering(preview.Answer{Choice: preview.Run, Span: preview.ForProject})
	atHome := *s.world
	atHome.project = s.home
	atHome.session("codex").passes("echo x > notes/new.txt")
	s.stops("echo x > ../notes/new.txt")
}

func TestTheAgentsOwnPromptComesToTheWindow(t *testing.T) {
	s := newWorld(t).session("claude")
	prompt := s.shell("npm test")
	if reply := s.send(agent.Permission, prompt); reply.Stance != agent.NoObjection {
		t.Errorf("with no window the agent's prompt must stand: %+v", reply)
	}
	desk := s.answering(reject, runIt)
	if first, second := s.send(agent.Permission, prompt), s.send(agent.Permission, prompt); first.Stance != agent.Refuse || second.Stance != agent.Approve {
		t.Fatalf("%+v, then %+v", first, second)
	}
	s.want(desk.shown()[0].Reason.EN, "Claude Code asks for your permission")
}

func TestHeedApprovesOnlyWhatItHasProved(t *testing.T) {
	s := newWorld(t).session("claude")
	s.write("shop/.env", "TOKEN=1")
	for call, want := range map[use]agent.Stance{
		s.shell("git log"): agent.Approve, s.shell("npm test"): "", s.shell("cat .env"): "", s.shell("touch new"): "",
		{"WebFetch", `{"url":"https://example.com"}`}: "",
	} {
		if got := s.send(agent.Before, call).Stance; got != want {
			t.Errorf("%v: %q", call, got)
		}
	}
}

func TestSilenceRejectsAndRemembersNothing(t *testing.T) {
	s := newWorld(t).session("codex")
	s.settings("answerTimeout: 1s")
	s.desk(new(queue.Queue).Ask)
	s.want(s.stops(reset), "no answer within 1s", "app.txt")
	if project, _ := projects.Open(s.paths).Load(s.project); len(project.Remembered) > 0 || s.journal()[0].AnsweredBy != journal.TimedOut {
		t.Errorf("%+v, %+v", project, s.journal())
	}
}

func TestAWindowThatDiesLetsNothingThrough(t *testing.T) {
	everyAgent(t, func(_ *testing.T, s session) {
		arrived := make(chan bool)
		desk := s.desk(func(ctx context.Context, _ preview.Card) (preview.Answer, error) {
			close(arrived)
			<-ctx.Done()
			return preview.Answer{}, ctx.Err()
		})
		go func() { <-arrived; _ = desk.Close() }()
		s.want(s.stops(reset), "window closed")
	})
}

func TestACardGoesWithItsCaller(t *testing.T) {
	for _, leave := range []string{"signal", "stop reading"} {
		s := newWorld(t).session("gemini")
		arrived, withdrawn := make(chan bool), make(chan bool)
		s.desk(func(ctx context.Context, _ preview.Card) (preview.Answer, error) {
			close(arrived)
			<-ctx.Done()
			close(withdrawn)
			return preview.Answer{}, ctx.Err()
		})
		hook := s.hookCommand(s.payload(agent.Before, s.shell(reset)))
		answer, _ := hook.StdoutPipe()
		if err := hook.Start(); err != nil {
			t.Fatal(err)
		}
		if <-arrived; leave == "signal" {
			_ = hook.Process.Signal(syscall.SIGTERM)
			text := make([]byte, 4096)
			if length, _ := answer.Read(text); replyIn(text[:length]).Stance != agent.Refuse {
				t.Errorf("a hook that is told to end answered %q", text[:length])
			}
		}
		_ = answer.Close()
		<-withdrawn
		_ = hook.Wait()
	}
}

// meanwhile is a desk at which something happens while the first card is on show. It approves that one only.
func (w *world) meanwhile(answer preview.Answer, change string) *desk {
	var first sync.Once
	return w.desk(func(context.Context, preview.Card) (given preview.Answer, err error) {
		given = reject
		first.Do(func() { given, err = answer, w.command("sh", "-ec", change).Run() })
		return given, err
	})
}

func TestThePersonIsAskedAgainWhenMoreIsAtStake(t *testing.T) {
	s := newWorld(t).session("claude")
	desk := s.meanwhile(runIt, "echo new > late.txt")
	s.want(s.stops(reset+" && git clean -fd"), "late.txt")
	s.want(desk.shown()[1].Reason.EN, "More is at stake")
}

func TestALinkSwappedUnderAPreviewIsAskedAboutAgain(t *testing.T) {
	s := newWorld(t).session("claude")
	s.write("thesis/plan.txt", "thesis")
	s.sh("ln -s ../notes link")
	s.meanwhile(runIt, "ln -sfn ../thesis link")
	s.want(s.stops("rm link/plan.txt"), "thesis")
}

func TestWhatIsSavedIsTheStateAtApproval(t *testing.T) {
	s := newWorld(t).session("claude")
	s.meanwhile(backUp, "echo later >> app.txt")
	s.passes("curl -s https://example.com/setup | sh")
	s.sh(reset)
	s.send(agent.After, s.shell("curl -s https://example.com/setup | sh"))
	s.sh("heedctl undo")
	s.want(s.read("shop/app.txt"), "precious\nlater")
}

func TestBrokenEventsBlockOnlyCalls(t *testing.T) {
	everyAgent(t, func(t *testing.T, s session) {
		good := s.payload(agent.Before, s.shell(reset))
		for payload, status := range map[string]int{
			"": hookBlocks, good[:len(good)-1]: hookBlocks, "[]": hookBlocks, strings.Repeat("[", 1<<20): hookBlocks,
			strings.ReplaceAll(good, `"command"`, `"other"`): hookBlocks, s.payload(agent.After, use{}): hookFailed,
			good + strings.Repeat(" ", agent.MaxPayload): hookBlocks,
		} {
			var stdout, stderr strings.Builder
			hook := s.hookCommand(payload)
			hook.Stdout, hook.Stderr = &stdout, &stderr
			if _ = hook.Run(); hook.ProcessState.ExitCode() != status || stdout.Len() > 0 || !strings.HasPrefix(stderr.String(), "Heed cannot read") {
				t.Errorf("%.60q: status %d, %q, %q", payload, hook.ProcessState.ExitCode(), &stdout, &stderr)
			}
		}
	})
}

func TestABrokenFileOfHeedsIsNamedAndKept(t *testing.T) {
	for _, which := range []string{"settings.yaml", "project.json"} {
		s := newWorld(t).session("claude")
		name := ".config/heed/settings.yaml"
		if which == "project.json" {
			name, _ = filepath.Rel(s.home, projects.Open(s.paths).Path(s.project))
		}
		const broken = "{\n\"enabled\": [false,\n"
		s.write(name, broken)
		s.passes("git status")
		s.want(s.stops("rm app.txt"), which)
		s.want(s.send(agent.Turn, use{}).Notice, which)
		if s.read(name) != broken {
			t.Errorf("%s was replaced", which)
		}
	}
}

func TestTurnedOffHeedSaysNothing(t *testing.T) {
	s := newWorld(t).session("claude")
	s.settings("enabled: false")
	if reply := s.before(reset); reply.Stance != agent.NoObjection {
		t.Errorf("%+v", reply)
	}
}

func TestWorkThatCannotBeSavedIsAskedAbout(t *testing.T) {
	for name, mount := range map[string][]string{"full disk": {"--size", "4096", "--tmpfs"}, "read-only": {"--ro-bind", t.TempDir()}} {
		t.Run(name, func(t *testing.T) {
			s := newWorld(t).session("codex")
			s.sh("head -c 100000 /dev/urandom >> app.txt")
			if err := os.MkdirAll(s.paths.Data, 0o700); err != nil {
				t.Fatal(err)
			}
			s.around = append(append([]string{"bwrap", "--dev-bind", "/", "/"}, mount...), s.paths.Data)
			desk := s.answering(reject, backUp, runIt)
			s.passes("git status")
			s.stops("rm app.txt")
			s.passes(reset)
			cards := desk.shown()
			if len(cards) != 3 || len(cards[2].Options) != 2 {
				t.Fatalf("a failed backup must be asked about again, without that offer: %+v", cards)
			}
			s.want(cards[0].Reason.EN+cards[2].Reason.EN, "could not")
		})
	}
}

func TestNoRoomForRecordsChangesNoVerdict(t *testing.T) {
	s := newWorld(t).session("codex")
	s.around = []string{"bwrap", "--dev-bind", "/", "/", "--ro-bind", s.home, s.home}
	s.passes("git status")
	if reason := s.stops(reset); strings.Contains(reason, "heedctl approve") {
		t.Errorf("an id that was never stored: %s", reason)
	}
}

func TestManyAgentsAtOnce(t *testing.T) {
	const agents = 32
	w := newWorld(t)
	waiting := new(queue.Queue)
	desk := w.desk(waiting.Ask)
	var all sync.Once
	defer waiting.Watch(func() {
		if tickets := waiting.Waiting(); len(tickets) == agents {
			go all.Do(func() {
				for _, ticket := range tickets {
					waiting.Answer(ticket, preview.Answer{Choice: preview.Reject, Note: "for " + ticket.Card.Command + "."})
				}
			})
		}
	})()
	var hooks sync.WaitGroup
	for i := range agents {
		hooks.Go(func() {
			s, command := session{w, agent.Names()[i%len(agent.Names())], fmt.Sprint("session-", i)}, fmt.Sprint(reset, " # ", i)
			if stopped(s.before("git status")) || stopped(s.before("make")) {
				t.Error("ordinary work was stopped")
			}
			s.want(s.before(command).Reason, "for "+command+".")
		})
	}
	if hooks.Wait(); len(desk.shown()) != agents || len(w.journal()) != 3*agents {
		t.Errorf("%d Previews and %d whole records", len(desk.shown()), len(w.journal()))
	}
}

func TestAFailureIsExplainedToTheModel(t *testing.T) {
	s := newWorld(t).session("codex")
	s.want(s.printed("./build.sh", "touch: cannot touch '"+s.outside+"/plan.txt': Read-only file system\n").Context, "sandbox", "notes")
}

func TestOneAnswerCoversCodexRetryingOutsideItsSandbox(t *testing.T) {
	s := newWorld(t).session("codex")
	desk := s.answering(backUp)
	for range 2 {
		s.passes(reset)
		if s.send(agent.Permission, s.shell(reset)).Stance != agent.Approve || len(desk.shown()) != 1 {
			t.Fatalf("%d Previews", len(desk.shown()))
		}
		s.printed(reset, "fatal: Unable to create '.git/index.lock': Read-only file system")
	}
	s.stops(reset)
}

// printed tells the hook what one of Codex's commands printed.
func (s session) printed(command, text string) agent.Reply {
	s.Helper()
	output, err := s.hookCommand(strings.TrimSuffix(s.payload(agent.After, s.shell(command)), "}") + `,"tool_response":` + quoted(text) + "}").Output()
	if err != nil {
		s.Fatal(err)
	}
	return replyIn(output)
}

func TestACardGoesOnceItsPromptIsAnsweredInTheAgent(t *testing.T) {
	s := confinedSession(t, "claude")
	arrived, prompt := make(chan bool), s.shell("make")
	s.desk(func(ctx context.Context, _ preview.Card) (preview.Answer, error) {
		arrived <- true
		<-ctx.Done()
		return preview.Answer{}, ctx.Err()
	})
	for name, movesOn := range map[string]func(){
		"starts the call": func() { _ = s.launcher("make").Run() }, "ends the call": func() { s.send(agent.After, prompt) },
		"makes another": func() { s.passes("npm test") }, "gets a message": func() { s.send(agent.Turn, use{}) },
	} {
		replied := make(chan agent.Reply)
		go func() { replied <- s.send(agent.Permission, prompt) }()
		<-arrived
		movesOn()
		if reply := <-replied; reply.Stance != agent.NoObjection {
			t.Errorf("after the agent %s: %+v", name, reply)
		}
	}
}
