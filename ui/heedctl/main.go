// Heedctl is Heed's hook and its command line. It starts on every tool call of
// every agent, so it is static, and nothing it imports works at start-up.
package main

import (
	"os"

	"heed/platform/agent"
)

func main() { os.Exit(run(os.Args)) }

// run takes the two paths that agents wait for before it builds the command line.
func run(args []string) int {
	growStack(false)
	if launch, isLaunch := agent.ParseLaunch(args); isLaunch {
		return runLauncher(launch)
	}
	if len(args) == 3 && args[1] == "hook" {
		if adapter, err := agent.Named(args[2]); err == nil {
			return runHook(adapter)
		}
	}
	return execute(args[1:])
}
