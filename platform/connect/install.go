package connect

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"heed/platform/agent"
	"heed/platform/configfile"
	"heed/store/disk"
	"heed/store/links"
	"heed/store/paths"
)

// Folder holds the copies of both programs that agents call. A copy outlives a
// rebuild, a deleted checkout and a removed package, and no confined command
// can replace it.
func Folder(where paths.Paths) string { return filepath.Join(where.Data, "bin") }

// Program is a program's file name on this system.
func Program(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}

// Beside finds one of Heed's programs next to the running one, or else on PATH.
func Beside(name string) (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	if resolved, err := filepath.EvalSymlinks(self); err == nil {
		self = resolved
	}
	if path, err := exec.LookPath(filepath.Join(filepath.Dir(self), Program(name))); err == nil {
		return path, nil
	}
	if path, err := exec.LookPath(name); err == nil {
		return path, nil
	}
	return "", fmt.Errorf("%s is neither in %s nor on PATH; `make build` builds both programs", name, filepath.Dir(self))
}

func (c Connector) source() (string, error) {
	if c.Source != "" {
		return c.Source, nil
	}
	return Beside("heedctl")
}

// Refresh brings the agents' copies of the programs up to date, if there are
// any. With a new build, the connected agents get its entries and plugins too.
func (c Connector) Refresh() error {
	if _, err := os.Lstat(c.links.Path); err != nil {
		return nil
	}
	return c.links.Update(func(record *links.Record) error {
		if record.Source == "" {
			return nil
		}
		source, err := c.source()
		if err != nil {
			return err
		}
		upgraded := !sameBuild(source, c.site.Hook)
		if err := c.install(record); err != nil || !upgraded {
			return err
		}
		for _, adapter := range agent.All() {
			var draft configfile.Draft
			if connected, _ := c.Connected(adapter); connected && adapter.Connect(&draft, c.site) == nil { // Statuses reports the others
				err = errors.Join(err, apply(&draft, record))
			}
		}
		return err
	})
}

// FollowPackage refreshes the copies after a system package was upgraded, and
// reports whether the package is gone. It follows no checkout, where an agent
// could write its own hook.
func (c Connector) FollowPackage() (removed bool) {
	record, _ := c.links.Load() // Statuses reports a broken record
	if record.Source == "" || !c.layout.IsSystem(record.Source) {
		return false
	}
	if _, err := os.Stat(record.Source); errors.Is(err, fs.ErrNotExist) {
		return true
	}
	if !sameBuild(record.Source, c.site.Hook) {
		// The new build does it, since it alone knows its entries.
		_ = exec.Command(record.Source, "connect", "--refresh").Run() // the older copy still works, and Statuses says that it is older
	}
	return false
}

func (c Connector) install(record *links.Record) error {
	source, err := c.source()
	if err != nil {
		return err
	}
	folder := Folder(c.paths)
	if err := os.MkdirAll(filepath.Join(folder, agent.ShellsFolder), disk.PrivateFolder); err != nil {
		return err
	}
	if !sameFile(source, c.site.Hook) {
		if err := copyProgram(source, c.site.Hook); err != nil {
			return fmt.Errorf("installing the hook: %w", err)
		}
		record.Source = source
	}
	// A server has heedctl alone.
	if err := copyProgram(filepath.Join(filepath.Dir(source), Program("heed")), filepath.Join(folder, Program("heed"))); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("installing the window: %w", err)
	}
	for _, launcher := range c.launchers() {
		if err := os.Symlink(c.site.Hook, launcher); err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	return nil
}

// launchers are the names under which the hook's program acts as a shell.
func (c Connector) launchers() []string {
	if c.site.Launcher == "" {
		return nil
	}
	shells := filepath.Join(Folder(c.paths), agent.ShellsFolder)
	return []string{c.site.Launcher, filepath.Join(shells, "bash"), filepath.Join(shells, "zsh")}
}

func sameFile(a, b string) bool {
	first, second := statBoth(a, b)
	return first != nil && os.SameFile(first, second)
}

// sameBuild relies on a copy getting its source's time.
func sameBuild(a, b string) bool {
	first, second := statBoth(a, b)
	return first != nil && first.Size() == second.Size() && first.ModTime().Equal(second.ModTime()) && second.Mode().Perm()&0o100 == first.Mode().Perm()&0o100
}

func statBoth(a, b string) (first, second fs.FileInfo) {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	if errFirst != nil || errSecond != nil {
		return nil, nil
	}
	return first, second
}

// copyProgram replaces a program that may be running, and is never seen half written.
func copyProgram(from, to string) error {
	if sameBuild(from, to) {
		return nil
	}
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	info, err := source.Stat()
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a program: %w", from, fs.ErrNotExist)
	}
	fresh, err := os.CreateTemp(filepath.Dir(to), "new-")
	if err != nil {
		return err
	}
	defer os.Remove(fresh.Name())
	_, err = io.Copy(fresh, source)
	if err = errors.Join(err, fresh.Chmod(0o700), fresh.Sync(), fresh.Close(), os.Chtimes(fresh.Name(), time.Time{}, info.ModTime())); err != nil {
		return err
	}
	if runtime.GOOS == "windows" {
		_ = os.Rename(to, to+".old") // a running program can be renamed but not replaced
	}
	return os.Rename(fresh.Name(), to)
}
