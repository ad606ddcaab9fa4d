// Package text knows the programs that read and print. Their output is worked
// out where it can become another command's arguments.
package text

import (
	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
)

type spec = options.Spec

// Programs is the table.
var Programs = []program.Program{
	{Names: "echo print", Run: echo},
	{Names: "printf", Run: printf},
	{Names: "true :", Run: succeed},
	{Names: "false", Run: fail},
	{Names: "cat tac bat batcat", Run: cat},
	{Names: "head tail", Options: spec{Values: "-n -c --lines --bytes -s"}, Run: headOrTail},
	{Names: "sort", Options: spec{Values: "-o --output -k -t -T -S --key --compress-program"}, Outputs: "-o --output", Run: sortLines},
	{Names: "uniq", Options: spec{Values: "-f -s -w"}, Run: uniq},
	{Names: "grep egrep fgrep ggrep zgrep rg ag ack", Options: spec{Values: grepValues}, Run: grep},
	{Names: "sed gsed", Options: spec{Values: "-e -f -l --expression --file", Attached: "-i -I", Long: "--in-place"}, Run: sed},
	{Names: "awk gawk mawk nawk", Options: spec{Values: "-F -v -f -i -e --include"}, Run: awk},
	{Names: "cut", Options: spec{Values: "-d -f -c -b"}, Run: cut},
	{Names: "rev", Run: reverseLines},
	{Names: "tr", Run: translate},
	{Names: "jq yq gojq", Options: spec{Values: "-f --from-file -o -p --indent"}, Run: query},
	{Names: "sd", Run: replaceInPlace},
	{Names: "pwd", Run: pwd},
	{Names: "basename", Options: spec{Values: "-s"}, Run: basename},
	{Names: "dirname", Run: dirname},
	{Names: "realpath readlink greadlink", Run: realpath},
	{Names: "which whereis type where", Run: which},
	{Names: "seq", Run: seq},
	{Names: "yes", Run: yes},
	{Names: "printenv", Run: printEnvironment},
	{Names: "date", Options: spec{Values: "-d -r -f --date"}, Forms: []program.Form{{When: "-s|--set", Does: action.Preference}}, Does: program.Nothing, Prints: program.Name},
	{Names: "hostname", Forms: []program.Form{{When: "*", Does: action.Preference}}, Does: program.Nothing, Prints: program.Name},
	{Names: "whoami id uname arch nproc uuidgen tty logname expr getconf", Does: program.Nothing, Prints: program.Name},
	{Names: "wc cksum sum md5 md5sum sha1sum sha256sum sha512sum shasum b2sum cmp", Does: program.Nothing, Prints: program.Name},
	{Names: "tree", Options: spec{Values: "-o -L -I -P"}, Outputs: "-o", Does: program.Nothing},
	{Names: "shuf iconv base64", Options: spec{Values: "-o --output -n -f -t -w"}, Outputs: "-o --output", Does: action.Read},
	{Names: "json.tool", Options: spec{Values: "--indent"}, Run: uniq},
	{Names: "xxd", Options: spec{Values: "-l -s -c -g"}, Run: uniq},
	{Names: "diff colordiff sdiff comm join paste nl fold fmt expand unexpand column pr tsort less more od hexdump strings " +
		"base32 zcat bzcat xzcat zstdcat envsubst nm objdump readelf otool size look", Does: action.Read},
	{Names: "stat file du df free uptime w who last groups locale cal sleep wait jobs disown hash umask ulimit times clear tput " +
		"bc dc factor numfmt test [ man apropos whatis tldr getent lscpu lsblk lsusb lspci lsmod lshw findmnt blkid sw_vers " +
		"system_profiler vm_stat vmstat iostat mpstat top htop pstree netstat ss locate mdfind mdls eza exa lsd dust duf cloc tokei scc " +
		"getfacl lsattr lsb_release namei dirs unalias sync pbpaste zipinfo", Does: program.Nothing},
	{Names: "pbcopy xclip xsel wl-copy notify-send say history stty", Run: program.Unproven},
}
