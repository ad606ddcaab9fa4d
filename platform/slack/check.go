package slack

import (
	"context"
	"slices"
	"strings"

	"heed/domain/words"
)

// ProbeFile is well formed, so that Slack looks it up, and is no file's ID.
const ProbeFile = "F0000000000"

// Check is one row of the self-check.
type Check struct {
	// Name is "authentication", "scopes", "files" or "person".
	Name   string
	Passed bool
	Detail words.Phrase
}

// ClassifyProbe judges files.info's answer about ProbeFile by its error code,
// which is empty for success. Passing means that the token reached the method.
func ClassifyProbe(code string) Check {
	switch code {
	case "":
		return Check{"files", true, words.Say("slack.probe.ok")}
	case "file_not_found", "invalid_arguments":
		return Check{"files", true, words.Say("slack.probe." + code)}
	case "missing_scope", "invalid_auth":
		return Check{"files", false, words.Say("slack.probe." + code)}
	}
	return Check{"files", false, words.Say("slack.problem.other", "code", code)}
}

// selfCheck sends no message.
func (r *Relay) selfCheck(ctx context.Context) []Check {
	identity, err := r.client.AuthTestContext(ctx)
	if err != nil {
		return []Check{
			{"authentication", false, explain(err)}, {"scopes", false, words.Say("slack.check.skipped")}, r.probeFiles(ctx),
			{"person", false, words.Say("slack.check.skipped")},
		}
	}
	person := Check{"person", true, words.Say("slack.check.personOK", "user", r.User)}
	if _, err := r.conversation(ctx); err != nil {
		person = Check{"person", false, explain(err)}
	}
	return []Check{
		{"authentication", true, words.Say("slack.check.signedIn", "name", identity.User, "team", identity.Team)},
		checkScopes(identity.Header.Get("X-OAuth-Scopes")), r.probeFiles(ctx), person,
	}
}

func checkScopes(header string) Check {
	granted := strings.Fields(strings.ReplaceAll(header, ",", " "))
	if missing := slices.DeleteFunc(slices.Clone(Scopes), func(scope string) bool { return slices.Contains(granted, scope) }); len(missing) > 0 {
		return Check{"scopes", false, words.Say("slack.check.scopesMissing", "scopes", strings.Join(missing, ", "))}
	}
	return Check{"scopes", true, words.Say("slack.check.scopesOK", "scopes", strings.Join(Scopes, ", "))}
}

func (r *Relay) probeFiles(ctx context.Context) Check {
	_, _, _, err := r.client.GetFileInfoContext(ctx, ProbeFile, 1, 1)
	if err != nil && errorCode(err) == "" {
		return Check{"files", false, explain(err)}
	}
	return ClassifyProbe(errorCode(err))
}
