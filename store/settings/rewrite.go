package settings

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"heed/domain/policy"
)

func nodeOf(settings policy.Settings) *yaml.Node {
	var node yaml.Node
	_ = node.Encode(settings) // every field has a YAML form
	return &node
}

// rewrite returns the file's text with the difference between two settings applied.
func (d *document) rewrite(before, after *yaml.Node) ([]byte, error) {
	var text bytes.Buffer
	if d.tree.Content == nil {
		if comments := bytes.TrimSpace(d.text); len(comments) > 0 {
			text.Write(comments)
			text.WriteByte('\n')
		}
		d.tree = yaml.Node{Kind: yaml.DocumentNode, Content: []*yaml.Node{{Kind: yaml.MappingNode}}}
	}
	root := d.tree.Content[0]
	if member(root, "version") == nil {
		root.Content = append(root.Content, scalar("version"), scalar(strconv.Itoa(formatVersion)))
	}
	apply(root, before, after)
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(&d.tree); err != nil {
		return nil, err
	}
	err := encoder.Close()
	return text.Bytes(), err
}

// apply changes in the written mapping what differs between before and after.
func apply(written, before, after *yaml.Node) {
	for i := 0; i < len(before.Content); i += 2 {
		name := before.Content[i].Value
		if at := index(written, name); at >= 0 && member(after, name) == nil {
			written.Content = slices.Delete(written.Content, at, at+2)
		}
	}
	for i := 0; i < len(after.Content); i += 2 {
		name, wanted := after.Content[i], after.Content[i+1]
		was := member(before, name.Value)
		if was != nil && equal(was, wanted) {
			continue
		}
		if index(written, name.Value) < 0 {
			written.Content = append(written.Content, name, &yaml.Node{})
		}
		replace(member(written, name.Value), was, wanted)
	}
}

func replace(written, was, wanted *yaml.Node) {
	if written.Kind != wanted.Kind || wanted.Kind == yaml.ScalarNode || len(written.Content) == 0 {
		written.Kind, written.Tag, written.Value, written.Style = wanted.Kind, wanted.Tag, wanted.Value, wanted.Style
		written.Content, written.Alias = nil, nil
	}
	switch wanted.Kind {
	case yaml.MappingNode:
		if was == nil {
			was = &yaml.Node{}
		}
		apply(written, was, wanted)
	case yaml.SequenceNode:
		items := slices.Clone(wanted.Content)
		for i, item := range items {
			if at := slices.IndexFunc(written.Content, func(kept *yaml.Node) bool { return equal(kept, item) }); at >= 0 {
				items[i] = written.Content[at] // with its comments
			}
		}
		written.Content = items
	}
}

func index(mapping *yaml.Node, name string) int {
	for i := 0; mapping.Kind == yaml.MappingNode && i < len(mapping.Content); i += 2 {
		if strings.EqualFold(mapping.Content[i].Value, name) {
			return i
		}
	}
	return -1
}

func member(mapping *yaml.Node, name string) *yaml.Node {
	if at := index(mapping, name); at >= 0 {
		return mapping.Content[at+1]
	}
	return nil
}

func equal(a, b *yaml.Node) bool {
	return a.Kind == b.Kind && a.Value == b.Value && slices.EqualFunc(a.Content, b.Content, equal)
}

func scalar(value string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: value} }
