package history

import (
	"slices"
	"strings"

	"heed/domain/change"
	"heed/store/snapshots"
)

// movedRefs lists the names that no longer point where they did, except those that only moved on.
func (c *Comparison) movedRefs(pushes bool) (moved []change.Change) {
	add := func(subject change.Subject, name change.Name, before, after string) {
		if before != after && (after == "" || len(moved) >= maxRefsExamined || reachesMore(c.Root, []string{before}, []string{after})) {
			moved = append(moved, change.Change{Subject: subject, Name: name, Before: before, After: after})
		}
	}
	if c.before.Branch == "" && c.before.Head != "" {
		add(change.Ref, "HEAD", c.before.Head, c.now.Head)
	}
	if c.before.Linked() {
		return moved
	}
	now := byName(c.now.Refs)
	for _, ref := range c.before.Refs {
		if ref.Target == "" && (pushes && isRemote(ref.Name) || isPersons(ref.Name)) {
			add(change.Ref, ref.Name, ref.ID, now[ref.Name])
		}
	}
	for _, stash := range c.before.Stashes {
		if !slices.ContainsFunc(c.now.Stashes, func(other snapshots.Ref) bool { return other.ID == stash.ID }) {
			add(change.Stash, stash.Name, stash.ID, "")
		}
	}
	return moved
}

// isPersons is false for the refs that tools keep for themselves.
func isPersons(name change.Name) bool {
	return strings.HasPrefix(string(name), "refs/heads/") || strings.HasPrefix(string(name), "refs/tags/") ||
		strings.HasPrefix(string(name), "refs/notes/")
}

// judge gives each moved ref its fate: a loss only if nothing reaches its
// commits and the work in them is nowhere else either, as it is after a rebase
// or a stash pop.
func (c *Comparison) judge(moved []change.Change) (changes []change.Change) {
	local, remote := tips(c.now)
	for i, one := range moved {
		commit, present := c.objects.Read(one.Before+"^{commit}", nil)
		orphaned, lost := true, true
		if present && i < maxRefsExamined {
			alone, err := git(c.Root, reachedFrom([]string{commit}, append(local, remote...)), "rev-list", "--boundary", "--stdin")
			orphaned = err != nil || alone != ""
			lost = err != nil || orphaned && c.workIn(one, commit, alone).Below(50)
		}
		switch {
		case lost && one.After == "":
			one.Fate = change.Deleted
		case lost:
			one.Fate = change.Replaced
		case one.Name == "HEAD" && !orphaned:
			continue
		case one.Subject == change.Stash || !orphaned && one.After == "" && commit == one.Before:
			one.Fate = change.Kept
		default:
			one.Fate = change.Edited
		}
		changes = append(changes, one)
	}
	return changes
}

// workIn measures what is left of the work in orphaned commits, which
// rev-list --boundary has listed.
func (c *Comparison) workIn(one change.Change, commit, listed string) (survival change.Survival) {
	base := ""
	if _, boundary, found := strings.Cut(listed, "-"); found {
		base, _, _ = strings.Cut(boundary, "\n")
	}
	spans := [][2]string{{base, commit}}
	if one.Subject == change.Stash {
		spans = [][2]string{{commit + "^1", commit}, {"", commit + "^3"}}
	}
	for _, span := range spans {
		args := []string{"diff-tree", "-r", "-z", "--name-only", "--diff-filter=d", span[0], span[1]}
		if span[0] == "" {
			args = []string{"ls-tree", "-r", "-z", "--name-only", span[1]}
		}
		names, _ := git(c.Root, nil, args...) // a stash need not have untracked files
		paths := splitAtNUL(names)
		for _, path := range paths[:min(len(paths), maxPathsExamined)] {
			var before []byte
			if span[0] != "" {
				before = c.objects.Text(span[0] + ":" + path)
			}
			one := c.survival(c.objects.Text(span[1]+":"+path), before, path, c.newCommits())
			// Each file counts the same, or a large one that survives would hide the rest.
			if one.Unique > 0 {
				survival = survival.Add(change.Survival{Unique: 100, Left: 100 * one.Left / one.Unique})
			}
		}
	}
	return survival
}

// AllMoves lists every ref that is not where it was, as taking back a restore needs.
func (c *Comparison) AllMoves() (changes []change.Change) {
	now := byName(c.now.Refs)
	for _, ref := range c.before.Refs {
		if after := now[ref.Name]; !c.before.Linked() && after != "" && after != ref.ID && isPersons(ref.Name) {
			changes = append(changes, change.Change{Subject: change.Ref, Fate: change.Edited, Name: ref.Name, Repository: c.before.Root, Before: ref.ID, After: after})
		}
	}
	return changes
}
