package projects

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"heed/domain/policy"
)

// rewrite returns the file's text with a change applied, or nil when there is
// nothing to write. Comments and unknown keys stay.
func (d *document) rewrite(change func(*policy.Project) error) ([]byte, error) {
	before, err := treeOf(d.project)
	if err != nil {
		return nil, err
	}
	if err := change(&d.project); err != nil {
		return nil, err
	}
	if err := policy.Defaults().With(d.project.Overrides).Validate(); err != nil {
		return nil, err
	}
	after, err := treeOf(d.project)
	switch {
	case err != nil:
		return nil, err
	case len(d.text) == 0:
		d.tree = after
	case equal(&before, &after):
		return nil, nil
	default:
		apply(&d.tree, &before, &after)
	}
	for _, name := range []string{"version", "root"} {
		if member(&d.tree, name) == nil {
			add(&d.tree, name, *member(&after, name))
		}
	}
	plain := d.tree.IsStandard()
	d.tree.Format()
	if plain {
		d.tree.Standardize() // other programs' JSON parsers can go on reading it
	}
	text := d.tree.Pack()
	if _, err := parse(d.path, text); err != nil {
		return nil, fmt.Errorf("the change was not saved: %w", err)
	}
	return text, nil
}

func treeOf(project policy.Project) (hujson.Value, error) {
	if project.WritableDirs == nil {
		project.WritableDirs = []string{}
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "\t")
	if err := encoder.Encode(stored{Version: formatVersion, Project: project}); err != nil {
		return hujson.Value{}, err
	}
	return hujson.Parse(text.Bytes())
}

// apply changes in written what differs between before and after. Either of
// those is nil for a key that is absent.
func apply(written, before, after *hujson.Value) {
	switch own := written.Value.(type) {
	case *hujson.Object:
		for _, old := range members(before) {
			if name := nameOf(old); member(after, name) == nil {
				if inner := member(written, name); inner != nil && inner.Value.Kind() == '{' {
					if apply(inner, &old.Value, nil); len(members(inner)) > 0 && name == "overrides" {
						continue // it still holds keys that this Heed does not know
					}
				}
				own.Members = slices.DeleteFunc(own.Members, func(m hujson.ObjectMember) bool { return strings.EqualFold(nameOf(m), name) })
			}
		}
		for _, wanted := range members(after) {
			was, inner := member(before, nameOf(wanted)), member(written, nameOf(wanted))
			switch {
			case was != nil && equal(was, &wanted.Value):
			case inner == nil:
				add(written, nameOf(wanted), wanted.Value)
			default:
				apply(inner, was, &wanted.Value)
			}
		}
	case *hujson.Array:
		own.Elements = keep(own.Elements, elements(before), elements(after))
	default:
		written.Value = after.Value
	}
}

// keep returns the wanted elements, each as it was written if it was there before.
func keep(written, before, wanted []hujson.Value) []hujson.Value {
	kept := map[string]hujson.Value{}
	for i := range min(len(written), len(before)) {
		kept[compact(&before[i])] = written[i]
	}
	for i := range wanted {
		if original, found := kept[compact(&wanted[i])]; found {
			wanted[i] = original
		}
	}
	return wanted
}

func add(object *hujson.Value, name string, value hujson.Value) {
	own := object.Value.(*hujson.Object)
	// A comment after the last member stays beside it.
	lead := append(bytes.Clone(bytes.TrimRight(own.AfterExtra, " \t\r\n")), '\n')
	own.AfterExtra = []byte("\n")
	own.Members = append(own.Members, hujson.ObjectMember{Name: hujson.Value{BeforeExtra: lead, Value: hujson.String(name)}, Value: value})
}

func members(value *hujson.Value) []hujson.ObjectMember {
	if value != nil {
		if object, isObject := value.Value.(*hujson.Object); isObject {
			return object.Members
		}
	}
	return nil
}

func elements(value *hujson.Value) []hujson.Value {
	if value != nil {
		if array, isArray := value.Value.(*hujson.Array); isArray {
			return slices.Clone(array.Elements)
		}
	}
	return nil
}

// member ignores letter case, as encoding/json does.
func member(object *hujson.Value, name string) *hujson.Value {
	all := members(object)
	for i := range all {
		if strings.EqualFold(nameOf(all[i]), name) {
			return &all[i].Value
		}
	}
	return nil
}

func nameOf(m hujson.ObjectMember) string { return m.Name.Value.(hujson.Literal).String() }

func equal(a, b *hujson.Value) bool { return compact(a) == compact(b) }

func compact(value *hujson.Value) string {
	small := value.Clone()
	small.Minimize()
	return small.String()
}
