package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"heed/domain/policy"
	"heed/store/disk"
)

// document is a settings file as written and as understood.
type document struct {
	path string
	text []byte
	// tree has no content when the file is empty or all comments.
	tree     yaml.Node
	settings policy.Settings
	lines    map[string]int
	unknown  []string
}

func parse(path string, text []byte) (*document, error) {
	// yaml.v3 counts the line after a comment twice when lines end in CRLF.
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	d := &document{path: path, text: text, settings: policy.Defaults(), lines: map[string]int{}}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for {
		var tree yaml.Node
		if err := decoder.Decode(&tree); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, fmt.Errorf("%s: %s", path, strings.TrimPrefix(err.Error(), "yaml: "))
		}
		if isNull(tree.Content[0]) {
			continue
		}
		if d.tree.Content != nil {
			return nil, d.errorAt(tree.Line, `a second document starts here; remove the "---" line`)
		}
		d.tree = tree
	}
	if d.tree.Content == nil {
		return d, nil
	}
	return d, d.understand(d.tree.Content[0])
}

func (d *document) understand(root *yaml.Node) error {
	if node := member(root, "version"); node != nil {
		var version int
		if err := d.decode(node, reflect.ValueOf(&version).Elem(), "version"); err != nil {
			return err
		}
		if err := disk.CheckVersion(d.path, version, formatVersion); err != nil {
			return err
		}
	}
	if err := d.decode(root, reflect.ValueOf(&d.settings).Elem(), ""); err != nil {
		return err
	}
	s := &d.settings
	for _, word := range []*string{(*string)(&s.DiscloseOn), &s.ReportMinSeverity, &s.Language, &s.Theme} {
		*word = strings.ToLower(*word)
	}
	var invalid *policy.InvalidError
	if errors.As(s.Validate(), &invalid) {
		return fmt.Errorf("%s: line %d: %w", d.path, d.lines[invalid.Key], invalid)
	}
	return nil
}

// decode fills a value one key at a time, so that an error can name the key. A
// key with no value keeps its default.
func (d *document) decode(node *yaml.Node, into reflect.Value, key string) error {
	d.lines[key] = node.Line
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	switch {
	case isNull(node):
		return nil
	case into.Kind() == reflect.Struct || into.Kind() == reflect.Map:
		return d.decodeMapping(node, into, key)
	case into.Kind() == reflect.Slice && node.Kind == yaml.ScalarNode:
		node = &yaml.Node{Kind: yaml.SequenceNode, Line: node.Line, Content: []*yaml.Node{node}}
	case into.Kind() != reflect.String && into.Kind() != reflect.Slice && node.Kind == yaml.ScalarNode:
		// Quotes and capitals change nothing about a number or a switch.
		node = &yaml.Node{Kind: yaml.ScalarNode, Line: node.Line, Value: strings.ToLower(strings.TrimSpace(node.Value))}
	}
	truncated := into.CanInt() && node.ShortTag() == "!!float" && strings.Trim(node.Value[strings.Index(node.Value, ".")+1:], "0") != ""
	if truncated || node.Decode(into.Addr().Interface()) != nil {
		found := ""
		if node.Kind == yaml.ScalarNode {
			found = fmt.Sprintf(", not %.40q", node.Value)
		}
		return d.errorAt(node.Line, key+" must be "+describe(into.Type())+found)
	}
	return nil
}

func (d *document) decodeMapping(node *yaml.Node, into reflect.Value, key string) error {
	if node.Kind != yaml.MappingNode {
		return d.errorAt(node.Line, strings.TrimSpace(key+` must hold "key: value" lines`))
	}
	seen := map[string]int{}
	for i := 0; i < len(node.Content); i += 2 {
		name, value := node.Content[i], node.Content[i+1]
		folded := strings.ToLower(name.Value)
		if first, twice := seen[folded]; twice {
			return d.errorAt(name.Line, fmt.Sprintf("%s is already set on line %d", name.Value, first))
		}
		seen[folded] = name.Line
		if err := d.decodeMember(name.Value, value, into, key); err != nil {
			return err
		}
	}
	return nil
}

func (d *document) decodeMember(name string, value *yaml.Node, into reflect.Value, parent string) error {
	if parent != "" {
		parent += "."
	}
	if into.Kind() == reflect.Map {
		if into.IsNil() {
			into.Set(reflect.MakeMap(into.Type()))
		}
		entry := reflect.New(into.Type().Elem()).Elem()
		err := d.decode(value, entry, parent+name)
		into.SetMapIndex(reflect.ValueOf(name), entry)
		return err
	}
	for i := range into.NumField() {
		tag, _, _ := strings.Cut(into.Type().Field(i).Tag.Get("yaml"), ",")
		if strings.EqualFold(tag, name) {
			return d.decode(value, into.Field(i), parent+tag)
		}
	}
	if !strings.EqualFold(parent+name, "version") {
		d.unknown = append(d.unknown, parent+name)
	}
	return nil
}

func describe(kind reflect.Type) string {
	switch {
	case kind == reflect.TypeFor[time.Duration]():
		return "a time with its unit, such as 90s or 10m"
	case kind.Kind() == reflect.Bool:
		return "true or false"
	case kind.Kind() == reflect.Slice:
		return "a list of folders"
	case kind.Kind() == reflect.String:
		return "text"
	case kind.Kind() == reflect.Int || kind.Kind() == reflect.Int64:
		return "a whole number"
	}
	return "a number such as 0.5"
}

func (d *document) errorAt(line int, cause string) error {
	return fmt.Errorf("%s: line %d: %s", d.path, line, cause)
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null" }
