package projects

import (
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"heed/domain/policy"
)

// maxPlain keeps a deeply nested file for parse, which has a limit on nesting.
const maxPlain = 16 << 10

// plainProject reads the usual file, which has a root and work folders and no
// more. Every hook call reads one, and decoding by reflection would be a
// twentieth of a quiet call. All else is left to parse.
func plainProject(text []byte) (project policy.Project, isPlain bool) {
	if len(text) > maxPlain || !utf8.Valid(text) || !gjson.ValidBytes(text) {
		return project, false
	}
	members := 0
	for key, value := range gjson.ParseBytes(text).ForEach {
		switch members++; {
		case members == 1 && key.Str == "version" && value.Raw == "1":
		case members == 2 && key.Str == "root" && isPlainText(value):
			project.Root = value.Str
		case members == 3 && key.Str == "writableDirs" && value.IsArray():
			project.WritableDirs = []string{}
			for _, folder := range value.Array() {
				if !isPlainText(folder) {
					return project, false
				}
				project.WritableDirs = append(project.WritableDirs, folder.Str)
			}
		default:
			return project, false
		}
	}
	return project, members == 3
}

// isPlainText reports a string without escapes.
func isPlainText(value gjson.Result) bool {
	return value.Type == gjson.String && len(value.Raw) == len(value.Str)+2
}
