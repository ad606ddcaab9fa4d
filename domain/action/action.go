package action

// TargetKind says what an action's target names.
type TargetKind string

// The kinds of target, as rules spell them in target_kind.
const (
	PathTarget     TargetKind = "path"
	RefTarget      TargetKind = "ref"
	ProgramTarget  TargetKind = "program"
	ProcessTarget  TargetKind = "process"
	ServiceTarget  TargetKind = "service"
	PackageTarget  TargetKind = "package"
	PortTarget     TargetKind = "port"
	HostTarget     TargetKind = "host"
	DeviceTarget   TargetKind = "device"
	DatabaseTarget TargetKind = "database"
	ResourceTarget TargetKind = "resource"
	AccountTarget  TargetKind = "account"
	SystemTarget   TargetKind = "system"
	ToolTarget     TargetKind = "tool"
)

// Action is one effect of a call.
type Action struct {
	Type Type       `json:"type"`
	Kind TargetKind `json:"targetKind"`
	// Target is what is acted on. A path is absolute, with links followed as
	// the program would follow them.
	Target string `json:"target,omitempty"`
	// Scope is what holds the target: a repository's folder, a cluster, an
	// account, a database server. For a Move it is the destination.
	Scope string `json:"scope,omitempty"`
	// Detail narrows the type: a signal, a mode, or why text cannot be inspected.
	Detail string `json:"detail,omitempty"`

	// Sweep is set when the action takes whatever is there (recursive, wildcard,
	// --all) and not one thing named for it.
	Sweep bool `json:"sweep,omitempty"`
	// Unresolved is set when Target is only the text as typed.
	Unresolved bool `json:"unresolved,omitempty"`
	// Elevated is set under sudo and its kin.
	Elevated bool `json:"elevated,omitempty"`
	// Remote names the host or container the action runs in. Its state is unknown.
	Remote string `json:"remote,omitempty"`
	// Source is the simple command that does it.
	Source string `json:"source,omitempty"`
}

// NewWorktree is the Detail of a Write that makes a linked worktree, which belongs to the project wherever it lies.
const NewWorktree = "worktree"
