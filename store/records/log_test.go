package records_test

import (
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"heed/store/records"
)

type note struct {
	N    int    `json:"n"`
	Text string `json:"text,omitempty"`
}

func add(t *testing.T, log records.Log[note], notes ...note) {
	t.Helper()
	for _, record := range notes {
		if err := log.Append(record); err != nil {
			t.Error(err)
		}
	}
}

func numbers(notes []note) (all []int) {
	for _, record := range notes {
		all = append(all, record.N)
	}
	return all
}

func TestAppendsFromManyWritersStayWholeAcrossRotations(t *testing.T) {
	log := records.Log[note]{Dir: t.TempDir() + "/new", Name: "notes", FileBytes: 200_000, OldFiles: 100}
	var writers sync.WaitGroup
	for writer := range 32 {
		writers.Go(func() {
			for i := range 20 {
				add(t, log, note{writer*20 + i, strings.Repeat("x", 5000)})
			}
		})
	}
	writers.Wait()
	all, skipped, err := log.Latest(1000, nil)
	if distinct := slices.Compact(slices.Sorted(slices.Values(numbers(all)))); len(distinct) != 640 || skipped != 0 || err != nil {
		t.Errorf("%d records, %d skipped, %v", len(distinct), skipped, err)
	}
}

func TestOldFilesAreDropped(t *testing.T) {
	log := records.Log[note]{Dir: t.TempDir(), Name: "notes", FileBytes: 1, OldFiles: 2}
	add(t, log, note{N: 1}, note{N: 2}, note{N: 3})
	if all, _, _ := log.Latest(10, nil); !slices.Equal(numbers(all), []int{3, 2}) {
		t.Errorf("kept %v", all)
	}
}

func TestTornAndForeignLinesAreSkippedAndCounted(t *testing.T) {
	log := records.New[note](t.TempDir(), "notes")
	follower := log.Follow()
	damaged := "\ufeff{\"n\": 1, \"version\": 1}\r\n\nnot json\n{\"version\":2,\"n\":9}\n{\"n\":9}\n" +
		strings.Repeat("y", 3*records.MaxRecord) + "\n{\"version\":1,\"n\":9,\"te"
	if err := os.WriteFile(log.Path(), []byte(damaged), 0o600); err != nil {
		t.Fatal(err)
	}
	add(t, log, note{2, `{"version":1,`})
	if all, skipped, err := log.Latest(10, nil); !slices.Equal(numbers(all), []int{2, 1}) || skipped != 5 || err != nil {
		t.Errorf("backward: %v, %d skipped, %v", all, skipped, err)
	}
	if all, skipped, err := follower.Next(); !slices.Equal(numbers(all), []int{1, 2}) || skipped != 5 || err != nil {
		t.Errorf("forward: %v, %d skipped, %v", all, skipped, err)
	}
}

func TestAFollowerSeesEachRecordOnceAcrossRotations(t *testing.T) {
	log := records.Log[note]{Dir: t.TempDir(), Name: "notes", FileBytes: 50, OldFiles: 100}
	add(t, log, note{N: -1})
	follower, next := log.Follow(), 0
	for burst := range 9 {
		var want []int
		for range burst {
			add(t, log, note{N: next})
			want, next = append(want, next), next+1
		}
		if added, _, err := follower.Next(); !slices.Equal(numbers(added), want) || err != nil {
			t.Fatalf("got %v, want %v: %v", added, want, err)
		}
	}
}
