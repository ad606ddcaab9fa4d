package sentinel_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"heed/domain/sentinel"
)

var escapes = regexp.MustCompile(`\x1b\[[0-9;:]*m`)

func plain(styled string) string { return escapes.ReplaceAllString(styled, "") }

func framed(text string) string {
	rule := strings.Repeat("─", 40)
	return "● Done.\n\n" + rule + "\n❯\u00a0" + text + "\n\x1b[0m" + rule + "\n  \x1b[2m? for shortcuts\x1b[0m\n"
}

// The screens are tmux captures of Claude Code 2.1.358, Codex 0.177.4, Gemini CLI 0.72.0 and OpenCode 1.19.5.
func TestRealAgentsScreens(t *testing.T) {
	const long = "run the tests and then, once every one of them passes on this branch, write up what changed in the release notes 然后提交"
	files, _ := filepath.Glob("testdata/*.ansi")
	if len(files) < 40 {
		t.Fatalf("only %d screens", len(files))
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		agent, moment, _ := strings.Cut(strings.TrimSuffix(filepath.Base(file), ".ansi"), "-")
		screen := sentinel.Read(plain(string(data)))
		idle := func(text string) bool {
			return screen == sentinel.Screen{Prompt: true, Text: text} &&
				(text == "" || sentinel.Classify(text, string(data)) == sentinel.Real)
		}
		var right bool
		switch moment {
		case "start":
			right = idle("")
		case "done":
			right = idle(map[string]string{"codex": "next thing", "opencode": "next thing"}[agent])
		case "typed":
			right = idle("run the tests")
		case "done-typed":
			right = idle("now commit it")
		case "wrapped":
			right = idle(long)
		case "suggestion":
			right = screen.Text == "All steps done." && sentinel.Classify(screen.Text, string(data)) == sentinel.Ghost
		case "working", "working-typed":
			right = screen.Working && !screen.Asking
		default:
			right = screen.Asking
		}
		if !right {
			t.Errorf("%s: %+v", file, screen)
		}
	}
}

func TestClassify(t *testing.T) {
	for _, c := range []struct {
		name, styled string
		want         sentinel.Presentation
	}{
		{"no styling", "fix it", sentinel.Real},
		{"dim", "\x1b[2mfix it", sentinel.Ghost},
		{"reset then dim", "\x1b[0;2mfix it\x1b[0m", sentinel.Ghost},
		{"dim with a leading zero", "\x1b[02mfix it", sentinel.Ghost},
		{"dim words and plain spaces", "\x1b[2mfix\x1b[22m \x1b[2mit", sentinel.Ghost},
		{"dim under the cursor", "\x1b[7mf\x1b[0;2mix it", sentinel.Ghost},
		{"typed under the cursor", "\x1b[7mf\x1b[27mix it", sentinel.Real},
		{"dim across a wrapped line", "\x1b[2mfix\n  it", sentinel.Ghost},
		{"dim after a colour", "\x1b[38;5;2;2mfix it", sentinel.Ghost},
		{"dim after a colon colour", "\x1b[38:2::1:2:3;2mfix it", sentinel.Ghost},
		{"dim through a colour of zeroes", "\x1b[2m\x1b[38;2;0;0;22mfix it", sentinel.Ghost},
		{"bold does not end dim", "\x1b[2m\x1b[1mfix it", sentinel.Ghost},
		{"grey", "\x1b[90mfix it", sentinel.Real},
		{"colour 2 of 256", "\x1b[38;5;2mfix it", sentinel.Real},
		{"true colour", "\x1b[38;2;2;2;2mfix it", sentinel.Real},
		{"background and underline colours", "\x1b[48;2;2;2;2;58;5;2mfix it", sentinel.Real},
		{"colon forms", "\x1b[38:5:2m\x1b[38:2::2:2:2m\x1b[4:2mfix it", sentinel.Real},
		{"ended by 22", "\x1b[2m\x1b[22mfix it", sentinel.Real},
		{"ended by an empty reset", "\x1b[2m\x1b[mfix it", sentinel.Real},
		{"a link", "\x1b]8;;https://example.com\x1b\\fix\x1b]8;;\x1b\\ it", sentinel.Real},
		{"typed with a suggested ending", "fix \x1b[2mit", sentinel.Inconclusive},
		{"dim only on the first line", "\x1b[2mfix\x1b[0m\n  it", sentinel.Inconclusive},
		{"other text", "fix that", sentinel.Inconclusive},
		{"a colour cut short", "\x1b[38;2;2mfix it", sentinel.Inconclusive},
		{"an unknown colour space", "\x1b[38;9;2mfix it", sentinel.Inconclusive},
		{"a broken escape", "\x1b[2\x07fix it", sentinel.Inconclusive},
		{"a private sequence", "\x1b[>4;2mfix it", sentinel.Inconclusive},
		{"a cursor movement", "\x1b[2Kfix it", sentinel.Inconclusive},
	} {
		if got := sentinel.Classify("fix it", framed(c.styled)); got != c.want {
			t.Errorf("%s: %s, want %s", c.name, got, c.want)
		}
	}
	for name, capture := range map[string]string{
		"empty": "", "work began": "✻ Thinking… (1s)\n" + framed("fix it"), "a question came": "Do you want to proceed?\n" + framed("fix it"),
	} {
		if got := sentinel.Classify("fix it", capture); got != sentinel.Inconclusive {
			t.Errorf("%s: %s", name, got)
		}
	}
	if got := sentinel.Classify("fix it", "\x1b[2mabove\n❯ fix it\n"); got != sentinel.Ghost {
		t.Errorf("dim from an earlier line: %s", got)
	}
}

func TestOnlyTheInputBoxIsAPrompt(t *testing.T) {
	for capture, want := range map[string]string{
		"❯ fix it\n\n\n":                   "fix it",
		"❯ fix\n  it\n  ? for shortcuts\n": "fix it",
		"╭─────╮\n│ > fix it │\n╰─────╯\n":          "fix it",
		"─────── title ─\n❯ fix\n\n  > it\n─────\n": "fix > it",
		framed("say esc to interrupt"):              "say esc to interrupt",
		"❯ fix it\n\n● Done.\n":                     "",
		"❯ /clear\n  ⎿  (no content)\n":             "",
		"❯ fix it\n\n─────\n! ls\n─────\n":          "",
		"❯ fix it\n\none\ntwo\nthree\nfour\n":       "",
		"▄▄▄▄\n > fix it\n▀▀▀▀\n✦ Done.\n":          "",
		"$ rm -r build\n": "",
		">>> print(1)\n":  "",
		"> quoted\n":      "",
	} {
		if screen := sentinel.Read(capture); screen.Text != want || screen.Working || screen.Asking {
			t.Errorf("%q: %+v, want %q", capture, screen, want)
		}
	}
}

func FuzzRealTextIsNeverDim(f *testing.F) {
	f.Add("fix it")
	f.Add("a\x1b[38;5;2mb\n┃ c\n╹▀▀")
	f.Fuzz(func(t *testing.T, text string) {
		sentinel.Classify(sentinel.Read(text).Text, text)
		ghost := framed("\x1b[2m" + strings.ReplaceAll(text, "\x1b", ""))
		if sentinel.Classify(sentinel.Read(ghost).Text, ghost) == sentinel.Real && !strings.Contains(text, "\n") {
			t.Errorf("%q is taken for typed text", text)
		}
	})
}
