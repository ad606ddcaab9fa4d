package advice_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"heed/domain/action"
	"heed/domain/advisory"
	"heed/domain/folder"
	"heed/domain/policy"
	"heed/platform/advice"
	"heed/platform/assembly"
	"heed/store/advisories"
	"heed/store/paths"
)

const (
	aclLine = `Error: SetNamedSecurityInfoW failed (Win32 5): grantWrite(D:\ws)`
	ptyLine = "Error: PTY shell exited during startup"
)

// session is one agent at work in ~/shop.
type session struct {
	testing.TB
	heed   *assembly.Heed
	places folder.Map
	id     string
}

func newSession(t testing.TB) session {
	heed := assembly.New(paths.Under(t.TempDir()))
	places := folder.Map{Layout: heed.Layout, Project: filepath.Join(heed.Layout.Home, "shop")}
	if err := os.Mkdir(places.Project, 0o755); err != nil {
		t.Fatal(err)
	}
	return session{t, heed, places, "first"}
}

func (s session) call(command string) action.Call {
	return action.Call{
		Agent: "dsh", Session: s.id, Tool: "bash", Kind: action.ShellCall, Command: command,
		Input: fmt.Sprintf(`{"command":%q}`, command), Cwd: s.places.Project,
	}
}

func (s session) after(command string, result advisory.Result) string {
	told, err := advice.After(s.heed, s.places, s.call(command), result)
	if err != nil {
		s.Error(err)
	}
	return told
}

func (s session) fails(command, output string) string {
	return s.after(command, advisory.Result{Output: output, Outcome: advisory.Failed, Mode: "workspace-write"})
}

func (s session) succeeds(command string) {
	s.after(command, advisory.Result{Outcome: advisory.Succeeded})
}

func (s session) records() []advisory.Record {
	list, err := advisories.Open(s.heed.Paths).List()
	if err != nil {
		s.Fatal(err)
	}
	return list
}

func TestEachSessionHearsOfEachFamilyOnce(t *testing.T) {
	s := newSession(t)
	var told atomic.Int32
	var calls sync.WaitGroup
	for i := range 32 {
		calls.Go(func() {
			if s.fails(fmt.Sprint("make part", i), aclLine) != "" {
				told.Add(1)
			}
		})
	}
	calls.Wait()
	list := s.records()
	if told.Load() != 1 || len(list) != 1 || list[0].Count != 32 || !list[0].Unread || !strings.Contains(list[0].Told, "WRITE_OWNER") {
		t.Fatalf("told %d times: %+v", told.Load(), list)
	}
	if !strings.Contains(s.fails("make", ptyLine), "workspace-write") {
		t.Error("a second family was swallowed")
	}
	if s.id = "second"; s.fails("make", aclLine) == "" {
		t.Error("a second session was not told")
	}
}

func TestWithholdingIsRecordedOnceAndDoesNotUseUpTheAdvisory(t *testing.T) {
	s := newSession(t)
	for range 3 {
		if told := s.after("make", advisory.Result{Output: ptyLine, Outcome: advisory.Failed}); told != "" {
			t.Fatal(told)
		}
	}
	if list := s.records(); len(list) != 1 || list[0].Withheld != advisory.ModeUnknown || list[0].Told != "" {
		t.Fatalf("%+v", list)
	}
	if s.fails("make", ptyLine) == "" {
		t.Error("not told once the mode was known")
	}
}

func TestEnforcementRefusesOnlyWatchedCallsWithinItsBudget(t *testing.T) {
	s := newSession(t)
	settings := policy.Defaults()
	refusals := func(command string) (count int) {
		for range 5 {
			if denial := advice.Before(s.heed, s.call(command), settings); denial != "" {
				count++
				s.fails(command, "Error: "+denial+"\n"+aclLine) // as DeepSeek Harness reports a denied call
			}
		}
		return count
	}
	expect := func(when, command string, want int) {
		t.Helper()
		if got := refusals(command); got != want {
			t.Errorf("%s: %d refusals, want %d", when, got, want)
		}
	}
	s.fails("make", aclLine)
	expect("by default", "make", 0)
	settings.EnforceAfter = 2
	s.fails("pwd", ptyLine)
	expect("below the threshold, which other families do not count towards", "make", 0)
	s.fails("go test", aclLine)
	expect("a call that was not seen to fail", "go vet", 0)
	expect("another family", "pwd", 0)
	expect("at the threshold", "make", 2)
	s.succeeds("go vet")
	expect("after another call's success", "go test", 0)
	if record := s.records()[0]; record.Count != 2 || record.Denials != 2 || !record.Cleared.IsZero() {
		t.Errorf("Heed's own denials were counted: %+v", record)
	}
	s.succeeds("make")
	if s.records()[0].Cleared.IsZero() {
		t.Error("not cleared")
	}
	expect("a call that has since succeeded", "make", 0)
	expect("with the budget armed again", "go test", 2)
}

func TestACauseThatComesBackIsUnreadAgain(t *testing.T) {
	s := newSession(t)
	s.fails("make", aclLine)
	if err := advisories.Open(s.heed.Paths).MarkRead(s.records()[0].ID); err != nil {
		t.Fatal(err)
	}
	if s.fails("make", aclLine); s.records()[0].Unread {
		t.Error("a repeat is news")
	}
	s.succeeds("make")
	if s.fails("make", aclLine); !s.records()[0].Unread || s.records()[0].State() != "open" {
		t.Errorf("%+v", s.records())
	}
}

func TestAGrantThatTheAgentHasNotTakenUpClearsNothing(t *testing.T) {
	s := newSession(t)
	docs := filepath.Join(s.places.Home, "docs")
	if err := os.Mkdir(docs, 0o755); err != nil {
		t.Fatal(err)
	}
	refused := advisory.Result{Output: "touch: cannot touch '../docs/a': Read-only file system\n"}
	s.after("make", refused)
	s.places.Work = []string{docs}
	if s.after("make", refused); s.records()[0].State() != advisory.Open {
		t.Errorf("%+v", s.records())
	}
	if s.after("make", advisory.Result{}); s.records()[0].State() != advisory.Cleared {
		t.Errorf("%+v", s.records())
	}
}

func TestNoSecretIsStoredAndAQuietCallStoresNothing(t *testing.T) {
	const token = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"
	s := newSession(t)
	s.succeeds("make")
	s.fails("make", "make: *** No rule to make target")
	if _, err := os.Stat(s.heed.Paths.State); err == nil {
		t.Error("a quiet call wrote state")
	}
	s.fails("GH_TOKEN="+token+" gh api user", `Get "https://example.com/?access_token=`+token+`": x509: OSStatus -26276`)
	logs, _ := filepath.Glob(filepath.Join(s.heed.Paths.State, "*.jsonl"))
	sessions, _ := filepath.Glob(filepath.Join(s.heed.Paths.State, "*", "*.json"))
	if len(logs) != 1 || len(sessions) != 1 {
		t.Fatal(logs, sessions)
	}
	for _, file := range append(logs, sessions...) {
		if data, _ := os.ReadFile(file); strings.Contains(string(data), token) {
			t.Errorf("%s holds the token", file)
		}
	}
}

func BenchmarkNothingToSay(b *testing.B) {
	s := newSession(b)
	result := advisory.Result{Output: strings.Repeat("ok  \tshop/cart\t0.01s\n", 100)}
	for b.Loop() {
		s.after("go test ./...", result)
	}
}
