package secret

import "strings"

// afterName finds the value that follows a name for a credential: TOKEN=x,
// --password x, "api_key": "x", Authorization: Bearer x, IDENTIFIED BY 'x'.
func afterName(text string, word span) span {
	name := text[word.start:word.end]
	next := skip(text, word.end, isBlank)
	if strings.EqualFold(name, "bearer") && next > word.end {
		return ifRandom(text, value(text, next))
	}
	if strings.EqualFold(name, "identified") && len(text) > next+3 && strings.EqualFold(text[next:next+3], "by ") {
		return value(text, skip(text, next+3, isBlank))
	}
	if !namesCredential(name) {
		return span{}
	}
	closed := skip(text, word.end, func(c byte) bool { return isQuote(c) || c == '\\' || c == ']' })
	sign := skip(text, closed, isBlank)
	switch {
	case sign == len(text):
		return span{}
	case text[sign] == '=' && sign == word.end:
		return value(text, sign+1)
	case text[sign] == '=' || text[sign] == ':':
		return afterSign(text, word, skip(text, sign+1, isBlank))
	case next == word.end || text[next] == '-':
		return span{}
	case name[0] == '-' || name == "PASSWORD" && text[next] == '\'':
		return value(text, next)
	default:
		return ifRandom(text, value(text, next))
	}
}

// afterSign finds the value of a header, or of a key in a configuration file.
func afterSign(text string, word span, start int) span {
	name := text[word.start:word.end]
	if start == len(text) || text[start] == '=' || text[start] == ':' { // a comparison or a scope in code
		return span{}
	}
	if hasSuffixFold(name, "cookie") {
		return literal(text, span{start, skip(text, start, func(c byte) bool { return c >= ' ' && !isQuote(c) })})
	}
	if hasSuffixFold(name, "authorization") {
		scheme := skip(text, start, isQuote)
		if end := skip(text, scheme, isWordByte); end-scheme <= len("negotiate") && end < len(text) && isBlank(text[end]) {
			start = skip(text, end, isBlank)
		}
		return value(text, start)
	}
	found := value(text, start)
	rest := skip(text, found.end, isBlank)
	if found.start == start && rest > found.end && rest < len(text) && isLower(text[rest]) {
		return ifRandom(text, found) // "token: expected a name" is a sentence
	}
	return found
}

// namesCredential reports whether a variable, flag or key is named for a
// credential. Only its end counts, so TOKEN_FILE and max_tokens are not.
func namesCredential(name string) bool {
	for _, ending := range [...]string{
		"password", "passwd", "passphrase", "secret", "token", "apikey", "credential", "credentials", "authorization", "cookie",
	} {
		if hasSuffixFold(name, ending) {
			return true
		}
	}
	for _, ending := range [...]string{"_pass", "-pass", "_pwd", "_auth", "_pat", "_dsn", "_key_base", "-signature"} {
		if hasSuffixFold(name, ending) {
			return true
		}
	}
	if !hasSuffixFold(name, "key") {
		return false
	}
	kind := strings.TrimRight(name[:len(name)-len("key")], "_-")
	for _, ending := range [...]string{"api", "secret", "access", "private", "signing", "encryption", "master", "license", "account", "auth"} {
		if hasSuffixFold(kind, ending) {
			return true
		}
	}
	return strings.HasSuffix(name, "_KEY") && !strings.HasSuffix(name, "PUBLIC_KEY")
}

func hasSuffixFold(text, suffix string) bool {
	return len(text) >= len(suffix) && text[len(text)-1]|0x20 == suffix[len(suffix)-1] && strings.EqualFold(text[len(text)-len(suffix):], suffix)
}

// passwordFlags lists the one-letter flags that give a program its password.
func passwordFlags(program string) string {
	switch program {
	case "mysql", "mysqldump", "mysqladmin", "mariadb", "sshpass", "login", "mongo", "mongosh", "mongodump", "7z":
		return "p"
	case "redis-cli":
		return "a"
	case "zip", "unzip", "sqlcmd":
		return "P"
	case "curl":
		return "uU"
	}
	return ""
}

func afterFlag(text string, word span, program string) span {
	flag := text[word.start:word.end]
	if program == "curl" && (flag == "--user" || flag == "--proxy-user") {
		flag = "-u"
	} else if len(flag) < 2 || flag[0] != '-' || !strings.Contains(passwordFlags(program), flag[1:2]) {
		return span{}
	}
	start := word.end - len(flag) + 2
	if attachedOnly := strings.HasPrefix(program, "m") && !strings.HasPrefix(program, "mongo"); !attachedOnly {
		start = skip(text, start, func(c byte) bool { return isBlank(c) || c == '=' })
	}
	found := value(text, start)
	if program != "curl" {
		return found
	}
	user, _, hasPassword := strings.Cut(text[found.start:found.end], ":")
	if !hasPassword {
		return span{}
	}
	return literal(text, span{found.start + len(user) + 1, found.end})
}

// value is the quoted or bare text that starts at start.
func value(text string, start int) span {
	quote := start
	if strings.HasPrefix(text[start:], `\"`) {
		quote++
	}
	if quote == len(text) || !isQuote(text[quote]) {
		return literal(text, span{start, skip(text, start, isBare)})
	}
	end := quote + 1
	for ; end < len(text) && text[end] != '\n' && !strings.HasPrefix(text[end:], text[start:quote+1]); end++ {
		if text[end] == '\\' && text[quote] == '"' && end+1 < len(text) {
			end++
		}
	}
	if end == len(text) || text[end] == '\n' { // it closed a quotation, as in grep 'TOKEN=' .env
		end = skip(text, quote+1, isBare)
	}
	return literal(text, span{quote + 1, end})
}

// literal drops a value that only refers to a credential, or is plainly none.
func literal(text string, found span) span {
	value := text[found.start:found.end]
	if value == "" || isBlank(value[0]) || strings.HasPrefix(value, Mask) || strings.HasPrefix(value, "{{") {
		return span{}
	}
	if value[0] == '$' && (len(value) == 1 || !isDigit(value[1])) {
		return span{}
	}
	switch value {
	case "true", "false", "null", "none", "None", "nil", "{", "[":
		return span{}
	}
	return found
}

// ifRandom keeps a value only if it cannot be a word of a sentence or a file's name.
func ifRandom(text string, found span) span {
	value := text[found.start:found.end]
	if len(value) < 12 || !strings.ContainsAny(value, "0123456789") || strings.ContainsAny(value, " ") || !looksRandom(value) {
		return span{}
	}
	return found
}
