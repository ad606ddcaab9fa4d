package main

import (
	"testing"

	"github.com/spf13/cobra"
)

func TestEveryCommandHasAnExample(t *testing.T) {
	var visit func(*cobra.Command)
	visit = func(command *cobra.Command) {
		if command.Short == "" || command.Example == "" && (!command.HasParent() || command.Parent() == command.Root()) {
			t.Errorf("%s lacks a summary or an example", command.CommandPath())
		}
		for _, inner := range command.Commands() {
			visit(inner)
		}
	}
	visit(new(cli).root())
}
