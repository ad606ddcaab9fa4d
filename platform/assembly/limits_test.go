package assembly_test

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"heed/domain/action"
	"heed/domain/gate"
	"heed/domain/program"
	"heed/domain/winshell"
)

func TestACommandPastALimitIsAskedAboutInBoundedMemory(t *testing.T) {
	w := newWorld(t)
	nested := func(opens, closes string, depth int) string {
		return strings.Repeat(opens, depth) + "ls" + strings.Repeat(closes, depth)
	}
	for _, each := range []struct {
		name, command, limit string
		dialect              action.Dialect
	}{
		{"length", "echo " + strings.Repeat("x", 2<<20), program.TooLong, ""},
		{"brackets", nested("( ", " )", 200_000), program.TooDeep, ""},
		{"substitutions", nested("$(echo ", ")", 100), program.TooDeep, ""},
		{"wrappers", nested("nice ", "", 100), program.TooDeep, ""},
		{"eval of itself", `x='eval "$x"'; eval "$x"`, program.TooDeep, ""},
		{"braces", "rm " + strings.Repeat("{a,b}", 40), program.TooMany, ""},
		{"a sequence", "rm {1..999999999}", program.TooMany, ""},
		{"loops", nested("for i in 1 2 3 4 5 6 7 8 9; do ", "; done", 9), program.TooMany, ""},
		{"copies of copies", "for i in {1..60}; do cp -r src lib/$i; cp -r lib src/$i; done", program.TooMany, ""},
		{"commands", strings.Repeat("true;", 100_000), program.TooMany, ""},
		{"PowerShell brackets", nested("(", ")", 200_000), program.TooDeep, action.PowerShell},
		{"PowerShell loops", nested("foreach ($i in 1,2,3,4,5,6,7,8,9) {", "}", 9), program.TooMany, action.PowerShell},
		{"cmd lines", strings.Repeat("dir&", 200_000), program.TooMany, action.Cmd},
	} {
		var before, after runtime.MemStats
		call := w.call(each.command)
		call.Dialect = each.dialect
		runtime.ReadMemStats(&before)
		_, a := w.judge(call)
		runtime.ReadMemStats(&after)
		// On a loaded machine the clock may run out before the count does.
		if a.Verdict != gate.Ask || a.Reason.Key != "gate."+each.limit && a.Reason.Key != "gate."+program.TooSlow {
			t.Errorf("%s: got %s, %s", each.name, a.Verdict, a.Reason.Key)
		}
		if allocated := (after.TotalAlloc - before.TotalAlloc) >> 20; allocated > 400 {
			t.Errorf("%s: allocated %d MB in all", each.name, allocated)
		}
	}
}

func TestWhatPeopleReallyBringIsWithinTheLimits(t *testing.T) {
	w := newWorld(t)
	w.want("allow", "cat > big.txt <<'EOF'\n"+strings.Repeat("a line of a generated file\n", 20_000)+"EOF")
	w.want("allow", strings.Repeat("touch a && ", 200)+"true")
	w.want("allow", "for i in {1..1000}; do echo $i > f$i; done")
}

func fingerprint(t *testing.T, root string) string {
	hash := sha256.New()
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if info, missing := os.Lstat(path); missing == nil {
			fmt.Fprintln(hash, path, info.Size(), info.ModTime(), info.Mode())
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

func TestLookingChangesNothingAndRunsNothingThatARepositoryNames(t *testing.T) {
	w := newWorld(t)
	w.write("spy", "#!/bin/sh\ntouch \"$HOME/ran\"\ncat\n")
	w.write("proj/.gitattributes", "* filter=spy diff=spy\n")
	w.write("proj/lib/a.py", "# KEEP-x\n") // the same size, so git has to read it
	for _, key := range strings.Fields("core.fsmonitor filter.spy.clean filter.spy.smudge diff.external diff.spy.textconv core.pager gpg.program") {
		w.git("config", key, filepath.Join(w.home, "spy"))
	}
	before := fingerprint(t, w.home)
	for _, each := range readSamples(t, "testdata/verdicts/git.txt") {
		eng, a := w.judge(w.call(each.command + "; touch $(touch made)"))
		eng.Preview(a)
		eng.Holdings(a)
	}
	if fingerprint(t, w.home) != before {
		t.Error("something in the home folder changed")
	}
}

func FuzzAnalyze(f *testing.F) {
	w := newWorld(f)
	dialects := []action.Dialect{action.Bash, action.PowerShell, action.Cmd}
	for _, file := range []string{"destroyers", "ordinary", "loss"} {
		for i, each := range readSamples(f, "testdata/"+file+".txt") {
			if i%4 == 0 || each.dialect != "" || strings.Contains(each.command, "*") {
				f.Add(each.command, map[action.Dialect]uint8{action.PowerShell: 1, action.Cmd: 2}[each.dialect])
			}
		}
	}
	f.Fuzz(func(t *testing.T, command string, dialect uint8) {
		call := w.call(command)
		call.Dialect = dialects[int(dialect)%len(dialects)]
		_, a := w.judge(call)
		if a.Reason.Key == "gate.failed" || a.Reason.Key == "gate."+program.TooSlow {
			t.Fatal(w.Words.Text(a.Reason).EN)
		}
		if !a.ReadOnly || call.Dialect == action.Bash && winshell.Recognize(command) != action.Bash { // a first line would change how that is read
			return
		}
		// That a call only reads is decided without listing folders. A change before it has them listed.
		call.Command = "git fetch\n" + command
		_, thorough := w.judge(call)
		for _, finding := range thorough.Findings {
			if finding.Type.Destroys() || finding.Type.Sweeps() {
				t.Fatalf("it passes for read-only, and would %s %s", finding.Type, finding.Target)
			}
		}
	})
}

func BenchmarkAnalyze(b *testing.B) {
	w := newWorld(b)
	for name, command := range map[string]string{
		"read": "git status && grep -n x src/app.py | head", "sweep": "git reset --hard && git clean -fd", "cloud": "aws s3 rb s3://assets --force",
		"here-document of 500 KB": "cat > big.txt <<'EOF'\n" + strings.Repeat("a line of a generated file\n", 20_000) + "EOF",
		"1000 rounds":             "for i in {1..1000}; do echo $i > f$i; done",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				w.judge(w.call(command))
			}
		})
	}
}
