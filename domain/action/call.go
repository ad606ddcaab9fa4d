// Package action is the vocabulary shared by the engine's parts: a Call is what
// an agent asks for, and an Action is one thing that call would do.
package action

// Kind says how a call is to be read.
type Kind string

// The kinds of call. Adapters map each agent's tools onto these.
const (
	// ShellCall runs Call.Command.
	ShellCall Kind = "shell"
	// FileCall is a file or patch tool that does Call.Files.
	FileCall Kind = "file"
	// InertCall touches nothing on the machine: a plan, a to-do list, a web search.
	InertCall Kind = "inert"
	// UnknownCall is a tool that no adapter knows, MCP tools included.
	UnknownCall Kind = "unknown"
)

// Dialect is the language of a command.
type Dialect string

// The shells Heed reads. The zero value is Bash.
const (
	Bash       Dialect = ""
	PowerShell Dialect = "powershell"
	Cmd        Dialect = "cmd"
)

// Call is one tool call, in terms that name no agent's tools.
type Call struct {
	// Agent is the adapter's name, such as "claude", and AgentName the one people know.
	Agent     string `json:"agent,omitempty"`
	AgentName string `json:"agentName,omitempty"`
	Session   string `json:"session,omitempty"`
	// ID is the same before and after the call. It is empty when the agent gives none.
	ID string `json:"id,omitempty"`
	// Tool is the agent's own name for the tool. It is shown and remembered, never judged.
	Tool string `json:"tool,omitempty"`
	// Input is the tool's arguments as canonical JSON. It may hold file
	// contents, so it is compared and hashed but never stored.
	Input string `json:"-"`

	// Cwd is where the call runs and ProjectDir the project the agent states, if any.
	Cwd        string `json:"cwd,omitempty"`
	ProjectDir string `json:"projectDir,omitempty"`

	// FullAccess is set when the agent's own prompts are off, or the call asks to leave its sandbox.
	FullAccess bool `json:"fullAccess,omitempty"`

	Kind    Kind     `json:"kind"`
	Command string   `json:"command,omitempty"`
	Dialect Dialect  `json:"dialect,omitempty"`
	Files   []FileOp `json:"files,omitempty"`
}

// FileOp is one step of a file or patch tool. Paths may be relative to Call.Cwd.
type FileOp struct {
	// Type is Read, Overwrite (a whole file), Edit, Delete or Move.
	Type Type   `json:"type"`
	Path string `json:"path"`
	// To is where a Move puts the file.
	To string `json:"to,omitempty"`
}

// Summary is the call as a person reads it: the command, or the tool and its
// paths. It never holds file contents.
func (c Call) Summary() string {
	if c.Kind == ShellCall {
		return c.Command
	}
	summary := c.Tool
	for _, file := range c.Files {
		summary += " " + file.Path
		if file.To != "" {
			summary += " → " + file.To
		}
	}
	return summary
}
