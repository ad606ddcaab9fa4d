package consequence

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// test is one compiled entry of state_predicates.
type test struct {
	*predicate
	want bool
	// text is the quoted argument and maxAge the max_age one.
	text   string
	maxAge time.Duration
}

// compile reads `name(target, "text", max_age: 7d)`, followed by `== true`, `== false` or nothing.
func compile(source string) (test, error) {
	name, rest, opened := strings.Cut(source, "(")
	closes := strings.LastIndexByte(rest, ')')
	if !opened || closes < 0 {
		return test{}, errors.New("write it as name(target) == true")
	}
	name = strings.ToLower(strings.TrimSpace(name))
	at := slices.IndexFunc(predicates, func(p predicate) bool { return p.name == name })
	if at < 0 {
		return test{}, fmt.Errorf("there is no predicate %s", name)
	}
	compiled := test{predicate: &predicates[at]}
	switch strings.ToLower(strings.Join(strings.Fields(rest[closes+1:]), "")) {
	case "", "==true", "!=false":
		compiled.want = true
	case "==false", "!=true":
	default:
		return test{}, errors.New("only == true or == false may follow it")
	}
	return compiled, compiled.readArguments(rest[:closes])
}

func (t *test) readArguments(list string) error {
	if opens := strings.IndexAny(list, `"'`); opens >= 0 {
		closes := strings.LastIndexByte(list, list[opens])
		if closes == opens {
			return errors.New("a quotation mark is not closed")
		}
		t.text, list = list[opens+1:closes], list[:opens]+list[closes+1:]
	}
	for argument := range strings.SplitSeq(list, ",") {
		key, value, _ := strings.Cut(argument, ":")
		switch key = strings.TrimSpace(key); {
		case key == "" || key == "target":
		case key == "max_age" && t.name == "backup.exists":
			var err error
			if t.maxAge, err = parseAge(strings.TrimSpace(value)); err != nil {
				return errors.New("max_age must be a time such as 12h or 7d")
			}
		default:
			return fmt.Errorf("%s takes no argument %s", t.name, key)
		}
	}
	switch {
	case t.takes == "" && t.text != "":
		return fmt.Errorf("%s takes no text", t.name)
	case t.takes != "" && t.text == "":
		return fmt.Errorf("%s needs a quoted argument", t.name)
	case t.takes != "" && t.takes != anyText && slices.ContainsFunc(strings.Split(t.text, "|"), func(word string) bool { return !slices.Contains(strings.Fields(t.takes), word) }):
		return fmt.Errorf("%s takes one of: %s", t.name, t.takes)
	}
	return nil
}

func parseAge(text string) (time.Duration, error) {
	if days, inDays := strings.CutSuffix(text, "d"); inDays {
		count, err := strconv.ParseUint(days, 10, 16)
		return time.Duration(count) * 24 * time.Hour, err
	}
	return time.ParseDuration(text)
}
