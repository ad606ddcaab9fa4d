package guard

import (
	"strings"

	"github.com/tidwall/gjson"
)

// maxArguments keeps a card about a huge file within the socket's limit.
const maxArguments = 256 << 10

// arguments writes a tool's input for a person: one to a line, and text of several lines as it is.
func arguments(input string) string {
	var text strings.Builder
	for name, value := range gjson.Parse(input).ForEach {
		shown := " " + value.String()
		if strings.Contains(shown, "\n") {
			shown = strings.ReplaceAll("\n"+strings.TrimSuffix(value.String(), "\n"), "\n", "\n    ")
		}
		text.WriteString("\n  " + name.Str + ":" + shown)
	}
	if text.Len() > maxArguments {
		return strings.ToValidUTF8(text.String()[:maxArguments], "") + "…"
	}
	return text.String()
}
