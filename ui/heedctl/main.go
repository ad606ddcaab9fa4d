// Heedctl is Heed's hook and its command line. It starts on every tool call of
// every agent, so it is static, and nothing it imports works at start-up.
package main

import "os"

func main() { os.Exit(run(os.Args)) }

func run(args []string) int {
	return execute(args[1:])
}
