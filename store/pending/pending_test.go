package pending

import (
	"os"
	"testing"
	"time"

	"heed/domain/action"
	"heed/domain/calibration"
	"heed/store/paths"
)

func shell(id, command string) action.Call {
	return action.Call{Agent: "claude", Session: "s", ID: id, Kind: action.ShellCall, Command: command}
}

func TestACallIsFoundOnceByItsIDOrElseItsCommand(t *testing.T) {
	for _, c := range []struct {
		before, after action.Call
		found         bool
	}{
		{shell("1", "make"), shell("1", "wrapped make"), true},
		{shell("1", "make"), shell("", "make"), true},
		{shell("", "make"), shell("1", "make"), true},
		{shell("1", "make"), shell("2", "make"), false},
		{shell("", "make"), shell("", "ls"), false},
	} {
		store := Open(paths.Under(t.TempDir()))
		if err := store.Put(c.before, Call{Record: calibration.Record{Snapshot: "x"}}); err != nil {
			t.Fatal(err)
		}
		open, found := store.Take(c.after)
		if left := store.TakeOlder(time.Now().Add(time.Hour)); found != c.found || found != (open.Record.Snapshot == "x") || found != (len(left) == 0) {
			t.Errorf("%+v: found %v, %d left", c, found, len(left))
		}
	}
}

func TestTheFirstFormatStillOpens(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	if calls := takeAll(dir, time.Now().Add(time.Hour)); len(calls) != 1 || calls[0].Record.Summary != "rm notes.txt" || len(calls[0].Forecasts[0].Work) != 1 {
		t.Errorf("%+v", calls)
	}
}
