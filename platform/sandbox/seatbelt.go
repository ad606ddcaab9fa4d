package sandbox

import (
	"cmp"
	"fmt"
	"slices"
)

// seatbeltBase leaves everything open but writing. The devices are those that
// store nothing, terminals, and the one every process opens as it starts.
// Ps is set-uid, which no sandboxed process may start.
const seatbeltBase = `(version 1)
(allow default)
(deny file-write*)
(allow file-write*
  (literal "/dev/null") (literal "/dev/zero") (literal "/dev/random") (literal "/dev/urandom")
  (literal "/dev/stdout") (literal "/dev/stderr") (subpath "/dev/fd")
  (literal "/dev/tty") (literal "/dev/ptmx") (regex #"^/dev/ttys[0-9]+$")
  (literal "/dev/dtracehelper"))
(allow process-exec (with no-sandbox) (literal "/bin/ps"))
`

// SeatbeltArguments are sandbox-exec's arguments for a policy. Resolve returns a
// path with its links followed, as Seatbelt sees it, and whether it exists.
//
// Paths go in as parameters, so none can be read as part of the profile. Of the
// rules that match, the last one holds, so the shortest path comes first.
func SeatbeltArguments(policy Policy, resolve func(path string) (resolved string, exists bool)) []string {
	type rule struct{ verb, path string }
	var rules []rule
	for _, path := range policy.Writable {
		if resolved, exists := resolve(path); exists && !policy.nested(path) {
			rules = append(rules, rule{"allow", resolved})
		}
	}
	for _, path := range policy.Protected {
		resolved, _ := resolve(path)
		rules = append(rules, rule{"deny", resolved})
	}
	slices.SortStableFunc(rules, func(a, b rule) int { return cmp.Compare(len(a.path), len(b.path)) })
	profile := seatbeltBase
	var parameters []string
	for i, rule := range rules {
		profile += fmt.Sprintf("(%s file-write* (subpath (param \"P%d\")))\n", rule.verb, i)
		parameters = append(parameters, "-D", fmt.Sprintf("P%d=%s", i, rule.path))
	}
	return append([]string{"-p", profile}, parameters...)
}
