package agent

import (
	"fmt"
	"strings"

	"heed/domain/words"
	"heed/platform/configfile"
)

// Adapter is everything Heed knows about one agent.
type Adapter interface {
	Traits() Traits

	// Parse reads a hook's payload.
	Parse(payload string) (Event, error)
	// Answer is exactly what the hook prints. It is empty when there is nothing to say.
	Answer(Event, Reply) []byte

	// Connect drafts the edits that make the agent call Heed, and Disconnect
	// those that take them back. Neither drafts anything that is already so.
	Connect(*configfile.Draft, Site) error
	Disconnect(*configfile.Draft, Site) error
	// Inspect looks for what would keep a connected agent from being guarded in
	// the given projects.
	Inspect(site Site, projects []string) []Problem
}

// FolderSharer is an adapter whose agent reads its own list of extra folders
// from a file in the project.
type FolderSharer interface {
	// FolderFile is that file, relative to the project, with forward slashes.
	FolderFile() string
	// ShareFolders drafts the file so that it lists wanted. Ours are the entries
	// Heed put there before, and it returns the ones that are Heed's now.
	ShareFolders(draft *configfile.Draft, site Site, path string, ours, wanted []string) ([]string, error)
}

// Enforcer is what keeps an agent's commands inside the folders they may write to.
type Enforcer string

// The enforcers.
const (
	HeedSandbox Enforcer = "heed"
	OwnSandbox  Enforcer = "own"
	// TextOnly means that nothing does: folders are checked from the command's text.
	TextOnly Enforcer = "text"
)

// Traits are the ways in which agents differ that the rest of Heed must mind.
type Traits struct {
	// Name is the agent on Heed's command line, and its program. Title is the name people know.
	Name, Title string
	// Folder picks the agent's configuration folder.
	Folder func(Homes) string
	// Marker is a variable that the agent sets for the commands it runs.
	Marker string
	// Prompts is set when Prompt reaches the person, or safely refuses if none is there.
	Prompts bool
	// PromptsMeanwhile is set when the agent shows its own prompt while the hook is asked to answer it.
	PromptsMeanwhile bool
	// ApprovesEarly is set when Approve at Before skips the agent's prompt. A
	// prompt that comes all the same is then one the person has asked for.
	ApprovesEarly bool
	Enforcer      Enforcer
	// Wrappable is set when the agent uses Heed's sandbox if it is started with Wrap.
	Wrappable bool
	// FoldersAtStart is set when the agent reads its extra folders only as it starts.
	FoldersAtStart bool
}

// Site is where things are on the machine being connected.
type Site struct {
	Homes Homes
	// Hook is the heedctl that agents call. Launcher is the shell that confines
	// their commands; it is empty where no sandbox can be had.
	Hook, Launcher string
}

// Problem is something that weakens the guard, and what to do about it.
type Problem struct {
	Kind      ProblemKind
	What, Fix words.Phrase
}

// ProblemKind says what a problem costs.
type ProblemKind string

// The kinds of problem.
const (
	// Unguarded calls run without Heed.
	Unguarded ProblemKind = "unguarded"
	// Untrusted is Unguarded because the agent waits to be told to trust something.
	Untrusted ProblemKind = "untrusted"
	// Unconfined commands are judged, but run outside any sandbox.
	Unconfined ProblemKind = "unconfined"
	// Advice costs no protection.
	Advice ProblemKind = "advice"
)

// NewProblem takes its words from the catalogue's status.NAME and status.NAME.fix.
func NewProblem(kind ProblemKind, name string, args ...string) Problem {
	return Problem{Kind: kind, What: words.Say("status."+name, args...), Fix: words.Say("status."+name+".fix", args...)}
}

// All lists the adapters in the order they are shown.
func All() []Adapter { return []Adapter{claude{}, codex{}, gemini{}, deepSeek{}, openCode{}} }

// Names lists the adapters' names.
func Names() (names []string) {
	for _, adapter := range All() {
		names = append(names, adapter.Traits().Name)
	}
	return names
}

// Named returns the adapter with a name.
func Named(name string) (Adapter, error) {
	for _, adapter := range All() {
		if strings.EqualFold(adapter.Traits().Name, name) {
			return adapter, nil
		}
	}
	return nil, fmt.Errorf("no agent is called %q; Heed knows %s", name, strings.Join(Names(), ", "))
}
