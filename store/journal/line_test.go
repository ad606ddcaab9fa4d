package journal

import (
	"encoding/json"
	"reflect"
	"testing"
	"time"

	"heed/domain/words"
)

func FuzzLineReadsBackLikeMarshal(f *testing.F) {
	f.Add("a \"b\"\n\\ \x00\xff\u2028 文")
	f.Fuzz(func(t *testing.T, text string) {
		entry := Entry{Time: time.Unix(1e9, 5).UTC(), Reason: words.Say("key", "name", text)}
		for _, field := range reflect.ValueOf(&entry).Elem().Fields() {
			if field.Kind() == reflect.String {
				field.SetString(text)
			} else if field.IsZero() {
				t.Fatalf("line must write the new field of type %s", field.Type())
			}
		}
		var got, want Entry
		marshalled, _ := json.Marshal(entry)
		if json.Unmarshal(entry.line(), &got) != nil || json.Unmarshal(marshalled, &want) != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s\nwant %s", entry.line(), marshalled)
		}
	})
}
