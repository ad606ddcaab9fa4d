package advisories_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"heed/domain/action"
	"heed/domain/advisory"
	"heed/store/advisories"
	"heed/store/paths"
)

var call = action.Call{Agent: "dsh", Session: "session-1", Tool: "bash", Input: `{"command":"make"}`}

func sample(t *testing.T) (store advisories.Store, sessionFile string) {
	state := t.TempDir()
	if err := os.CopyFS(state, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	return advisories.Open(paths.Paths{State: state}), filepath.Join(state, "advised", advisory.SessionKey(call)+".json")
}

// observe reports whether the model would be told of one more failure.
func observe(store advisories.Store) (tell bool, err error) {
	err = store.UpdateSession(call, func(session *advisory.Session) []advisory.Record {
		var record advisory.Record
		record, tell = session.Observe(call, advisory.Record{Failure: advisory.Failure{Family: "acl-provisioning", Case: "apply-denied"}})
		return []advisory.Record{record}
	})
	return tell, err
}

func TestVersion1Opens(t *testing.T) {
	store, _ := sample(t)
	list, err := store.List()
	if err != nil || len(list) != 2 || !list[0].Unread || list[0].State() != "submitted" || list[1].Unread || list[1].Denials != 1 || list[1].Told == "" {
		t.Fatalf("%+v, %v", list, err)
	}
	if tell, err := observe(store); tell || err != nil || !store.Watches(call) {
		t.Errorf("the session forgot what it had been told: %v", err)
	}
	if list, _ := store.List(); len(list) != 2 || list[1].Count != 3 {
		t.Errorf("%+v", list)
	}
}

func TestALaterVersionsSessionIsLeftAlone(t *testing.T) {
	store, path := sample(t)
	const later = `{"version":2,"advised":{"acl-provisioning":1}}`
	if err := os.WriteFile(path, []byte(later), 0o600); err != nil {
		t.Fatal(err)
	}
	tell, err := observe(store)
	if kept, _ := os.ReadFile(path); tell || err == nil || !strings.Contains(err.Error(), "upgrade Heed") || string(kept) != later {
		t.Errorf("%v: %s", err, kept)
	}
}

func TestATornLineCostsOnlyItself(t *testing.T) {
	store, _ := sample(t)
	log, _ := os.ReadFile(store.Path())
	if err := os.WriteFile(store.Path(), append(log, `{"version":1,"advisory":{"id":"cut`...), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := store.Put(advisory.Record{ID: "next"}); err != nil {
		t.Fatal(err)
	}
	if list, err := store.List(); err != nil || len(list) != 3 {
		t.Errorf("%+v, %v", list, err)
	}
}
