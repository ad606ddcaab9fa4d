package files

import (
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"heed/domain/options"
	"heed/domain/program"
)

// findValues are the tests and options of find that take one value.
const findValues = "-name -iname -path -ipath -wholename -iwholename -regex -iregex -lname -ilname -type -xtype -maxdepth -mindepth " +
	"-mtime -mmin -atime -amin -ctime -cmin -newer* -anewer -cnewer -size -perm -user -group -uid -gid -links -inum -samefile " +
	"-fstype -regextype -printf -used"

func (s *search) next() string {
	if len(s.args) == 0 {
		return ""
	}
	word := s.args[0]
	s.args = s.args[1:]
	return word
}

func (s *search) peek(words string) bool { return len(s.args) > 0 && options.In(words, s.args[0]) }

func always(*found) program.Status { return program.Succeeds }

func (s *search) alternatives() test {
	expression := s.sequence()
	for s.peek("-o -or ,") {
		comma, left := s.next() == ",", expression
		right := s.sequence()
		if expression = negated(both(negated(left), negated(right))); comma {
			expression = func(f *found) program.Status { left(f); return right(f) }
		}
	}
	return expression
}

func (s *search) sequence() test {
	expression := test(always)
	for len(s.args) > 0 && !s.peek("-o -or , )") {
		expression = both(expression, s.primary())
	}
	return expression
}

// both runs right wherever left may hold.
func both(left, right test) test {
	return func(f *found) program.Status {
		first := left(f)
		if first == program.Fails {
			return first
		}
		doubtful := f.doubtful
		f.doubtful = doubtful || first == program.Undecided
		second := right(f)
		f.doubtful = doubtful
		return first.And(second)
	}
}

func negated(inner test) test { return func(f *found) program.Status { return inner(f).Not() } }

func (s *search) primary() test {
	s.Depth++
	defer func() { s.Depth-- }()
	if !s.Count() {
		s.args = nil
		return always
	}
	switch word := s.next(); word {
	case "(":
		inner := s.alternatives()
		s.next()
		return inner
	case "!", "-not":
		narrowed := s.narrowed
		inner := s.primary()
		s.narrowed = narrowed
		return negated(inner)
	case "-prune":
		return func(f *found) program.Status { f.pruned = !f.doubtful; return program.Succeeds }
	case "-a", "-and", "-depth", "-xdev", "-mount", "-true", "-follow", "-noleaf", "-daystart":
		return always
	case "-print", "-print0", "-ls", "-delete":
		return s.effect(word, nil)
	case "-printf":
		s.next()
		return s.effect(word, nil)
	case "-fprint", "-fprint0", "-fls":
		return s.effect(word, []string{s.next()})
	case "-fprintf":
		return s.effect(word, []string{s.next(), s.next()})
	case "-exec", "-execdir", "-ok", "-okdir":
		end := slices.IndexFunc(s.args, func(arg string) bool { return arg == ";" || arg == "+" })
		if end < 0 {
			end = len(s.args)
		}
		argv, together := s.args[:end], end < len(s.args) && s.args[end] == "+"
		s.args = s.args[min(end+1, len(s.args)):]
		runs := s.effect(word, argv)
		s.effects[len(s.effects)-1].together = together
		return both(runs, undecided)
	default:
		if options.Like(findValues, word) {
			return s.valued(word, s.next())
		}
		if word == "-empty" {
			return s.empty
		}
		return undecided
	}
}

func undecided(*found) program.Status { return program.Undecided }

func (s *search) effect(word string, argv []string) test {
	e := &effect{word: word, argv: argv}
	s.effects = append(s.effects, e)
	return func(f *found) program.Status {
		e.add(f.shown, f.doubtful)
		return program.Succeeds
	}
}

func (s *search) valued(word, value string) test {
	if !program.Known(value) {
		return undecided
	}
	switch word {
	case "-maxdepth":
		s.maxDepth = depthOf(value)
	case "-mindepth":
		s.minDepth = depthOf(value) % maxFound
	case "-name", "-iname", "-path", "-ipath", "-wholename", "-iwholename":
		s.narrowed = s.narrowed || strings.Trim(value, "*.") != ""
		return matching(word, program.Wildcard(value))
	case "-regex", "-iregex":
		s.narrowed = true
		if !slices.Contains(s.Args, "-regextype") && !slices.Contains(s.Args, "-E") {
			value = program.FromBasic(value, "(){}|")
		}
		return matching(word, "^(?:"+value+")$")
	case "-type":
		return func(f *found) program.Status {
			return program.StatusOf(strings.Contains(value, typeLetter(f.entry.Type())))
		}
	case "-mtime", "-mmin", "-size":
		return s.measuring(word, value)
	case "-newer":
		return s.newerThan(s.World.Lstat(s.Locate(value, true).Text))
	case "-regextype":
	default:
		return undecided
	}
	return always
}

func typeLetter(mode fs.FileMode) string {
	switch {
	case mode.IsDir():
		return "d"
	case mode&fs.ModeSymlink != 0:
		return "l"
	case mode.IsRegular():
		return "f"
	}
	return "?"
}

func matching(word, expression string) test {
	if word[1] == 'i' {
		expression = "(?i)" + expression
	}
	var compiled *regexp.Regexp
	return func(f *found) program.Status {
		if compiled == nil {
			var err error
			if compiled, err = regexp.Compile(expression); err != nil {
				return program.Undecided
			}
		}
		if word == "-name" || word == "-iname" {
			return program.StatusOf(compiled.MatchString(f.shown[strings.LastIndexByte(strings.TrimSuffix(f.shown, "/"), '/')+1:]))
		}
		return program.StatusOf(compiled.MatchString(f.shown))
	}
}

func (s *search) empty(f *found) program.Status {
	if f.entry.IsDir() {
		entries, _ := s.World.List(f.path) // an unreadable folder cannot be emptied either
		return program.StatusOf(len(entries) == 0)
	}
	info := s.World.Lstat(f.path)
	return program.StatusOf(info != nil && info.Size() == 0)
}

// newerThan cannot tell the times of files that earlier steps make.
func (s *search) newerThan(reference fs.FileInfo) test {
	return func(f *found) program.Status {
		info := s.World.Lstat(f.path)
		if reference == nil || info == nil || reference.ModTime().IsZero() || info.ModTime().IsZero() {
			return program.Undecided
		}
		return program.StatusOf(info.ModTime().After(reference.ModTime()))
	}
}

// measuring compares as find does: sizes round up, and ages in days round down.
func (s *search) measuring(word, value string) test {
	number := strings.TrimRight(value, "bckMG")
	wanted, err := strconv.ParseInt(strings.TrimLeft(number, "+-"), 10, 64)
	unit := map[string]int64{"": 512, "b": 512, "c": 1, "k": 1 << 10, "M": 1 << 20, "G": 1 << 30}[value[len(number):]]
	if err != nil || unit == 0 {
		return undecided
	}
	return func(f *found) program.Status {
		info := s.World.Lstat(f.path)
		if info == nil {
			return program.Undecided
		}
		age, measured := s.World.Now.Sub(info.ModTime()), (info.Size()+unit-1)/unit
		switch word {
		case "-mtime":
			measured = int64(age / (24 * time.Hour))
		case "-mmin":
			measured = int64(age / time.Minute)
		}
		return program.StatusOf(value[0] == '+' && measured > wanted || value[0] == '-' && measured < wanted || value[0] > '-' && measured == wanted)
	}
}
