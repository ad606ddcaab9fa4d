package vault_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"heed/domain/change"
	"heed/domain/policy"
	"heed/domain/state"
	"heed/platform/recovery"
	"heed/platform/recovery/scene"
	"heed/platform/vault"
	"heed/store/snapshots"
)

// request saves some files as a whole project would be, without the engine.
func request(project string, kind snapshots.Kind, names ...string) vault.Request {
	request := vault.Request{Snapshot: snapshots.Snapshot{Kind: kind, Project: change.Name(project)}, Holdings: state.Holdings{Roots: []string{project}}}
	for _, name := range names {
		request.Holdings.Files = append(request.Holdings.Files, state.File{Path: filepath.Join(project, name)})
	}
	return request
}

func save(t testing.TB, store vault.Vault, request vault.Request) snapshots.Snapshot {
	t.Helper()
	snapshot, err := store.Save(request)
	if err != nil {
		t.Fatal(err)
	}
	return snapshot
}

// contents reads every file of a snapshot, checked against its hash.
func contents(store vault.Vault, snapshot snapshots.Snapshot) (map[string]string, error) {
	listing, err := store.Store.Listing(snapshot)
	files := map[string]string{}
	for _, entry := range listing {
		if entry.Saved() && err == nil {
			var content []byte
			content, err = store.Store.Read(entry.Content)
			files[filepath.Base(entry.Path)] = string(content)
		}
	}
	return files, err
}

func TestSavingLeavesTheRepositoryAsItWas(t *testing.T) {
	s := scene.New(t, scene.Dirty+"touch src/*")
	const everything = "find . -printf '%p %s %T@ %C@\n' | sort"
	before := s.Sh(everything)
	if s.CallAs("make", "true"); s.Sh(everything) != before {
		t.Error("saving changed something in the project")
	}
}

func TestSavingRunsNothingThatTheRepositoryNames(t *testing.T) {
	s := scene.New(t, scene.Dirty+`printf '#!/bin/sh\ntouch "%s/ran"; cat\n' "$HOME" > ../trap; chmod +x ../trap; echo '* filter=t diff=t' > .gitattributes
		for key in core.fsmonitor filter.t.clean filter.t.smudge diff.t.textconv diff.external core.pager uploadpack.packObjectsHook gpg.program; do git config $key "$HOME/trap"; done
		git config log.showSignature true; for hook in reference-transaction post-index-change post-checkout; do cp ../trap .git/hooks/$hook; done`)
	s.CallAs("make", "rm -rf .git/refs/heads/feature .git/refs/stash src notes.txt")
	s.Undo()
	s.Sh("test ! -e ../ran")
}

func TestContentIsStoredOnce(t *testing.T) {
	s := scene.New(t, "head -c 300000 /dev/urandom > a; cp a b")
	const large = "find ../.local/share/heed/snapshots -size +200k | wc -l"
	s.CallAs("make", "cp a c")
	if s.CallAs("make", "true"); s.Sh(large) != "1" {
		t.Errorf("%s copies are stored", s.Sh(large))
	}
}

func TestAFileChangedTwiceInOneTickIsSavedTwice(t *testing.T) {
	s := scene.New(t, "")
	for i := range 200 {
		want := fmt.Sprintf("%03d", i)
		if err := os.WriteFile(filepath.Join(s.Project, "f"), []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
		if files, err := contents(s.Vault(), save(t, s.Vault(), request(s.Project, snapshots.Routine, "f"))); err != nil || files["f"] != want {
			t.Fatalf("saved %q, not %q: %v", files["f"], want, err)
		}
	}
}

func TestMemoryDoesNotGrowWithAFile(t *testing.T) {
	s := scene.New(t, "echo start > big; truncate -s 120M big")
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	s.CallAs("make", "echo gone > big")
	s.Undo()
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 20<<20 || s.Sh("stat -c %s big") != "125829120" {
		t.Errorf("saving, observing and restoring 120 MB allocated %d MB", allocated>>20)
	}
}

func TestAFilePastTheLimitIsNamedAskedAboutAndSavedOnApproval(t *testing.T) {
	s := scene.New(t, "echo small > small; head -c 1500000 /dev/urandom > large")
	s.Set(func(settings *policy.Settings) { settings.Snapshots.MaxFileMB = 1 })
	eng, a := s.Judge("rm large")
	if gaps := s.Vault().Uncovered(s.Project, eng.Survey().Holdings([]string{s.Project})); len(gaps) != 1 || filepath.Base(gaps[0].Path) != "large" {
		t.Errorf("uncovered: %+v", gaps)
	}
	if snapshot := s.Snapshot(s.CallAs("make", "true")); snapshot.Files != 1 || snapshot.Gaps != 1 {
		t.Errorf("a routine save holds %d files and leaves out %d", snapshot.Files, snapshot.Gaps)
	}
	if _, err := s.Keeper.Before(eng, a, recovery.Unasked); s.Keeper.Explain(err).Key != "report.unsaved.large" {
		t.Errorf("unasked: %v", err)
	}
	if id, err := s.Keeper.Before(eng, a, recovery.BackUp); err != nil || s.Snapshot(id).Bytes != 1_500_000 {
		t.Errorf("approved: %v", err)
	}
}

func TestRoutineSavesPushOutNeitherApprovedNorPinnedOnes(t *testing.T) {
	s := scene.New(t, "mkdir d; head -c 400000 /dev/urandom > d/approved; head -c 400000 /dev/urandom > pinned")
	s.Set(func(settings *policy.Settings) { settings.Snapshots.MaxTotalMB = 3 })
	approved, pinned := s.Call("rm -rf d"), s.Call("rm pinned")
	if err := s.Vault().Store.SetPinned(s.Snapshot(pinned), true); err != nil {
		t.Fatal(err)
	}
	var routine []string
	for range 15 {
		s.Sh("head -c 400000 /dev/urandom > f")
		routine = append(routine, s.Call("rm f"))
	}
	var used int64
	if _, _ = fmt.Sscan(s.Sh("find ../.local/share/heed/snapshots -type f -printf '%s\n' | awk '{n += $1} END {print n}'"), &used); used == 0 || used > 3_000_000 {
		t.Errorf("the store takes %d bytes", used)
	}
	for _, id := range []string{approved, pinned, routine[14]} {
		if files, err := contents(s.Vault(), s.Snapshot(id)); err != nil || len(files) != 1 {
			t.Errorf("%s: %v", id, err)
		}
	}
	if _, err := s.Vault().Store.Find(routine[0]); !errors.Is(err, snapshots.ErrNotFound) {
		t.Errorf("the oldest routine save: %v", err)
	}
	if err := s.Vault().Store.Prune(s.Vault().Limits, time.Now().AddDate(0, 0, 15)); err != nil {
		t.Fatal(err)
	}
	if ids, _ := s.Vault().Store.IDs(s.Project); len(ids) != 1 || ids[0] != pinned {
		t.Errorf("after 15 days there are %q", ids)
	}
}

func TestDeletingASnapshotRemovesItsContent(t *testing.T) {
	s := scene.New(t, "echo hunter-two > secret; echo shared > other")
	first := s.CallAs("make", "rm secret")
	second := s.CallAs("make", "true")
	if err := s.Vault().Delete(s.Snapshot(first)); err != nil {
		t.Fatal(err)
	}
	s.Sh("! grep -r hunter-two ../.local")
	if files, err := contents(s.Vault(), s.Snapshot(second)); err != nil || files["other"] != "shared\n" {
		t.Errorf("%q, %v", files, err)
	}
}

func TestManyAgentsSaveWhileTheStoreIsPruned(t *testing.T) {
	s := scene.New(t, "for i in $(seq 32); do echo file $i > $i; done; echo shared > all")
	store := s.Vault()
	var agents sync.WaitGroup
	for i := 1; i <= 32; i++ {
		agents.Go(func() {
			name := fmt.Sprint(i)
			snapshot, err := store.Save(request(s.Project, snapshots.Routine, name, "all"))
			if pruneErr := store.Store.Prune(store.Limits, time.Now()); !errors.Is(pruneErr, snapshots.ErrBusy) {
				err = errors.Join(err, pruneErr)
			}
			files, readErr := contents(store, snapshot)
			if err != nil || readErr != nil || strings.TrimSpace(files[name]) != "file "+name || files["all"] != "shared\n" {
				t.Errorf("agent %d: %q, %v, %v", i, files, err, readErr)
			}
		})
	}
	agents.Wait()
}

func TestUnchangedFilesAreNotReadAgain(t *testing.T) {
	s := scene.New(t, "head -c 20000000 /dev/urandom > data; sleep 0.05")
	read := func() (bytes int64) {
		counters, err := os.ReadFile("/proc/self/io")
		if _, _ = fmt.Sscanf(string(counters), "rchar: %d", &bytes); err != nil {
			t.Skip("this system does not count what a process reads")
		}
		return bytes
	}
	s.CallAs("make", "true")
	before := read()
	if s.CallAs("make", "true"); read()-before > 1_000_000 {
		t.Errorf("the second call read %d bytes", read()-before)
	}
}
