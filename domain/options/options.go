// Package options is the one parser for every program's command line.
//
// Sets of names are written as one string, separated by spaces or bars, so
// that program tables are constant data and cost nothing at start-up.
package options

import "strings"

// Style is how a program spells its options.
type Style uint8

// The styles.
const (
	// GNU clusters short options (-rf, -ofile) and has long ones (--out=file).
	GNU Style = iota
	// Words are whole names after one dash or two, as in Go and Terraform. They are stored with one.
	Words
	// Windows options start with a slash or a dash, take ":value", and are stored in lower case.
	Windows
	// Cmdlet options start with a dash, take ":value", and are stored in lower case.
	Cmdlet
)

// Spec describes one program's options. Those it leaves out take no value.
type Spec struct {
	Style Style
	// Values lists the options that take a value.
	Values string
	// Attached lists the short options whose value is optional and must be attached, as in sed -i.bak.
	Attached string
	// Long lists further options that may be abbreviated.
	Long string
	// Stop makes the first operand end the options, as for a program that runs another.
	Stop bool
}

// Option is one option as given.
type Option struct{ Name, Value string }

// Parsed is a command line taken apart.
type Parsed struct {
	Options  []Option
	Operands []string
	// Dashes is the number of operands before "--", or -1 without one.
	Dashes int
	// doubtful marks the operands that follow an option the spec does not list.
	doubtful []bool
}

// In reports whether name is in a set.
func In(set, name string) bool {
	if name == "" {
		return false
	}
	for from := 0; ; {
		at := strings.Index(set[from:], name)
		if at < 0 {
			return false
		}
		start, end := from+at, from+at+len(name)
		if (start == 0 || isSeparator(rune(set[start-1]))) && (end == len(set) || isSeparator(rune(set[end]))) {
			return !strings.ContainsFunc(name, isSeparator)
		}
		from = start + 1
	}
}

func isSeparator(r rune) bool { return r == ' ' || r == '|' }

// Parse takes a program's arguments apart.
func (s Spec) Parse(args []string) Parsed {
	parsed := Parsed{Dashes: -1}
	afterFlag := false
	for i := 0; i < len(args); i++ {
		arg := args[i]
		ended := parsed.Dashes >= 0 || s.Stop && len(parsed.Operands) > 0
		switch {
		case !ended && arg == "--":
			parsed.Dashes, afterFlag = len(parsed.Operands), false
		case ended || !s.isOption(arg):
			parsed.Operands = append(parsed.Operands, arg)
			parsed.doubtful = append(parsed.doubtful, afterFlag)
			afterFlag = false
		default:
			complete := s.read(arg, &parsed)
			last := &parsed.Options[len(parsed.Options)-1]
			if !complete && In(s.Values, last.Name) && i+1 < len(args) {
				i++
				last.Value, complete = args[i], true
			}
			afterFlag = !complete
		}
	}
	return parsed
}

func (s Spec) isOption(arg string) bool {
	return len(arg) > 1 && (arg[0] == '-' || s.Style == Windows && arg[0] == '/' && !isPosixPath(arg))
}

// isPosixPath tells /home/x from /s/q, which is two options.
func isPosixPath(arg string) bool {
	name, _, _ := strings.Cut(arg, ":")
	parts := strings.Split(name[1:], "/")
	return len(parts) > 1 && len(parts[0]) > 1
}

// read adds the options in one argument, and reports whether the last has its value.
func (s Spec) read(arg string, parsed *Parsed) (hasValue bool) {
	var name, value string
	switch {
	case s.Style == Windows || s.Style == Cmdlet:
		name, value, hasValue = strings.Cut(arg, ":")
		name = strings.ToLower(name)
		for s.Style == Windows && strings.LastIndexByte(name, '/') > 0 {
			at := strings.LastIndexByte(name, '/')
			parsed.Options = append(parsed.Options, Option{Name: name[at:]})
			name = name[:at]
		}
	case s.Style == Words:
		name, value, hasValue = strings.Cut("-"+strings.TrimLeft(arg, "-"), "=")
	case strings.HasPrefix(arg, "--"):
		name, value, hasValue = strings.Cut(arg, "=")
	default:
		return s.readCluster(arg[1:], parsed)
	}
	parsed.Options = append(parsed.Options, Option{s.unabbreviate(name), value})
	return hasValue
}

func (s Spec) readCluster(letters string, parsed *Parsed) (hasValue bool) {
	for i, letter := range letters {
		name := "-" + string(letter)
		if In(s.Values, name) || In(s.Attached, name) {
			value := letters[i+1:]
			parsed.Options = append(parsed.Options, Option{name, strings.TrimPrefix(value, "=")})
			return value != ""
		}
		parsed.Options = append(parsed.Options, Option{Name: name})
	}
	return false
}

// unabbreviate applies only to specs that list Long: most programs take no abbreviations.
func (s Spec) unabbreviate(name string) string {
	if s.Long == "" || In(s.Long, name) || In(s.Values, name) {
		return name
	}
	for full := range strings.FieldsFuncSeq(s.Long+" "+s.Values, isSeparator) {
		if len(name) > 1 && strings.HasPrefix(full, name) {
			return full
		}
	}
	return name
}

// Has reports whether any of the options was given.
func (p Parsed) Has(names string) bool {
	for _, option := range p.Options {
		if In(names, option.Name) {
			return true
		}
	}
	return false
}

// Values returns the value of each use of the options.
func (p Parsed) Values(names string) []string {
	var values []string
	for _, option := range p.Options {
		if In(names, option.Name) {
			values = append(values, option.Value)
		}
	}
	return values
}

// Value returns the value of the last use of the options, or "".
func (p Parsed) Value(names string) string {
	values := p.Values(names)
	if len(values) == 0 {
		return ""
	}
	return values[len(values)-1]
}

// Operand returns one operand, or "" when there are fewer.
func (p Parsed) Operand(i int) string {
	if i < 0 || i >= len(p.Operands) {
		return ""
	}
	return p.Operands[i]
}

// From returns the operands from the i'th on.
func (p Parsed) From(i int) []string { return p.Operands[min(i, len(p.Operands)):] }
