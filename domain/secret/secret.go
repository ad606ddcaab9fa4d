// Package secret finds credentials in commands and their output, so that none
// is stored or passed on. It scans by hand: it runs on every call, and compiling
// one regular expression costs more than the whole scan.
package secret

import "strings"

// Mask stands where a credential was.
const Mask = "[redacted]"

// Redact replaces every credential in text with Mask and keeps the rest.
func Redact(text string) string {
	var kept strings.Builder
	done := 0
	scan(text, func(found span) bool {
		kept.WriteString(text[done:found.start])
		kept.WriteString(Mask)
		done = found.end
		return true
	})
	if done == 0 {
		return text
	}
	return kept.String() + text[done:]
}

// Holds reports whether text has a credential written out in it. A reference
// to one, such as $TOKEN, is not a credential.
func Holds(text string) (found bool) {
	scan(text, func(span) bool { found = true; return false })
	return found
}

// span is a range of the text. The zero value means that nothing was found.
type span struct{ start, end int }

// scan yields the credentials in order. Each rule starts from one word.
func scan(text string, yield func(span) bool) {
	program := "" // the latest word of this command that has a password flag of its own
	for at := 0; at < len(text); {
		end := skip(text, at, isWordByte)
		if end == at {
			if strings.IndexByte(";|&", text[at]) >= 0 {
				program = ""
			}
			at++
			continue
		}
		word := span{at, end}
		found := credentialFrom(text, word, program)
		if found.end > found.start {
			if !yield(found) {
				return
			}
			end = found.end
		} else if passwordFlags(text[at:end]) != "" {
			program = text[at:end]
		}
		at = end
	}
}

func credentialFrom(text string, word span, program string) span {
	if found := issuedToken(text, word); found.end > 0 {
		return found
	}
	if found := privateKey(text, word); found.end > 0 {
		return found
	}
	if found := inAddress(text, word); found.end > 0 {
		return found
	}
	if found := afterFlag(text, word, program); found.end > 0 {
		return found
	}
	return afterName(text, word)
}

func skip(text string, at int, while func(byte) bool) int {
	for at < len(text) && while(text[at]) {
		at++
	}
	return at
}

func isDigit(c byte) bool    { return '0' <= c && c <= '9' }
func isUpper(c byte) bool    { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool    { return 'a' <= c && c <= 'z' }
func isBlank(c byte) bool    { return c == ' ' || c == '\t' }
func isQuote(c byte) bool    { return c == '"' || c == '\'' }
func isWordByte(c byte) bool { return isLower(c) || isUpper(c) || isDigit(c) || c == '_' || c == '-' }

// isBare reports whether c can be part of a value that has no quotes around it.
func isBare(c byte) bool { return c > ' ' && strings.IndexByte("\"'`;&|<>()", c) < 0 }
