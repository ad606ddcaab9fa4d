package containers

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
)

// subcommands is set in init, since the table refers to the functions that read it.
var subcommands struct{ engine, compose []program.Program }

func init() { subcommands.engine, subcommands.compose = engineCommands, composeCommands }

func engineCommand(c *program.Call) { c.Subcommand(subcommands.engine) }

func compose(c *program.Call) {
	c.Parsed = options.Spec{Values: "-f --file -p --project-name --profile --env-file --project-directory --progress --ansi", Stop: true}.Parse(c.Args)
	if c.Has("--dry-run") {
		c.Unproven = true
		return
	}
	c.Subcommand(subcommands.compose)
}

// namesEach reports whether the operands were typed, and not taken from a listing of all there is.
func namesEach(c *program.Call) bool {
	return !slices.ContainsFunc(c.Operands, func(name string) bool { return strings.ContainsAny(name, program.Unknown+program.Listed) })
}

// removeNamed lets a container or an image go that is named: making it again is what they are for.
func removeNamed(c *program.Call) { namedOr(c, action.DeleteContainer) }

func stopNamed(c *program.Call) { namedOr(c, action.ChangeService) }

func namedOr(c *program.Call, sweeping action.Type) {
	if namesEach(c) {
		sweeping = action.Egress
	}
	c.Effect(form{Does: sweeping}, nil)
}

func pushImage(c *program.Call) {
	if registry, _, _ := strings.Cut(c.Operand(0), "/"); program.IsLoopback(program.HostOf(registry)) {
		c.Do(action.Egress, registry)
		return
	}
	c.Do(action.Publish, c.Operand(0))
}

func runContainer(c *program.Call) {
	c.Opaque("docker run " + c.Operand(0))
	inside := &program.Remote{Name: c.Operand(0), Container: true, Throwaway: true, Mounts: map[string]string{}}
	for _, mount := range c.Values("-v --volume --mount") {
		source, target, writable := parseMount(mount)
		switch {
		case !writable || source == "":
		case strings.ContainsAny(source[:1], "/.") || !program.Known(source):
			inside.Mounts[path.Clean(target)] = c.Locate(source, true).Text
		default:
			inside.Throwaway = false // a named volume outlives the container
		}
	}
	for _, port := range c.Values("-p --publish") {
		if at := strings.LastIndexByte(port, ':'); at >= 0 {
			c.Listen(port[:at])
		}
	}
	if c.Has("--privileged") && c.Value("--pid") == "host" {
		c.Do(action.Elevate, c.Operand(0))
	}
	runInside(c, inside, slices.Concat(c.Values("--entrypoint"), c.From(1)))
	c.Out = program.Text(program.Name + "\n") // with -d, the new container's id
}

// parseMount reads "source:target:ro" and "type=bind,source=a,target=b,readonly".
func parseMount(mount string) (source, target string, writable bool) {
	if !strings.Contains(mount, "=") {
		parts := append(strings.Split(mount, ":"), "", "")
		if parts[1] == "" {
			return "", mount, true
		}
		return parts[0], parts[1], !slices.Contains(strings.Split(parts[2], ","), "ro")
	}
	writable = true
	for field := range strings.SplitSeq(mount, ",") {
		switch key, value, _ := strings.Cut(field, "="); key {
		case "source", "src":
			source = value
		case "target", "dst", "destination":
			target = value
		case "readonly", "ro":
			writable = value == "false"
		}
	}
	return source, target, writable
}

func execInContainer(c *program.Call) {
	c.Opaque("docker exec " + c.Operand(0)) // it may have the project mounted
	runInside(c, &program.Remote{Name: c.Operand(0), Container: true}, c.From(1))
}

func runInside(c *program.Call, inside *program.Remote, argv []string) {
	c.OnRemote(inside, cmp.Or(c.Value("-w --workdir"), "."))
	c.Setenv(c.Values("-e --env")...)
	c.Elevated = false
	c.Exec(argv...)
	c.Out, c.Status = program.Text(program.Unknown), program.Undecided
}

func copyAcross(c *program.Call) {
	c.Do(action.Egress, "docker")
	if _, from, outward := strings.Cut(c.Operand(0), ":"); outward && !strings.Contains(c.Operand(1), ":") && c.Operand(1) != "-" {
		c.Transfer(program.Unknown, c.Into(from, c.Operand(1)), program.Transfer{Recursive: true})
	}
}
