package windows

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/folder"
	"heed/domain/options"
	"heed/domain/program"
)

// paths returns what a command is given by name, by position or through the pipeline, with wildcards expanded.
func paths(c *program.Call, operands []string) (all []string) {
	given := slices.Concat(c.Values("-path -filepath"), operands)
	if len(given) == 0 && !c.Has("-literalpath") {
		return strings.FieldsFunc(c.Stdin.String(), func(r rune) bool { return r == '\n' })
	}
	for _, path := range given {
		all = append(all, c.Glob(folder.FromWindows(path))...)
	}
	for _, path := range c.Values("-literalpath") {
		all = append(all, folder.FromWindows(path))
	}
	return all
}

// firstAndRest splits the operands into the path, unless an option gives it, and the others.
func firstAndRest(c *program.Call) (first, rest []string) {
	if c.Has("-path -literalpath -filepath") || len(c.Operands) == 0 {
		return nil, c.Operands
	}
	return c.Operands[:1], c.Operands[1:]
}

func isRegistry(path string) bool { return options.Like("hklm:* hkcu:* registry::* cert:*", path) }

func removeItem(c *program.Call) {
	_, recursive := c.Match("-recurse|-rf|-fr")
	for _, path := range paths(c, c.Operands) {
		switch filter := c.Value("-filter -include"); {
		case isRegistry(path):
			c.Do(action.Preference, path)
		case options.Like("env:* variable:* alias:* function:*", path):
		case filter != "" && c.World.IsDir(c.Locate(path, true).Path):
			for _, inner := range below(c, path, filter, recursive) {
				c.Delete(inner, recursive)
			}
		case (filter == "" || options.Like(filter, filepath.Base(path)) || !program.Known(path)) && !options.Like(c.Value("-exclude"), filepath.Base(path)):
			c.Delete(path, recursive)
		}
	}
}

// below lists what matches in a folder, or with recursive anywhere under it.
func below(c *program.Call, dir, filter string, recursive bool) []string {
	target := c.Locate(dir, true)
	if recursive && target.Path != "" && (filter != "*" || !c.World.Places.Vital(target.Path)) {
		filter = "**/" + filter
	}
	found := c.Glob(strings.TrimRight(target.Text, `/\`) + "/" + filter)
	if target.Path == "" {
		return found
	}
	return slices.DeleteFunc(found, func(path string) bool { return c.World.Lstat(c.Locate(path, false).Text) == nil })
}

func listItems(c *program.Call) {
	first, rest := firstAndRest(c)
	filter := cmp.Or(c.Value("-filter -include"), strings.Join(rest, ""), "*")
	dir := folder.FromWindows(cmp.Or(c.Value("-path -literalpath"), strings.Join(first, ""), "."))
	if strings.Contains(filepath.Base(dir), "*") && !folder.IsWindowsPath(dir) {
		dir, filter = filepath.Dir(dir), filepath.Base(dir)
	}
	c.Read(dir, true)
	found := below(c, dir, filter, c.Has("-recurse"))
	c.Out = program.Text(program.Lines(slices.DeleteFunc(found, func(path string) bool {
		isDir := c.World.IsDir(c.Locate(path, true).Path)
		return c.Has("-file") && isDir || c.Has("-directory") && !isDir && filepath.IsAbs(path) || options.Like(c.Value("-exclude"), filepath.Base(path))
	})))
}

func nameItems(c *program.Call) { c.Out = program.Text(program.Lines(paths(c, c.Operands))) }

func joinPath(c *program.Call) {
	c.Out = program.Text(strings.Join(slices.Concat(c.Values("-path"), c.Operands), `\`) + "\n")
}

func workingFolder(c *program.Call) { c.Out = program.Text(c.Dir + "\n") }

func readItem(c *program.Call) {
	first, _ := firstAndRest(c)
	c.Out = c.Input(paths(c, first))
}

func transferItem(c *program.Call) {
	sources, destination := c.Operands, c.Value("-destination")
	if last := len(sources) - 1; destination == "" && last >= 0 {
		sources, destination = sources[:last], sources[last]
	}
	moves := options.Like("move*", c.Name)
	// Move-Item refuses to replace a file unless forced; cmd's move and both copies do not.
	how := program.Transfer{Move: moves, Recursive: c.Has("-recurse /s /e"), KeepExisting: options.Like("move-item", c.Name) && !c.Has("-force")}
	for _, source := range paths(c, sources) {
		c.Transfer(source, c.Into(source, folder.FromWindows(cmp.Or(destination, "."))), how)
	}
}

func renameItem(c *program.Call) {
	first, rest := firstAndRest(c)
	for _, path := range paths(c, first) {
		name := cmp.Or(c.Value("-newname"), strings.Join(rest, ""), program.Name)
		c.Transfer(path, filepath.Join(filepath.Dir(path), name), program.Transfer{Move: true, KeepExisting: true})
	}
}

func writeItem(c *program.Call) {
	first, _ := firstAndRest(c)
	if len(first) == 0 && !c.Has("-path -literalpath -filepath") && !options.Like("clear-content", c.Name) {
		return
	}
	for _, path := range paths(c, first) {
		switch {
		case options.Like("add-content", c.Name) || c.Has("-append"):
			c.Append(path, program.Text(program.Unknown))
		case options.Like("clear-content", c.Name):
			c.Wipe(path, nil)
		default:
			c.Overwrite(path, program.Text(program.Unknown))
		}
	}
}

func newItem(c *program.Call) {
	path := folder.FromWindows(cmp.Or(c.Value("-path"), c.Operand(0), "."))
	if c.Has("-name") {
		path += "/" + c.Value("-name")
	}
	switch {
	case isRegistry(path):
		c.Do(action.Preference, path)
	case options.Like("d*", c.Value("-itemtype")):
		c.MakeDir(path)
	case c.Has("-force"):
		c.Overwrite(path, program.Text(c.Value("-value")))
	default:
		c.Create(path)
	}
}

func makeFolder(c *program.Call) {
	for _, dir := range paths(c, c.Operands) {
		c.MakeDir(dir)
	}
}

func expandArchive(c *program.Call) {
	c.Fill(c.Locate(folder.FromWindows(cmp.Or(c.Value("-destinationpath -destination"), c.Operand(1), ".")), true))
}

func removeFolder(c *program.Call) {
	for _, dir := range c.Operands {
		if c.Has("/s") {
			c.Delete(folder.FromWindows(dir), true)
		} else {
			c.Create(filepath.Dir(folder.FromWindows(dir))) // it takes only an empty folder
		}
	}
}

// deleteFiles follows del, which given a folder deletes the files in it, and with /s looks in every folder below.
func deleteFiles(c *program.Call) {
	for _, operand := range c.Operands {
		operand = folder.FromWindows(operand)
		target := c.Locate(operand, true)
		dir, filter := filepath.Dir(operand), strings.Replace(filepath.Base(operand), "*.*", "*", 1)
		if c.World.IsDir(target.Path) {
			dir, filter = operand, "*"
		}
		if target.Path == "" || filter == "*" && c.World.Places.Vital(c.Locate(dir, true).Text) || !c.Has("/s") && !strings.ContainsAny(filter, "*?") {
			c.Delete(operand, c.Has("/s"))
			continue
		}
		for _, file := range below(c, dir, filter, c.Has("/s")) {
			c.Delete(file, false)
		}
	}
}

func robocopy(c *program.Call) {
	if len(c.Operands) < 2 {
		return
	}
	from := folder.FromWindows(c.Operands[0])
	c.Transfer(from, folder.FromWindows(c.Operands[1]), program.Transfer{Recursive: true, Mirror: c.Has("/mir /purge")})
	if c.Has("/mov /move") {
		c.Delete(from, true)
	}
}
