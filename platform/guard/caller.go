package guard

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/state"
	"heed/platform/agent"
	"heed/platform/machine"
	"heed/platform/sandbox"
)

// AgentAbove returns what shows that an agent started this process, or "" if
// nothing does. A command can drop a variable, so its ancestors count too.
func AgentAbove() string {
	variables := []string{sandbox.Variable}
	for _, adapter := range agent.All() {
		variables = append(variables, adapter.Traits().Marker)
	}
	for _, name := range variables {
		if os.Getenv(name) != "" {
			return "$" + name
		}
	}
	processes, _ := machine.Host{}.Processes() // without a list, the variables and the terminal decide
	for _, process := range processes {
		if process.Role != state.SessionProcess {
			continue
		}
		names := []string{process.Name}
		// An agent written in JavaScript is the first operand of its interpreter.
		if fields := strings.Fields(process.Command); len(fields) > 1 && slices.Contains([]string{"node", "bun"}, filepath.Base(fields[0])) {
			if script := slices.IndexFunc(fields[1:], func(field string) bool { return field[0] != '-' }); script >= 0 {
				names = append(names, filepath.Base(fields[1+script]))
			}
		}
		for _, name := range names {
			if name = strings.TrimSuffix(name, filepath.Ext(name)); slices.Contains(agent.Names(), name) {
				return name
			}
		}
	}
	return ""
}
