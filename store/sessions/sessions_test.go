package sessions

import (
	"os"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"heed/store/paths"
)

func TestVersionOneOpens(t *testing.T) {
	session := Session{"testdata/v1"}
	record, err := session.Load()
	if err != nil || record.ProjectDir != "/home/ann/shop" || record.Grants.Folders[0] != "/home/ann/notes" || record.Grants.Effects[0].Place != "nginx" {
		t.Errorf("%+v, %v", record, err)
	}
	if pass, found := session.Pass("key"); !found || !pass.Answered || !pass.Widens() {
		t.Errorf("%+v", pass)
	}
	store, then := Store{"testdata/v1"}, time.Date(2027, 1, 4, 11, 0, 0, 0, time.UTC)
	if refusal, err := store.Refusal(" 3FA85F64 ", then); err != nil || refusal.Summary != "git reset --hard" || !refusal.Approved {
		t.Errorf("%+v, %v", refusal, err)
	}
	if _, err := store.Refusal("3fa85f64", then.Add(RefusalLife)); err == nil {
		t.Error("an old refusal can still be approved")
	}
}

func TestPassesAndApprovalsServeOnceAmongRivals(t *testing.T) {
	store := Open(paths.Under(t.TempDir()))
	session, refusal := store.Of("claude", "../../one"), Refusal{Key: "3fa85f6400"}
	if session.Issue("key", Pass{Unconfined: true}) != nil || store.Approve(refusal, time.Now()) != nil {
		t.Fatal("cannot store")
	}
	if _, found := store.Of("claude", "two").Use("key"); found {
		t.Error("another session got the pass")
	}
	if _, found := store.TakeApproval("3fa85f64ff", time.Now()); found {
		t.Error("another call with the same id got the approval")
	}
	var passes, approvals atomic.Int32
	var rivals sync.WaitGroup
	for range 16 {
		rivals.Go(func() {
			if _, found := session.Use("key"); found {
				passes.Add(1)
			}
			if _, found := store.TakeApproval(refusal.Key, time.Now()); found {
				approvals.Add(1)
			}
		})
	}
	if rivals.Wait(); passes.Load() != 1 || approvals.Load() != 1 {
		t.Errorf("%d passes and %d approvals were used", passes.Load(), approvals.Load())
	}
}

func TestOnlyIdleSessionsArePruned(t *testing.T) {
	store := Open(paths.Under(t.TempDir()))
	idle, busy := store.Of("codex", "idle"), store.Of("codex", "busy")
	for _, session := range []Session{idle, busy} {
		if err := session.Update(func(record *Record) { record.ProjectDir = "/p" }); err != nil {
			t.Fatal(err)
		}
		if err := os.Chtimes(session.folder, time.Time{}, time.Now().Add(-2*Keep)); err != nil {
			t.Fatal(err)
		}
	}
	busy.Touch()
	err := store.Prune(time.Now())
	gone, _ := idle.Load()
	kept, _ := busy.Load()
	if err != nil || gone.ProjectDir != "" || kept.ProjectDir != "/p" {
		t.Errorf("%v: idle %+v, busy %+v", err, gone, kept)
	}
}
