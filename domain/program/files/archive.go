package files

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
)

var tarOptions = spec{
	Values: "-f --file -C --directory -T --files-from -X --exclude-from --exclude -I --use-compress-program --strip-components --transform -b",
	Long:   "--create --extract --get --list --remove-files --append --update --delete",
}

// tar also takes its letters without a dash, and then their values in order after them.
func tar(c *program.Call) {
	args := c.Args
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		rest := args[1:]
		args = nil
		for _, letter := range c.Args[0] {
			if args = append(args, "-"+string(letter)); options.In(tarOptions.Values, "-"+string(letter)) && len(rest) > 0 {
				args, rest = append(args, rest[0]), rest[1:]
			}
		}
		args = append(args, rest...)
	}
	c.Parsed = tarOptions.Parse(args)
	archive, inside := c.Value("-f --file"), cmp.Or(c.Value("-C --directory --one-top-level"), ".")
	if c.Has("--to-command --checkpoint-action -I --use-compress-program") {
		c.Opaque(c.Name)
	}
	switch {
	case c.Has("-x --extract --get") && !c.Has("-O --to-stdout"):
		if cargo := c.CargoIn(archive); cargo.Unpack != nil && len(c.Operands) == 0 && !c.Has("-k --keep-old-files --skip-old-files --strip-components --transform") {
			cargo.Unpack(c, c.Locate(inside, true).Path)
		}
		c.Fill(c.Locate(inside, true))
	case c.Has("--delete"):
		c.Edit(archive)
	case c.Has("-c --create -r --append -u --update"):
		sources := slices.Clone(c.Operands)
		for i, source := range sources {
			if !filepath.IsAbs(source) && inside != "." {
				sources[i] = inside + "/" + source
			}
		}
		pack(c, archive, sources, packing{adds: !c.Has("-c --create"), partial: c.Has("--exclude -X --exclude-from"), removes: c.Has("--remove-files")})
	default:
		c.Read(archive, false)
	}
}

type packing struct{ adds, partial, removes bool }

// pack writes an archive, which counts as a copy of its sources unless some are left out.
func pack(c *program.Call, archive string, sources []string, how packing) {
	content := program.Unknown
	for _, source := range sources {
		if c.Read(source, true); c.IsSecret(source) || c.World.Places.HoldsCredential(c.Locate(source, true).Text) {
			content = program.Secret
		}
	}
	c.Out, c.Status = program.Text(content), program.Succeeds
	if !how.partial {
		c.Cargo = c.Copies(sources)
	}
	if archive != "" && archive != "-" {
		if how.adds {
			c.Append(archive, c.Out)
		} else {
			c.Overwrite(archive, c.Out)
		}
		c.Store(c.Cargo, archive)
		c.Cargo = program.Cargo{}
	}
	if how.removes {
		for _, source := range sources {
			c.Delete(source, true)
		}
	}
}

func zip(c *program.Call) {
	archive := c.Operand(0)
	if filepath.Ext(archive) == "" && archive != "-" {
		archive += ".zip"
	}
	if c.Has("-d") {
		c.Edit(archive)
		return
	}
	pack(c, archive, c.From(1), packing{adds: true, partial: c.Has("-x -i") || !c.Has("-r"), removes: c.Has("-m") && c.Has("-r")})
}

func unzip(c *program.Call) { c.Fill(c.Locate(cmp.Or(c.Value("-d"), "."), true)) }

func sevenZip(c *program.Call) {
	if c.Operand(0) == "a" {
		pack(c, c.Operand(1), c.From(2), packing{adds: true, removes: c.Has("-sdel")})
		return
	}
	inside := "."
	for _, arg := range c.Args {
		if dir, given := strings.CutPrefix(arg, "-o"); given {
			inside = dir
		}
	}
	c.Fill(c.Locate(inside, true))
}

// compress replaces each file with its packed or unpacked form, so the content lives on.
func compress(c *program.Call) {
	if len(c.Operands) == 0 && !c.Has("-t --test -l --list -o") {
		c.Cargo = c.Fed
	}
	if c.Filter(c.Operands); c.Has("-c --stdout -t --test -l --list -o") {
		return
	}
	for _, file := range c.Operands {
		result := file + map[byte]string{'g': ".gz", 'p': ".gz", 'b': ".bz2", 'x': ".xz", 'z': ".zst"}[c.Name[0]]
		if c.Has("-d --decompress") || options.In(decompressors, c.Name) {
			result = strings.TrimSuffix(file, filepath.Ext(file))
		}
		source := c.Locate(file, true)
		if source.Path == "" || c.World.IsDir(source.Path) || result == file {
			c.Act(action.Edit, source, false, c.World.Held)
			continue
		}
		c.Transfer(file, result, program.Transfer{Move: !c.Has("-k --keep") && !options.In("zstd unzstd", c.Name), KeepExisting: !c.Has("-f --force")})
	}
}
