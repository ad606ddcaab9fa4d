package snapshots

import (
	"reflect"
	"testing"
	"time"
)

func FuzzPage(f *testing.F) {
	f.Add(Entry{Path: "/p/a\xff", Mode: 0o644, Stamp: Stamp{1, -2, 3, 1 << 63}, Racy: true, Content: Hash{9}}.appendTo(Entry{Path: "/p/l", Link: "a", Gap: TooLarge}.appendTo(nil)))
	f.Fuzz(func(t *testing.T, page []byte) {
		listing, whole := decodePage(nil, page)
		var again []byte
		for _, entry := range listing {
			again = entry.appendTo(again)
		}
		if second, _ := decodePage(nil, again); whole && !reflect.DeepEqual(listing, second) {
			t.Errorf("%+v came back as %+v", listing, second)
		}
	})
}

func TestIDsSortByTimeAndNothingElseIsOne(t *testing.T) {
	now := time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
	if made, valid := TimeOf(NewID(now)); !valid || !made.Equal(now) || NewID(now) >= NewID(now.Add(time.Microsecond)) {
		t.Errorf("%s was made %v", NewID(now), made)
	}
	for _, text := range []string{"", "../../../etc", "+0000000000a", "abc"} {
		if _, valid := TimeOf(text); valid {
			t.Errorf("%q passes for an ID", text)
		}
	}
}
