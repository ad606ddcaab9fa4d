package configfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"github.com/tailscale/hujson"
)

// ReadTOML decodes text into a value, naming the line of any fault.
func ReadTOML(text string, into any) error {
	if nesting(text) > maxNesting {
		return fmt.Errorf("it nests more than %d levels deep", maxNesting)
	}
	err := toml.Unmarshal([]byte(text), into)
	if fault, located := errors.AsType[*toml.DecodeError](err); located {
		line, _ := fault.Position()
		return fmt.Errorf("line %d: %s", line, strings.TrimPrefix(err.Error(), "toml: "))
	}
	return err
}

// TOMLString writes text as a TOML string, whose escapes include JSON's.
func TOMLString(text string) string { return string(hujson.String(text)) }

// expression is a table's header or one key and value, by its full key.
type expression struct {
	key        []string
	header     bool
	start, end int
}

func expressions(text string) ([]expression, error) {
	if err := ReadTOML(text, &struct{}{}); err != nil {
		return nil, err
	}
	var parser unstable.Parser
	var found []expression
	var table []string
	for parser.Reset([]byte(text)); parser.NextExpression(); {
		node := parser.Expression()
		next := expression{header: node.Kind != unstable.KeyValue, start: int(node.Raw.Offset), end: int(node.Raw.Offset + node.Raw.Length)}
		if !next.header {
			next.key = slices.Clone(table)
		}
		for parts := node.Key(); parts.Next(); {
			next.key = append(next.key, string(parts.Node().Data))
			if next.header {
				next.start, next.end = int(parts.Node().Raw.Offset), int(parts.Node().Raw.Offset)
			}
		}
		if next.header {
			table = next.key
		}
		found = append(found, next)
	}
	return found, parser.Error()
}

func indexOf(all []expression, header bool, key []string) int {
	return slices.IndexFunc(all, func(e expression) bool { return e.header == header && slices.Equal(e.key, key) })
}

// SetTOML gives a key in a table a value, which is already written as TOML.
func SetTOML(text, value string, key ...string) (string, error) {
	all, err := expressions(text)
	if err != nil {
		return "", err
	}
	table, name := key[:len(key)-1], key[len(key)-1]
	if i := indexOf(all, false, key); i >= 0 {
		old := text[all[i].start:all[i].end]
		afterName := strings.Index(old, name) + len(name)
		equals := afterName + strings.IndexByte(old[afterName:], '=')
		if strings.TrimSpace(old[equals+1:]) == value {
			return text, nil
		}
		text = text[:all[i].start+equals] + "= " + value + text[all[i].end:]
	} else if i := indexOf(all, true, table); i >= 0 {
		rest, after, ended := strings.Cut(text[all[i].end:], "\n")
		if ended {
			rest += "\n"
		}
		text = AppendLines(text[:all[i].end]+rest, name+" = "+value) + after
	} else {
		lines := []string{"", "[" + dotted(table) + "]", name + " = " + value}
		if text == "" {
			lines = lines[1:]
		}
		text = AppendLines(text, lines...)
	}
	if ReadTOML(text, &struct{}{}) != nil {
		return "", fmt.Errorf("%s is written inline or with dotted keys; give it a [table] of its own so that Heed can add %s", dotted(table), name)
	}
	return text, nil
}

// DeleteTOML removes a key, and its table's header if nothing else is under it.
func DeleteTOML(text string, key ...string) (string, error) {
	all, err := expressions(text)
	i := indexOf(all, false, key)
	if err != nil || i < 0 {
		return text, err
	}
	text = cutLines(text, all[i].start, all[i].end)
	if i > 0 && all[i-1].header && (i+1 == len(all) || all[i+1].header) && slices.Equal(all[i-1].key, key[:len(key)-1]) {
		start := strings.LastIndexByte(text[:all[i-1].start], '\n') + 1
		if blank := newlineOf(text); strings.HasSuffix(text[:start], "\n"+blank) {
			start -= len(blank)
		}
		text = cutLines(text, start, all[i-1].end)
	}
	return text, nil
}

func dotted(key []string) string {
	parts := slices.Clone(key)
	for i, part := range parts {
		if strings.Trim(part, "abcdefghijklmnopqrstuvwxyz_") != "" {
			parts[i] = TOMLString(part)
		}
	}
	return strings.Join(parts, ".")
}
