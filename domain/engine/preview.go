package engine

import (
	"cmp"
	"crypto/rand"
	"slices"
	"strconv"
	"strings"

	"heed/domain/action"
	"heed/domain/consequence"
	"heed/domain/gate"
	"heed/domain/preview"
	"heed/domain/state"
	"heed/domain/words"
)

// maxListed is how many files, and how many commits, a card lists.
const maxListed = 200

// Preview puts a call as a question: what it would cost, and what each answer costs.
func (e *Engine) Preview(a *Analysis) preview.Card {
	command := a.Call.Summary()
	card := preview.Card{
		ID: rand.Text(), Project: cmp.Or(e.Places.Project, a.Call.Cwd), Agent: cmp.Or(a.Call.AgentName, a.Call.Agent),
		Cwd: a.Call.Cwd, Command: command, System: a.System, Reason: withoutEcho(e.Words.Text(a.Reason), command),
		Consequences: []consequence.Consequence{}, Folders: a.Folders, Remember: e.remembering(a),
		Deadline: e.Machine().Now.Add(e.Settings.AnswerTimeout),
	}
	// Parsing rules and words takes as long as git does to count lines, so they go side by side.
	go func(types []action.Type) {
		e.Words.Lookup("card.")
		e.Library.With(nil, types)
		e.Words.Lookup("interest.")
	}(a.types())
	stake := gate.AtStake(a.Findings)
	slices.SortStableFunc(stake.Files, func(x, y state.File) int { return cmp.Compare(prominence(x), prominence(y)) })
	card.FileCount, card.CommitCount, card.Bytes = len(stake.Files), len(stake.Commits), stake.Bytes()
	card.Files, card.Commits = stake.Files[:min(maxListed, len(stake.Files))], stake.Commits[:min(maxListed, len(stake.Commits))]
	a.survey.CountLines(card.Files)
	var assessment consequence.Assessment
	if e.Discloses(a) {
		assessment = e.Assess(a)
		card.Consequences = append(card.Consequences, assessment.Selected...)
	}
	card.Checked, card.NotChecked = e.checked(a), e.notChecked(a, assessment)
	card.Options = e.options(a, assessment, stake)
	return card
}

// withoutEcho takes the whole command off the end of a reason, since a card shows it just below.
func withoutEcho(reason words.Text, command string) words.Text {
	if short, echoes := strings.CutSuffix(reason.EN, ": "+command+"."); echoes {
		reason.EN = short + "."
	}
	if short, echoes := strings.CutSuffix(reason.ZH, "："+command+"。"); echoes {
		reason.ZH = short + "。"
	}
	return reason
}

// prominence puts first the files that a person would miss first.
func prominence(file state.File) int {
	if file.Minor() {
		return len(listingOrder)
	}
	return slices.Index(listingOrder, file.Status)
}

var listingOrder = []state.Status{state.Modified, state.Staged, state.Untracked, state.Unversioned, state.Ignored}

func (e *Engine) say(key string, args ...string) words.Text {
	return e.Words.Text(words.Say("card."+key, args...))
}

func (e *Engine) remembering(a *Analysis) (all words.Text) {
	if len(a.Folders) > 0 {
		return all
	}
	for i, effect := range a.Effects {
		if i > 0 {
			all.EN, all.ZH = all.EN+"; ", all.ZH+"；"
		}
		does, place := e.Words.Text(effect.Type.Phrase()), e.Places.Short(effect.Place)
		all.EN, all.ZH = all.EN+does.EN+": "+place, all.ZH+does.ZH+"："+place
	}
	return all
}

// options takes each choice's cost from the most relevant rule that states one about what is asked.
func (e *Engine) options(a *Analysis, assessment consequence.Assessment, stake state.Stake) []preview.Option {
	stated := func(choice preview.Choice) (found []consequence.Option) {
		for _, predicted := range assessment.All {
			if a.Findings[predicted.Finding].Verdict == gate.Allow && a.Verdict != gate.Allow {
				continue
			}
			for _, option := range predicted.Options {
				if option.ID == string(choice) {
					found = append(found, option)
				}
			}
		}
		return found
	}
	offer := func(choice preview.Choice, otherwise words.Text) preview.Option {
		if found := stated(choice); len(found) > 0 {
			return preview.Option{Choice: choice, Loss: found[0].Text()}
		}
		return preview.Option{Choice: choice, Loss: otherwise}
	}
	options := []preview.Option{offer(preview.Reject, e.say("reject")), e.saferWay(a, stated(preview.Rewrite), stake)}
	if a.Verdict == gate.Deny {
		return options
	}
	// One rule speaks of its own part of the work, so what running takes is counted here.
	run, backUp := offer(preview.Run, e.say("run")), offer(preview.SaveAndRun, e.say("saveProject"))
	atStake := len(stake.Files) > 0 || len(stake.Commits) > 0
	onlyWork := !slices.ContainsFunc(a.Findings, func(f gate.Finding) bool {
		return f.Verdict != gate.Allow && (f.Stake.Partial || f.Stake.Unknown != "" || f.Kind != action.RefTarget && f.Kind != action.PathTarget)
	})
	switch {
	case atStake && onlyWork && len(stake.Commits) == 0:
		run.Loss, backUp.Loss = e.say("runFiles", "count", strconv.Itoa(len(stake.Files))), e.say("saveFiles", "size", words.Size(stake.Bytes()))
	case atStake && onlyWork:
		run.Loss, backUp.Loss = e.say("runWork"), e.say("saveWork")
	case atStake:
		backUp.Loss = e.say("savePart")
	}
	if options = append(options, run); atStake || a.savesAll && e.Places.Project != "" {
		options = append(options, backUp)
	}
	return options
}

// saferWay offers the first suggestion whose command passes the gate here and now.
// Where files are at stake it joins suggestions until all of them are kept.
func (e *Engine) saferWay(a *Analysis, stated []consequence.Option, stake state.Stake) preview.Option {
	passes := func(commands ...string) bool {
		safer := a.Call
		safer.Kind, safer.Command, safer.Files = action.ShellCall, strings.Join(commands, " && "), nil
		return e.analyze(safer, a.survey).Verdict == gate.Allow
	}
	var commands []string
	for _, option := range stated {
		usable := option.Command != "" && !strings.ContainsAny(option.Command, "…") && !strings.Contains(option.Command, consequence.Unfilled)
		if !usable || slices.Contains(commands, option.Command) || !passes(append(commands, option.Command)...) {
			continue
		}
		commands = append(commands, option.Command)
		if len(stake.Files) == 0 || a.Call.Kind != action.ShellCall || passes(append(commands, "{ "+a.Call.Command+"\n}")...) {
			return preview.Option{Choice: preview.Rewrite, Loss: option.Text(), Command: strings.Join(commands, " && ")}
		}
	}
	if at := slices.IndexFunc(stated, func(option consequence.Option) bool { return option.Command == "" }); at >= 0 {
		return preview.Option{Choice: preview.Rewrite, Loss: stated[at].Text()}
	}
	return preview.Option{Choice: preview.Rewrite, Loss: e.say("rewrite")}
}

func (e *Engine) checked(a *Analysis) []words.Text {
	checked := []words.Text{e.say("checked.command")}
	for _, collector := range a.Looked() {
		checked = append(checked, e.say("checked."+string(collector)))
	}
	return checked
}

func (e *Engine) notChecked(a *Analysis, assessment consequence.Assessment) []words.Text {
	texts := []words.Text{}
	add := func(text words.Text) {
		if !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	for _, finding := range a.Findings {
		for _, spot := range blindSpots(finding) {
			add(e.say("blind." + spot))
		}
	}
	for _, phrase := range assessment.NotChecked {
		add(e.Words.Text(phrase))
	}
	return texts
}

// blindSpots names what bears on a finding and cannot be seen from this machine.
func blindSpots(f gate.Finding) (spots []string) {
	if f.Stake.Partial {
		spots = append(spots, "partial")
	}
	if f.Stake.Unknown != "" {
		spots = append(spots, string(f.Stake.Unknown))
	}
	if f.Verdict != gate.Allow && len(f.Stake.Files)+len(f.Stake.Commits) > 0 {
		spots = append(spots, "elsewhere")
	}
	switch f.Type {
	case action.Opaque, action.Uninspectable, action.Elevate, action.UnknownTool:
		spots = append(spots, "program")
	case action.DestroyData, action.DeleteVolume, action.DeleteContainer, action.DeleteCluster, action.DeleteCloud, action.EraseDisk:
		spots = append(spots, "contents", "backups")
	case action.Spend, action.Pay, action.Trade:
		spots = append(spots, "balance")
	case action.Kill, action.ChangeService, action.ChangeCluster, action.ChangeCloud, action.Deploy, action.Unpublish, action.GlobalRemove, action.ChangeSecret:
		spots = append(spots, "dependents")
	case action.Publish, action.SendMessage, action.SendSecret, action.Expose, action.GrantAccess:
		spots = append(spots, "audience")
	}
	if f.Unresolved && f.Type != action.Read {
		spots = append(spots, "target")
	}
	return spots
}
