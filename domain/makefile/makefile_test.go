package makefile

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func commands(text, arguments string) string {
	setting := Setting{
		Unknown: "?", Exists: func(file string) bool { return file == "there" },
		Read: func(file string) (string, bool) { return included, file == "there" },
		Env:  func(name string) (string, bool) { return "env", name == "FROM_ENV" },
	}
	var goals, texts []string
	for argument := range strings.FieldsSeq(arguments) {
		if strings.Contains(argument, "=") {
			setting.Arguments = append(setting.Arguments, argument)
		} else {
			goals = append(goals, argument)
		}
	}
	for _, line := range Commands(text, goals, setting) {
		texts = append(texts, line.Text)
	}
	return strings.Join(texts, "\n")
}

const included = "THEIRS = theirs\n"

// plain holds Makefiles whose recipes only print, with the arguments for each.
var plain = [][2]string{
	{"A = $(B)/x\nB = one\nall: first second\n\t@echo $(A) ${B} $@ $$HOME\nfirst second:\n\t-echo $@\n", ""},
	{"A := $(B)/x\nB = one\nall:\n\techo $(A) [$(NOTHING)/]\n", "all"},
	{"A ?= a\nFROM_ENV ?= b\nA += c # note\nall:\n\techo $(A)$(FROM_ENV)\n", ""},
	{"A = file\nall:\n\techo $(A)\n", "A=typed"},
	{".PHONY: there\nthere: ; echo runs\n", ""},
	{"all: there\n\techo all\nthere:\n\techo skipped\n", ""},
	{"one:\n\techo 1\n\n# between\n\techo 1b\ntwo: one\n\techo 2\n.DEFAULT_GOAL := two\n", ""},
	{"a: c\n\techo a\nb: c\n\techo b\nc:\n\techo c\n", "b a"},
	{"export A := x \\\n  y\nall::\n\techo $(A)\nall::\n\techo again\n", ""},
	{"define HELP\nfake:\n\techo no\nendef\nreal:\n\techo yes\n", ""},
	{"include there\nTHEIRS ?= ours\nall:\n\techo $(THEIRS) [$(NOTHING)]\n", ""},
	{"%.o: %.c\n\techo pattern\nall: ## Build it = now\n\techo '#1'\n", ""},
}

func TestCommandsAgreeWithMake(t *testing.T) {
	for _, each := range plain {
		dir := t.TempDir()
		for name, text := range map[string]string{"Makefile": each[0], "there": included} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		dryRun := exec.Command("make", append([]string{"-n"}, strings.Fields(each[1])...)...)
		dryRun.Dir, dryRun.Env = dir, []string{"FROM_ENV=env"}
		wanted, err := dryRun.Output()
		if err != nil {
			t.Fatalf("make on %q: %v", each[0], err)
		}
		for _, saved := range []string{each[0], "\uFEFF" + strings.ReplaceAll(each[0], "\n", "\r\n")} {
			if got := commands(saved, each[1]); strings.Join(strings.Fields(got), " ") != strings.Join(strings.Fields(string(wanted)), " ") {
				t.Errorf("%q runs %q, not %q", saved, wanted, got)
			}
		}
	}
}

func TestWhatCannotBeWorkedOutIsUnknownAndNeverEmpty(t *testing.T) {
	for _, head := range []string{
		"A = $(shell pwd)", "A != pwd", "A = $(B:.c=.o)", "A = $($(B))", "A = $(A)", "include other.mk", "-include .env\nA ?= x",
		"ifdef B\nA = x\nendif", "A = x\nall: A = y", "A = x\nall: export A := y", "define A\nx\nendef", "$(eval A = x)",
	} {
		if got := commands(head+"\nall:\n\techo $(A)/\nifdef B\n\techo maybe\nendif\n", ""); got != "echo ?/" {
			t.Errorf("%q gives %q", head, got)
		}
	}
}

func FuzzCommands(f *testing.F) {
	for _, each := range plain {
		f.Add(each[0], each[1])
	}
	f.Add("A = "+strings.Repeat("$(A)", 50)+"\nall:\n\t$(A)\n", "")
	f.Fuzz(func(t *testing.T, text, arguments string) {
		if size := len(commands(text, arguments)); size > 4*maxSpent {
			t.Errorf("%d bytes of commands", size)
		}
	})
}
