package slack_test

import (
	"encoding/json"
	"strings"
	"testing"

	"heed/platform/slack"
	"heed/platform/slack/slacktest"
)

func TestClassifyProbe(t *testing.T) {
	said := map[string]bool{}
	for code, passes := range map[string]bool{
		"": true, "file_not_found": true, "invalid_arguments": true,
		"missing_scope": false, "invalid_auth": false, "fatal_error": false, "not_file_not_found": false,
	} {
		check := slack.ClassifyProbe(code)
		text := catalogue.Text(check.Detail).EN
		if check.Passed != passes || said[text] || text == check.Detail.Key {
			t.Errorf("%q: %+v, %s", code, check, text)
		}
		said[text] = true
	}
}

func TestTheSelfCheckNamesWhatIsWrong(t *testing.T) {
	for name, c := range map[string]struct {
		scopes     []string
		spoil      func(*away)
		rows, says string
	}{
		"healthy":         {slack.Scopes, func(*away) {}, "++++", "Signed in to Northern Shop as heed"},
		"strict about id": {slack.Scopes, func(a *away) { a.Fail("files.info", slacktest.Fault{Code: "invalid_arguments"}) }, "++++", "turned down only"},
		"no files:read":   {slack.Scopes[:3], func(*away) {}, "+--+", "The app lacks files:read."},
		"wrong bot token": {slack.Scopes, func(a *away) { a.config.Tokens.Bot = "xoxb-other" }, "----", "does not accept the bot token (invalid_auth)"},
		"wrong person":    {slack.Scopes, func(a *away) { a.config.User = "U0SOMEONE2" }, "+++-", "user_not_found"},
		"files.info down": {slack.Scopes, func(a *away) { a.Fail("files.info", slacktest.Fault{Status: 503}) }, "++-+", "could not be reached"},
	} {
		t.Run(name, func(t *testing.T) {
			a := prepare(t, c.scopes...)
			c.spoil(a)
			a.start().until("the self-check", func() bool { return len(a.relay.Status().Checks) > 0 })
			var rows, said string
			for _, check := range a.relay.Status().Checks {
				rows, said = rows+map[bool]string{true: "+", false: "-"}[check.Passed], said+catalogue.Text(check.Detail).EN
			}
			if rows != c.rows || !strings.Contains(said, c.says) || len(a.Messages()) > 0 {
				t.Errorf("%s: %s", rows, said)
			}
		})
	}
}

func TestTheSelfCheckRunsOnDemandAndAWrongAppTokenIsNamed(t *testing.T) {
	a := prepare(t, slack.Scopes...)
	a.config.Tokens.App = "xapp-other"
	a.start().until("the refusal", func() bool { return a.relay.Status().State == slack.Refused && a.relay.Status().Passed() })
	if said := catalogue.Text(a.relay.Status().Problem).EN; !strings.Contains(said, "app-level token (invalid_auth)") {
		t.Error(said)
	}
	a.Fail("files.info", slacktest.Fault{Code: "missing_scope"})
	a.relay.Check()
	a.until("the second check", func() bool { return !a.relay.Status().Passed() })
}

func TestTheManifestAsksForSocketModeAndTheScopesThatAreChecked(t *testing.T) {
	var manifest struct {
		OAuth struct {
			Scopes struct{ Bot []string }
		} `json:"oauth_config"`
		Settings struct {
			Socket bool `json:"socket_mode_enabled"`
		}
	}
	err := json.Unmarshal([]byte(slack.Manifest()), &manifest)
	if err != nil || !manifest.Settings.Socket || strings.Join(manifest.OAuth.Scopes.Bot, " ") != "chat:write im:write files:write files:read" {
		t.Errorf("%+v, %v", manifest, err)
	}
}

func TestOnlyOnePersonsIDAndTheRightKindsOfTokenAreTaken(t *testing.T) {
	for text, want := range map[string]string{
		"U012AB3CD": "member", "W012AB3CDEF": "member", "xoxb-1-a": "bot", "xapp-1-A": "app",
		"": "", "@ana": "", "C012AB3CD": "", "U012AB3CD,U045EF6GH": "", "xoxp-1-a": "", "xoxb-": "", "xoxb-1\nb": "",
	} {
		if slack.IsMemberID(text) != (want == "member") || slack.IsBotToken(text) != (want == "bot") || slack.IsAppToken(text) != (want == "app") {
			t.Errorf("%q is not taken for %q", text, want)
		}
	}
}
