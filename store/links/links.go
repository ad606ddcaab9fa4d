// Package links remembers what Heed has put in other programs' files, so that
// it can take back exactly that.
package links

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"heed/store/disk"
	"heed/store/paths"
)

const formatVersion = 1

// Record is links.json.
type Record struct {
	Version int `json:"version"`
	// Source is the heedctl that the agents' copy was made from.
	Source string `json:"source,omitempty"`
	// Created lists the files that were not there before Heed wrote them.
	Created []string `json:"created,omitempty"`
	Shares  []Share  `json:"shares,omitempty"`
}

// Share is the work folders that Heed has listed in one agent's file in one project.
type Share struct {
	Agent   string   `json:"agent"`
	Project string   `json:"project"`
	Folders []string `json:"folders"`
	// Exclude is git's exclude file, if Heed added Pattern to it.
	Exclude string `json:"exclude,omitempty"`
	Pattern string `json:"pattern,omitempty"`
}

// Share returns what is shared with an agent in a project, which may be nothing.
func (r Record) Share(agent, project string) Share {
	for _, share := range r.Shares {
		if share.Agent == agent && share.Project == project {
			return share
		}
	}
	return Share{Agent: agent, Project: project}
}

// SetShare replaces a share. One without folders is dropped.
func (r *Record) SetShare(share Share) {
	r.Shares = slices.DeleteFunc(r.Shares, func(old Share) bool { return old.Agent == share.Agent && old.Project == share.Project })
	if len(share.Folders) > 0 {
		r.Shares = append(r.Shares, share)
	}
}

// Store is the record's file.
type Store struct{ Path string }

// Open touches no file.
func Open(where paths.Paths) Store { return Store{filepath.Join(where.State, "links.json")} }

// Load reads the record, which is empty at first.
func (s Store) Load() (record Record, err error) {
	data, err := os.ReadFile(s.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return record, nil
	}
	if err == nil {
		err = json.Unmarshal(data, &record)
	}
	if err != nil {
		return Record{}, fmt.Errorf("%s: %w", s.Path, err)
	}
	return record, disk.CheckVersion(s.Path, record.Version, formatVersion)
}

// Update runs change under the lock that also keeps two Heeds from editing an
// agent's files at once. What change recorded is kept even if it then failed.
func (s Store) Update(change func(*Record) error) error {
	return disk.Locked(s.Path, func() error {
		record, err := s.Load()
		if err != nil {
			return err
		}
		failure := change(&record)
		record.Version = formatVersion
		data, err := json.MarshalIndent(record, "", "  ")
		if err == nil {
			err = disk.Write(s.Path, append(data, '\n'))
		}
		return errors.Join(failure, err)
	})
}
