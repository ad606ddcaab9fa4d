package slack

import "strings"

// Scopes are all that the bot token needs. None lets it read a message.
var Scopes = []string{"chat:write", "im:write", "files:write", "files:read"}

// NewAppAddress is the page where a manifest is pasted.
const NewAppAddress = "https://api.slack.com/apps?new_app=1"

// Manifest describes the Slack app.
func Manifest() string {
	return `{
  "display_information": {"name": "Heed", "description": "Asks you before a coding agent destroys work"},
  "features": {
    "bot_user": {"display_name": "Heed"},
    "app_home": {"messages_tab_enabled": true, "messages_tab_read_only_enabled": true}
  },
  "oauth_config": {"scopes": {"bot": ["` + strings.Join(Scopes, `", "`) + `"]}},
  "settings": {"socket_mode_enabled": true, "interactivity": {"is_enabled": true}, "token_rotation_enabled": false}
}`
}

// IsMemberID reports text in the form of one person's ID, and not a name, a channel or a list.
func IsMemberID(text string) bool {
	return len(text) >= 9 && len(text) <= 32 && (text[0] == 'U' || text[0] == 'W') &&
		strings.Trim(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") == ""
}
