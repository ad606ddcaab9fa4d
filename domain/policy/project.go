package policy

import (
	"time"

	"heed/domain/action"
)

// Project is one project.json.
type Project struct {
	Root         string       `json:"root"`
	WritableDirs []string     `json:"writableDirs"`
	Remembered   []Remembered `json:"remembered,omitempty"`
	Overrides    Overrides    `json:"overrides,omitzero"`
}

// Effect is one kind of action in one place. It is what an answer can be
// remembered for, so that no answer ever covers a whole program.
type Effect struct {
	Type action.Type `json:"type"`
	// Place is the action's target, with its scope and remote where it has them.
	Place string `json:"place"`
}

// Remembered is an effect the person has allowed for good.
type Remembered struct {
	Effect
	// Command is the call that was approved, without secrets, to jog the memory.
	Command string    `json:"command,omitempty"`
	Since   time.Time `json:"since"`
}

// Grants is what the person has allowed for one agent session only.
type Grants struct {
	Folders []string `json:"folders,omitempty"`
	Effects []Effect `json:"effects,omitempty"`
}
