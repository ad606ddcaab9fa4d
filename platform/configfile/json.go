package configfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tailscale/hujson"
	"github.com/tidwall/gjson"
)

// Dialect is how much a program forgives in its JSON. Heed forgives no more:
// an agent ignores a file it cannot parse, and Heed's hook with it.
type Dialect bool

// The dialects.
const (
	Strict       Dialect = false
	WithComments Dialect = true
)

// maxNesting keeps a parser that recurses within its stack.
const maxNesting = 200

// JSON is a document being edited. A path is a list of keys, or of indexes in decimal.
type JSON struct {
	root            hujson.Value
	newline, indent string
	edited          bool
}

// EditJSON drafts edits to a file that holds one JSON object.
func (d *Draft) EditJSON(path string, dialect Dialect, edit func(*JSON) error) error {
	return d.Edit(path, func(text string) (string, error) {
		document, err := ParseJSON(text, dialect)
		if err == nil {
			err = edit(document)
		}
		if err != nil || !document.edited {
			return text, err
		}
		return document.root.String(), nil
	})
}

// ReadJSON reads a file that holds one JSON object. A missing file is an empty one.
func ReadJSON(path string, dialect Dialect) (found gjson.Result, err error) {
	err = new(Draft).EditJSON(path, dialect, func(document *JSON) error {
		found = document.Get()
		return nil
	})
	return found, err
}

// ParseJSON reads one object. Blank text is an empty one.
func ParseJSON(text string, dialect Dialect) (*JSON, error) {
	document := &JSON{newline: newlineOf(text), indent: "  "}
	if strings.TrimSpace(text) == "" {
		text = "{}" + document.newline
	}
	if nesting(text) > maxNesting {
		return nil, fmt.Errorf("it nests more than %d levels deep", maxNesting)
	}
	var err error
	if document.root, err = hujson.Parse([]byte(text)); err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "hujson: "))
	}
	object, isObject := document.root.Value.(*hujson.Object)
	if !isObject {
		return nil, errors.New("it does not hold a JSON object")
	}
	if err := checkDialect(text, &document.root, dialect); err != nil {
		return nil, err
	}
	if len(object.Members) > 0 {
		if _, indent, onOwnLine := lastLine(object.Members[0].Name.BeforeExtra); onOwnLine && indent != "" {
			document.indent = indent
		}
	}
	return document, nil
}

// nesting may count brackets in strings, which only errs past any real file's depth.
func nesting(text string) (deepest int) {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '[', '{':
			depth++
			deepest = max(deepest, depth)
		case ']', '}':
			depth = max(depth-1, 0)
		}
	}
	return deepest
}

func checkDialect(text string, root *hujson.Value, dialect Dialect) error {
	line := func(offset int) int { return 1 + strings.Count(text[:offset], "\n") }
	for value := range root.All() {
		if last := lastChild(value); last != nil && last.AfterExtra != nil {
			return fmt.Errorf("line %d: a comma follows the last item, which JSON does not allow", line(last.EndOffset))
		}
	}
	if dialect == Strict {
		if syntax, broken := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage))); broken {
			return fmt.Errorf("line %d: this file may hold only plain JSON, without comments", line(int(syntax.Offset)))
		}
	}
	return nil
}

// Get returns what is at path.
func (j *JSON) Get(path ...string) gjson.Result {
	value := j.find(path)
	if value == nil {
		return gjson.Result{}
	}
	plain := value.Clone()
	plain.Minimize()
	return gjson.Parse(plain.String())
}

func (j *JSON) find(path []string) *hujson.Value {
	value := &j.root
	for _, step := range path {
		if value, _ = child(value, step); value == nil {
			return nil
		}
	}
	return value
}

// child takes the last of two members with one name, as the agents do.
func child(parent *hujson.Value, step string) (*hujson.Value, int) {
	switch composite := parent.Value.(type) {
	case *hujson.Object:
		for i, member := range slices.Backward(composite.Members) {
			if member.Name.Value.(hujson.Literal).String() == step {
				return &composite.Members[i].Value, i
			}
		}
	case *hujson.Array:
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(composite.Elements) {
			return &composite.Elements[i], i
		}
	}
	return nil, 0
}

func lastChild(parent *hujson.Value) *hujson.Value {
	switch composite := parent.Value.(type) {
	case *hujson.Object:
		if n := len(composite.Members); n > 0 {
			return &composite.Members[n-1].Value
		}
	case *hujson.Array:
		if n := len(composite.Elements); n > 0 {
			return &composite.Elements[n-1]
		}
	}
	return nil
}

// lastLine splits space and comments at their last line break.
func lastLine(extra hujson.Extra) (before hujson.Extra, indent string, found bool) {
	i := bytes.LastIndexByte(extra, '\n')
	if i < 0 || len(bytes.TrimSpace(extra[i:])) > 0 {
		return extra, "", false
	}
	return bytes.TrimSuffix(extra[:i], []byte("\r")), string(extra[i+1:]), true
}
