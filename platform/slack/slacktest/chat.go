package slacktest

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

// Message is one message as the person sees it.
type Message struct {
	Stamp string
	// Text is all its words, and Links what can be clicked besides Buttons.
	Text    string
	Links   []string
	Buttons []Button
}

// Button is one of a message's buttons.
type Button struct{ Label, Action, Value string }

// Messages lists the conversation, oldest first.
func (s *Server) Messages() []Message {
	return locked(s, func() []Message { return slices.Clone(s.posted) })
}

func (s *Server) chat(method string, form url.Values) (fields, code string) {
	if form.Get("channel") != Channel {
		return "", "channel_not_found"
	}
	if strings.ContainsAny(form.Get("text"), "<>") || strings.Contains(form.Get("text"), "://") || form.Get("link_names") == "1" {
		s.t.Errorf("Slack would find markup in %q", form.Get("text"))
	}
	if method == "chat.postEphemeral" {
		return `"message_ts":"1.000001"`, ""
	}
	blocks := gjson.Parse(form.Get("blocks")).Array()
	message := Message{Stamp: fmt.Sprintf("1800000000.%06d", len(s.posted)+1), Text: form.Get("text") + "\n"}
	valid := len(blocks) <= 50 && len(form.Get("blocks")) < 40000
	for _, block := range blocks {
		valid = message.read(block) && valid
	}
	if !valid {
		s.t.Errorf("invalid blocks, or some that Slack would parse: %.2000s", form.Get("blocks"))
		return "", "invalid_blocks"
	}
	if method == "chat.postMessage" {
		s.posted = append(s.posted, message)
	} else if at := slices.IndexFunc(s.posted, func(m Message) bool { return m.Stamp == form.Get("ts") }); at >= 0 {
		message.Stamp = form.Get("ts")
		s.posted[at] = message
	} else {
		return "", "message_not_found"
	}
	return fmt.Sprintf(`"channel":%q,"ts":%q`, Channel, message.Stamp), ""
}

// read takes in a block or an element. It accepts none that is markup or a mention.
func (m *Message) read(element gjson.Result) (valid bool) {
	within := func(path string, limit int) bool {
		length := utf8.RuneCountInString(element.Get(path).Str)
		return length > 0 && length <= limit
	}
	switch element.Get("type").Str {
	case "rich_text", "rich_text_section", "rich_text_preformatted", "actions":
		inner := element.Get("elements").Array()
		return len(inner) > 0 && !slices.ContainsFunc(inner, func(e gjson.Result) bool { return !m.read(e) })
	case "text":
		m.Text += element.Get("text").Str + "\n"
		return within("text", 3000)
	case "date":
		return element.Get("timestamp").Int() > 0 && within("format", 3000)
	case "link":
		m.Links = append(m.Links, element.Get("url").Str)
		return within("url", 3000)
	case "button":
		m.Buttons = append(m.Buttons, Button{element.Get("text.text").Str, element.Get("action_id").Str, element.Get("value").Str})
		return element.Get("text.type").Str == "plain_text" && within("text.text", 75) && within("action_id", 255) && within("value", 2000)
	}
	return false
}
