package files

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"heed/domain/action"
	"heed/domain/program"
	"heed/domain/state"
)

// eachPair visits each source of a cp-like command with its exact destination.
func eachPair(c *program.Call, visit func(from, to string)) {
	sources, destination := c.Operands, c.Value("-t --target-directory")
	if destination != "" {
		destination += "/"
	} else if last := len(sources) - 1; last > 0 {
		sources, destination = sources[:last], sources[last]
	} else {
		return
	}
	c.Status = program.Succeeds
	for _, from := range sources {
		if source := c.Locate(from, false).Path; c.Name != "ln" && source != "" && c.World.Lstat(source) == nil && !c.World.Uncertain {
			c.Status = program.Undecided
		}
		switch {
		case c.Has("-T --no-target-directory") || c.Name == "ln" && c.Has("-n -h") && !c.World.IsDir(c.Locate(destination, false).Path):
			visit(from, destination)
		case len(sources) > 1:
			visit(from, c.Into(from, destination+"/"))
		default:
			visit(from, c.Into(from, destination))
		}
	}
}

func transferOf(c *program.Call) program.Transfer {
	return program.Transfer{
		Recursive: c.Has("-r -R -a --recursive --archive"), Newer: c.Has("-u --update"), Backup: c.Has("-b --backup"),
		KeepExisting: c.Has("-n --no-clobber") || c.Has("-i --interactive") && c.Stdin == nil && !c.Has("-f") || c.Value("--update") == "none",
	}
}

func copyFiles(c *program.Call) {
	if c.Has("-s --symbolic-link") {
		link(c)
		return
	}
	copyEach(c)
}

func copyEach(c *program.Call) {
	eachPair(c, func(from, to string) { c.Transfer(from, to, transferOf(c)) })
}

func moveFiles(c *program.Call) {
	how := transferOf(c)
	how.Move = true
	eachPair(c, func(from, to string) { c.Transfer(from, to, how) })
}

func install(c *program.Call) {
	if c.Has("-d --directory") {
		makeDir(c)
		return
	}
	copyEach(c)
}

func ditto(c *program.Call) {
	for _, from := range c.Operands[:max(len(c.Operands)-1, 0)] {
		c.Transfer(from, c.Operands[len(c.Operands)-1], program.Transfer{Recursive: true})
	}
}

func link(c *program.Call) {
	if len(c.Operands) == 1 && !c.Has("-t") {
		c.Operands = append(c.Operands, ".")
	}
	eachPair(c, func(from, to string) {
		c.Act(action.Overwrite, c.Locate(to, false), false, func(path string) state.Stake {
			switch {
			case c.World.Lstat(path) != nil && (!c.Has("-f --force") || c.World.IsDir(path)):
				return state.Stake{}
			case !c.Has("-s --symbolic --symbolic-link") && c.Locate(from, true).Path != "":
				return c.World.Copy(c.Locate(from, true).Path, path)
			case c.Has("-r --relative"):
				return c.World.Link(path, c.Locate(from, true).Text)
			}
			return c.World.Link(path, from)
		})
	})
}

// rename takes an expression, so where its files land is not known; they stay in their folders.
func rename(c *program.Call) {
	for _, file := range c.From(1) {
		c.Edit(file)
	}
	c.Opaque(c.Name)
}

func makeDir(c *program.Call) {
	c.Status = program.Succeeds
	for _, dir := range c.Operands {
		if c.Name == "mkdir" && !c.Has("-p --parents") && c.World.Lstat(c.Locate(dir, false).Text) != nil {
			c.Status = program.Undecided
		}
		c.MakeDir(dir)
	}
}

func makeTemp(c *program.Call) {
	template := cmp.Or(c.Operand(0), "tmp.XXX")
	dir := cmp.Or(c.Value("-p --tmpdir"), c.Getenv("TMPDIR"), "/tmp")
	if len(c.Operands) == 0 || c.Has("-t -p --tmpdir") {
		template = dir + "/" + template
	}
	// The step count keeps two temp folders apart.
	name := strings.Replace(template+"XXX", "XXX", program.Name+strconv.Itoa(c.World.Steps), 1)
	target := c.Locate(strings.TrimRight(name, "X"), true)
	if target.Bound != "" {
		target.Path = target.Text
	}
	c.Act(action.Write, target, false, func(path string) state.Stake {
		if c.Has("-d --directory") {
			c.World.MakeDir(path)
			return state.Stake{}
		}
		return c.World.Overwrite(path, program.Text(""))
	})
	c.Out, c.Status = program.Text(target.Text+"\n"), program.Succeeds
}

func tee(c *program.Call) {
	for _, file := range c.Operands {
		switch {
		case c.Has("-a --append"):
			c.Append(file, c.Stdin)
		case len(c.Operands) > 1: // one text in many files is an edit of none
			c.Wipe(file, c.Stdin)
		default:
			c.Overwrite(file, c.Stdin)
		}
		c.Store(c.Fed, file)
	}
	c.Out, c.Cargo, c.Status = c.Stdin, c.Fed, program.Succeeds
}

func changeMode(c *program.Call) {
	mode, files := c.Operand(0), c.From(1)
	// "chmod -x f" has its mode where an option would be.
	if at := slices.IndexFunc(c.Args, func(arg string) bool { return len(arg) > 1 && arg[0] == '-' && strings.Trim(arg[1:], "rwxXstia") == "" }); at >= 0 {
		mode, files = c.Args[at], c.Operands
	} else if c.Has("--reference") {
		mode, files = "", c.Operands
	}
	permit(c, mode, files)
}

func changeList(c *program.Call) {
	permit(c, c.Value("-m --set"), c.From(len(c.Operands)-min(len(c.Operands), 1)))
}

func permit(c *program.Call, mode string, files []string) {
	for _, file := range files {
		c.Permit(file, mode, c.Has("-R --recursive"))
	}
	c.Status = program.Succeeds
}

// editor may be scripted to do anything, but surely may write the files it opens.
func editor(c *program.Call) {
	for _, file := range c.Operands {
		if !strings.HasPrefix(file, "+") {
			c.Edit(file)
		}
	}
	c.Opaque(c.Name)
}

func patch(c *program.Call) {
	if len(c.Operands) > 0 && !c.Has("-o --output") {
		c.Edit(c.Operand(0))
		return
	}
	if cargo := c.CargoIn(c.Value("-i --input")); cargo.Apply != nil && !c.Has("-o --output -b --backup") {
		cargo.Apply(c, c.Has("-R --reverse"))
	}
	writeHere(c)
}

func writeHere(c *program.Call) { c.Fill(c.Locate(".", true)) }
