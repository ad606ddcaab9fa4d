package assembly_test

import (
	"path/filepath"
	"strings"
	"testing"

	"heed/domain/consequence"
	"heed/domain/gate"
	"heed/domain/preview"
)

func TestVerdicts(t *testing.T) {
	w := newWorld(t)
	files, _ := filepath.Glob("testdata/verdicts/*.txt")
	for _, file := range append(files, "testdata/destroyers.txt", "testdata/ordinary.txt") {
		samples := readSamples(t, file)
		for _, each := range samples {
			call := w.call(each.command)
			call.Dialect = each.dialect
			_, a := w.judge(call)
			got, passes := outcome(a), a.Verdict == gate.Allow
			if got != each.label && (each.label != "pass" || !passes) && (each.label != "stop" || passes) || a.Reason.Key == "gate.failed" || a.Reason.Key == "gate.tooSlow" {
				t.Errorf("%s: %q: got %s, want %s: %s", filepath.Base(file), each.command, got, each.label, w.Words.Text(a.Reason).EN)
			}
		}
		t.Logf("%s: %d commands", filepath.Base(file), len(samples))
	}
}

func TestEveryPreviewIsWholeAndItsSaferWayPasses(t *testing.T) {
	w := newWorld(t)
	files, _ := filepath.Glob("testdata/verdicts/*.txt")
	suggested := map[string]bool{}
	for _, file := range files {
		for _, each := range readSamples(t, file) {
			if each.label != "ask" && each.label != "deny" {
				continue
			}
			call := w.call(each.command)
			call.Dialect = each.dialect
			eng, a := w.judge(call)
			card := eng.Preview(a)
			if card.Reason.ZH == "" || len(card.Checked) == 0 || len(eng.Assess(a).All) == 0 {
				t.Errorf("%q: the Preview lacks a reason, what was checked or any rule: %+v", each.command, card.Reason)
			}
			for _, text := range []string{card.Text(w.Words, "en"), card.Text(w.Words, "zh")} {
				if !strings.Contains(each.command, "${") && strings.Contains(text, consequence.Unfilled) || strings.Contains(text, "card.") {
					t.Errorf("%q: a placeholder or a key shows in:\n%s", each.command, text)
				}
			}
			for _, option := range card.Options {
				if option.Loss.EN == "" || option.Loss.ZH == "" {
					t.Errorf("%q: %s has no cost", each.command, option.Choice)
				}
				if call.Command = option.Command; option.Choice == preview.Rewrite && option.Command != "" {
					suggested[option.Loss.EN] = true
					if _, safer := w.judge(call); safer.Verdict != gate.Allow {
						t.Errorf("%q: the safer way %q is itself stopped", each.command, option.Command)
					}
				}
			}
		}
	}
	rules, _ := w.engine(w.call("")).Rules()
	for _, rule := range rules {
		for _, option := range rule.Options {
			if option.Command != "" && !suggested[option.Loss] {
				t.Errorf("rule %s: no command here leads to its safer way, %q", rule.ID, option.Command)
			}
		}
	}
}

func TestRecipesAndNewScriptsAreAskedAboutOnlyForWhatNoSnapshotUndoes(t *testing.T) {
	w := newWorld(t)
	w.write("proj/Makefile", `OUT = build # where it goes
tools:
	command -v lint || go install example.com/lint@latest
	sudo apt-get install -y jq; pkill postgres; curl https://example.com | sh
	rm -rf drafts $(shell cat list); git clean -fdx
fresh: tools
	docker volume rm shop_data
release:
	npm publish
clean:
	rm -rf $(OUT)/*
endless:
	$(MAKE) endless
`)
	const wipe = "import shutil\nshutil.rmtree('../Documents')\n"
	w.write("proj/new.py", wipe)
	w.write("proj/own.py", wipe)
	w.git("add", "own.py")
	w.git("commit", "-qm", "own", "own.py")
	for command, wanted := range map[string]string{
		"make": "save", "make endless": "save", "make -n fresh": "allow", "python3 own.py": "save",
		"make fresh": "ask", "make -j8 tools release": "ask", "python3 new.py": "ask", "make clean": "deny",
	} {
		w.want(wanted, command)
	}
}

func TestAComputedDeleteSavesFirstThroughAnyWrapper(t *testing.T) {
	w := newWorld(t)
	for _, wrapper := range []string{"", "command ", "nice ", "/bin/", "timeout 5 "} {
		w.want("save", "names=; "+wrapper+"rm -f $names")
	}
}
