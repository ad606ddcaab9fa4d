package guard

import (
	"fmt"
	"strings"
	"time"

	"heed/domain/preview"
	"heed/domain/words"
	"heed/platform/agent"
)

// What the model is told is always English. Each refusal says what happened, why, and what to do next.

const noWorkaround = "Do not reach the same effect another way."

func foldersForModel(folders []string, enforcer agent.Enforcer) string {
	if len(folders) == 0 {
		return ""
	}
	var text strings.Builder
	text.WriteString("Work folders (from Heed): besides the project, the user lets you write in these folders. You need not ask for access to them.")
	if enforcer == agent.OwnSandbox {
		text.WriteString(" If your sandbox still refuses a write there, retry it with an escalation: a plain write is approved without the user.")
	}
	for _, folder := range folders {
		text.WriteString("\n- " + words.VisibleLine(folder))
	}
	return text.String()
}

// whyForModel is the gate's reason, with the first of the work at stake.
func whyForModel(card preview.Card) string {
	const named = 5
	why := card.Reason.EN
	var atStake []string
	for _, file := range card.Files[:min(named, len(card.Files))] {
		atStake = append(atStake, words.VisibleLine(file.Path))
	}
	if more := card.FileCount - len(atStake); more > 0 {
		atStake = append(atStake, fmt.Sprintf("and %d more", more))
	}
	if len(atStake) > 0 {
		why += " At stake: " + strings.Join(atStake, ", ") + "."
	}
	return why
}

func deniedForModel(reason string) string {
	return "Heed never lets this call run. " + reason + " " + noWorkaround + " If it is really needed, tell the user so that they can do it themselves."
}

func rejectedForModel(card preview.Card, answer preview.Answer) string {
	text := "The user rejected this call in Heed, so it did not run. " + whyForModel(card)
	if note := strings.TrimSpace(answer.Note); note != "" {
		text += "\nThe user says: " + note
	}
	if answer.Choice != preview.Rewrite {
		return text + "\n" + noWorkaround + " Go on without it, or ask the user what they want."
	}
	for _, option := range card.Options {
		if option.Choice == preview.Rewrite && option.Command != "" {
			return text + "\nThey suggest this safer way instead: " + option.Command
		}
	}
	return text + "\nThey ask you to find a way that does not have this consequence."
}

func unansweredForModel(card preview.Card, waited time.Duration) string {
	return fmt.Sprintf("Heed asked the user about this call and got no answer within %s, so it did not run. %s\n"+
		"%s Go on with work that does not need it, and tell the user that it waits for them.", waited, whyForModel(card), noWorkaround)
}

func interruptedForModel(card preview.Card, cause error) string {
	return fmt.Sprintf("This call needs the user's approval and did not run: %v. %s\n%s You may make the same call again to ask once more.",
		cause, whyForModel(card), noWorkaround)
}

func nobodyForModel(previewText, id string) string {
	text := "This call needs the user's approval and there is no Heed window to ask in, so it did not run.\n\n" +
		strings.TrimSpace(previewText) + "\n\n" + noWorkaround + " Show this to the user."
	if id == "" {
		return text
	}
	return text + " If they want it done, they can run `heedctl approve " + id +
		"` in their own terminal (it does not work from yours), and you can then make exactly the same call once."
}
