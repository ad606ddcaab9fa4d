package sentinel

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// How many lines of hints and status may stand below a prompt. With more, it is
// an earlier message in the transcript, which agents draw much the same.
const (
	maxFramedFooter = 8
	maxBareFooter   = 3
)

// prompt is an agent's input box: the rows from and up to to, and the text in it.
type prompt struct {
	from, to int
	content  []row
}

func (p prompt) text() string {
	var fields []string
	for _, r := range p.content {
		fields = append(fields, strings.Fields(r.text)...)
	}
	return strings.Join(fields, " ")
}

func findPrompt(rows []row) (prompt, bool) {
	for closing := len(rows) - 1; closing >= 0; closing-- {
		if _, isBar := rows[closing].trim().after("╹▀"); isBar {
			return barPrompt(rows, closing)
		}
		if !isRule(rows[closing]) {
			continue
		}
		if found, framed := framedPrompt(rows, closing); framed {
			return found, isFooter(rows[closing+1:], maxFramedFooter)
		}
	}
	return barePrompt(rows)
}

// isRule reports the top or bottom edge of a box. A top edge may carry a title.
func isRule(r row) bool {
	edge, _ := r.trim().after("╭", "╰", "┌", "└")
	_, found := edge.after("───", "▄▄▄", "▀▀▀", "━━━")
	return found
}

// framedPrompt reads the box of Claude Code, Codex and Gemini CLI: two rules,
// and a prompt sign on the first line between them.
func framedPrompt(rows []row, closing int) (prompt, bool) {
	from := closing
	for from > 0 && !isRule(rows[from-1]) {
		from--
	}
	if from == 0 || from == closing {
		return prompt{}, false
	}
	content := make([]row, 0, closing-from)
	for _, r := range rows[from:closing] {
		if inner, sided := r.trim().after("│"); sided {
			r = inner.slice(0, len(strings.TrimSuffix(inner.text, "│")))
		}
		content = append(content, r)
	}
	first, found := afterSign(content[0], "❯", "›", ">", "*")
	content[0] = first
	return prompt{from, closing, content}, found
}

func afterSign(r row, signs ...string) (rest row, found bool) {
	rest, found = r.trim().after(signs...)
	next, _ := utf8.DecodeRuneInString(rest.text)
	return rest, found && (rest.text == "" || unicode.IsSpace(next))
}

// barePrompt reads a prompt sign with no box, and the indented lines it wraps onto.
func barePrompt(rows []row) (prompt, bool) {
	for from := len(rows) - 1; from >= 0; from-- {
		first, found := afterSign(rows[from], "❯", "›")
		if !found {
			continue
		}
		to := from + 1
		for to < len(rows) && strings.HasPrefix(rows[to].text, "  ") && !isHint(rows[to].text) && !isOutput(rows[to]) {
			to++
		}
		below := rows[to:]
		if len(below) > 0 && isRule(below[0]) {
			below = below[1:]
		}
		content := append([]row{first}, rows[from+1:to]...)
		return prompt{from, to, content}, isFooter(below, maxBareFooter) && !slices.ContainsFunc(below, isRule)
	}
	return prompt{}, false
}

// barPrompt reads OpenCode's box: a bar down the left, with the model's name on
// its last line. A side panel may stand to its right.
func barPrompt(rows []row, closing int) (prompt, bool) {
	width := 1 + strings.Count(rows[closing].text, "▀")
	from := closing
	var content []row
	for ; from > 0; from-- {
		inner, barred := rows[from-1].trim().after("┃")
		if !barred || strings.Contains(inner.text, "┃") {
			break
		}
		content = append(content, inner.first(width-1))
	}
	if len(content) < 2 {
		return prompt{}, false
	}
	content = content[1:]
	slices.Reverse(content)
	return prompt{from, closing, content}, true
}

func isFooter(rows []row, limit int) bool {
	for _, r := range rows {
		if r.text != "" {
			limit--
		}
	}
	return limit >= 0 && !slices.ContainsFunc(rows, isOutput)
}

// isOutput reports the start of a reply, a tool's result or a dialog.
func isOutput(r row) bool {
	_, reply := r.after("●", "⏺", "•", "✦", "╭")
	_, result := r.trim().after("⎿")
	return reply || result
}

func isHint(text string) bool {
	return holdsAny(strings.ToLower(text), "for shortcuts", "shift+tab", "context left", " mode on", "esc to ")
}

func holdsAny(text string, phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}
