package sentinel

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// Screen is what one capture of a pane shows.
type Screen struct {
	// Prompt is set when the agent's input box is on screen, and Text is what it holds.
	Prompt bool
	Text   string
	// Working is a sign of work, and Asking a menu or a question that Enter would answer.
	Working, Asking bool
}

var signs = sync.OnceValue(func() (signs struct{ work, menu *regexp.Regexp }) {
	// Claude Code drops its "esc to interrupt" once there is text at the prompt,
	// so its spinner has to be known too.
	signs.work = regexp.MustCompile(`^(?:[·✢✳✶✻✽∗*] \S[^…]*…|[│┃ ]*[\x{2801}-\x{28FF}] )`)
	signs.menu = regexp.MustCompile(`^(?:[│ ]*[❯›>] ?\d+\. |│ *● |[│ ]*1\. (?:Yes|Allow)\b|┃ .*┃|\(\d+/\d+\)$|.*\S {8,}esc(?: {2}|$))`)
	return signs
})

// Read looks at a capture, with or without escapes.
func Read(capture string) Screen {
	screen, _ := read(capture)
	return screen
}

func read(capture string) (Screen, prompt) {
	rows, _ := readFrame(capture) // what does not parse shows nothing
	box, found := findPrompt(rows)
	screen := Screen{Prompt: found}
	if found && !isPlaceholder(box.text()) {
		screen.Text = box.text()
	}
	for i, r := range rows {
		line := r.trim().text
		if line == "" || found && i > box.from && i < box.to {
			continue
		}
		// A menu's chosen option has a prompt's sign, so a prompt's first line may be one.
		screen.Asking = screen.Asking || signs().menu.MatchString(line)
		if found && i == box.from {
			continue
		}
		lower := strings.ToLower(line)
		working := signs().work.MatchString(line) ||
			holdsAny(lower, "esc to interrupt", "esc interrupt", "esc again to interrupt", "ctrl+c to interrupt", "(esc to cancel", "tab to queue")
		screen.Working = screen.Working || working
		screen.Asking = screen.Asking || !working && holdsAny(lower, "esc to cancel", "esc close", "enter to confirm", "enter confirm",
			"esc confirm", "enter to select", "enter to continue", "do you want to proceed?", "permission required", "message to answer", "(y/n)", "[y/n]")
	}
	screen.Asking = screen.Asking || opensPicker(screen.Text)
	return screen, box
}

// isPlaceholder knows the fixed words of an empty prompt. Gemini CLI and
// OpenCode draw theirs in grey and not dim, so only the words tell.
func isPlaceholder(text string) bool {
	for _, opening := range []string{
		"Type your message or @path", "Type your shell command", "Press 'i' for INSERT", "Press 'Esc' for NORMAL",
		"Ask anything…", "Ask anything...", "Run a command…", "Run a command...", "Ask Codex to do anything", "Press up to edit queued",
	} {
		if strings.HasPrefix(text, opening) {
			return true
		}
	}
	return false
}

// opensPicker reports text that ends in a command, mention or skill still being
// completed. Enter would take the picker's first suggestion.
func opensPicker(text string) bool {
	last := text[strings.LastIndexByte(text, ' ')+1:]
	return strings.HasPrefix(last, "@") || last == text && strings.HasPrefix(last, "/") ||
		strings.HasPrefix(last, "$") && strings.TrimLeftFunc(last[1:], func(r rune) bool { return unicode.IsLower(r) || r == '-' }) == ""
}

// sameText compares without spaces, which a resize or a wrapped word moves about.
func sameText(a, b string) bool {
	return strings.ReplaceAll(a, " ", "") == strings.ReplaceAll(b, " ", "")
}

// Presentation is how the text at a prompt is drawn.
type Presentation string

// The presentations.
const (
	// Real is text at normal intensity: somebody typed it.
	Real Presentation = "real"
	// Ghost is text that is wholly dim: the agent's own suggestion.
	Ghost        Presentation = "ghost"
	Inconclusive Presentation = "inconclusive"
)

// Classify says how text, as an earlier capture showed it, is drawn in a capture with escapes.
func Classify(text, styled string) Presentation {
	screen, box := read(styled)
	if text == "" || !sameText(screen.Text, text) || screen.Working || screen.Asking {
		return Inconclusive
	}
	dimmed, normal, first := 0, 0, true
	for _, r := range box.content {
		for at, character := range r.text {
			switch {
			case unicode.IsSpace(character):
				continue
			case r.styles[at]&dim != 0:
				dimmed++
			case !first || r.styles[at]&inverse == 0: // a cursor drawn on the first letter hides its intensity
				normal++
			}
			first = false
		}
	}
	switch {
	case dimmed > 0 && normal == 0:
		return Ghost
	case normal > 0 && dimmed == 0:
		return Real
	}
	return Inconclusive
}
