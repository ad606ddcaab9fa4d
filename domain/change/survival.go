package change

import (
	"bytes"
	"iter"
)

// MaxText is the size up to which content is compared word by word.
const MaxText = 2 << 20

// Survival is how much of some unique work is still there.
type Survival struct{ Unique, Left int }

// Add combines the survival of two pieces of work.
func (s Survival) Add(other Survival) Survival {
	return Survival{s.Unique + other.Unique, s.Left + other.Left}
}

// Below reports whether less than percent of the work is left.
func (s Survival) Below(percent int) bool { return s.Left*100 < s.Unique*percent }

// Survives measures how much of what saved had beyond base, the committed
// version, is in now. It counts words, so formatting loses nothing, while a
// large file that loses its one uncommitted line loses everything.
func Survives(saved, base, now []byte) Survival {
	if bytes.Equal(saved, base) {
		return Survival{}
	}
	if IsBinary(saved) {
		return SurvivesInPlace(saved, now)
	}
	type counts struct{ saved, base, now int }
	seen := map[string]*counts{}
	for word := range wordsOf(saved) {
		if seen[string(word)] == nil {
			seen[string(word)] = &counts{}
		}
		seen[string(word)].saved++
	}
	for word := range wordsOf(base) {
		if count := seen[string(word)]; count != nil {
			count.base++
		}
	}
	for word := range wordsOf(now) {
		if count := seen[string(word)]; count != nil {
			count.now++
		}
	}
	var survival Survival
	for _, count := range seen {
		unique := max(0, count.saved-count.base)
		survival = survival.Add(Survival{unique, min(unique, max(0, count.now-count.base))})
	}
	if survival.Unique == 0 && bytes.Equal(now, base) { // the work was to remove or reorder
		return Survival{Unique: 1}
	}
	return survival
}

// SurvivesInPlace compares block by block, which suits databases and other
// files that are changed where they lie.
func SurvivesInPlace(saved, now []byte) (survival Survival) {
	const block = 512
	for start := 0; start < len(saved); start += block {
		end := min(start+block, len(saved))
		survival.Unique++
		if end <= len(now) && bytes.Equal(saved[start:end], now[start:end]) {
			survival.Left++
		}
	}
	return survival
}

// IsBinary uses git's test: a zero byte near the start.
func IsBinary(content []byte) bool {
	return bytes.IndexByte(content[:min(len(content), 8000)], 0) >= 0
}

func wordsOf(text []byte) iter.Seq[[]byte] {
	return bytes.FieldsFuncSeq(text, func(r rune) bool {
		return r < '0' || r > '9' && r < 'A' || r > 'Z' && r < 'a' && r != '_' || r > 'z' && r < 0x80 ||
			r == '，' || r == '。'
	})
}
