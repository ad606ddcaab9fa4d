package agent

import (
	"crypto/rand"
	"encoding/json"
	"io"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const (
	// longText is the length from which a payload's string is set aside, and
	// textEnds how much of each end of it the adapter still sees.
	longText = 128 << 10
	textEnds = 16 << 10
)

// Read reads one event. A command's output can be megabytes, and an adapter
// passes over it for each field it looks up, so a long output is decoded once,
// set aside while the rest is parsed, and then put back.
func Read(adapter Adapter, from io.Reader) (Event, error) {
	var payload strings.Builder
	size, err := io.Copy(&payload, io.LimitReader(from, longText))
	if err == nil && size == longText {
		payload.Grow(16 << 20) // memory that is never touched costs nothing, and growing by steps copies it all
		_, err = io.Copy(&payload, io.LimitReader(from, MaxPayload+1-longText))
	}
	if err != nil {
		return Event{}, err
	}
	if payload.Len() >= longText && payload.Len() <= MaxPayload {
		if event, parsed := parseAroundLongText(adapter, payload.String()); parsed {
			return event, nil
		}
	}
	return adapter.Parse(payload.String())
}

// parseAroundLongText reports false unless the long texts belong to a call's result alone.
func parseAroundLongText(adapter Adapter, payload string) (event Event, parsed bool) {
	var rest strings.Builder
	var stubs, texts []string
	gap, copied := rand.Text(), 0
	for from, to := nextString(payload, 0); to > 0; from, to = nextString(payload, to+1) {
		if to-from < longText {
			continue
		}
		text, valid := unescape(payload[from:to])
		if !valid {
			return Event{}, false
		}
		ends := min(textEnds, len(text)/2)
		stub := strings.ToValidUTF8(text[:ends]+gap+strconv.Itoa(from)+text[len(text)-ends:], "")
		quoted, _ := json.Marshal(stub) // a string always can be
		rest.WriteString(payload[copied : from-1])
		rest.Write(quoted)
		stubs, texts, copied = append(stubs, stub), append(texts, text), to+1
	}
	if len(stubs) == 0 {
		return Event{}, false
	}
	event, err := adapter.Parse(rest.String() + payload[copied:])
	others := event
	others.Result.Output = event.Call.Input // which JSON leaves out
	fields, _ := json.Marshal(others)       // it holds only text
	if err != nil || event.Moment != After || strings.Contains(string(fields), gap) {
		return Event{}, false
	}
	for i, stub := range stubs {
		if before, after, found := strings.Cut(event.Result.Output, stub); found {
			event.Result.Output = before + texts[i] + after
		}
	}
	return event, true
}

// nextString finds the inside of the next JSON string. With none, to is 0.
func nextString(payload string, start int) (from, to int) {
	opening := strings.IndexByte(payload[start:], '"')
	if opening < 0 {
		return 0, 0
	}
	from = start + opening + 1
	for to = from; ; to++ {
		quote := strings.IndexByte(payload[to:], '"')
		if quote < 0 {
			return 0, 0
		}
		to += quote
		if backslashes := to - len(strings.TrimRight(payload[:to], `\`)); backslashes%2 == 0 {
			return from, to
		}
	}
}

// unescape copies the runs between escapes whole, where the libraries go byte by byte.
func unescape(raw string) (text string, valid bool) {
	var decoded strings.Builder
	decoded.Grow(len(raw))
	for {
		at := strings.IndexByte(raw, '\\')
		if at < 0 {
			decoded.WriteString(raw)
			return decoded.String(), true
		}
		decoded.WriteString(raw[:at])
		raw = raw[at:]
		if simple := strings.IndexByte(`n"t\r/bf`, raw[1]); simple >= 0 {
			decoded.WriteByte("\n\"\t\\\r/\b\f"[simple])
			raw = raw[2:]
			continue
		}
		first, valid := codeUnit(raw)
		if !valid {
			return "", false
		}
		if raw = raw[6:]; utf16.IsSurrogate(first) {
			second, _ := codeUnit(raw)
			if first = utf16.DecodeRune(first, second); first != utf8.RuneError {
				raw = raw[6:]
			}
		}
		decoded.WriteRune(first)
	}
}

// codeUnit reads a \uXXXX at the start of raw.
func codeUnit(raw string) (unit rune, valid bool) {
	if len(raw) < 6 || raw[:2] != `\u` {
		return 0, false
	}
	value, err := strconv.ParseUint(raw[2:6], 16, 16)
	return rune(value), err == nil
}
