package advisory

import "strings"

const (
	// MinMark is the shortest a mark may be. It sets how far the scan strides.
	MinMark = 12
	// MaxLine is the longest line that can be a failure.
	MaxLine = 4096
	// maxHits bounds the lines kept for one mark, from the start of the output
	// and again from its last tailBytes.
	maxHits   = 64
	tailBytes = 16 << 10

	gram   = 4
	stride = MinMark - gram + 1
)

// mark is text that every failure of some kind holds, and where it was found.
type mark struct {
	family, text string
	hits         []int
}

func (l *Library) readMarks() []mark {
	marks := make([]mark, 0, strings.Count(l.marks, "\t"))
	for line := range strings.Lines(l.marks) {
		if family, text, found := strings.Cut(strings.TrimRight(line, "\r\n"), "\t"); found {
			marks = append(marks, mark{family: family, text: text})
		}
	}
	return marks
}

// findMarks returns the marks that output holds, in the index's order. It makes
// one pass for all of them: wherever a mark stands, one of its first four-byte
// pieces begins at a multiple of stride, so only those places are looked up.
func (l *Library) findMarks(output string) []mark {
	if len(output) < MinMark {
		return nil
	}
	marks := l.readMarks()
	var suspects [1 << slotBits]uint16 // for each slot, the marks with a piece in it, modulo 16
	for i, m := range marks {
		for at := range stride {
			suspects[slot(m.text[at:])] |= 1 << (i % 16)
		}
	}
	for at := 0; at+gram <= len(output); at += stride {
		for i, set := 0, suspects[slot(output[at:])]; set != 0; i, set = i+1, set>>1 {
			for j := i; set&1 == 1 && j < len(marks); j += 16 {
				marks[j].lookAround(output, at)
			}
		}
	}
	found := marks[:0]
	for _, m := range marks {
		if len(m.hits) > 0 {
			found = append(found, m)
		}
	}
	return found
}

const slotBits = 12

// slot hashes the first four bytes of text.
func slot(text string) uint32 {
	piece := uint32(text[0]) | uint32(text[1])<<8 | uint32(text[2])<<16 | uint32(text[3])<<24
	return piece * 0x9E3779B1 >> (32 - slotBits)
}

// lookAround notes the mark if it begins within the stride that ends at at.
func (m *mark) lookAround(output string, at int) {
	limit := maxHits
	if len(output)-at < tailBytes {
		limit *= 2
	}
	if len(m.hits) >= limit {
		return
	}
	from := max(0, at-stride+1)
	if offset := strings.Index(output[from:min(len(output), at+len(m.text))], m.text); offset >= 0 {
		m.hits = append(m.hits, from+offset)
	}
}

// lineAround returns the line that holds a position, unless it is too long.
func lineAround(output string, at int) (line string, found bool) {
	before, after := output[max(0, at-MaxLine):at], output[at:min(len(output), at+MaxLine)]
	start := at - len(before) + strings.LastIndexAny(before, "\r\n") + 1
	length := strings.IndexAny(after, "\r\n")
	if length < 0 {
		length = len(after)
	}
	line = output[start : at+length]
	return line, len(line) < MaxLine
}
