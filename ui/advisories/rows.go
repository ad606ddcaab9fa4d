package advisories

import (
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"heed/domain/advisory"
	"heed/domain/sentinel"
	"heed/ui/kit"
)

const rowHeight = 50

// row is a record, or the heading of a family that has so many members.
type row struct {
	advisory.Record
	members int
}

// grouped puts the latest family first, but the sentinel's events last: they come all day, and would bury the rest.
func grouped(records []advisory.Record) (rows []row) {
	var families []string
	members := map[string][]row{}
	for _, record := range records {
		if members[record.Family] == nil && record.Family != advisory.StuckInput {
			families = append(families, record.Family)
		}
		members[record.Family] = append(members[record.Family], row{Record: record})
	}
	if members[advisory.StuckInput] != nil {
		families = append(families, advisory.StuckInput)
	}
	for _, family := range families {
		heading := row{advisory.Record{Failure: advisory.Failure{Family: family}}, len(members[family])}
		rows = append(append(rows, heading), members[family]...)
	}
	return rows
}

func (a *advisories) row(index int) fyne.CanvasObject {
	r, env := a.rows[index], a.env
	if r.members > 0 {
		title := kit.Column(0, kit.Spacer(), kit.Label(env.In(a.titles[r.Family])).Lines(2)).Inset(0, 10, 5, 10)
		return kit.NewTarget(title, func() { a.choose(index + 1) })
	}
	title, facts := filepath.Base(r.Project), []string{agentOf(r.Record), env.Ago(r.Last)}
	switch {
	case r.Family == advisory.StuckInput:
		title, facts = r.Line, slices.Insert(facts, 0, r.Pane)
	case r.Case == advisory.NotGrantable:
		title, facts = env.Short(r.Path), slices.Insert(facts, 0, title)
	case r.Folder != "":
		title, facts = env.Short(r.Folder), slices.Insert(facts, 0, title)
	}
	name := kit.Body(title)
	if r.Unread {
		name = kit.Strong(title)
	}
	if name.Line(); r.Folder != "" {
		name.Path()
	}
	tone, icon := look(r.Record)
	return kit.Row(10, kit.Tile(icon, tone, 28), kit.Grow(kit.Column(0, name, kit.Caption(joined(facts...)).Line())), kit.If(r.Unread, dot())).Pad(0, 10)
}

func joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// look tells a record's state by colour and by shape.
func look(record advisory.Record) (kit.Tone, kit.Icon) {
	switch record.State() {
	case advisory.Cleared, string(sentinel.Submitted), string(sentinel.Resolved):
		return kit.Good, kit.IconDone
	case advisory.NotTold, string(sentinel.Skipped):
		return kit.Muted, kit.IconMinus
	case string(sentinel.Pressed):
		return kit.Accent, kit.IconSend
	}
	return kit.Caution, kit.IconWarning
}
