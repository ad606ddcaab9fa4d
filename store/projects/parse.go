package projects

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/tailscale/hujson"

	"heed/domain/policy"
	"heed/store/disk"
)

const formatVersion = 1

// stored is the file's shape.
type stored struct {
	Version int `json:"version"`
	policy.Project
}

// document is a project.json as written and as understood. Comments and
// trailing commas are allowed.
type document struct {
	path string
	// text is empty when there is no file yet.
	text    []byte
	tree    hujson.Value
	project policy.Project
}

func readFile(path string) (document, error) {
	text, err := disk.ReadText(path)
	if err != nil {
		return document{path: path}, err
	}
	return parse(path, text)
}

// maxNesting is far above what the format needs, and keeps the parser's stack small.
const maxNesting = 10_000

func parse(path string, text []byte) (document, error) {
	d := document{path: path, text: bytes.TrimRight(text, " \t\r\n")}
	if len(d.text) == 0 {
		return d, nil
	}
	if bytes.Count(text, []byte("["))+bytes.Count(text, []byte("{")) > maxNesting {
		return d, fmt.Errorf("%s holds more than %d lists and objects", path, maxNesting)
	}
	var err error
	if d.tree, err = hujson.Parse(append(d.text[:len(d.text):len(d.text)], '\n')); err != nil {
		return d, fmt.Errorf("%s: %s", path, strings.TrimPrefix(err.Error(), "hujson: "))
	}
	if d.tree.Value.Kind() != '{' {
		return d, d.errorAt(d.tree.StartOffset, "the file must hold one { … } object")
	}
	if err := d.refuseRepeats(); err != nil {
		return d, err
	}
	plain := d.tree.Clone()
	plain.Standardize()
	var file stored
	err = json.Unmarshal(plain.Pack(), &file)
	if newer := disk.CheckVersion(path, file.Version, formatVersion); newer != nil {
		return d, newer
	}
	var mistyped *json.UnmarshalTypeError
	var invalid *policy.InvalidError
	switch {
	case errors.As(err, &mistyped):
		key := strings.TrimPrefix(mistyped.Field, "Project.")
		return d, d.errorAt(int(mistyped.Offset), key+" must be "+describe(mistyped.Type))
	case err != nil:
		return d, fmt.Errorf("%s: %w", path, err)
	case errors.As(policy.Defaults().With(file.Overrides).Validate(), &invalid):
		at := &d.tree
		for name := range strings.SplitSeq("overrides."+invalid.Key, ".") {
			if inner := member(at, name); inner != nil {
				at = inner
			}
		}
		return d, d.errorAt(at.StartOffset, "overrides."+invalid.Error())
	}
	d.project = file.Project
	return d, nil
}

func (d *document) refuseRepeats() error {
	for value := range d.tree.All() {
		object, isObject := value.Value.(*hujson.Object)
		if !isObject {
			continue
		}
		seen := map[string]bool{}
		for _, entry := range object.Members {
			name := strings.ToLower(nameOf(entry))
			if seen[name] {
				return d.errorAt(entry.Name.StartOffset, nameOf(entry)+" is set twice")
			}
			seen[name] = true
		}
	}
	return nil
}

func (d *document) errorAt(offset int, cause string) error {
	line := 1 + bytes.Count(d.text[:min(offset, len(d.text))], []byte("\n"))
	return fmt.Errorf("%s: line %d: %s", d.path, line, cause)
}

func describe(kind reflect.Type) string {
	switch kind.Kind() {
	case reflect.Bool:
		return "true or false, without quotes"
	case reflect.String:
		return "text in quotes"
	case reflect.Slice:
		return "a [ … ] list"
	case reflect.Struct, reflect.Map:
		return "a { … } object"
	case reflect.Int:
		return "a whole number, without quotes"
	}
	return "a number, without quotes"
}

// rootIn finds in a broken file the root that its folder was named for.
func rootIn(text []byte, id string) string {
	_, rest, _ := bytes.Cut(text, []byte(`"root"`))
	_, rest, _ = bytes.Cut(rest, []byte(":"))
	var root string
	if json.NewDecoder(bytes.NewReader(rest)).Decode(&root) != nil || ID(root) != id {
		return ""
	}
	return root
}
