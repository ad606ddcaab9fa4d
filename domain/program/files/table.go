// Package files knows the programs that make, copy, move and delete files.
package files

import (
	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
)

type spec = options.Spec

const (
	transferValues = "-t --target-directory -S --suffix"
	transferLong   = "--recursive --archive --no-clobber --update --backup --no-target-directory --force --interactive --symbolic"
	compressors    = "gzip pigz bzip2 pbzip2 xz lzma compress zstd lz4 brotli"
	decompressors  = "gunzip unpigz bunzip2 unxz unlzma uncompress unzstd"
)

// Programs is the table.
var Programs = []program.Program{
	{Names: "rm grm srm", Options: spec{Long: "--recursive --force --dir"}, Run: remove},
	{Names: "unlink", Does: action.Delete},
	{Names: "rimraf del-cli premove", Harmless: "-d|--dry-run", Run: removeMatching},
	{Names: "trash trash-put trash-cli rmtrash", Run: trash},
	{Names: "trash-empty", Does: action.Preference},
	{Names: "rmdir", Run: removeEmpty},
	{Names: "shred gshred wipe", Options: spec{Values: "-n -s --iterations --size --random-source"}, Run: shred},
	{Names: "truncate", Options: spec{Values: "-s --size -r --reference"}, Run: truncate},
	{Names: "fallocate", Options: spec{Values: "-l --length -o --offset"}, Run: truncate},
	{Names: "mkfile", Run: makeFile},
	{Names: "dd dcfldd", Run: dd},
	{Names: "cp gcp", Options: spec{Values: transferValues, Long: transferLong}, Run: copyFiles},
	{Names: "mv gmv", Options: spec{Values: transferValues, Long: transferLong}, Run: moveFiles},
	{Names: "install", Options: spec{Values: transferValues + " -m --mode -o --owner -g --group"}, Run: install},
	{Names: "ln", Options: spec{Values: transferValues, Long: transferLong}, Run: link},
	{Names: "ditto", Run: ditto},
	{Names: "rename prename", Harmless: "-n|--no-act|--nono", Run: rename},
	{Names: "mkdir", Options: spec{Values: "-m --mode"}, Run: makeDir},
	{Names: "mktemp", Options: spec{Values: "-p --suffix"}, Run: makeTemp},
	{Names: "touch mkfifo", Options: spec{Values: "-d -r -t --date --reference -m"}, Does: action.Write},
	{Names: "tee sponge", Run: tee},
	{Names: "chmod chown chgrp chattr chflags", Options: spec{Long: "--recursive"}, Run: changeMode},
	{Names: "setfacl", Options: spec{Values: "-m -x -M -X --set"}, Run: changeList},
	{Names: "xattr", Forms: []program.Form{{When: "-w|-d|-c", Run: changeList}}, Does: program.Nothing},
	{Names: "dos2unix unix2dos strip", Does: action.Edit},
	{Names: "ed ex vi vim nvim nano emacs", Options: spec{Values: "-c -u -S --cmd --eval"}, Run: editor},
	{Names: "patch", Options: spec{Values: "-i -o -d -p -r --input --output --directory"}, Harmless: "--dry-run", Folder: "-d --directory", Outputs: "-o --output", Run: patch},
	{Names: "split csplit", Run: writeHere},
	{Names: "find gfind", Run: find},
	{Names: "fd fdfind", Run: fd},
	{Names: "ls", Options: spec{Values: "-I --ignore -w -T"}, Run: list},
	{Names: "tar gtar bsdtar", Run: tar},
	{Names: "zip", Options: spec{Values: "-x -i -P -b -n -t"}, Run: zip},
	{Names: "unzip", Options: spec{Values: "-d -x -P"}, Harmless: "-l|-t|-p|-v|-Z|-c", Run: unzip},
	{Names: "7z 7za 7zr 7zz", Options: spec{Style: options.Words}, Harmless: "l|t", Run: sevenZip},
	{Names: "cpio pax unrar", Run: writeHere},
	{Names: compressors + " " + decompressors, Options: spec{Values: "-S -T -o"}, Outputs: "-o", Run: compress},
	{Names: "rsync", Options: spec{Values: rsyncValues}, Harmless: "-n|--dry-run|--list-only", Run: rsync},
	{Names: "scp", Options: spec{Values: "-i -P -o -F -J -l -c -S"}, Run: rsync},
}
