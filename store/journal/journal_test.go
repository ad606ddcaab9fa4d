package journal_test

import (
	"os"
	"strings"
	"testing"

	"heed/domain/gate"
	"heed/domain/preview"
	"heed/domain/words"
	"heed/store/journal"
	"heed/store/paths"
)

func TestNoSecretOrFileContentIsStored(t *testing.T) {
	log := journal.Open(paths.Under(t.TempDir()))
	err := log.Append(journal.Entry{
		Summary: "cat > a.txt <<'EOF'\nmy diary\nEOF\nTOKEN=hunter2 make " + strings.Repeat("界", 1<<20),
		Reason:  words.Say("gate.unknown", "command", "login --password hunter2"),
	})
	stored, _ := os.ReadFile(log.Path())
	if text := string(stored); err != nil || strings.Contains(text, "hunter2") || strings.Contains(text, "diary") || !strings.Contains(text, "make 界") {
		t.Errorf("stored %.300s: %v", text, err)
	}
}

func TestVersion1StillOpens(t *testing.T) {
	last := map[string]journal.Entry{}
	_, err := journal.Open(paths.Paths{State: "testdata/v1"}).Newest(func(entry journal.Entry) bool { last[entry.Agent] = entry; return true })
	if err != nil || len(last) != 2 || last["codex"].Verdict != gate.Allow || last["claude"].Answer != preview.SaveAndRun {
		t.Errorf("got %+v: %v", last, err)
	}
}
