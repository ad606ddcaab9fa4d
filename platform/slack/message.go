package slack

import (
	"crypto/rand"
	"path/filepath"
	"slices"
	"strings"

	api "github.com/slack-go/slack"

	"heed/domain/preview"
	"heed/domain/secret"
	"heed/domain/words"
)

const (
	// maxText keeps a piece of text within the 3,000 characters of a block, counted as bytes.
	maxText = 2900
	// maxUpload is the most that Slack shows as a snippet.
	maxUpload = 1_000_000
	maxTitle  = 200
)

// letter is a Preview as it may leave the machine: without secrets or hidden characters.
type letter struct {
	title, command, details string
	// backup is what "Back up, then run" costs, if the card offers it.
	backup  string
	backsUp bool
	// masksCode is set when what was masked as a secret could hold a command.
	masksCode bool
	expiresAt int64
}

func writeLetter(card preview.Card, catalogue *words.Catalogue, language words.Language) letter {
	clean := func(text string) string { return words.Visible(secret.Redact(text)) }
	title := slices.DeleteFunc([]string{filepath.Base(card.Project), card.Agent, card.Host}, func(part string) bool { return part == "" || part == "." })
	written := letter{
		title:   cut(clean(strings.Join(title, " · ")), maxTitle),
		command: clean(card.Command), details: clean(strings.TrimSpace(card.Text(catalogue, language))),
	}
	written.masksCode = operators(written.command) != operators(card.Command)
	if !card.Deadline.IsZero() {
		written.expiresAt = card.Deadline.Unix()
	}
	for _, option := range card.Options {
		if option.Choice == preview.SaveAndRun {
			written.backsUp, written.backup = true, cut(clean(option.Loss.In(language)), maxTitle)
		}
	}
	return written
}

func operators(command string) (count int) {
	for _, operator := range []string{"\n", ";", "|", "&", "`", "("} {
		count += strings.Count(command, operator)
	}
	return count
}

func cut(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit-len("…")], "") + "…"
}

func (l letter) fits() bool { return len(l.command) <= maxText && len(l.details) <= maxText }

func (l letter) whole() string { return l.title + "\n\n" + l.details + "\n\n" + l.command + "\n" }

// runnable reports whether Slack may offer to run the call: it can be backed
// up, and the person can read all of it, in the message or at link.
func (l letter) runnable(link string) bool {
	return l.backsUp && !l.masksCode && (l.fits() || link != "" && len(l.whole()) <= maxUpload)
}

// plain is text that Slack does not parse: in rich text, a mention or a link is an element of its own.
func plain(text string) api.RichTextSectionElement {
	return api.NewRichTextSectionTextElement(text, nil)
}

func paragraph(elements ...api.RichTextSectionElement) api.Block {
	return api.NewRichTextBlock("", api.NewRichTextSection(elements...))
}

func bold(text string) api.Block {
	return paragraph(api.NewRichTextSectionTextElement(text, &api.RichTextSectionTextStyle{Bold: true}))
}

// body is the part of a message that stays once it is settled. Slack refuses an empty text.
func (r *Relay) body(p *post) (blocks []api.Block) {
	if p.title != "" {
		blocks = append(blocks, bold(p.title))
	}
	if p.command != "" {
		blocks = append(blocks, api.NewRichTextBlock("", &api.RichTextPreformatted{
			Type: api.RTEPreformatted, Elements: []api.RichTextSectionElement{plain(cut(p.command, maxText))},
		}))
	}
	blocks = append(blocks, paragraph(plain(cut(p.details, maxText))))
	if p.link != "" {
		blocks = append(blocks, paragraph(api.NewRichTextSectionLinkElement(p.link, r.say("slack.message.more"), nil)))
	}
	return blocks
}

func (r *Relay) question(p *post) api.MsgOption {
	button := func(choice preview.Choice) *api.ButtonBlockElement {
		return api.NewButtonBlockElement(string(choice), p.key, api.NewTextBlockObject(api.PlainTextType, r.say("slack.message."+string(choice)), false, false))
	}
	buttons := []api.BlockElement{button(preview.Reject).WithStyle(api.StyleDanger)}
	note := r.say("slack.message.noBackup")
	if p.runnable(p.link) {
		buttons, note = append(buttons, button(preview.SaveAndRun).WithStyle(api.StylePrimary)), r.say("slack.message.backup", "loss", p.backup)
	} else if p.backsUp {
		note = r.say("slack.message.notWhole")
	}
	foot := []api.RichTextSectionElement{plain(note)}
	if p.expiresAt != 0 {
		// A date element shows the time in the reader's own zone.
		foot = append(foot, plain("\n"+r.say("slack.message.deadline")), api.NewRichTextSectionDateElement(p.expiresAt, "{time}", nil, nil))
	}
	return message(r.say("slack.message.waiting"), append(r.body(p), paragraph(foot...), api.NewActionBlock(rand.Text(), buttons...)))
}

func (r *Relay) settled(p *post, ending string) api.MsgOption {
	said := r.say("slack.ending." + ending)
	return message(said, append(r.body(p), bold(said)))
}

// message takes a summary in Heed's own fixed words, since Slack parses that one as markup.
func message(summary string, blocks []api.Block) api.MsgOption {
	return api.MsgOptionCompose(api.MsgOptionText(summary, true), api.MsgOptionBlocks(blocks...),
		api.MsgOptionDisableLinkUnfurl(), api.MsgOptionDisableMediaUnfurl())
}
