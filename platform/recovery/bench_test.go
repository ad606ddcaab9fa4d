package recovery_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"heed/platform/recovery"
	"heed/platform/recovery/scene"
)

// fill writes so many small files under a folder, fifty to a subfolder.
func fill(b *testing.B, dir string, files int) {
	for i := range files {
		folder := filepath.Join(dir, fmt.Sprint("pkg", i/50))
		if err := cmp.Or(os.MkdirAll(folder, 0o755), os.WriteFile(filepath.Join(folder, fmt.Sprint("file", i, ".js")), []byte(strings.Repeat(fmt.Sprintln("//", i), 50)), 0o644)); err != nil {
			b.Fatal(err)
		}
	}
}

// repository has so many committed files, as many ignored ones, 20 modified and 20 untracked.
func repository(b *testing.B, files int) *scene.Scene {
	s := scene.New(b, "echo node_modules/ > .gitignore; echo '{}' > package.json")
	fill(b, s.Project, files)
	fill(b, filepath.Join(s.Project, "node_modules"), files)
	time.Sleep(time.Second) // git reads files again that are as new as its index
	s.Sh("git init -q; git -c core.bigFileThreshold=1 add -A; git -c gc.auto=0 commit -qm first; mkdir drafts; for i in $(seq 0 19); do echo changed > pkg0/file$i.js; echo draft $i > drafts/$i.md; done")
	return s
}

// BenchmarkHook times whole heedctl processes in turn with git status, and
// reports what saving and a Preview add to a quiet call, in units of git status.
func BenchmarkHook(b *testing.B) {
	heedctl := filepath.Join(b.TempDir(), "heedctl")
	build := exec.Command("go", "build", "-o", heedctl, "heed/ui/heedctl")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	for _, files := range []int{1000, 20_000, 200_000} {
		b.Run(fmt.Sprint(files, "-files"), func(b *testing.B) {
			s, times := repository(b, files), map[string][]time.Duration{}
			run := func(name, input string, argv ...string) {
				command := exec.Command(argv[0], argv[1:]...)
				command.Dir, command.Env, command.Stdin = s.Project, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + s.Home, "XDG_RUNTIME_DIR=" + s.Home}, strings.NewReader(input)
				start := time.Now()
				if err := command.Run(); err != nil {
					b.Fatal(name, err)
				}
				times[name] = append(times[name], time.Since(start))
			}
			hook := func(name, event, command string) {
				run(name, fmt.Sprintf(`{"session_id":"b","cwd":%q,"permission_mode":"default","hook_event_name":%q,"tool_name":"Bash","tool_input":{"command":%q},"tool_use_id":%q,"tool_response":{}}`,
					s.Project, event, command, command), heedctl, "hook", "claude")
			}
			hook("first", "PreToolUse", "npm test")
			for b.Loop() {
				run("status", "", "git", "status", "--porcelain", "--ignored")
				hook("quiet", "PreToolUse", "git log --oneline -5")
				hook("save", "PreToolUse", "npm test")
				hook("after", "PostToolUse", "npm test")
				hook("preview", "PreToolUse", "git reset --hard && git clean -fd")
			}
			median := func(name string) float64 {
				return slices.Sorted(slices.Values(times[name]))[len(times[name])/2].Seconds() * 1000
			}
			b.ReportMetric(0, "ns/op")
			for _, name := range []string{"status", "quiet", "first"} {
				b.ReportMetric(median(name), name+"-ms")
			}
			for _, name := range []string{"save", "after", "preview"} {
				b.ReportMetric((median(name)-median("quiet"))/median("status"), name+"/status")
			}
		})
	}
}

// BenchmarkWithoutGit is a script in a project where every file is the only copy, with nothing new to save.
func BenchmarkWithoutGit(b *testing.B) {
	for _, files := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(files, "-files"), func(b *testing.B) {
			s := scene.New(b, "")
			fill(b, s.Project, files)
			time.Sleep(50 * time.Millisecond) // or the newest are read twice
			s.CallAs("make", "true")
			for b.Loop() {
				eng, a := s.Judge("make")
				if _, err := s.Keeper.Before(eng, a, recovery.Unasked); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkUndo brings back so many deleted files.
func BenchmarkUndo(b *testing.B) {
	for _, files := range []int{100, 1000} {
		b.Run(fmt.Sprint(files, "-files"), func(b *testing.B) {
			s := scene.New(b, "")
			fill(b, s.Project, files)
			for b.Loop() {
				b.StopTimer()
				s.CallAs("make", "rm -r pkg*")
				b.StartTimer()
				s.Undo()
			}
		})
	}
}
