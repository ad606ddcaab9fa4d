package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"heed/domain/words"
	"heed/platform/assembly"
	"heed/platform/guard"
	"heed/store/paths"
	"heed/store/settings"
)

func (c *cli) heed() *assembly.Heed {
	if c.assembled == nil {
		c.assembled = assembly.New(paths.Default())
	}
	return c.assembled
}

// folder is the one a command acts from: --project, or the current folder.
func (c *cli) folder() (string, error) {
	here, err := os.Getwd()
	if err != nil {
		return "", fmt.Errorf("finding the current folder: %w", err)
	}
	dir := c.heed().Layout.Expand(cmp.Or(c.projectDir, here), here)
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return "", errors.New(c.say("cli.noFolder", "path", dir))
	}
	return dir, nil
}

// project is the root of the project around that folder.
func (c *cli) project() (string, error) {
	dir, err := c.folder()
	if err != nil {
		return "", err
	}
	root := c.heed().ProjectAround(dir)
	if root == "" {
		return "", errors.New(c.say("cli.noProject", "path", dir))
	}
	return root, nil
}

func (c *cli) language() words.Language {
	if c.spoken == "" {
		chosen, _ := settings.Open(c.heed().Paths).Load() // a command that needs the file reports it
		c.spoken = guard.Language(chosen)
	}
	return c.spoken
}

func (c *cli) phrase(phrase words.Phrase) string { return c.heed().Words.Text(phrase).In(c.language()) }

// say is a message of the catalogue in the person's language.
func (c *cli) say(key string, args ...string) string { return c.phrase(words.Say(key, args...)) }

// tell prints a message, except where the output is to be JSON.
func (c *cli) tell(key string, args ...string) {
	if !c.json {
		fmt.Fprintln(c.out, words.Visible(c.say(key, args...)))
	}
}
