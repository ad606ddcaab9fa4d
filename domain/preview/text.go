package preview

import (
	"fmt"
	"math"
	"path/filepath"
	"strconv"
	"strings"

	"heed/domain/consequence"
	"heed/domain/folder"
	"heed/domain/state"
	"heed/domain/words"
)

// maxLines is how many files and commits the plain text names.
const maxLines = 10

// Text writes the card for a terminal or an agent's own prompt. Nothing in it can hide or move text.
func (c Card) Text(catalogue *words.Catalogue, language words.Language) string {
	say := func(key string, args ...string) string {
		return catalogue.Text(words.Say("card."+key, args...)).In(language)
	}
	var text strings.Builder
	line := func(parts ...string) { text.WriteString(words.VisibleLine(strings.Join(parts, "")) + "\n") }

	line(c.Reason.In(language))
	for _, each := range c.Consequences {
		line("- ", each.Life.In(language))
		line("  ", Grade(each, catalogue, language))
	}
	for _, file := range c.Files[:min(maxLines, len(c.Files))] {
		line("    ", c.Near(file.Path), "  (", say("status."+string(file.Status)), ", ", Extent(file), ")")
	}
	for _, commit := range c.Commits[:min(maxLines, len(c.Commits))] {
		line("    ", commit.ID[:min(7, len(commit.ID))], " ", commit.Subject)
	}
	if more := c.FileCount + c.CommitCount - min(maxLines, len(c.Files)) - min(maxLines, len(c.Commits)); more > 0 {
		line("    ", say("more", "count", strconv.Itoa(more)))
	}
	for _, option := range c.Options {
		if option.Command != "" {
			line(say("safer", "command", option.Command, "loss", option.Loss.In(language)))
		}
	}
	list := func(texts []words.Text) string {
		items := make([]string, len(texts))
		for i, each := range texts {
			items[i] = each.In(language)
		}
		return strings.Join(items, say("comma"))
	}
	line(say("checked", "list", list(c.Checked)))
	if len(c.NotChecked) > 0 {
		line(say("notChecked", "list", list(c.NotChecked)))
	}
	return text.String()
}

// Near writes a path from the project's root, if it lies below it.
func (c Card) Near(path string) string {
	if relative, err := filepath.Rel(c.Project, path); err == nil && folder.Within(c.Project, path) {
		return relative
	}
	return path
}

// Extent is how much of a file is at stake: its changed lines, or its size.
func Extent(file state.File) string {
	if file.Added+file.Removed > 0 {
		return fmt.Sprintf("+%d −%d", file.Added, file.Removed)
	}
	return words.Size(file.Size)
}

// Grade is the line under a consequence: "Your work and data · severe · not recoverable · 90% sure".
func Grade(c consequence.Consequence, catalogue *words.Catalogue, language words.Language) string {
	say := func(key string, args ...string) string {
		return catalogue.Text(words.Say("card."+key, args...)).In(language)
	}
	parts := []string{c.Interest.In(language)}
	if c.Mark != consequence.ValueJudgment {
		parts = append(parts, say("severity."+string(c.Severity)), say("recoverability."+string(c.Recoverability)),
			say("sure", "percent", strconv.Itoa(int(math.Round(c.Confidence*100)))))
	}
	if c.Mark != "" {
		parts = append(parts, say("mark."+string(c.Mark)))
	}
	return strings.Join(parts, " · ")
}
