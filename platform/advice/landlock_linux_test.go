package advice_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"heed/domain/advisory"
	"heed/platform/sandbox"
)

const confineVariable = "TEST_CONFINE_TO"

// TestMain also serves as the launcher that confines a command to one folder.
func TestMain(m *testing.M) {
	if project := os.Getenv(confineVariable); project != "" {
		fmt.Println(sandbox.Exec(sandbox.Policy{Writable: []string{project, os.DevNull}}, "/bin/bash", []string{"bash", "-c", os.Args[1]}))
		os.Exit(1)
	}
	os.Exit(m.Run())
}

func TestWhatRealProgramsSayWhenLandlockRefusesThem(t *testing.T) {
	if sandbox.Mechanism() == "" {
		t.Skip(sandbox.ErrUnavailable)
	}
	s := newSession(t)
	docs := filepath.Join(s.places.Home, "my docs")
	run := func(confineTo, script string) string {
		command := exec.Command("bash", "-c", script)
		if confineTo != "" {
			command = exec.Command(os.Args[0], script)
		}
		command.Dir = s.places.Project
		command.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + s.places.Home, "LANG=C.UTF-8", "D=" + docs, confineVariable + "=" + confineTo}
		output, _ := command.CombinedOutput()
		return string(output)
	}
	run("", `git init -q "$D"; echo a | tee a > "$D/old"; tar cf a.tar a`)
	for i, script := range []string{
		`touch "$D/a"`, `mkdir -p "$D/api/v1"`, `date > "$D/a"`, `date >> "../my docs/old"`, `sh -c 'date > "$D/a"'`,
		`date | tee "$D/a" | tail -1`, `cp a "$D"`, `cp -r . "$D/copy"`, `mv a "$D/b"`, `rm "$D/old"`, `ln -s a "$D/link"`,
		`install a "$D/a"`, `truncate -s0 "$D/old"`, `sed -i s/a/b/ "$D/old"`, `sort a -o "$D/a"`, `dd if=a of="$D/a"`,
		`tar cf "$D/a.tar" a`, `tar xf a.tar -C "$D"`, `cd "../my docs" && touch a`, `git -C "$D" add old`, `git init "$D/new"`,
		`git clone "$D" "$D/clone"`, `gzip "$D/old"`, `mktemp -p "$D"`,
		`python3 -c 'import os; open(os.environ["D"] + "/a", "w")'`,
		`node -e 'require("fs").writeFileSync(process.env.D + "/a", "")'`,
	} {
		if _, err := exec.LookPath(strings.Fields(script)[0]); err != nil && !strings.HasPrefix(script, "cd ") {
			continue
		}
		s.id = fmt.Sprint(i)
		output := run(s.places.Project, script)
		told := s.after(strings.ReplaceAll(script, "$D", docs), advisory.Result{Output: output, Confined: true})
		if !strings.Contains(told, "you need "+docs+" as a work folder") {
			t.Errorf("%s printed %q, and the model was told %q", script, output, told)
		}
	}
}
