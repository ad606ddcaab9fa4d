package program

import (
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/options"
)

// Text that cannot be known before the command runs is stood in for by one of
// these. They are Unicode noncharacters, so they pass through quoting, expansion
// and further parsing like any letter.
const (
	// Unknown may be anything, a path anywhere included.
	Unknown = "\uFDD0"
	// Name is part of one file name: a date, a number, a random suffix.
	Name = "\uFDD1"
	// Listed is a relative path that came from listing the folder it starts in.
	Listed = "\uFDD2"
	// Secret is Unknown that holds a credential.
	Secret = "\uFDD3"

	standIns = Unknown + Name + Listed + Secret
)

// These follow Name in a process id that is not known but whose process is.
const (
	OwnJob    = "job"
	ParentJob = "parent"
)

// Built is the content of a file that a program on this machine makes. Running it is opaque, where running a download cannot be inspected.
const Built = "#" + Unknown

// maxStream is how much of a program's output is worked out.
const maxStream = 1 << 20

// Known reports whether text is exactly what the command will see.
func Known(text string) bool { return !strings.ContainsAny(text, standIns) }

// Show writes text for people, with an ellipsis for what is not known.
func Show(text string) string {
	if Known(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(standIns, r) {
			return '…'
		}
		return r
	}, text)
}

// Vague returns what can still be said of text once it has been filtered or
// cut in some way Heed does not follow: names from one folder stay in it.
func Vague(text string) string {
	switch {
	case strings.Contains(text, Secret):
		return Secret
	case strings.TrimSpace(text) == "":
		return ""
	case strings.Contains(text, Unknown) || strings.Contains(text, "../") || holdsPathAfterSeparator(text):
		return Unknown
	}
	names := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == 0 })
	if !strings.Contains(" "+strings.Join(names, " "), " /") {
		return Listed
	}
	common := filepath.Dir(names[0])
	for _, name := range names {
		for !strings.HasPrefix(name, common+"/") {
			if common = filepath.Dir(common); common == filepath.Dir(common) {
				return Unknown
			}
		}
	}
	return common + "/" + Listed
}

// holdsPathAfterSeparator reports text such as "dir=/srv", out of which a path to anywhere can be cut.
func holdsPathAfterSeparator(text string) bool {
	return slices.ContainsFunc([]string{"=/", ",/", ":/", ";/", "|/", "\t/", `"/`, "'/"}, func(start string) bool { return strings.Contains(text, start) })
}

// Stream is a program's output, worked out only if something reads it. A nil Stream is empty.
type Stream func() string

// Text is a stream that is already known.
func Text(text string) Stream { return func() string { return text } }

// Lines is a stream of one line per item.
func Lines(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return strings.Join(items, "\n") + "\n"
}

// Lazy works a stream out once. One that reads itself, as in "sort f > f", finds it empty.
func Lazy(work func() string) Stream {
	var text string
	return func() string {
		if pending := work; pending != nil {
			work = nil
			if text = pending(); len(text) > maxStream {
				text = Vague(text)
			}
		}
		return text
	}
}

// String works the stream out.
func (s Stream) String() string {
	if s == nil {
		return ""
	}
	return s()
}

// WhollyUnknown reports whether nothing at all is known of some text.
func WhollyUnknown(text string) bool { return !Known(text) && strings.Trim(text, standIns+"\n") == "" }

// secretVariables name credentials.
const secretVariables = "*TOKEN *SECRET *SECRET_* *PASSWORD *PASSWD *_PASS *_KEY *APIKEY *_CREDENTIALS *_PAT"

// IsSecretVariable reports whether a variable holds a credential. Its value is
// kept out of the analysis, so that it cannot reach a record.
func IsSecretVariable(name, value string) bool {
	return len(name) > 4 && value != "" && value[0] != '/' && name == strings.ToUpper(name) && options.Like(secretVariables, name)
}
