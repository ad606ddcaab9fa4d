package secret

import "strings"

// MaxSummary is the most bytes of a command that a record keeps.
const MaxSummary = 2000

// Summary is a command as records keep it: without credentials, without the
// lines of a here-document, which are a file's contents, and cut to MaxSummary.
func Summary(command string) string {
	command = withoutHereDocuments(command)
	// What lies past the cut still tells whether the last word is a credential.
	summary := Redact(command[:min(len(command), 4*MaxSummary)])
	if len(summary) <= MaxSummary && len(command) <= 4*MaxSummary {
		return summary
	}
	return strings.ToValidUTF8(summary[:min(len(summary), MaxSummary)], "") + "…"
}

func withoutHereDocuments(command string) string {
	if !strings.Contains(command, "<<") {
		return command
	}
	var kept strings.Builder
	closing := ""
	for line := range strings.Lines(command) {
		switch {
		case closing == "":
			kept.WriteString(line)
			if closing = hereDocumentWord(line); closing != "" && strings.HasSuffix(line, "\n") {
				kept.WriteString("…\n")
			}
		case strings.TrimSpace(line) == closing:
			kept.WriteString(line)
			closing = ""
		}
	}
	return kept.String()
}

// hereDocumentWord returns the word that ends the here-document a line opens.
func hereDocumentWord(line string) string {
	_, rest, _ := strings.Cut(line, "<<")
	rest = strings.TrimLeft(rest, "- \t'\"\\")
	if rest == "" || isDigit(rest[0]) { // a shift in arithmetic
		return ""
	}
	return rest[:skip(rest, 0, isWordByte)]
}
