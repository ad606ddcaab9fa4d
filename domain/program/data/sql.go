package data

import (
	"slices"
	"strings"
	"unicode"

	"heed/domain/options"
)

// Statement is the words of one SQL statement in capitals, without its comments, strings and punctuation.
type Statement []string

// Effect is what a statement does to the data.
type Effect uint8

// The effects.
const (
	Reads Effect = iota
	Changes
	Grants
	Destroys
)

// Statements splits SQL. A string, a comment or a function's body is only data.
func Statements(text string) (statements []Statement) {
	var current Statement
	flush := func() {
		if len(current) > 0 {
			statements, current = append(statements, current), nil
		}
	}
	for text != "" {
		end := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '.' })
		switch {
		case end < 0:
			current, text = append(current, strings.ToUpper(text)), ""
		case end > 0:
			current, text = append(current, strings.ToUpper(text[:end])), text[end:]
		case text[0] == '\'':
			_, text, _ = strings.Cut(text[1:], "'")
			current = append(current, "'…'")
		case strings.HasPrefix(text, "--") || text[0] == '\\':
			_, text, _ = strings.Cut(text, "\n")
		case strings.HasPrefix(text, "/*") && !strings.HasPrefix(text, "/*!"):
			_, text, _ = strings.Cut(text[2:], "*/")
		case strings.HasPrefix(text, "$$") && len(current) > 0 && current[0] == "CREATE":
			_, text, _ = strings.Cut(text[2:], "$$")
		default:
			if text[0] == ';' {
				flush()
			}
			text = text[1:]
		}
	}
	flush()
	return statements
}

// Effect classifies the statement.
func (s Statement) Effect() Effect {
	if len(s) == 0 {
		return Reads
	}
	after := func(word string) string {
		if at := slices.Index(s, word); at >= 0 && at+1 < len(s) {
			return s[at+1]
		}
		return ""
	}
	switch s[0] {
	case "WITH", "DO", "BEGIN", "EXPLAIN", "IF":
		inner := slices.IndexFunc(s, func(word string) bool { return options.In("DELETE UPDATE INSERT DROP TRUNCATE ALTER", word) })
		if inner < 0 || s[0] == "EXPLAIN" && !slices.Contains(s, "ANALYZE") {
			return Reads
		}
		return s[inner:].Effect()
	case "TRUNCATE", "DELETE":
		return Destroys
	case "DROP":
		if !options.In("INDEX VIEW MATERIALIZED FUNCTION PROCEDURE TRIGGER POLICY TEMPORARY", after("DROP")) {
			return Destroys
		}
	case "UPDATE":
		if options.In("1 TRUE", after("WHERE")) || after("WHERE") == "" {
			return Destroys
		}
	case "ALTER":
		if dropped := after("DROP"); dropped != "" && !options.In("CONSTRAINT INDEX DEFAULT NOT FOREIGN KEY PRIMARY CHECK", dropped) {
			return Destroys
		}
	case "GRANT", "REVOKE":
		return Grants
	case "SELECT", "SHOW", "DESCRIBE", "DESC", "PRAGMA", "VALUES", "USE", "SET", "COMMIT", "ROLLBACK", "FROM", "SUMMARIZE":
		return Reads
	}
	if s[0][0] == '.' { // one of sqlite's own commands
		return Reads
	}
	return Changes
}

// String is the start of the statement, enough to say what it acts on.
func (s Statement) String() string {
	const shown = 5
	words := slices.Clone(s[:min(shown, len(s))])
	for i, word := range words {
		if !options.In("DROP DELETE FROM TRUNCATE TABLE DATABASE SCHEMA UPDATE SET ALTER COLUMN IF EXISTS WHERE CASCADE GRANT REVOKE ON TO ALL WITH", word) {
			words[i] = strings.ToLower(word)
		}
	}
	return strings.Join(words, " ")
}
