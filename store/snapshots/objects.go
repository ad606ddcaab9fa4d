package snapshots

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"heed/domain/change"
)

// Hash names an object by its content. The zero value names none.
type Hash [sha256.Size]byte

func (h Hash) String() string { return hex.EncodeToString(h[:]) }

// IsZero reports whether the hash names nothing.
func (h Hash) IsZero() bool { return h == Hash{} }

// MarshalText implements encoding.TextMarshaler.
func (h Hash) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, h[:]), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (h *Hash) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(h)) {
		return fmt.Errorf("%q is not a hash", text)
	}
	_, err := hex.Decode(h[:], text)
	return err
}

// HashOf reads content to its end.
func HashOf(content io.Reader) (Hash, int64, error) {
	sum := sha256.New()
	size, err := io.Copy(sum, content)
	return Hash(sum.Sum(nil)), size, err
}

// ErrDamaged means that a saved copy is missing or no longer what was saved.
var ErrDamaged = errors.New("the saved copy is damaged")

func (s *Store) objectPath(hash Hash) string {
	name := hash.String()
	return filepath.Join(s.dir, "objects", name[:2], name[2:])
}

// OpenObject opens saved content without checking it.
func (s *Store) OpenObject(hash Hash) (*os.File, error) {
	file, err := os.Open(s.objectPath(hash))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w: %s is missing", ErrDamaged, s.objectPath(hash))
	}
	return file, err
}

// Copy writes saved content out. If it is damaged, the error comes at the end.
func (s *Store) Copy(to io.Writer, hash Hash) error {
	file, err := s.OpenObject(hash)
	if err != nil {
		return err
	}
	defer file.Close()
	found, _, err := HashOf(io.TeeReader(file, to))
	if err == nil && found != hash {
		return fmt.Errorf("%w: %s", ErrDamaged, file.Name())
	}
	return err
}

// Read returns a small object, checked.
func (s *Store) Read(hash Hash) ([]byte, error) {
	content, err := os.ReadFile(s.objectPath(hash))
	if errors.Is(err, fs.ErrNotExist) || err == nil && sha256.Sum256(content) != hash {
		return nil, fmt.Errorf("%w: %s", ErrDamaged, s.objectPath(hash))
	}
	return content, err
}

func (s *Store) readJSON(hash Hash, into any) error {
	content, err := s.Read(hash)
	if err != nil {
		return err
	}
	return json.NewDecoder(bytes.NewReader(content)).Decode(into)
}

// Text returns up to change.MaxText bytes of one of the person's files, or a
// link's target. It is nil if there is neither.
func Text(path string) []byte {
	file, _, err := OpenFile(path)
	if err != nil {
		if target, err := os.Readlink(path); err == nil {
			return []byte(target)
		}
		return nil
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, change.MaxText)) // what cannot be read counts as gone
	return text
}
