package reports

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"heed/domain/calibration"
	"heed/store/disk"
	"heed/store/journal"
	"heed/store/paths"
	"heed/store/records"
)

// stretchBytes is how much of a file one block covers. A log only grows, so all
// but the last stretch of it are read once and cached for good.
const stretchBytes = 2 << 20

// Index keeps a log's table up to date. It is for one goroutine at a time; the
// views it returns never change and may go anywhere.
type Index struct {
	files    func() ([]string, error)
	parse    rowParser
	cacheDir string
	view     View
}

// Index prepares an index of the records. It touches nothing.
func (r Reports) Index(where paths.Paths) *Index {
	return &Index{files: r.Files, parse: parseReport, cacheDir: filepath.Join(where.State, "index-v1", "reports")}
}

// JournalIndex prepares an index of the decisions.
func JournalIndex(where paths.Paths) *Index {
	return &Index{files: journal.Open(where).Files, parse: parseDecision, cacheDir: filepath.Join(where.State, "index-v1", "journal")}
}

// stretch is the lines that start within some bytes of a file.
type stretch struct {
	path       string
	file       fs.FileInfo
	start, end int64
	// last is set for a file's last stretch, and growing for that of the file being appended to.
	last, growing bool
	// key names its cached block.
	key string
}

func (s stretch) sameText(other stretch) bool {
	return s.start == other.start && s.end == other.end && s.last == other.last && os.SameFile(s.file, other.file) &&
		(s.file.Size() > other.file.Size() || s.file.ModTime().Equal(other.file.ModTime()))
}

// Refresh reads what is new. While much is left to parse it calls progress, which
// may be nil, with the newest records so far; progress returns false to give up.
func (x *Index) Refresh(progress func(partial View, share float64) bool) (view View, changed bool, err error) {
	stretches, err := x.stretches()
	if err != nil {
		return x.view, false, err
	}
	view = View{Table: make(calibration.Table, len(stretches)), stretches: stretches}
	for i, one := range stretches {
		if known := slices.IndexFunc(x.view.stretches, one.sameText); known >= 0 {
			view.Table[i], stretches[i].key = x.view.Table[known], x.view.stretches[known].key
		}
	}
	changed = !slices.Equal(view.Table, x.view.Table)
	batch := 4 * runtime.GOMAXPROCS(0)
	for done := 0; done < len(stretches) && changed; done += batch {
		if done > 0 && progress != nil && view.Table[done] == nil &&
			!progress(View{view.Table[:done], stretches[:done]}, float64(done)/float64(len(stretches))) {
			return x.view, false, nil
		}
		var group errgroup.Group
		group.SetLimit(runtime.GOMAXPROCS(0))
		for i := done; i < min(len(stretches), done+batch); i++ {
			if view.Table[i] == nil {
				group.Go(func() (err error) {
					view.Table[i], err = x.load(&stretches[i])
					return err
				})
			}
		}
		if err := group.Wait(); err != nil {
			return x.view, false, err
		}
	}
	if len(stretches) != len(x.view.stretches) {
		x.dropUnused(stretches)
	}
	x.view = view
	return view, changed, nil
}

// stretches divides the log's files up, newest first.
func (x *Index) stretches() (all []stretch, err error) {
	paths, err := x.files()
	for i, path := range paths {
		info, statErr := os.Stat(path)
		if statErr != nil {
			if !errors.Is(statErr, fs.ErrNotExist) {
				err = statErr
			}
			continue
		}
		for start := (info.Size() - 1) / stretchBytes * stretchBytes; start >= 0 && info.Size() > 0; start -= stretchBytes {
			end := min(start+stretchBytes, info.Size())
			last := end == info.Size()
			all = append(all, stretch{path: path, file: info, start: start, end: end, last: last, growing: last && i == 0})
		}
	}
	return all, err
}

func (x *Index) load(s *stretch) (*calibration.Block, error) {
	file, err := os.Open(s.path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if s.growing {
		return x.read(file, *s)
	}
	if s.key, err = keyOf(file, *s); err != nil {
		return nil, err
	}
	cached := filepath.Join(x.cacheDir, s.key)
	data, _ := os.ReadFile(cached) // then it is parsed
	if block := decodeBlock(data); block != nil {
		return block, nil
	}
	block, err := x.read(file, *s)
	if err == nil && os.MkdirAll(x.cacheDir, disk.PrivateFolder) == nil {
		_ = os.WriteFile(cached, encodeBlock(block), disk.PrivateFile) // a full disk only makes the next start slower
	}
	return block, err
}

// keyOf names a stretch by its place and both its ends, so that the name outlives a rotation.
func keyOf(file *os.File, s stretch) (string, error) {
	sum := sha256.New()
	fmt.Fprintln(sum, s.start, s.end, s.last)
	sample := make([]byte, min(2048, s.end-s.start))
	for _, offset := range [...]int64{s.start, s.end - int64(len(sample))} {
		if _, err := file.ReadAt(sample, offset); err != nil {
			return "", err
		}
		sum.Write(sample)
	}
	return hex.EncodeToString(sum.Sum(nil)[:16]), nil
}

func (x *Index) read(file *os.File, s stretch) (*calibration.Block, error) {
	block := &calibration.Block{}
	// From one byte earlier, the first line is the rest of the stretch before.
	straddles := s.start > 0
	next, err := records.Lines(file, max(0, s.start-1), func(offset int64, line []byte) bool {
		if straddles || offset >= s.end {
			straddles = false
			return offset < s.end
		}
		record, torn := records.Salvage(line)
		if record != nil && !x.parse(block, record, uint32(offset-s.start)) || torn {
			block.Skipped++
		}
		return true
	})
	if s.last && next < s.end { // the file ends in the middle of a line
		block.Skipped++
	}
	return &calibration.Block{Names: block.Names, Rows: slices.Clone(block.Rows), Claims: slices.Clone(block.Claims), Skipped: block.Skipped}, err
}

func (x *Index) dropUnused(stretches []stretch) {
	used := map[string]bool{}
	for _, one := range stretches {
		used[one.key] = true
	}
	entries, _ := os.ReadDir(x.cacheDir) // leftovers do no harm
	for _, entry := range entries {
		if !used[entry.Name()] {
			_ = os.Remove(filepath.Join(x.cacheDir, entry.Name()))
		}
	}
}
