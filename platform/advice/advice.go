// Package advice is the advisories' part in a hook: after a call it explains a
// failure once to the model, and before one it may refuse a hopeless retry.
package advice

import (
	"cmp"
	"strings"
	"time"

	"heed/assets"
	"heed/domain/action"
	"heed/domain/advisory"
	"heed/domain/folder"
	"heed/domain/policy"
	"heed/platform/assembly"
	"heed/store/advisories"
)

// Library returns the built-in families. It reads none of them yet.
func Library() *advisory.Library {
	return advisory.NewLibrary(assets.AdvisoryMarks, assets.Advisories())
}

// After takes note of how a call ended, and returns what to tell the model, if
// anything. The text is worth passing on even when there is an error as well.
func After(heed *assembly.Heed, places folder.Map, call action.Call, result advisory.Result) (string, error) {
	if advisory.IsOwnDenial(result.Output) {
		return "", nil
	}
	library, store := Library(), advisories.Open(heed.Paths)
	failures, err := library.Recognize(call, result, advisory.Machine{Map: places, Writable: writable})
	if err != nil {
		return "", err
	}
	if len(failures) == 0 {
		if result.Outcome == advisory.Failed || !store.Watches(call) {
			return "", nil
		}
		return "", store.UpdateSession(call, func(session *advisory.Session) []advisory.Record {
			return session.Succeed(call, result.Output, time.Now())
		})
	}

	seen := advisory.Record{
		Agent: call.Agent, AgentName: call.AgentName, Session: call.Session, Command: call.Summary(),
		Project: cmp.Or(places.Project, call.Cwd),
	}
	var told []string
	err = store.UpdateSession(call, func(session *advisory.Session) (changed []advisory.Record) {
		for _, failure := range failures {
			seen.Failure, seen.Last = failure, time.Now()
			record, tell := session.Observe(call, seen)
			if tell {
				record.Told = library.Explain(record).ForModel(heed.Words, record.Line)
				told = append(told, record.Told)
			}
			changed = append(changed, record)
		}
		return changed
	})
	return strings.Join(told, "\n\n"), err
}

// Before returns the reason to refuse a call under enforceAfter, or "". If the
// refusal cannot be counted it is not made, since nothing would then bound it.
func Before(heed *assembly.Heed, call action.Call, settings policy.Settings) (denial string) {
	store := advisories.Open(heed.Paths)
	if settings.EnforceAfter <= 0 || !store.Watches(call) {
		return ""
	}
	err := store.UpdateSession(call, func(session *advisory.Session) []advisory.Record {
		record, denied := session.Deny(call, settings.EnforceAfter, settings.MaxDenials)
		if !denied {
			return nil
		}
		denial = Library().Explain(record).Denial(heed.Words, record, session.Spent, settings.MaxDenials)
		return []advisory.Record{record}
	})
	if err != nil {
		return ""
	}
	return denial
}
