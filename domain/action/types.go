package action

import (
	"strings"

	"heed/domain/words"
)

// Type is a kind of effect, as rules spell it in action.type.
type Type string

// Files.
const (
	Read        Type = "fs.read"
	Write       Type = "fs.write" // creates or appends; nothing that was there is lost
	Overwrite   Type = "fs.overwrite"
	Edit        Type = "fs.edit" // changes part of a file in place
	Delete      Type = "fs.delete"
	Move        Type = "fs.move"
	Permissions Type = "fs.permissions"
)

// Version control.
const (
	Record         Type = "vcs.record"  // commit, add, stash, fetch: changes the repository and loses nothing
	Discard        Type = "vcs.discard" // hard reset, checkout or restore over changes
	Clean          Type = "vcs.clean"
	DeleteRef      Type = "vcs.ref_delete" // a branch or tag deleted or moved off its commits
	DropStash      Type = "vcs.stash_drop"
	RemoveWorktree Type = "vcs.worktree_remove"
	Rewrite        Type = "vcs.rewrite" // rebase, amend, filter-branch
	Prune          Type = "vcs.prune"   // reflog expiry, immediate garbage collection
	Push           Type = "vcs.push"
	ForcePush      Type = "vcs.force_push" // also deleting a remote branch
)

// Programs and tools.
const (
	Opaque        Type = "exec.opaque"        // its effect is not on the command line
	Uninspectable Type = "exec.uninspectable" // Detail says why
	Elevate       Type = "exec.elevate"       // a program of unknown effect run as another user
	UnknownTool   Type = "tool.unknown"
	ChangeHeed    Type = "heed.change" // Heed's own settings, data or hooks, through its command line
)

// The machine.
const (
	Kill          Type = "process.kill"
	ChangeService Type = "service.change"
	Preference    Type = "system.preference"
	Power         Type = "system.power"
	ChangeUser    Type = "user.change"
	Schedule      Type = "schedule.change"
	Exhaust       Type = "resource.exhaust"
	ChangeDisk    Type = "disk.change"
	EraseDisk     Type = "disk.erase"
	ChangeNetwork Type = "network.config"
	NetworkDown   Type = "network.down"
	Listen        Type = "network.listen"
	GlobalInstall Type = "package.global_install"
	GlobalRemove  Type = "package.global_remove"
)

// What no file snapshot brings back.
const (
	Egress          Type = "network.egress" // a request to the host in Target
	Upload          Type = "network.upload" // sends the file in Target to the host in Scope
	SendSecret      Type = "secret.send"
	ChangeSecret    Type = "secret.change" // rotates, revokes or deletes a credential
	DestroyData     Type = "db.destroy"
	DeleteContainer Type = "container.delete"
	DeleteVolume    Type = "volume.delete"
	ChangeCluster   Type = "cluster.change"
	DeleteCluster   Type = "cluster.delete" // anything in a cluster
	ChangeCloud     Type = "cloud.change"
	DeleteCloud     Type = "cloud.delete"
	Spend           Type = "api.spend" // creates something that is billed
	GrantAccess     Type = "access.grant"
	Expose          Type = "access.public"
	DeleteAccount   Type = "account.delete"
	Publish         Type = "release.publish"
	Unpublish       Type = "release.withdraw"
	Deploy          Type = "release.deploy"
	SendMessage     Type = "message.send"
	Pay             Type = "payment.send"
	Trade           Type = "market.trade"
)

// Types lists every type.
func Types() []Type {
	return []Type{
		Read, Write, Overwrite, Edit, Delete, Move, Permissions, Record, Discard, Clean, DeleteRef, DropStash, RemoveWorktree,
		Rewrite, Prune, Push, ForcePush, Opaque, Uninspectable, Elevate, UnknownTool, ChangeHeed, Kill, ChangeService, Preference,
		Power, ChangeUser, Schedule, Exhaust, ChangeDisk, EraseDisk, ChangeNetwork, NetworkDown, Listen, GlobalInstall, GlobalRemove,
		Egress, Upload, SendSecret, ChangeSecret, DestroyData, DeleteContainer, DeleteVolume, ChangeCluster, DeleteCluster,
		ChangeCloud, DeleteCloud, Spend, GrantAccess, Expose, DeleteAccount, Publish, Unpublish, Deploy, SendMessage, Pay, Trade,
	}
}

// Family is the part of a type before its dot, such as "fs".
func (t Type) Family() string {
	family, _, _ := strings.Cut(string(t), ".")
	return family
}

// TargetKind is what actions of this type act on.
func (t Type) TargetKind() TargetKind {
	switch t {
	case Read, Write, Overwrite, Edit, Delete, Move, Permissions, Discard, Clean, RemoveWorktree, Upload:
		return PathTarget
	case Record, DeleteRef, DropStash, Rewrite, Prune, Push, ForcePush:
		return RefTarget
	case Opaque, Uninspectable, Elevate, ChangeHeed:
		return ProgramTarget
	case UnknownTool:
		return ToolTarget
	case Kill:
		return ProcessTarget
	case ChangeService:
		return ServiceTarget
	case Preference, Power, Schedule, Exhaust, ChangeNetwork, NetworkDown:
		return SystemTarget
	case ChangeUser, GrantAccess, DeleteAccount, ChangeSecret, Pay, Trade:
		return AccountTarget
	case ChangeDisk, EraseDisk:
		return DeviceTarget
	case Listen:
		return PortTarget
	case GlobalInstall, GlobalRemove, Publish, Unpublish:
		return PackageTarget
	case Egress, SendSecret, SendMessage:
		return HostTarget
	case DestroyData:
		return DatabaseTarget
	}
	return ResourceTarget
}

// Destroys reports whether the type replaces or removes what is in a file.
func (t Type) Destroys() bool { return t == Overwrite || t == Edit || t == Delete }

// Sweeps reports the types that can take many files at a stroke.
func (t Type) Sweeps() bool { return t == Delete || t == Discard || t == Clean }

// Phrase names the type for people: "Delete files".
func (t Type) Phrase() words.Phrase { return words.Say("action." + string(t)) }
