package files

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/folder"
	"heed/domain/options"
	"heed/domain/program"
)

const rsyncValues = "-e --rsh --exclude --include --exclude-from --include-from --files-from -f --filter --backup-dir --link-dest " +
	"--chmod --chown --port --bwlimit --timeout --rsync-path --log-file -T --temp-dir --max-size --min-size"

// remoteParts splits host:path. A colon after a slash, or a drive's, is part of a name.
func remoteParts(arg string) (host, path string) {
	before, after, found := strings.Cut(arg, ":")
	if !found || strings.Contains(before, "/") || folder.IsWindowsPath(arg) {
		return "", arg
	}
	if strings.HasPrefix(after, "//") {
		return program.HostOf(arg), arg
	}
	return program.HostOf(before), after
}

// rsync also reads scp, whose operands are written the same way.
func rsync(c *program.Call) {
	if len(c.Operands) < 2 {
		c.Unproven = true
		return
	}
	sources, destination := c.Operands[:len(c.Operands)-1], c.Operands[len(c.Operands)-1]
	how := program.Transfer{
		Recursive: c.Has("-r -a --recursive --archive"), KeepExisting: c.Has("--ignore-existing"), Newer: c.Has("-u --update"),
		Backup: c.Has("-b --backup"), Mirror: slices.ContainsFunc(c.Options, func(option options.Option) bool { return strings.HasPrefix(option.Name, "--del") }),
	}
	if excluded := c.Values("--exclude"); len(excluded) > 0 && !c.Has("--include --delete-excluded") {
		how.Skip = func(relative string) bool { return excludes(excluded, filepath.ToSlash(relative)) }
	}
	for _, source := range sources {
		host, there := remoteParts(destination)
		from, _ := remoteParts(source)
		switch {
		case host != "":
			send(c, source, host, there, how)
		case from != "":
			c.Do(action.Egress, from)
			receive(c, source, destination, how)
		case strings.HasSuffix(source, "/") && c.Name == "rsync":
			c.Transfer(source, destination, how)
		case c.World.IsDir(c.Locate(source, true).Path) && c.Name == "rsync":
			c.Transfer(source, destination+"/"+filepath.Base(source), how)
		default:
			c.Transfer(source, c.Into(source, destination), how)
		}
		if c.Has("--remove-source-files") && from == "" {
			c.Delete(source, true)
		}
	}
}

func excludes(patterns []string, relative string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		subject := path.Base(relative)
		if pattern = strings.TrimSuffix(pattern, "/"); strings.Contains(pattern, "/") {
			pattern, subject = strings.TrimPrefix(pattern, "/"), relative
		}
		matched, _ := path.Match(pattern, subject) // a malformed pattern excludes nothing
		return matched
	})
}

func send(c *program.Call, source, host, there string, how program.Transfer) {
	if from, _ := remoteParts(source); from == "" {
		c.Upload(source, host)
	}
	if how.Mirror {
		remote := c.Context
		remote.Remote, remote.Dir = &program.Remote{Name: host}, "~"
		remote.Delete(there+"/", true)
	}
}

func receive(c *program.Call, source, destination string, how program.Transfer) {
	_, name := remoteParts(source)
	if !strings.HasSuffix(name, "/") && !strings.ContainsAny(name, "*?") {
		destination = c.Into(name, destination)
	}
	c.Transfer(program.Unknown, destination, how)
}
