package packages

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/folder"
	"heed/domain/options"
	"heed/domain/program"
)

// runnerValues are the options of "uv run" and its kin that take a value.
const runnerValues = "--with --with-requirements --python -p --package --group --extra --env-file --project --directory --from --spec -n --name --prefix -e --filter -w -c --call"

// runAfterVerb reads "uv run [options] program args". The program's own options must not be taken for the runner's.
func runAfterVerb(c *program.Call) {
	at := slices.IndexFunc(c.Args, func(arg string) bool { return options.In("run exec dlx x", arg) })
	c.Parsed = options.Spec{Values: runnerValues, Stop: true}.Parse(c.Args[at+1:])
	runPackage(c)
}

func runAfterDashes(c *program.Call) {
	if c.RunOpaque(); c.Dashes >= 0 {
		c.Exec(c.Args[slices.Index(c.Args, "--")+1:]...)
	}
}

func runPackage(c *program.Call) {
	c.Setenv(inEnvironment + "=1")
	switch {
	case c.Has("-c --call"):
		c.RunOpaque()
		c.Shell(c.Value("-c --call"))
	case len(c.Operands) == 0 || !program.Known(c.Operands[0]):
		c.ExecTool(c.Operands...)
	default:
		name := c.Operands[0]
		if at := strings.LastIndexByte(name, '@'); at > 0 {
			name = name[:at] // prisma@latest
		}
		c.ExecTool(append([]string{name}, c.From(1)...)...)
	}
}

// runTaskOrTool reads "yarn build", "npm test" and "pnpm prisma migrate reset".
func runTaskOrTool(c *program.Call) {
	name := c.Operand(0)
	switch {
	case options.In("install i ci", name) && len(c.Operands) == 1 && !c.Has("--ignore-scripts"):
		c.RunOpaque()
		c.Glance(func(c *program.Call) {
			for _, lifecycle := range []string{"install", "prepare"} {
				c.Operands = []string{lifecycle}
				runTask(c)
			}
		})
	case c.Name == "npm" && !options.In("test t start stop restart", name) || options.In("install i add remove update ci init link pack version audit", name):
		c.RunOpaque()
	case tasks(c)[name] != "" || name == "" || c.Name == "npm":
		runTask(c)
	default:
		c.ExecTool(c.Args[slices.Index(c.Args, name):]...)
	}
}

// runTask reads a package.json script for what no snapshot would bring back.
func runTask(c *program.Call) {
	c.RunOpaque()
	name, scripts := c.Operand(0), tasks(c)
	if c.Has("-w --workspace --workspaces --filter -F -r") {
		return
	}
	c.Care = program.InTask
	c.Setenv("npm_lifecycle_event=" + name)
	for _, each := range []string{"pre" + name, name, "post" + name} {
		if script := scripts[each]; script != "" && each == name && len(c.Operands) > 1 {
			c.Shell(script+` "$@"`, c.Operands...)
		} else if script != "" {
			c.Shell(script)
		}
	}
	c.Out, c.Status = program.Text(program.Unknown), program.Undecided
}

// tasks returns the scripts of the nearest package.json, and makes its folder the working one.
func tasks(c *program.Call) map[string]string {
	for dir := c.Locate(".", true).Path; dir != "" && !folder.IsRoot(dir); dir = filepath.Dir(dir) {
		if text, found := c.World.Content(filepath.Join(dir, "package.json")); found {
			var manifest struct{ Scripts map[string]string }
			_ = json.Unmarshal([]byte(strings.TrimPrefix(text, "\uFEFF")), &manifest) // npm runs nothing from a broken one
			if manifest.Scripts[c.Operand(0)] != "" {
				c.Dir = dir
			}
			return manifest.Scripts
		}
	}
	return nil
}

func buildTo(c *program.Call) {
	c.RunOpaque()
	c.Overwrite(c.Value("-o"), program.Text(program.Built))
}

func serveFolder(c *program.Call) { c.Listen(cmp.Or(c.Operand(0), "8000")) }

func serve(c *program.Call) {
	c.RunOpaque()
	c.Listen(cmp.Or(c.Value("-p --port -l --listen -b --bind"), c.Getenv("PORT")))
}

// format notices a formatter that is pointed outside the project. Inside it, all is saved for.
func format(c *program.Call) {
	c.RunOpaque()
	writes := c.Has("-w --write --fix -i --in-place -a -A") || options.In("black isort rustfmt", c.Name) && !c.Has("--check --diff") || c.Operand(0) == "format"
	for _, file := range c.Operands {
		if target := c.Locate(file, true); writes && target.Path != "" && !c.World.Places.Zone(target.Path).Covered() && c.World.Lstat(target.Path) != nil {
			c.Edit(file)
		}
	}
}
