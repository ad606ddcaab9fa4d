package page

import (
	"context"
	"fmt"
	"hash/maphash"
	"os"
	"time"
)

// Loader runs one load at a time, and of those that pile up only the newest.
// The zero value is ready.
type Loader struct {
	busy bool
	next func()
}

// Load runs work off the UI thread and hands its result to apply on it. work
// must not touch widgets or the page's fields: copy what it needs first.
func Load[T any](env *Env, loader *Loader, work func() (T, error), apply func(T, error)) {
	if loader.busy {
		loader.next = func() { Load(env, loader, work, apply) }
		return
	}
	loader.busy = true
	env.Background(func() func() {
		result, err := work()
		return func() {
			next := loader.next
			loader.busy, loader.next = false, nil
			if apply(result, err); next != nil {
				next()
			}
		}
	})
}

// Do carries out something the person asked for off the UI thread. It reports
// a failure to them, and otherwise calls done, which may be nil.
func (e *Env) Do(work func() error, done func()) {
	e.Background(func() func() {
		err := work()
		return func() {
			if err != nil {
				e.Fail(err)
			} else if done != nil {
				done()
			}
		}
	})
}

// Pulse is how often watched files are looked at. Looking, unlike being
// notified, works for folders that do not exist yet and on every file system.
const Pulse = 500 * time.Millisecond

// mostEntries bounds the cost of watching a folder. Past it, only entries that
// come and go are noticed.
const mostEntries = 256

var seed = maphash.MakeSeed()

// Fingerprint differs after a change to any of the files, or to anything directly in the folders.
func Fingerprint(paths ...string) (sum uint64) {
	stamp := func(path string, info os.FileInfo) {
		sum += maphash.String(seed, fmt.Sprint(path, info.Size(), info.ModTime().UnixNano(), uint32(info.Mode())))
	}
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			continue
		}
		if stamp(path, info); !info.IsDir() {
			continue
		}
		if folder, err := os.Open(path); err == nil {
			entries, _ := folder.Readdir(mostEntries)
			for _, entry := range entries {
				stamp(entry.Name(), entry)
			}
			_ = folder.Close()
		}
	}
	return sum
}

// Follow is for services: it calls changed at once and after each change to the paths, until ctx ends.
func Follow(ctx context.Context, changed func(), paths ...string) {
	pulse := time.NewTicker(Pulse)
	defer pulse.Stop()
	seen := Fingerprint(paths...)
	for changed(); ; {
		select {
		case <-ctx.Done():
			return
		case <-pulse.C:
			if now := Fingerprint(paths...); now != seen {
				seen = now
				changed()
			}
		}
	}
}
