package agent

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"heed/assets"
	"heed/platform/configfile"
)

func deepSeekPlugin(site Site) string  { return filepath.Join(site.Homes.DeepSeek, "heed.mjs") }
func deepSeekPatches(site Site) string { return filepath.Join(site.Homes.DeepSeek, "cordis.patch.yml") }

// deepSeekPatch is the part of one entry of cordis.patch.yml that bears on Heed.
type deepSeekPatch struct {
	ID       string `yaml:"id"`
	Disabled yaml.Node
	Insert   []struct{ ID, Name string }
}

// deepSeekEntry is Heed's entry as one line, so that taking it out moves nothing else.
func deepSeekEntry(site Site) string {
	name := deepSeekPlugin(site)
	if !strings.HasPrefix(name, "/") {
		name = "file:///" + filepath.ToSlash(name) // Node imports a Windows path only as a URL
	}
	return "- insert: [{id: heed, name: " + configfile.TOMLString(name) + "}]"
}

// readDeepSeekPatches returns the entries, and the list that holds them if there is one.
func readDeepSeekPatches(text string) (patches []deepSeekPatch, list *yaml.Node, err error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil || len(document.Content) == 0 {
		return nil, nil, err
	}
	if list = document.Content[0]; list.Kind != yaml.SequenceNode {
		return nil, nil, errors.New("it should hold a list of patches")
	}
	return patches, list, list.Decode(&patches)
}

func insertsHeed(patch deepSeekPatch) bool {
	return slices.ContainsFunc(patch.Insert, func(plugin struct{ ID, Name string }) bool { return plugin.ID == "heed" })
}

// noPatches stands in a file without entries: DeepSeek Harness wants a list there.
const noPatches = "[]"

func (deepSeek) Connect(draft *configfile.Draft, site Site) error {
	if err := draft.Put(deepSeekPlugin(site), assets.Plugin("dsh.mjs", site.Hook)); err != nil {
		return err
	}
	return draft.Edit(deepSeekPatches(site), func(text string) (string, error) {
		patches, list, err := readDeepSeekPatches(text)
		if err != nil || slices.ContainsFunc(patches, insertsHeed) {
			return text, err
		}
		indent := ""
		if len(patches) > 0 {
			indent = strings.Repeat(" ", list.Column-1)
		}
		text = configfile.AppendLines(configfile.RemoveLines(text, noPatches), indent+deepSeekEntry(site))
		if patches, _, _ = readDeepSeekPatches(text); !slices.ContainsFunc(patches, insertsHeed) {
			return "", errors.New(`to add to this list, Heed needs each entry to start with "- " on a line of its own`)
		}
		return text, nil
	})
}

// Disconnect takes the entry out before the plugin: an entry that names a
// missing file stops DeepSeek Harness from starting.
func (deepSeek) Disconnect(draft *configfile.Draft, site Site) error {
	err := draft.Edit(deepSeekPatches(site), func(text string) (string, error) {
		patches, list, err := readDeepSeekPatches(text)
		if err != nil || !slices.ContainsFunc(patches, insertsHeed) {
			return text, err
		}
		text = configfile.RemoveLines(text, strings.Repeat(" ", list.Column-1)+deepSeekEntry(site))
		if patches, _, _ = readDeepSeekPatches(text); slices.ContainsFunc(patches, insertsHeed) {
			return "", errors.New(`the entry with "id: heed" has been rewritten; remove it by hand, then disconnect again`)
		}
		if len(patches) == 0 {
			text = configfile.AppendLines(text, noPatches)
		}
		return text, nil
	})
	if err != nil {
		return err
	}
	return draft.Remove(deepSeekPlugin(site))
}

func (deepSeek) Inspect(site Site, _ []string) (problems []Problem) {
	_ = new(configfile.Draft).Edit(deepSeekPatches(site), func(text string) (string, error) { // a broken file is reported with the connection
		patches, _, err := readDeepSeekPatches(text)
		if slices.ContainsFunc(patches, func(patch deepSeekPatch) bool { return patch.ID == "heed" && patch.Disabled.Value == "true" }) {
			problems = append(problems, NewProblem(Unguarded, "hooksOff", "path", deepSeekPatches(site), "key", "disabled"))
		}
		return text, err
	})
	return problems
}
