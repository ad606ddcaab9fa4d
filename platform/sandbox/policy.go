// Package sandbox confines a command's writes with the kernel's help: Landlock
// on Linux and Seatbelt on macOS. Reading, running and the network stay open.
package sandbox

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/folder"
)

// Variable is set for a confined command and all it starts.
const Variable = "HEED_CONFINED"

// LeavePrefix starts a command that asks the person to let it run unconfined.
const LeavePrefix = "HEED_SANDBOX=off"

// ErrUnavailable is a system on which nothing can enforce a policy.
var ErrUnavailable = errors.New("this system has no sandbox Heed can use (it needs Linux 5.19 with Landlock turned on, or macOS)")

// Policy is where a command may write. Of two entries that cover a path, the
// more specific one holds.
type Policy struct {
	// Writable lists folders and files. One that does not exist grants nothing.
	Writable []string
	// Protected lists what stays read-only although a writable folder holds it.
	Protected []string
	// Removable lists writable folders that may themselves be removed.
	Removable []string
}

// bookkeeping is what programs write in the home folder even for a query, or a first git push.
const bookkeeping = ".ssh/known_hosts .kube/cache .kube/http-cache .aws/cli/cache .aws/sso/cache .config/gcloud/logs " +
	".azure/logs .azure/commands .azure/telemetry .docker/buildx .local/state/gh .config/configstore"

// For is the policy of one project: the folders in which the gate allows a write, and bookkeeping.
func For(places folder.Map) Policy {
	writable := slices.Concat(places.Temp, places.Caches, places.Agents.Notes, places.Linked, places.Work)
	for name := range strings.FieldsSeq(bookkeeping) {
		writable = append(writable, places.Home+"/"+name)
	}
	if places.Project != "" {
		writable = append(writable, places.Project)
	}
	return Policy{Writable: writable, Protected: slices.Concat([]string{places.Home}, places.Heed, places.Agents.Hooks)}
}

// Allows reports whether a command could create, change and remove a resolved path.
func (p Policy) Allows(path string) bool {
	return slices.ContainsFunc(p.Writable, func(root string) bool {
		return folder.Within(root, path) && !p.holdsProtected(root)
	})
}

func (p Policy) holdsProtected(root string) bool {
	return slices.ContainsFunc(p.Protected, func(inner string) bool { return inner != root && folder.Within(root, inner) })
}

// With opens paths that the person has approved, and all that they hold.
func (p Policy) With(approved []string) Policy {
	return Policy{
		Writable: slices.Concat(p.Writable, approved),
		Protected: slices.DeleteFunc(slices.Clone(p.Protected), func(inner string) bool {
			return slices.ContainsFunc(approved, func(root string) bool { return folder.Within(root, inner) })
		}),
	}
}

// nested reports a root that another already covers. It gets no rule of its own,
// because a command could swap it for a link to anywhere.
func (p Policy) nested(root string) bool { return !folder.IsRoot(root) && p.Allows(filepath.Dir(root)) }
