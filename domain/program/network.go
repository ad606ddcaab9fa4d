package program

import (
	"slices"
	"strconv"
	"strings"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/state"
)

// Upload records a file or folder being sent to a host.
func (c *Context) Upload(arg, host string) {
	target := c.Locate(arg, true)
	if c.IsSecret(arg) || target.Path != "" && c.World.Places.HoldsCredential(target.Path) || c.holdsSecret(target) {
		c.SendsSecret(Show(target.Text), host)
		return
	}
	done := c.Action(action.Upload, target)
	done.Scope = host
	c.Emit(done, state.Stake{})
}

// holdsSecret reports whether an earlier step has put a credential in the file.
func (c *Context) holdsSecret(target Target) bool {
	origin := c.World.Origin(target.Path)
	if target.Path == "" || origin == target.Path {
		return false
	}
	text, _ := c.World.Content(target.Path)
	return c.World.Places.IsSecret(origin) || strings.Contains(text, Secret)
}

// Send records text being sent to a host.
func (c *Context) Send(text, host string) {
	if strings.Contains(text, Secret) {
		c.SendsSecret("", host)
	}
}

// SendsSecret records a credential leaving the machine, unless host is this one.
func (c *Context) SendsSecret(what, host string) {
	if !IsLoopback(host) {
		c.Emit(action.Action{Type: action.SendSecret, Target: host, Detail: what}, state.Stake{})
	}
}

// IsLoopback reports whether a host name is this machine's.
func IsLoopback(host string) bool {
	return options.Like("localhost *.localhost ::1 [::1] 0.0.0.0", host) || strings.HasPrefix(host, "127.") && strings.Trim(host, "0123456789.") == ""
}

// HostOf returns the host in a URL, in user@host:path, or in host:port.
func HostOf(address string) string {
	if _, rest, hasScheme := strings.Cut(address, "://"); hasScheme {
		address = rest
	}
	if end := strings.IndexAny(address, "/?#"); end >= 0 {
		address = address[:end]
	}
	address = address[strings.LastIndexByte(address, '@')+1:]
	if end := strings.IndexByte(address, ']'); end >= 0 {
		return address[:end+1]
	}
	host, _, _ := strings.Cut(address, ":")
	return host
}

// Listen records a server taking a port, if something else has it.
func (c *Context) Listen(address string) {
	port, err := strconv.Atoi(address[strings.LastIndexByte(address, ':')+1:])
	if err != nil || port == 0 || c.Remote != nil {
		return
	}
	c.World.Looked[state.Ports] = true
	holders, taken, _ := c.World.Host.Listeners(port) // where ports cannot be read, the server's own error is the notice
	if taken && (len(holders) == 0 || slices.ContainsFunc(holders, func(pid int) bool { return !slices.Contains(c.Killed, pid) })) {
		c.Do(action.Listen, strconv.Itoa(port))
	}
}
