package shell

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/options"
	"heed/domain/program"
)

// changeFolder forks when the folder may or may not be there by then.
func (r *runner) changeFolder(argv []string, context *program.Context, b *branch) []*branch {
	parsed := options.Spec{}.Parse(argv[1:])
	destination := parsed.Operand(0)
	switch {
	case argv[0] == "popd" && len(b.pushed) == 0:
		b.status = program.Fails
		return []*branch{b}
	case argv[0] == "popd":
		destination, b.pushed = b.pushed[len(b.pushed)-1], b.pushed[:len(b.pushed)-1]
	case len(parsed.Operands) == 0:
		destination = context.Getenv("HOME")
	case destination == "-":
		destination = cmp.Or(b.variables["OLDPWD"].Str, program.Unknown)
	}
	destination = r.alongCDPath(destination, context, b)
	logical := destination
	if !parsed.Has("-P") && filepath.IsAbs(b.dir) && program.Known(destination) && r.Remote == nil {
		// cd takes ".." off the path as typed, not off where a link led.
		if logical = filepath.Clean(destination); !filepath.IsAbs(logical) && !strings.Contains(logical, ":") {
			logical = filepath.Join(b.dir, logical)
		}
	}
	target := context.Locate(logical, true)
	there := target.Path != "" && b.world.IsDir(target.Path)
	after := []*branch{b}
	switch {
	case there || target.Path == "":
	case b.world.Uncertain || r.Deferred:
		failed := b.fork()
		failed.status, after = program.Fails, append(after, failed)
	default:
		b.status, r.Computed = program.Fails, true // what is skipped runs if the shell stands elsewhere
		return after
	}
	if argv[0] == "pushd" {
		b.pushed = append(slices.Clip(b.pushed), b.dir)
	}
	b.setText("OLDPWD", b.dir, program.Typed)
	if b.dir = target.Text; there && filepath.IsAbs(logical) {
		b.dir = logical
	}
	return after
}

// alongCDPath finds a bare folder name under the folders that CDPATH lists.
func (r *runner) alongCDPath(destination string, context *program.Context, b *branch) string {
	if first, _, _ := strings.Cut(destination, "/"); options.In(". ..", first) || first == "" {
		return destination
	}
	for _, dir := range filepath.SplitList(cmp.Or(b.variables["CDPATH"].Str, context.Getenv("CDPATH"))) {
		if candidate := filepath.Join(dir, destination); b.world.IsDir(context.Locate(candidate, true).Text) {
			return candidate
		}
	}
	return destination
}
