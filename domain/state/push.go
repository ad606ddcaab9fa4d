package state

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// Push is one branch of a forced push or a deletion on a remote.
type Push struct {
	Remote, Branch string
	// Revision is what the branch becomes. It is "" for a deletion.
	Revision string
	// Leased is set when git refuses unless the remote is as last fetched.
	Leased bool
}

// ForcePush returns the commits that a remote branch would lose.
func (r Repository) ForcePush(push Push) Stake {
	tracking := "refs/remotes/" + push.Remote + "/" + push.Branch
	refs := r.Refs()
	old, known := refs[tracking]
	var stake Stake
	if tip, visible := r.remoteTip(push); visible && !push.Leased {
		if old, known = tip, tip != ""; known && !r.Knows(tip) {
			stake = Stake{Exists: true}
			stake.Commits, _ = r.world.Git.Unreached(r.remoteFolder(push.Remote), []string{tip}, slices.Collect(maps.Values(refs)))
			stake.Unknown = RemoteHistory
			return stake
		}
	} else if !push.Leased && (push.Revision != "" || !known) {
		stake.Unknown = RemoteHistory
	}
	if !known {
		return stake
	}
	delete(refs, tracking)
	delete(refs, "refs/remotes/"+push.Remote+"/HEAD")
	others := append(slices.Collect(maps.Values(refs)), r.history().refState.kept...)
	if push.Revision != "" {
		others = []string{r.real(push.Revision)}
	}
	stake.Add(r.unreached([]string{old}, others))
	if push.Revision != "" {
		stake.Commits = r.notCarriedOver(stake.Commits, old, others[0])
	}
	return stake
}

// remoteFolder returns a remote's folder when it is on this machine.
func (r Repository) remoteFolder(remote string) string {
	url := strings.TrimPrefix(cmp.Or(r.Config("remote."+remote+".pushurl"), r.Config("remote."+remote+".url"), remote), "file://")
	if !filepath.IsAbs(url) || r.world.Stat(url) == nil {
		return ""
	}
	return url
}

func (r Repository) remoteTip(push Push) (tip string, visible bool) {
	remote := r.remoteFolder(push.Remote)
	if remote == "" {
		return "", false
	}
	return r.world.Git.Resolve(remote, "refs/heads/"+push.Branch), true
}
