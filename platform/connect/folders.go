package connect

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/folder"
	"heed/platform/agent"
	"heed/platform/configfile"
	"heed/platform/machine"
	"heed/store/links"
	"heed/store/projects"
	"heed/store/settings"
)

// errWouldBeCommitted is an agent's file in which this machine's paths do not belong.
var errWouldBeCommitted = errors.New("git would commit it")

// SyncFolders puts a project's work folders in the own settings of each
// connected agent. With an empty root it does so for every project. Call it
// after any change to the work folders.
func (c Connector) SyncFolders(root string) (err error) {
	sharers := slices.DeleteFunc(agent.All(), func(adapter agent.Adapter) bool {
		_, shares := adapter.(agent.FolderSharer)
		connected, _ := c.Connected(adapter) // one that cannot be read is not connected
		return !shares || !connected
	})
	if len(sharers) == 0 {
		return nil
	}
	roots := []string{root}
	if root == "" {
		roots = c.allRoots()
	}
	return c.sync(sharers, roots)
}

// allRoots includes projects that have left the list with folders still shared.
func (c Connector) allRoots() (roots []string) {
	listed, _ := projects.Open(c.paths).List() // the Projects page reports a list that cannot be read
	for _, project := range listed {
		roots = append(roots, project.Root)
	}
	record, _ := c.links.Load()
	for _, share := range record.Shares {
		roots = append(roots, share.Project)
	}
	slices.Sort(roots)
	return slices.DeleteFunc(slices.Compact(roots), func(root string) bool { return !isFolder(root) })
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Sync is SyncFolders for one agent and project. It writes nothing if they are in step.
func (c Connector) Sync(adapter agent.Adapter, root string) error {
	return c.sync([]agent.Adapter{adapter}, []string{root})
}

func (c Connector) sync(adapters []agent.Adapter, roots []string) (failures error) {
	record, err := c.links.Load()
	if err != nil {
		return err
	}
	var due []func(*links.Record) error
	for _, root := range roots {
		wanted := c.workFolders(root)
		for _, adapter := range adapters {
			draft, _, err := c.planShare(adapter, record, root, wanted)
			if failures = errors.Join(failures, err); err == nil && len(draft.Changes()) > 0 {
				due = append(due, func(record *links.Record) error { return c.share(adapter, record, root, wanted) })
			}
		}
	}
	if len(due) == 0 {
		return failures
	}
	return c.links.Update(func(record *links.Record) error {
		for _, share := range due {
			failures = errors.Join(failures, share(record))
		}
		return failures
	})
}

// workFolders grants nothing from a broken file, as the gate does.
func (c Connector) workFolders(root string) []string {
	all, _ := settings.Open(c.paths).Load()
	store := projects.Open(c.paths)
	if _, unlisted := os.Lstat(store.Path(root)); unlisted != nil {
		return nil // a project that has left the list keeps nothing of Heed's
	}
	project, _ := store.Load(root)
	return c.layout.Grants(root, all.WritableDirs, project.WritableDirs)
}

func (c Connector) share(adapter agent.Adapter, record *links.Record, root string, wanted []string) error {
	draft, share, err := c.planShare(adapter, *record, root, wanted)
	if err == nil {
		err = apply(draft, record)
	}
	if err == nil {
		record.SetShare(share)
	}
	return err
}

func (c Connector) planShare(adapter agent.Adapter, record links.Record, root string, wanted []string) (*configfile.Draft, links.Share, error) {
	draft, share := new(configfile.Draft), record.Share(adapter.Traits().Name, root)
	sharer, shares := adapter.(agent.FolderSharer)
	if !shares || len(wanted)+len(share.Folders) == 0 {
		return draft, share, nil
	}
	path := filepath.Join(root, filepath.FromSlash(sharer.FolderFile()))
	// A cloned repository could link the file to the person's own settings.
	if folder.Resolve(os.Readlink, path) != path {
		return draft, share, fmt.Errorf("%s leads elsewhere through a link, so it was left alone", path)
	}
	var err error
	if share.Folders, err = sharer.ShareFolders(draft, c.site, path, share.Folders, wanted); err != nil {
		return draft, share, err
	}
	switch changes := draft.Changes(); {
	case len(share.Folders) == 0 && share.Exclude != "":
		err = draft.Edit(share.Exclude, func(text string) (string, error) { return configfile.RemoveLines(text, share.Pattern), nil })
	case len(share.Folders) > 0 && len(changes) > 0:
		err = keepFromGit(draft, &share, sharer.FolderFile(), changes[0].Existed)
	}
	if err != nil {
		err = fmt.Errorf("%s was left alone: %w", path, err)
	}
	return draft, share, err
}

// keepFromGit has git ignore a file that Heed creates, through the exclude file
// that is never committed. A file of the person's that git sees is refused.
func keepFromGit(draft *configfile.Draft, share *links.Share, name string, existed bool) error {
	found, err := machine.Git(share.Project, "rev-parse", "--show-prefix", "--git-path", "info/exclude").Output()
	if err != nil || machine.Git(share.Project, "check-ignore", "-q", name).Run() == nil {
		return nil // there is no repository, or it ignores the file already
	}
	tracked := machine.Git(share.Project, "ls-files", "--error-unmatch", name).Run() == nil
	if tracked || existed && !strings.Contains(name, ".local.") {
		return errWouldBeCommitted
	}
	prefix, exclude, _ := strings.Cut(strings.TrimSuffix(string(found), "\n"), "\n")
	if !filepath.IsAbs(exclude) {
		exclude = filepath.Join(share.Project, exclude)
	}
	if folder.Resolve(os.Readlink, exclude) != filepath.Clean(exclude) {
		return fmt.Errorf("%s leads elsewhere through a link", exclude)
	}
	escape := strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`)
	share.Exclude, share.Pattern = exclude, "/"+escape.Replace(prefix)+name
	return draft.Edit(exclude, func(text string) (string, error) {
		return configfile.AppendLines(configfile.RemoveLines(text, share.Pattern), share.Pattern), nil
	})
}

// NeedRestart names the connected agents that read their folders only as they start.
func (c Connector) NeedRestart() (titles []string) {
	for _, adapter := range agent.All() {
		if connected, _ := c.Connected(adapter); connected && adapter.Traits().FoldersAtStart {
			titles = append(titles, adapter.Traits().Title)
		}
	}
	return titles
}
