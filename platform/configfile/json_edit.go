package configfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
	"github.com/tidwall/gjson"
)

// Set puts a value at path, making the objects that lead to it. A value that is
// already there, however it is laid out, is left as it is.
func (j *JSON) Set(value any, path ...string) error {
	made, err := j.layOut(value, len(path))
	if err != nil {
		return err
	}
	if old := j.find(path); old != nil {
		if canonical(j.Get(path...)) != canonical(gjson.Parse(made.String())) {
			old.Value, j.edited = made.Value, true
		}
		return nil
	}
	parentPath, name := path[:len(path)-1], path[len(path)-1]
	parent, err := container[*hujson.Object](j, parentPath, json.RawMessage("{}"), "an object")
	if err != nil {
		return err
	}
	made.BeforeExtra = hujson.Extra(" ")
	lead := j.makeRoom(&parent.AfterExtra, len(parent.Members) == 0, len(parentPath))
	parent.Members = append(parent.Members, hujson.ObjectMember{
		Name: hujson.Value{BeforeExtra: lead, Value: hujson.String(name)}, Value: made,
	})
	return nil
}

// Append adds a value to the list at path, making the list if need be.
func (j *JSON) Append(value any, path ...string) error {
	made, err := j.layOut(value, len(path)+1)
	if err != nil {
		return err
	}
	list, err := container[*hujson.Array](j, path, json.RawMessage("[]"), "a list")
	if err != nil {
		return err
	}
	made.BeforeExtra = j.makeRoom(&list.AfterExtra, len(list.Elements) == 0, len(path))
	list.Elements = append(list.Elements, made)
	return nil
}

// Delete removes what is at path, and then each container that this leaves
// empty. Comments stay.
func (j *JSON) Delete(path ...string) {
	if len(path) == 0 || j.find(path) == nil {
		return
	}
	parentPath := path[:len(path)-1]
	parent := j.find(parentPath)
	_, i := child(parent, path[len(path)-1])
	var lead hujson.Extra
	var next, end *hujson.Extra
	switch composite := parent.Value.(type) {
	case *hujson.Object:
		lead, end = composite.Members[i].Name.BeforeExtra, &composite.AfterExtra
		if composite.Members = slices.Delete(composite.Members, i, i+1); i < len(composite.Members) {
			next = &composite.Members[i].Name.BeforeExtra
		}
	case *hujson.Array:
		lead, end = composite.Elements[i].BeforeExtra, &composite.AfterExtra
		if composite.Elements = slices.Delete(composite.Elements, i, i+1); i < len(composite.Elements) {
			next = &composite.Elements[i].BeforeExtra
		}
	}
	if next == nil {
		next = end
	}
	kept, _, _ := lastLine(lead)
	if len(bytes.TrimSpace(kept)) > 0 && !bytes.HasPrefix(bytes.TrimLeft(*next, "\r"), []byte("\n")) {
		kept = lead // a line comment still needs its line break
	}
	*next, j.edited = slices.Concat(kept, *next), true

	if last := lastChild(parent); last != nil {
		*end, last.AfterExtra = slices.Concat(last.AfterExtra, *end), nil // or it would be followed by a comma
	} else if len(bytes.TrimSpace(*end)) == 0 {
		*end = nil
		j.Delete(parentPath...)
	}
}

func container[T hujson.ValueTrimmed](j *JSON, path []string, empty json.RawMessage, kind string) (found T, err error) {
	if j.find(path) == nil || j.Get(path...).Raw == "null" {
		if err := j.Set(empty, path...); err != nil {
			return found, err
		}
	}
	found, fits := j.find(path).Value.(T)
	if !fits {
		return found, fmt.Errorf("%q should be %s", strings.Join(path, "."), kind)
	}
	return found, nil
}

// makeRoom returns what goes before a new last item, given what stands before
// the closing bracket. A comment there stays beside the item it follows.
func (j *JSON) makeRoom(end *hujson.Extra, empty bool, depth int) (lead hujson.Extra) {
	j.edited = true
	itemLine := hujson.Extra(j.newline + strings.Repeat(j.indent, depth+1))
	comments, _, onOwnLine := lastLine(*end)
	switch {
	case onOwnLine:
		*end = (*end)[len(comments):]
		return slices.Concat(comments, itemLine)
	case empty:
		*end = slices.Concat(*end, hujson.Extra(j.newline+strings.Repeat(j.indent, depth)))
	}
	return itemLine
}

func (j *JSON) layOut(value any, depth int) (hujson.Value, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent(strings.Repeat(j.indent, depth), j.indent)
	if err := encoder.Encode(value); err != nil {
		return hujson.Value{}, err
	}
	return hujson.Parse(bytes.ReplaceAll(bytes.TrimSpace(text.Bytes()), []byte("\n"), []byte(j.newline)))
}

func canonical(value gjson.Result) string {
	text, _ := json.Marshal(value.Value()) // what was parsed from JSON can be written as JSON
	return string(text)
}
