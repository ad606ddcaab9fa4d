//go:build !linux && !darwin

package sandbox

// Mechanism names what enforces a policy here. It is empty when nothing can.
func Mechanism() string { return "" }

// Exec replaces this process with a confined program. It returns only an error.
func Exec(Policy, string, []string) error { return ErrUnavailable }
