package records

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
)

// Salvage returns the record in a line, or nil if the line is foreign or from
// a later version. torn is set when anything but white space was passed over.
func Salvage(line []byte) (record []byte, torn bool) {
	line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
	start := -1
	for from := 0; ; from = start + 1 {
		next := bytes.Index(line[from:], []byte(opening))
		if next < 0 {
			break
		}
		start = from + next
	}
	if start >= 0 {
		return line[start:], start > 0
	}
	var rewritten struct{ Version int } // by a tool that sorts keys or adds spaces
	if json.Unmarshal(line, &rewritten) == nil && rewritten.Version == 1 {
		return line, false
	}
	return nil, len(line) > 0
}

// Decode reads one line. skipped is 1 if some or all of it was not a record.
func Decode[T any](line []byte) (record T, found bool, skipped int) {
	object, torn := Salvage(line)
	found = object != nil && json.Unmarshal(object, &record) == nil
	if torn || object != nil && !found {
		skipped = 1
	}
	return record, found, skipped
}

// Newest yields records from the latest back, until yield returns false. It
// reads no more than it yields, and counts the torn and foreign lines it passed.
func (l Log[T]) Newest(yield func(T) bool) (skipped int, err error) {
	paths, err := l.Files()
	if err != nil {
		return 0, err
	}
	more := true
	for _, path := range paths {
		err := linesBackward(path, func(line []byte) bool {
			record, found, bad := Decode[T](line)
			skipped += bad
			more = !found || yield(record)
			return more
		})
		if !more || err != nil && !errors.Is(err, fs.ErrNotExist) {
			return skipped, err
		}
	}
	return skipped, nil
}

// Latest returns up to limit records that keep accepts, newest first. A nil
// keep accepts all.
func (l Log[T]) Latest(limit int, keep func(T) bool) (latest []T, skipped int, err error) {
	skipped, err = l.Newest(func(record T) bool {
		if (keep == nil || keep(record)) && len(latest) < limit {
			latest = append(latest, record)
		}
		return len(latest) < limit
	})
	return latest, skipped, err
}

const blockSize = 64 << 10

func linesBackward(path string, yield func(line []byte) bool) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	end, err := file.Seek(0, io.SeekEnd)
	var rest []byte // the end of a line that starts in an earlier block
	for err == nil && end > 0 {
		size := min(end, blockSize)
		end -= size
		block := make([]byte, size, int(size)+len(rest))
		if _, err := file.ReadAt(block, end); err != nil {
			return err
		}
		block = append(block, rest...)
		for cut := bytes.LastIndexByte(block, '\n'); cut >= 0; cut = bytes.LastIndexByte(block, '\n') {
			if !yield(block[cut+1:]) {
				return nil
			}
			block = block[:cut]
		}
		rest = block[:min(len(block), MaxRecord)]
	}
	yield(rest)
	return err
}

// Lines yields each finished line from offset on, with its own offset, and
// returns where the next will start. A line is valid only during the call, and
// of one longer than MaxRecord only the end is yielded.
func Lines(file io.ReaderAt, offset int64, yield func(offset int64, line []byte) bool) (next int64, err error) {
	buffer := make([]byte, blockSize)
	for {
		size, err := file.ReadAt(buffer, offset)
		if err != nil && !errors.Is(err, io.EOF) {
			return offset, err
		}
		rest := buffer[:size]
		for {
			line, after, finished := bytes.Cut(rest, []byte{'\n'})
			if !finished {
				break
			}
			if !yield(offset, line) {
				return offset, nil
			}
			offset, rest = offset+int64(len(line))+1, after
		}
		switch {
		case size < len(buffer):
			return offset, nil
		case len(rest) < size:
		case size < 2*MaxRecord:
			buffer = make([]byte, 2*MaxRecord)
		default:
			offset += MaxRecord
		}
	}
}
