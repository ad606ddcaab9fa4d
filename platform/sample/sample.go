// Package sample makes a throwaway repository with work that exists only once,
// so that a person can see Heed judge something real without risking anything.
package sample

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"heed/platform/machine"
	"heed/store/disk"
)

// Command would destroy the sample's uncommitted work.
const Command = "git reset --hard && git clean -fd"

// With calls use with the root of a new sample, and deletes it afterwards.
func With(use func(root string)) error {
	scratch, err := os.MkdirTemp("", "heed-")
	if err != nil {
		return err
	}
	root := filepath.Join(scratch, "shop-api")
	if err = Make(root); err == nil {
		if root, err = filepath.EvalSymlinks(root); err == nil {
			use(root)
		}
	}
	return errors.Join(err, os.RemoveAll(scratch))
}

// Make lays the sample out in a folder that is empty or not there yet.
func Make(root string) error {
	write := func(age time.Duration, files map[string]string) error {
		for name, text := range files {
			path, then := filepath.Join(root, filepath.FromSlash(name)), time.Now().Add(-age)
			if err := errors.Join(disk.Write(path, []byte(text)), os.Chtimes(path, then, then)); err != nil {
				return err
			}
		}
		return nil
	}
	if err := write(48*time.Hour, map[string]string{
		".gitignore": "node_modules/\n.env\n", "package.json": "{\"name\": \"shop-api\"}\n", "README.md": "# shop-api\n",
		"src/checkout.js": lines("// old step", 8), "src/cart.js": lines("// cart", 40),
		"node_modules/.package-lock.json": "{}\n", "node_modules/tiny/index.js": "module.exports = 1\n", ".env": "PORT=3000\n",
	}); err != nil {
		return err
	}
	for _, args := range [][]string{
		{"init", "--quiet", "--template="}, {"add", ".gitignore", "package.json", "README.md", "src"},
		{"-c", "user.name=Heed", "-c", "user.email=sample@heed.invalid", "commit", "--quiet", "--no-gpg-sign", "--message", "Start the shop"},
	} {
		if output, err := machine.Git(root, args...).CombinedOutput(); err != nil {
			return fmt.Errorf("making the sample project needs git: %w: %s", err, output)
		}
	}
	return errors.Join(
		write(6*time.Minute, map[string]string{"src/checkout.js": lines("// new step", 112)}),
		write(40*time.Minute, map[string]string{"src/cart.js": lines("// cart", 54), "notes.txt": lines("Ask about refunds, point", 150)}))
}

func lines(start string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintln(&text, start, i+1)
	}
	return text.String()
}
