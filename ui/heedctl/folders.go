package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"heed/domain/folder"
	"heed/domain/words"
	"heed/store/projects"
	"heed/store/settings"
)

// workFolder is one row of folders list.
type workFolder struct {
	Path string `json:"path"`
	// Scope is "project" or "all".
	Scope   string         `json:"scope"`
	Granted bool           `json:"granted"`
	Refusal folder.Refusal `json:"refusal,omitempty"`
}

func (c *cli) foldersCommand() *cobra.Command {
	var forAll bool
	list := func(*cobra.Command, []string) error { return c.listFolders(forAll) }
	command := &cobra.Command{
		Use:     "folders",
		Short:   "Manage the folders outside the project that agents may write to",
		Example: "  heedctl folders add ~/notes\n  heedctl folders add --all ~/scratch\n  heedctl folders list --json\n  heedctl folders remove ~/notes",
		Args:    cobra.NoArgs,
		RunE:    list,
	}
	command.PersistentFlags().BoolVar(&forAll, "all", false, "use the list for all projects")
	command.AddCommand(&cobra.Command{
		Use: "list", Short: "List the work folders", Example: "  heedctl folders list --json", Args: cobra.NoArgs, RunE: list,
	}, &cobra.Command{
		Use: "add DIR...", Short: "Let agents write to a folder", Example: "  heedctl folders add ../shared-lib",
		Args:              needs(1, -1, "a folder"),
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE:              func(_ *cobra.Command, args []string) error { return c.changeFolders(forAll, args, c.addFolder) },
	}, &cobra.Command{
		Use: "remove DIR...", Short: "Take a folder back, from the next call", Example: "  heedctl folders remove ../shared-lib",
		Args: needs(1, -1, "a folder"),
		ValidArgsFunction: func(*cobra.Command, []string, string) (paths []string, _ cobra.ShellCompDirective) {
			listed, _ := c.workFolders(forAll) // completion has no way to report an error
			for _, row := range listed {
				paths = append(paths, row.Path)
			}
			return paths, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, args []string) error { return c.changeFolders(forAll, args, c.removeFolder) },
	})
	return command
}

// rootUnless returns the project's root, or "" for all projects.
func (c *cli) rootUnless(forAll bool) (string, error) {
	if forAll {
		return "", nil
	}
	return c.project()
}

func (c *cli) changeFolders(forAll bool, paths []string, change func(root, path string) error) error {
	root, err := c.rootUnless(forAll)
	if err != nil {
		return err
	}
	changed := false
	for _, path := range paths {
		if path == "" {
			err = errors.Join(err, errors.New(c.say("cli.folders.blank")))
			continue
		}
		if path != "~" && !strings.HasPrefix(path, "~/") && !filepath.IsAbs(path) {
			here, _ := filepath.Abs(".") // without one the path stays relative, and is refused
			path = here + string(filepath.Separator) + path
		}
		failure := change(root, path)
		err, changed = errors.Join(err, failure), changed || failure == nil
	}
	if !changed {
		return err
	}
	if failure := c.connector().SyncFolders(root); failure != nil {
		fmt.Fprintln(c.errOut, "heedctl:", words.Visible(c.say("cli.folders.notShared", "cause", failure.Error())))
	}
	if titles := c.connector().NeedRestart(); len(titles) > 0 {
		c.tell("cli.folders.restart", "agents", strings.Join(titles, ", "))
	}
	return err
}

func (c *cli) addFolder(root, path string) error {
	resolved, err := projects.Open(c.heed().Paths).AddFolder(c.heed().Layout, root, path)
	if refused, is := errors.AsType[*projects.RefusedError](err); is {
		return errors.New(c.phrase(refused.Refusal.Message(refused.Path)))
	}
	if err == nil && root == "" {
		c.tell("cli.folders.addedForAll", "path", resolved)
	} else if err == nil {
		c.tell("cli.folders.added", "path", resolved, "project", root)
	}
	return err
}

func (c *cli) removeFolder(root, path string) error {
	resolved, _ := c.heed().Layout.Refuse(path, root)
	err := projects.Open(c.heed().Paths).RemoveFolder(c.heed().Layout, root, path)
	shared, _ := c.workFolders(true) // a broken file grants nothing
	forAll := root != "" && slices.ContainsFunc(shared, func(row workFolder) bool { return row.Path == resolved })
	switch {
	case forAll && (err == nil || errors.Is(err, projects.ErrNotListed)):
		return errors.New(c.say("cli.folders.stillForAll", "path", resolved))
	case errors.Is(err, projects.ErrNotListed):
		return errors.New(c.say("cli.folders.notListed", "path", resolved))
	case err == nil:
		c.tell("cli.folders.removed", "path", resolved)
	}
	return err
}

func (c *cli) workFolders(forAll bool) (rows []workFolder, err error) {
	root, err := c.rootUnless(forAll)
	if err != nil {
		return nil, err
	}
	all, errAll := settings.Open(c.heed().Paths).Load()
	project, errProject := projects.Open(c.heed().Paths).Load(root)
	add := func(scope string, stored []string) {
		for _, path := range stored {
			resolved, refusal := c.heed().Layout.Refuse(path, root)
			if !slices.ContainsFunc(rows, func(row workFolder) bool { return c.heed().Layout.Same(row.Path, resolved) }) {
				rows = append(rows, workFolder{Path: resolved, Scope: scope, Granted: refusal == "", Refusal: refusal})
			}
		}
	}
	add("all", all.WritableDirs)
	add("project", project.WritableDirs)
	return rows, errors.Join(errAll, errProject)
}

func (c *cli) listFolders(forAll bool) error {
	rows, err := c.workFolders(forAll)
	if err != nil {
		return err
	}
	return printList(c, rows, c.say("cli.folders.none"), strings.Split(c.say("cli.folders.header"), "|"), func(row workFolder) []string {
		state := c.say("cli.folders.writable")
		if !row.Granted {
			state = c.phrase(row.Refusal.Short())
		}
		return []string{row.Path, c.say("cli.folders.scope." + row.Scope), state}
	})
}
