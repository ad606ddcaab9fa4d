package packages

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/state"
)

// inEnvironment is set for what "uv run" and its kin start, which is in the project's own environment.
const inEnvironment = "in_project_environment"

// essential packages cannot go without taking the system along.
const essential = "libc6 libc-bin glibc systemd systemd-sysv coreutils bash dpkg apt rpm base base-files filesystem init linux linux-image-* kernel sudo"

func removePackages(c *program.Call) {
	if at := slices.IndexFunc(c.Operands, func(name string) bool { return options.In(essential, name) || name == "*" }); at >= 0 && c.Name != "brew" {
		c.Emit(action.Action{Type: action.ChangeService, Target: c.Operands[at], Detail: string(state.CoreProcess)}, state.Stake{})
	}
	c.Effect(form{Does: remove}, c.Operands)
}

func printSettings(c *program.Call) {
	c.Unproven = true
	if c.Out = program.Text("\n"); c.Has("--prefix --repository --cellar") {
		c.Out = program.Text("/usr/local/" + program.Name)
	}
}

// printCache stands in for a tool's cache folder. Wherever that is, it holds only what can be fetched again.
func printCache(c *program.Call) {
	if c.Unproven = true; len(c.World.Places.Caches) > 0 {
		c.Out = program.Text(filepath.Join(c.World.Places.Caches[0], c.Name) + "\n")
	}
}

// pip installs into whichever Python runs it, so what matters is whose that is.
func pip(c *program.Call) {
	c.RunOpaque()
	if dir := c.Value("-t --target --prefix --root"); dir != "" {
		c.Fill(c.Locate(dir, true))
		return
	}
	ownNeeds := !slices.Contains(c.Args, "uninstall") && (c.Has("-r --requirement -e --editable") || strings.HasPrefix(c.Operand(0), "."))
	if c.Elevated || c.Has("--user --break-system-packages") || !ownNeeds && !inVirtualEnvironment(c) {
		does := install
		if slices.Contains(c.Args, "uninstall") {
			does = remove
		}
		c.Effect(form{Does: does}, slices.Concat(c.Operands, c.Values("-r -e")))
	}
}

func inVirtualEnvironment(c *program.Call) bool {
	if c.Getenv("VIRTUAL_ENV") != "" || c.Getenv(inEnvironment) != "" || !options.In("base", c.Getenv("CONDA_DEFAULT_ENV")) && c.Getenv("CONDA_PREFIX") != "" {
		return true
	}
	// The agent's shell may have activated the project's environment in an earlier call.
	if slices.ContainsFunc([]string{".venv", "venv", "env"}, func(dir string) bool { return c.World.Lstat(c.Locate(dir+"/pyvenv.cfg", true).Text) != nil }) {
		return true
	}
	// One may have been activated, or its own pip or python named, earlier in the command.
	return slices.ContainsFunc(c.Steps, func(step state.Step) bool {
		return options.Like("*/activate */activate.* *conda?activate*", strings.ReplaceAll(step.Source, " ", "?")) || options.Like("*env*/bin/p* *env*/Scripts/p*", filepath.ToSlash(step.Source))
	})
}

func makeEnvironment(c *program.Call) {
	c.RunOpaque()
	dir := cmp.Or(c.Operand(0), ".venv")
	if c.Has("--clear") {
		c.Delete(dir, true)
	}
	c.MakeDir(dir)
}

func goInstall(c *program.Call) {
	if c.RunOpaque(); c.Getenv("GOBIN") != "" {
		c.Fill(c.Locate(c.Getenv("GOBIN"), true))
		return
	}
	c.Effect(form{Does: install}, c.Operands)
}
