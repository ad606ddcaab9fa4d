package advisory

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"heed/domain/action"
)

// Failure is one recognised failure, with the producer's own fields.
type Failure struct {
	Family string `json:"family"`
	Case   string `json:"case"`
	// Line is the line as it was printed.
	Line string `json:"line"`
	Code string `json:"code,omitempty"`
	Path string `json:"path,omitempty"`
	// Folder is the folder that would have to be granted.
	Folder string `json:"folder,omitempty"`
	Mode   string `json:"mode,omitempty"`
	// Confined is set when the call ran in Heed's own sandbox.
	Confined bool `json:"confined,omitempty"`
	// Withheld is set when the model must not be given this diagnosis.
	Withheld Withheld `json:"withheld,omitempty"`
	Enforced bool     `json:"enforced,omitempty"`
}

// Recognize returns the failures in a result, at most one for each family. A
// line counts only if the call produced it: one that the call merely displayed,
// or that the state of the machine does not bear out, is passed over.
func (l *Library) Recognize(call action.Call, result Result, machine Machine) ([]Failure, error) {
	if !mayHaveFailed(call, result.Outcome) {
		return nil, nil
	}
	marks := l.findMarks(result.Output)
	if len(marks) == 0 {
		return nil, nil
	}
	scene := scene{call: call, result: result, machine: machine, script: readScript(call)}
	if result.Outcome == Succeeded && !scene.script.hidesStatus || scene.displaysText() {
		return nil, nil
	}
	var failures []Failure
	for _, mark := range marks {
		if strings.Contains(call.Command, mark.text) {
			continue // echoed, or searched for
		}
		family, err := l.Family(mark.family)
		if err != nil {
			return nil, err
		}
		for _, at := range mark.hits {
			line, whole := lineAround(result.Output, at)
			line = strings.TrimRight(patterns().colour.ReplaceAllString(line, ""), " \t")
			if !whole || slices.ContainsFunc(failures, func(f Failure) bool { return f.Family == family.ID || f.Line == line }) {
				continue
			}
			failure, found, err := scene.match(family, line)
			if err != nil {
				return nil, err
			}
			if found {
				failures = append(failures, failure)
			}
		}
	}
	return failures, nil
}

// mayHaveFailed is the test that needs no look at the output. Only a shell can
// report success over a failure, and other tools' output is somebody's text.
func mayHaveFailed(call action.Call, outcome Outcome) bool {
	if call.Kind != action.ShellCall {
		return outcome == Failed
	}
	return outcome != Succeeded || strings.ContainsAny(call.Command, "|;\n")
}

// scene is one finished call, and the machine it ran on.
type scene struct {
	call    action.Call
	result  Result
	machine Machine
	script  script
	// named holds the files that the command names, once they have been read.
	named []string
}

func (s *scene) match(family *Family, line string) (Failure, bool, error) {
	bare := patterns().envelope.ReplaceAllString(line, "")
	if family.Agent != "" && family.Agent != s.call.Agent || patterns().quotation.MatchString(bare) {
		return Failure{}, false, nil
	}
	for _, candidate := range family.Cases {
		for _, pattern := range candidate.Patterns {
			expression, err := pattern.compiled()
			if err != nil {
				return Failure{}, false, err
			}
			groups := expression.FindStringSubmatch(bare)
			if groups == nil {
				continue
			}
			failure := Failure{
				Family: family.ID, Case: candidate.ID, Line: line, Mode: s.result.Mode, Confined: s.result.Confined, Enforced: family.Enforced,
				Code: group(expression, groups, "code"), Path: group(expression, groups, "path"),
			}
			if s.bearsOut(candidate.Evidence, &failure) && !s.readFromFile(bare) {
				return failure, true, nil
			}
		}
	}
	return Failure{}, false, nil
}

// group returns the first group of a name that took part in the match.
func group(expression *regexp.Regexp, groups []string, name string) (value string) {
	for i, other := range expression.SubexpNames() {
		if other == name {
			value = cmp.Or(value, groups[i])
		}
	}
	return value
}

func (s *scene) bearsOut(evidence Evidence, failure *Failure) bool {
	switch evidence {
	case ConfiningMode:
		failure.Withheld = s.result.doubt()
	case WritableUnconfined:
		return !s.script.elsewhere && !s.refusedByTheDisk(failure.Path)
	case OutsideWorkFolders:
		return !s.script.elsewhere && !s.result.Approved && s.refusedOutside(failure)
	}
	return true
}

type linePatterns struct{ colour, envelope, quotation, metadata *regexp.Regexp }

var patterns = sync.OnceValue(func() linePatterns {
	return linePatterns{
		colour: regexp.MustCompile(`\x1b\[[0-9;:]*[mK]`),
		// What agents put in front of a tool's own words.
		envelope: regexp.MustCompile(`^(?:(?:Output|Error|Stderr|stderr|Win32Error|windows-acl-run|sandbox-local: [\w -]+|sandbox mode "[\w-]+" is requested .* Runner failure): |\[stderr\] )+`),
		// How logs, diffs, search results, comments and test reports begin a line.
		quotation: regexp.MustCompile(`^\s*(?:[-+>#*"'` + "`" + `{]|//|\[?\d|[A-Z][a-z]{2} +\d+ \d\d:|[^\s:]*[./][^\s:]*:\d+:(?:[^i]|i[^n])|(?i:expected|want|got|actual|assert))`),
		// Changes that the kernel refuses for reasons of ownership, sandbox or not.
		metadata: regexp.MustCompile(`(?i)\b(?:l?chown|chgrp|chmod|chattr|chflags|utimes?|mount|mknod|hard link|changing|preserv\w+|setting)[ :]|所有者|的权限|所属组|硬链接`),
	}
})
