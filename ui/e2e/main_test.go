// Package e2e tests the real programs on a real X server.
package e2e

import (
	"testing"

	"heed/ui/e2e/screen"
)

func TestMain(m *testing.M) { screen.Main(m) }
