package vault_test

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"heed/domain/policy"
	"heed/platform/recovery/scene"
	"heed/platform/vault"
	"heed/store/paths"
	"heed/store/snapshots"
)

var kills = flag.Int("kills", 120, "how often to kill the process that saves, restores and prunes")

const victimHome = "HEED_TEST_VICTIM_HOME"

func TestMain(m *testing.M) {
	if home := os.Getenv(victimHome); home != "" {
		fmt.Println("failed", workUntilKilled(home))
		return
	}
	os.Exit(m.Run())
}

var victimFiles = []string{"a", "b", "c"}

// textOf is a file's content for a round: some small, some past the size that is streamed.
func textOf(round, name string) string {
	return strings.Repeat(round+name+"\n", map[string]int{"a": 1, "b": 200, "c": 8000}[name])
}

// workUntilKilled announces each step, and each snapshot once it is complete.
func workUntilKilled(home string) error {
	store, project := vault.Open(paths.Under(home), policy.Defaults().Snapshots), filepath.Join(home, "shop-api")
	for {
		round := snapshots.NewID(time.Now())
		for _, name := range victimFiles {
			path := filepath.Join(project, name)
			if err := errors.Join(os.WriteFile(path+".new", []byte(textOf(round, name)), 0o600), os.Rename(path+".new", path)); err != nil {
				return err
			}
		}
		fmt.Println("saving")
		asked := request(project, snapshots.Routine, victimFiles...)
		asked.Snapshot.Summary = round
		snapshot, err := store.Save(asked)
		if err != nil {
			return err
		}
		fmt.Println("restoring", snapshot.ID)
		for _, name := range victimFiles {
			err = errors.Join(err, os.Remove(filepath.Join(project, name)))
		}
		restored, restoreErr := store.Restore(snapshot, vault.Wish{})
		if err = errors.Join(err, restoreErr); err != nil || len(restored.Back) != len(victimFiles) {
			return fmt.Errorf("restored %+v: %w", restored, err)
		}
		fmt.Println("pruning")
		if err := store.Store.Prune(store.Limits, time.Now()); err != nil {
			return err
		}
	}
}

func TestKillsLoseNoCompletedSnapshot(t *testing.T) {
	s, random := scene.New(t, ""), rand.New(rand.NewPCG(4, 4))
	store, hits := s.Vault(), map[string]int{}
	var completed []string
	for kill := range *kills {
		step, announced := killOnce(t, s.Home, [...]string{"saving", "restoring", "pruning"}[kill%3], random)
		hits[step]++
		completed = append(completed, announced...)
		var present []string
		var old []snapshots.Snapshot
		err := store.Store.Each(s.Project, func(snapshot snapshots.Snapshot) bool {
			files, err := contents(store, snapshot)
			for _, name := range victimFiles {
				if err != nil || snapshot.Kind == snapshots.Routine && files[name] != textOf(snapshot.Summary, name) {
					t.Fatalf("after kill %d, %s looks whole and is not: %v", kill, snapshot.ID, err)
				}
			}
			if present = append(present, snapshot.ID); len(present) > 10 {
				old = append(old, snapshot)
			}
			return true
		})
		for _, id := range completed {
			if !slices.Contains(present, id) {
				t.Fatalf("kill %d lost %s: %v", kill, id, err)
			}
		}
		for _, name := range victimFiles {
			if text, err := os.ReadFile(filepath.Join(s.Project, name)); err == nil && string(text) != textOf(string(text[:min(12, len(text))]), name) {
				t.Fatalf("kill %d left half of %s", kill, name)
			}
		}
		for _, snapshot := range old { // which gives the next pruning content to remove
			completed = slices.DeleteFunc(completed, func(id string) bool { return id == snapshot.ID })
			if err := store.Store.Delete(snapshot); err != nil {
				t.Fatal(err)
			}
		}
	}
	t.Logf("killed while %v", hits)
}

// killOnce kills the victim a random while into a step, and returns the step it was in by then.
func killOnce(t *testing.T, home, during string, random *rand.Rand) (step string, completed []string) {
	victim := exec.Command(os.Args[0])
	victim.Env = append(os.Environ(), victimHome+"="+home)
	out, err := victim.StdoutPipe()
	if err = errors.Join(err, victim.Start()); err != nil {
		t.Fatal(err)
	}
	for lines := bufio.NewScanner(out); lines.Scan(); {
		var rest string
		switch step, rest, _ = strings.Cut(lines.Text(), " "); step {
		case "failed":
			t.Fatal(rest)
		case "restoring":
			completed = append(completed, rest)
		}
		if step == during {
			time.Sleep(time.Duration(random.Float64() * random.Float64() * float64(12*time.Millisecond)))
			_ = victim.Process.Kill() // it may be dead already
		}
	}
	_ = victim.Wait() // it was killed
	return step, completed
}
