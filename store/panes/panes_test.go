package panes_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"heed/store/panes"
	"heed/store/paths"
)

var known = panes.Pane{
	Socket: "/tmp/tmux-1000/default", Server: "4242", ID: "%3", Agent: "claude", AgentName: "Claude Code", Session: "session-1",
	Folder: "/home/sam/shop", Submit: true, Program: "claude",
}

func sample(t *testing.T) (store panes.Store, stem string) {
	state := t.TempDir()
	if err := os.CopyFS(state, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	return panes.Open(paths.Paths{State: state}), filepath.Join(state, "panes", known.Key())
}

func TestVersion1Opens(t *testing.T) {
	store, _ := sample(t)
	if list, err := store.List(); err != nil || len(list) != 1 || list[0] != known {
		t.Errorf("%+v, %v", list, err)
	}
}

func TestAHookCannotTurnTheSwitchOnAndADamagedOneIsOff(t *testing.T) {
	for _, damaged := range []string{"", `{"version":2,"program":"claude"}`} {
		store, stem := sample(t)
		next := known
		next.Session = "session-2"
		if os.WriteFile(stem+".submit", []byte(damaged), 0o600) != nil || store.Note(next) != nil {
			t.Fatal("cannot write")
		}
		if list, err := store.List(); err != nil || list[0].Submit || list[0].Session != next.Session {
			t.Errorf("%+v, %v", list, err)
		}
	}
}

func TestALaterVersionsPaneIsReportedAndLeftAlone(t *testing.T) {
	store, stem := sample(t)
	const later = `{"version":2}`
	if err := os.WriteFile(stem+".json", []byte(later), 0o600); err != nil {
		t.Fatal(err)
	}
	noted := store.Note(known)
	_, err := store.List()
	if kept, _ := os.ReadFile(stem + ".json"); noted == nil || err == nil || !strings.Contains(err.Error(), "upgrade Heed") || string(kept) != later {
		t.Errorf("%v, %v: %s", noted, err, kept)
	}
}
