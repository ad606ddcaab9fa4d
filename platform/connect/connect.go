// Package connect joins agents to Heed and parts them again, keeps their own
// lists of folders in step, and says what really works.
package connect

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"heed/domain/folder"
	"heed/platform/agent"
	"heed/platform/configfile"
	"heed/platform/sandbox"
	"heed/store/links"
	"heed/store/paths"
	"heed/store/sessions"
)

// Connector works on one home folder's agents.
type Connector struct {
	// Source is the heedctl to install for the agents. If empty, it is the one
	// beside the running program.
	Source string

	paths  paths.Paths
	layout folder.Layout
	links  links.Store
	site   agent.Site
}

// New touches no file.
func New(where paths.Paths, layout folder.Layout) Connector {
	site := agent.Site{Homes: agent.HomesIn(where.Home), Hook: filepath.Join(Folder(where), Program("heedctl"))}
	if sandbox.Mechanism() != "" {
		site.Launcher = filepath.Join(Folder(where), agent.LauncherName)
	}
	return Connector{paths: where, layout: layout, links: links.Open(where), site: site}
}

// PlanConnect returns what Connect would change in the agent's files.
func (c Connector) PlanConnect(adapter agent.Adapter) ([]configfile.Change, error) {
	var draft configfile.Draft
	err := adapter.Connect(&draft, c.site)
	return draft.Changes(), err
}

// PlanDisconnect returns what Disconnect would change in them.
func (c Connector) PlanDisconnect(adapter agent.Adapter) ([]configfile.Change, error) {
	record, err := c.links.Load()
	if err != nil {
		return nil, err
	}
	var draft configfile.Draft
	err = adapter.Disconnect(&draft, c.site)
	draft.RemoveEmptied(record.Created)
	return draft.Changes(), err
}

// Connect makes an agent call Heed, and returns what it changed in the agent's files.
func (c Connector) Connect(adapter agent.Adapter) ([]configfile.Change, error) {
	var draft configfile.Draft
	err := c.links.Update(func(record *links.Record) error {
		if err := adapter.Connect(&draft, c.site); err != nil {
			return err
		}
		// The program goes first: a hook that names a missing one blocks every call.
		if err := c.install(record); err != nil {
			return err
		}
		return apply(&draft, record)
	})
	if err != nil {
		return nil, err
	}
	sandbox.PrepareCaches(c.layout)
	_ = c.SyncFolders("") // Statuses reports a list that cannot be kept in step
	return draft.Changes(), nil
}

// Disconnect takes back all that Heed put in an agent's files, in every project
// too. The program stays, because a running session may still call it.
func (c Connector) Disconnect(adapter agent.Adapter) ([]configfile.Change, error) {
	var draft configfile.Draft
	err := c.links.Update(func(record *links.Record) error {
		err := adapter.Disconnect(&draft, c.site)
		if err == nil {
			err = apply(&draft, record)
		}
		if err != nil {
			return err
		}
		sessions.Open(c.paths).ForgetCalls(adapter.Traits().Name)
		for _, share := range slices.Clone(record.Shares) {
			if share.Agent == adapter.Traits().Name {
				err = errors.Join(err, c.share(adapter, record, share.Project, nil))
			}
		}
		return err
	})
	return draft.Changes(), err
}

// Connected reports whether any of Heed's entries is in the agent's files.
func (c Connector) Connected(adapter agent.Adapter) (bool, error) {
	var draft configfile.Draft
	err := adapter.Disconnect(&draft, c.site)
	return len(draft.Changes()) > 0, err
}

// apply makes a draft's edits, and removes a file of Heed's making that they leave empty.
func apply(draft *configfile.Draft, record *links.Record) error {
	draft.RemoveEmptied(record.Created)
	if err := draft.Apply(); err != nil {
		return err
	}
	for _, change := range draft.Changes() {
		if !change.Existed && !slices.Contains(record.Created, change.Path) {
			record.Created = append(record.Created, change.Path)
		} else if !change.Exists {
			record.Created = slices.DeleteFunc(record.Created, func(path string) bool { return path == change.Path })
			_ = os.Remove(filepath.Dir(change.Path)) // only an empty folder goes
		}
	}
	return nil
}
