package agent

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestALongTextAnywhereInAPayloadReadsAsItWouldWhole(t *testing.T) {
	long := strings.Repeat(`a \"行\" \\ \u001b[0m\ud83d\ude00\n`, longText/24)
	tried := 0
	for _, adapter := range All() {
		files, _ := filepath.Glob(filepath.Join("testdata", adapter.Traits().Name, "post-shell*.json"))
		for _, file := range files {
			data, _ := os.ReadFile(file)
			short := string(data)
			for from, to := nextString(short, 0); to > 0; from, to = nextString(short, to+1) {
				if short[to+1] == ':' {
					continue
				}
				payload := short[:from] + long + short[from:]
				want, wantErr := adapter.Parse(payload)
				if got, err := Read(adapter, strings.NewReader(payload)); !reflect.DeepEqual(got, want) || (err == nil) != (wantErr == nil) {
					t.Errorf("%s, in front of %q: %v, %v", file, short[from:to], err, wantErr)
				}
				tried++
			}
		}
	}
	if tried < 100 {
		t.Errorf("only %d payloads", tried)
	}
}

func FuzzUnescapeAgreesWithTheStandardLibrary(f *testing.F) {
	f.Add(`a\n\"\\\/\u00e9\ud83d\ude00\ud83d\u0041\udc00"`)
	f.Add(`\x\u12"`)
	f.Fuzz(func(t *testing.T, rest string) {
		payload := `"` + rest
		from, to := nextString(payload, 0)
		if to == 0 {
			return
		}
		got, valid := unescape(payload[from:to])
		var want string
		if json.Unmarshal([]byte(payload[:to+1]), &want) == nil && utf8.ValidString(rest) && (!valid || got != want) {
			t.Errorf("%q, want %q", got, want)
		}
	})
}
