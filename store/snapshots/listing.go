package snapshots

import (
	"encoding/binary"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// Gap says why a listed file has no copy.
type Gap byte

// The gaps. The zero value is none. They are stored, so the order is fixed.
const (
	TooLarge Gap = iota + 1
	NoRoom
	Unreadable
	NotWanted
	// Absent is a path where a restore found nothing.
	Absent
)

// Entry is one file, link or folder of a snapshot.
type Entry struct {
	Path  string
	Mode  fs.FileMode
	Stamp Stamp
	// Racy is set when the file changed so shortly before it was read that
	// another change might leave the same Stamp.
	Racy    bool
	Gap     Gap
	Content Hash
	Link    string
}

// Saved reports whether the entry is a file or link that can be brought back.
func (e Entry) Saved() bool { return e.Gap == 0 && !e.Mode.IsDir() }

// Listing is entries in the order of their paths.
type Listing []Entry

// Sort puts the entries in order and drops repeated paths, keeping the first.
func (l Listing) Sort() Listing {
	slices.SortStableFunc(l, func(a, b Entry) int { return strings.Compare(a.Path, b.Path) })
	return slices.CompactFunc(l, func(a, b Entry) bool { return a.Path == b.Path })
}

// Find looks a path up.
func (l Listing) Find(path string) (Entry, bool) {
	index, found := slices.BinarySearchFunc(l, path, func(entry Entry, path string) int { return strings.Compare(entry.Path, path) })
	if !found {
		return Entry{}, false
	}
	return l[index], true
}

// Listing reads a snapshot's entries.
func (s *Store) Listing(snapshot Snapshot) (Listing, error) {
	listing := make(Listing, 0, min(max(0, snapshot.Files+snapshot.Gaps), 1<<20)*9/8)
	for _, hash := range snapshot.Listing {
		var err error
		if listing, err = s.appendPage(listing, hash); err != nil {
			return nil, err
		}
	}
	return listing, nil
}

func (s *Store) appendPage(listing Listing, hash Hash) (Listing, error) {
	page, err := s.Read(hash)
	if err != nil {
		return nil, err
	}
	listing, whole := decodePage(listing, page)
	if !whole {
		return nil, fmt.Errorf("%w: %s", ErrDamaged, s.objectPath(hash))
	}
	return listing, nil
}

// PutListing stores entries as the snapshot's. They are cut into pages where a
// path says so and not at a count, so that one new file changes only one page.
func (w *Writer) PutListing(snapshot *Snapshot, listing Listing) error {
	var page []byte
	for i, entry := range listing {
		page = entry.appendTo(page)
		if entry.Saved() {
			snapshot.Files, snapshot.Bytes = snapshot.Files+1, snapshot.Bytes+entry.Stamp.Size
		} else if entry.Gap != 0 && entry.Gap != Absent {
			snapshot.Gaps++
		}
		if i == len(listing)-1 || endsPage(entry.Path) {
			hash, err := w.Put(page)
			if err != nil {
				return err
			}
			snapshot.Listing, page = append(snapshot.Listing, hash), page[:0]
		}
	}
	return nil
}

// endsPage is true of one path in 512, by its FNV-1a hash.
func endsPage(path string) bool {
	sum := uint32(2166136261)
	for i := range len(path) {
		sum = (sum ^ uint32(path[i])) * 16777619
	}
	return sum>>8%512 == 0
}

// An entry is stored as nine varints, the path, the link's target and the hash.
func (e Entry) appendTo(page []byte) []byte {
	var racy int64
	if e.Racy {
		racy = 1
	}
	for _, number := range [...]int64{
		int64(len(e.Path)), int64(len(e.Link)), int64(e.Mode), racy, int64(e.Gap),
		e.Stamp.Size, e.Stamp.Modified, e.Stamp.Changed, int64(e.Stamp.Inode),
	} {
		page = binary.AppendVarint(page, number)
	}
	return append(append(append(page, e.Path...), e.Link...), e.Content[:]...)
}

func decodePage(listing Listing, page []byte) (_ Listing, whole bool) {
	for len(page) > 0 {
		var n [9]int64
		for i := range n {
			number, size := binary.Varint(page)
			if size <= 0 {
				return nil, false
			}
			n[i], page = number, page[size:]
		}
		path, link, rest := n[0], n[1], int64(len(page)-len(Hash{}))
		if path < 0 || link < 0 || path > rest || link > rest-path {
			return nil, false
		}
		listing = append(listing, Entry{
			Path: string(page[:path]), Link: string(page[path : path+link]), Content: Hash(page[path+link:]),
			Mode: fs.FileMode(n[2]), Racy: n[3] == 1, Gap: Gap(n[4]), Stamp: Stamp{n[5], n[6], n[7], uint64(n[8])},
		})
		page = page[int(path+link)+len(Hash{}):]
	}
	return listing, true
}
