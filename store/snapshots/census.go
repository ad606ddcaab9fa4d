package snapshots

import (
	"errors"
	"os"
	"path/filepath"
	"time"
)

// census knows who uses each object, so that pruning can tell what dropping a
// snapshot would free. Pages and repositories are read once however many share them.
type census struct {
	store     *Store
	dirs      []string
	snapshots []*counted
	objects   map[Hash]*object
	// bytes is the size of the snapshots not dropped and the objects they use.
	bytes int64
}

type counted struct {
	dir, id string
	time    time.Time
	worth   worth
	// repeated is set when the call took nothing and the next snapshot holds the same.
	repeated bool
	dropped  bool
	objects  []*object
}

type object struct {
	size   int64
	stored bool
	users  int
	// parts are the objects that this one names, once opened is set.
	parts  []*object
	opened bool
}

// ownFiles is the size of a snapshot's file and its result.
const ownFiles = 2 * 4096

func (s *Store) takeCensus() (*census, error) {
	c := &census{store: s, objects: map[Hash]*object{}}
	if err := c.findObjects(); err != nil {
		return nil, err
	}
	projects, err := namesIn(s.ProjectsDir())
	for _, project := range projects {
		dir := filepath.Join(s.ProjectsDir(), project)
		if info, statErr := os.Stat(dir); statErr != nil || info.IsDir() { // not a file manager's droppings
			c.dirs = append(c.dirs, dir)
			err = errors.Join(err, c.addProject(dir))
		}
	}
	return c, err
}

func (c *census) findObjects() error {
	top := filepath.Join(c.store.dir, "objects")
	folders, err := namesIn(top)
	for _, folder := range folders {
		entries, _ := os.ReadDir(filepath.Join(top, folder)) // what is not seen is not removed
		for _, entry := range entries {
			var hash Hash
			if info, err := entry.Info(); err == nil && hash.UnmarshalText([]byte(folder+entry.Name())) == nil {
				c.objects[hash] = &object{size: onDisk(info.Size()), stored: true}
			}
		}
	}
	return err
}

func (c *census) addProject(dir string) (err error) {
	whole, named := baseID(dir, wholeBase), baseID(dir, namedBase)
	var next Snapshot
	listErr := eachIn(dir, func(snapshot Snapshot) bool {
		one := &counted{dir: dir, id: snapshot.ID, time: snapshot.Time, worth: worthOf(snapshot)}
		one.repeated = one.worth == tookNothing && snapshot.Result.Harmless == 0 && one.id != whole && one.id != named &&
			next.ID != "" && SameContent(snapshot, next)
		one.objects, err = c.objectsOf(snapshot)
		for _, used := range one.objects {
			c.use(used, 1)
		}
		c.snapshots, c.bytes, next = append(c.snapshots, one), c.bytes+ownFiles, snapshot
		return err == nil
	})
	return errors.Join(listErr, err)
}

func (c *census) objectsOf(snapshot Snapshot) (used []*object, err error) {
	add := func(hash Hash, parts func() ([]Hash, error)) {
		one := c.object(hash)
		if used = append(used, one); one.opened {
			return
		}
		one.opened = true
		hashes, readErr := parts()
		if !errors.Is(readErr, ErrDamaged) { // what a damaged page named is out of reach anyway
			err = errors.Join(err, readErr)
		}
		for _, part := range hashes {
			if one.parts = append(one.parts, c.object(part)); one.users > 0 { // in use as a file's content too
				c.use(c.object(part), 1)
			}
		}
	}
	for _, page := range snapshot.Listing {
		add(page, func() (hashes []Hash, err error) {
			listing, err := c.store.appendPage(nil, page)
			for _, entry := range listing {
				hashes = append(hashes, entry.Content)
			}
			return hashes, err
		})
	}
	for _, saved := range snapshot.Repositories {
		add(saved.State, func() ([]Hash, error) {
			repository, err := c.store.Repository(saved)
			for _, file := range repository.Files {
				repository.Packs = append(repository.Packs, file.Content)
			}
			return repository.Packs, err
		})
	}
	if snapshot.Result != nil {
		used = append(used, c.object(snapshot.Result.All))
	}
	return used, err
}

func (c *census) object(hash Hash) *object {
	if c.objects[hash] == nil {
		c.objects[hash] = &object{}
	}
	return c.objects[hash]
}

// use adds a user to an object, or with -1 takes one away.
func (c *census) use(one *object, step int) {
	before := one.users
	if one.users += step; before == 0 || one.users == 0 {
		c.bytes += int64(step) * one.size
		for _, part := range one.parts {
			c.use(part, step)
		}
	}
}

func (c *census) drop(one *counted) {
	if !one.dropped {
		one.dropped, c.bytes = true, c.bytes-ownFiles
		for _, used := range one.objects {
			c.use(used, -1)
		}
	}
}

// protected is the size of what pinned and approved snapshots use.
func (c *census) protected() (bytes int64) {
	seen := map[*object]bool{}
	var visit func([]*object)
	visit = func(objects []*object) {
		for _, one := range objects {
			if !seen[one] {
				seen[one], bytes = true, bytes+one.size
				visit(one.parts)
			}
		}
	}
	for _, one := range c.snapshots {
		if one.worth >= approved && !one.dropped {
			visit(one.objects)
		}
	}
	return bytes
}
