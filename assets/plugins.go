package assets

import (
	"embed"
	"encoding/json"
	"strings"
)

//go:embed plugins
var plugins embed.FS

// Plugin is the source of an agent's plugin, which relays to the heedctl at hook.
func Plugin(name, hook string) string {
	relay, _ := plugins.ReadFile("plugins/relay.js") // the adapters' tests load every plugin
	own, _ := plugins.ReadFile("plugins/" + name)
	quoted, _ := json.Marshal(hook) // a string always encodes
	return strings.Replace(string(relay), `"heedctl"`, string(quoted), 1) + "\n" + string(own)
}

// IsPlugin reports whether a file's text is one of Heed's plugins.
func IsPlugin(text string) bool { return strings.HasPrefix(text, "// Written by Heed.") }
