package shell

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"heed/domain/program"
)

// maxKeys is how many items an array may have and still be changed by key.
const maxKeys = 1000

// assignArray follows an assignment to an array or to one of its items. One with gaps or unknown keys becomes unknown.
func (r *runner) assignArray(assignment *syntax.Assign, old variable, b *branch) {
	elements := []*syntax.ArrayElem{{Index: assignment.Index, Value: assignment.Value}}
	if assignment.Array != nil {
		elements = assignment.Array.Elems
	}
	array := variable{expand.Variable{Set: true, Kind: expand.Indexed, List: []string{}}, old.origin}
	if old.Kind == expand.Associative {
		array.Kind, array.Map = expand.Associative, map[string]string{}
	}
	// Keeping the items of what is not a known array would lose them, and adding to one item is not followed.
	followed := assignment.Array != nil || !assignment.Append
	if assignment.Append || assignment.Array == nil {
		array.List, followed = append(array.List, old.List...), followed && old.Kind != expand.String
		maps.Copy(array.Map, old.Map)
	}
	for _, element := range elements {
		followed = r.addItem(&array, element, b) && followed
	}
	if !followed || len(array.List) > MaxWords {
		b.setText(assignment.Name.Value, program.Unknown, program.FromListing)
		return
	}
	b.set(assignment.Name.Value, array)
}

func (r *runner) addItem(array *variable, element *syntax.ArrayElem, b *branch) (followed bool) {
	if element.Index == nil {
		items, origins := r.fields([]*syntax.Word{element.Value}, b)
		if array.List = append(array.List, items...); len(origins) > 0 {
			array.origin = program.FromListing
		}
		return array.Kind == expand.Indexed
	}
	key := r.key(element.Index, b)
	value, origin := r.value(element.Value, b)
	array.origin = max(array.origin, origin)
	switch at, err := strconv.Atoi(key); {
	case !program.Known(key) || len(array.Map)+len(array.List) > maxKeys || len(value) > maxValue:
		return false
	case array.Kind == expand.Associative:
		array.Map[key] = value
	case err != nil || at < 0 || at > len(array.List):
		return false
	default:
		array.List = slices.Replace(array.List, at, min(at+1, len(array.List)), value)
	}
	return true
}

// unsetItem follows the removal of a plain key or of the last item. Any other leaves a gap, and the array becomes unknown.
func (b *branch) unsetItem(name, key string) {
	array := b.variables[name]
	_, present := array.Map[key]
	switch last := len(array.List) - 1; {
	case present:
		array.Map = maps.Clone(array.Map)
		delete(array.Map, key)
	case last >= 0 && (key == "-1" || key == strconv.Itoa(last)):
		array.List = array.List[:last:last]
	default:
		b.setText(name, program.Unknown, program.FromListing)
		return
	}
	b.set(name, array)
}

// key reads a subscript as text. The parser takes one such as a-b or src/a for arithmetic.
func (r *runner) key(index syntax.ArithmExpr, b *branch) string {
	if word, isWord := index.(*syntax.Word); isWord {
		return r.literal(word, b)
	}
	if text := r.source(index); text != "" && !strings.ContainsAny(text, "$`'\"\\") {
		return text
	}
	r.arithmetic(index, b)
	return program.Unknown
}

// subscripted spells out the key of an associative array's item, and takes all items where the index is not known.
func (e *expansion) subscripted(param *syntax.ParamExp) syntax.WordPart {
	word, isWord := param.Index.(*syntax.Word)
	if isWord && (word.Lit() == "@" || word.Lit() == "*") {
		return param
	}
	item, unknown := *param, false
	if array := e.Get(param.Param.Value); array.Kind == expand.String && !program.Known(array.Str) {
		item.Index, e.origin = nil, program.FromListing // it may be an array of anything
	} else if array.Kind == expand.Associative {
		key := e.key(param.Index, e.b)
		item.Index, unknown = &syntax.Word{Parts: []syntax.WordPart{&syntax.SglQuoted{Value: key}}}, !program.Known(key)
	} else {
		syntax.Walk(param.Index, func(node syntax.Node) bool {
			if name, is := node.(*syntax.Lit); is {
				unknown = unknown || !program.Known(e.b.variables[name.Value].Str)
			}
			return !unknown
		})
	}
	if unknown && e.single { // all items in one word would be none of them
		return &syntax.Lit{Value: program.Unknown}
	}
	if unknown {
		item.Index, e.origin = &syntax.Word{Parts: []syntax.WordPart{&syntax.Lit{Value: "@"}}}, program.FromListing
	}
	return &item
}

// picksItems reports an expansion of an array or of the parameters.
func picksItems(param *syntax.ParamExp) bool {
	return param.Index != nil || isParameter(param.Param.Value)
}

func isParameter(name string) bool { return strings.IndexAny(name, "123456789@*#") == 0 }
