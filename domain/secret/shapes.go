package secret

import "strings"

// issuers lists how services begin the tokens they issue, and the least number
// of characters that follow.
var issuers = [...]struct {
	prefix string
	rest   int
}{
	{"sk-", 20}, {"sk_live_", 10}, {"sk_test_", 10}, {"rk_live_", 10}, {"whsec_", 16},
	{"ghp_", 20}, {"gho_", 20}, {"ghu_", 20}, {"ghs_", 20}, {"ghr_", 20}, {"github_pat_", 20},
	{"glpat-", 16}, {"glrt-", 16}, {"xoxb-", 10}, {"xoxp-", 10}, {"xoxa-", 10}, {"xoxs-", 10}, {"xoxe-", 10}, {"xapp-", 10},
	{"AKIA", 16}, {"ASIA", 16}, {"AIza", 30}, {"GOCSPX-", 20}, {"ya29.", 20}, {"npm_", 30}, {"pypi-", 30}, {"hf_", 30},
	{"dop_v1_", 30}, {"dckr_pat_", 20}, {"shpat_", 20}, {"SG.", 40}, {"hvs.", 20}, {"gsk_", 30}, {"xai-", 30},
	{"tskey-", 20}, {"lin_api_", 20}, {"sbp_", 30}, {"AGE-SECRET-KEY-", 30},
	{"eyJ", 30}, // a JSON Web Token
}

// issuedToken finds a token that is known by its own shape, wherever it stands.
func issuedToken(text string, word span) span {
	for i := range issuers {
		issuer := &issuers[i]
		if issuer.prefix[0] != text[word.start] || !strings.HasPrefix(text[word.start:], issuer.prefix) {
			continue
		}
		body := word.start + len(issuer.prefix)
		end := skip(text, body, isWordByte)
		for part := 0; part < 4 && end+1 < len(text) && text[end] == '.' && isWordByte(text[end+1]); part++ {
			end = skip(text, end+1, isWordByte)
		}
		if end-body >= issuer.rest && looksRandom(text[body:end]) {
			return span{word.start, end}
		}
	}
	return span{}
}

// looksRandom tells a token from a name such as npm_config_update_notifier.
func looksRandom(text string) bool {
	run := 0
	for i := range len(text) {
		if run++; text[i] == '_' || text[i] == '-' || text[i] == '.' {
			run = 0
		}
		if run >= 16 || run >= 6 && (isDigit(text[i]) || isUpper(text[i]) && isLower(text[i-1])) {
			return true
		}
	}
	return false
}

// privateKey finds the body of a PEM private key, even one that is cut off.
func privateKey(text string, word span) span {
	if !strings.HasSuffix(text[word.start:word.end], "-----BEGIN") {
		return span{}
	}
	const longestLabel = 48
	label, _, closed := strings.Cut(text[word.end:min(len(text), word.end+longestLabel)], "-----")
	if !closed || !strings.Contains(label, "PRIVATE KEY") {
		return span{}
	}
	start := word.end + len(label) + len("-----")
	body, _, _ := strings.Cut(text[start:], "-----END")
	if len(body) < 16 { // a search for the heading
		return span{}
	}
	return span{start, start + len(body)}
}

// inAddress finds the password in scheme://user:password@host, and the key
// that ends a webhook's address.
func inAddress(text string, word span) span {
	if !strings.HasPrefix(text[word.end:], "://") {
		return span{}
	}
	start := word.end + len("://")
	for _, hook := range [...]string{"hooks.slack.com/services/", "discord.com/api/webhooks/"} {
		if strings.HasPrefix(text[start:], hook) {
			return value(text, start+len(hook))
		}
	}
	end := skip(text, start, func(c byte) bool { return c > ' ' && c != '/' && !isQuote(c) })
	at := strings.LastIndexByte(text[start:end], '@')
	if at < 0 {
		return span{}
	}
	colon := strings.IndexByte(text[start:start+at], ':')
	if colon < 0 {
		if at < 20 || !looksRandom(text[start:start+at]) { // a user's name, not a token in its place
			return span{}
		}
	}
	return literal(text, span{start + colon + 1, start + at})
}
