// Package launch knows the programs that run other programs: wrappers, shells,
// interpreters and remote logins.
package launch

import (
	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
)

type spec = options.Spec

// Programs is the table.
var Programs = []program.Program{
	{Names: "sudo doas pkexec run0 gsudo", Options: spec{Values: "-u -g -h -p -C -D -R -T -U --user --group --chdir", Stop: true}, Harmless: "-l|-v|-k|-K $", Folder: "-D --chdir", Run: elevate},
	{Names: "su runuser", Options: spec{Values: "-c --command -s -g -u"}, Run: switchUser},
	{Names: "env", Options: spec{Values: "-u -C -S --unset --chdir --split-string", Stop: true}, Folder: "-C --chdir", Run: env},
	{Names: "cross-env", Options: spec{Stop: true}, Run: env},
	{Names: "nohup setsid caffeinate unbuffer chronic busybox toybox command builtin exec coproc", Options: spec{Stop: true}, Run: wrap},
	{Names: "nice ionice stdbuf", Options: spec{Values: "-n -c -i -o -e --adjustment", Stop: true}, Run: wrap},
	{Names: "time strace ltrace", Options: spec{Values: "-o -f -e -s -p --output --format", Stop: true}, Outputs: "-o --output", Run: wrapUnproven},
	{Names: "xvfb-run dbus-run-session fakeroot proxychains torsocks ccache valgrind dotenv systemd-run unshare nsenter firejail",
		Options: spec{Values: "-s -n -f -e -t -p -u --unit --target", Stop: true}, Run: wrapUnproven},
	{Names: "timeout gtimeout", Options: spec{Values: "-s -k --signal --kill-after", Stop: true}, Run: wrapAfterOne},
	{Names: "taskset chrt", Options: spec{Stop: true}, Run: wrapAfterOne},
	{Names: "chroot", Options: spec{Stop: true}, Run: chroot},
	{Names: "flock", Options: spec{Values: "-w -E --timeout", Stop: true}, Run: flock},
	{Names: "watch", Options: spec{Values: "-n --interval", Stop: true}, Run: joinAndRun},
	{Names: "script", Options: spec{Values: "-c --command"}, Run: recordSession},
	{Names: "hyperfine concurrently", Options: spec{Values: "-w -r -n -m -M -c --warmup --runs --names --export-json --export-markdown"}, Run: runEach},
	{Names: "xargs gxargs", Options: spec{Values: "-I -J -n -L -P -d -s -a -E --max-args --max-procs --delimiter --arg-file", Attached: "-i -l -e", Stop: true}, Run: xargs},
	{Names: "parallel", Options: spec{Values: "-j -n -N -I -S --jobs", Stop: true}, Run: parallel},
	{Names: "sh bash zsh dash ksh ash mksh fish csh tcsh", Options: spec{Values: "-o -O --rcfile --init-file", Stop: true}, Harmless: "-n !-c", Run: shell},
	{Names: "ssh", Options: spec{Values: "-p -i -o -l -F -J -L -R -D -b -c -E -e -m -O -Q -S -W -w -B", Stop: true}, Run: ssh},
	{Names: "sshpass", Options: spec{Values: "-p -f -d", Stop: true}, Run: wrapUnproven},
	{Names: "wsl", Options: spec{Values: "-d -u --distribution --user --cd", Stop: true}, Forms: []program.Form{
		{When: "--unregister", Does: action.DeleteVolume}, {When: "--shutdown|--terminate|-t", Does: action.ChangeService},
	}, Run: joinAndRun},
	{Names: "tmux", Options: spec{Values: "-L -S -f -s -t -n -c -x -y -e"}, Forms: []program.Form{
		{When: "kill-server", Does: action.ChangeService},
		{When: "new|new-session|new-window|neww|split-window|splitw|run-shell|run", Run: joinAndRun},
		{When: "send-keys|send", Run: typeKeys},
	}},
	{Names: "python pypy py", Options: spec{Values: "-c -m -W -X", Stop: true}, Run: python},
	{Names: "node nodejs tsx ts-node", Options: spec{Values: "-e -p --eval --print -r --require --import", Stop: true}, Run: node},
	{Names: "perl", Options: spec{Values: "-e -E -I", Attached: "-i -M -m -F"}, Run: perl},
	{Names: "ruby", Options: spec{Values: "-e -r -I", Attached: "-i"}, Run: perl},
	{Names: "php", Options: spec{Values: "-r -S -t -d -f", Stop: true}, Run: php},
	{Names: "osascript", Options: spec{Values: "-e -l"}, Run: appleScript},
	// Their output is meant for eval, and only sets variables.
	{Names: "ssh-agent dircolors path_helper zoxide starship", Prints: "\n"},
	{Names: "pyenv rbenv nodenv jenv goenv fnm opam keychain", Options: spec{Stop: true}, Forms: []program.Form{
		{When: "exec", Run: wrapUnproven}, {When: "install|global|default", Does: action.GlobalInstall}, {When: "uninstall", Does: action.GlobalRemove},
	}, Prints: "\n"},
	{Names: "direnv", Options: spec{Stop: true}, Forms: []program.Form{{When: "exec *", Run: wrapUnproven}}, Prints: "\n"},
	{Names: "nix-shell", Options: spec{Values: "--run --command -p"}, Run: runOption},
	{Names: "op doppler infisical aws-vault devbox", Run: wrapAfterDashes},
}
