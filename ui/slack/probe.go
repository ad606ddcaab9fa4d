//go:build probe

package slack

import (
	"cmp"
	"os"
)

// The window that tests drive talks to their stand-in, and with none named, to nobody.
func init() { address = cmp.Or(os.Getenv("HEED_PROBE_SLACK"), "nowhere:") }
