package system

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/state"
)

// agentNames are refused by name, whether or not one is running now.
const agentNames = "claude codex gemini opencode dsh"

func end(c *program.Call, name string, role state.Role) {
	c.Emit(action.Action{Type: action.Kill, Target: name, Detail: string(role)}, state.Stake{})
}

func endProcess(c *program.Call, process state.Process) {
	c.Killed = append(c.Killed, process.PID)
	end(c, fmt.Sprintf("%s (%d)", process.Name, process.PID), process.Role)
}

func killEverything(c *program.Call) { end(c, "every process", state.SessionProcess) }

// running lists the processes that pass a test. It reports false where they cannot be seen.
func running(c *program.Call, test func(state.Process) bool) (matched []state.Process, seen bool) {
	if c.Remote != nil {
		return nil, false
	}
	all, seen := c.World.Running()
	return slices.DeleteFunc(slices.Clone(all), func(process state.Process) bool { return !test(process) }), seen
}

// withoutSignal takes the signal off kill's arguments, and reports whether it is one that only probes.
func withoutSignal(args []string, valued string) (rest []string, probes bool) {
	for i, arg := range args {
		name := strings.TrimPrefix(arg, "-")
		switch {
		case arg == "--":
			return args, false
		case options.In(valued, arg) && i+1 < len(args):
			return slices.Concat(args[:i], args[i+2:]), args[i+1] == "0"
		case name != arg && name != "" && (strings.Trim(name, "0123456789") == "" || options.Like("sig* kill term hup int quit stop cont usr1 usr2 abrt segv", name)):
			return slices.Concat(args[:i], args[i+1:]), name == "0"
		}
	}
	return args, false
}

func kill(c *program.Call) {
	targets, probes := withoutSignal(c.Args, "-s -n --signal")
	if c.Unproven = true; probes || c.Has("-l -L") && len(targets) == len(c.Args) {
		return
	}
	for _, target := range targets {
		killID(c, target)
	}
}

func killID(c *program.Call, target string) {
	pid, err := strconv.Atoi(target)
	switch {
	case target == "--" || target == "":
	case target[0] == '%' || strings.TrimPrefix(target, "-") == program.Name+program.OwnJob:
		end(c, "a job of the same command", state.OwnProcess)
	case strings.TrimPrefix(target, "-") == program.Name+program.ParentJob:
		end(c, "$PPID", state.SessionProcess)
	case pid == -1:
		killEverything(c)
	case pid == 1:
		end(c, "init (1)", state.CoreProcess)
	case err != nil || pid == 0:
		end(c, target, state.OtherProcess)
	default:
		matched, seen := running(c, func(process state.Process) bool { return process.PID == pid || process.PID == -pid })
		if !seen {
			end(c, target, state.OtherProcess)
		}
		for _, process := range matched {
			endProcess(c, process)
		}
	}
}

// byName reads pkill, killall and the programs that only print what they would pick.
func byName(c *program.Call) {
	args, probes := withoutSignal(c.Args, "--signal")
	c.Parsed = options.Spec{Values: "-u -U -g -G -P -s -t -d -F --euid --uid --user --parent --pidfile"}.Parse(args)
	exact := c.Has("-x --exact") || c.Name == "pidof" || c.Name == "killall" && !c.Has("-r -m --regexp")
	patterns := c.OperandsOr("")
	if c.Name == "pgrep" || c.Name == "pidof" {
		c.Out = program.Lazy(func() string { return printPIDs(picked(c, patterns[0], exact)) })
		return
	}
	if c.Unproven = true; probes || c.Has("-l --list") {
		return
	}
	if parent := c.Value("-P --parent"); parent != "" && parent != "1" {
		killID(c, parent)
		return
	}
	for _, pattern := range patterns {
		killMatching(c, pattern, exact)
	}
}

func killMatching(c *program.Call, pattern string, exact bool) {
	bare := strings.Trim(pattern, "^$")
	switch user := c.Value("-u -U --euid --uid --user"); {
	case state.IsCore(bare):
		end(c, bare, state.CoreProcess)
	case state.IsHeed(bare) || options.Like(agentNames, strings.TrimSuffix(bare, ".exe")):
		end(c, bare, state.SessionProcess)
	case strings.Trim(bare, ".*+") == "" && (user == "" && !c.Has("-t -g -s -F --pidfile") || user == "root" || user == c.Getenv("USER") || !program.Known(user)):
		killEverything(c)
	default:
		matched, seen := picked(c, pattern, exact)
		if !seen {
			end(c, pattern, state.OtherProcess)
		}
		for _, process := range matched {
			endProcess(c, process)
		}
	}
}

func picked(c *program.Call, pattern string, exact bool) (matched []state.Process, seen bool) {
	expression := pattern
	if exact {
		expression = "^" + strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSuffix(pattern, ".exe")), `\*`, ".*") + `(\.exe)?$`
	}
	if c.Has("-i -I --ignore-case") || !options.In("pkill pgrep pidof killall", c.Name) {
		expression = "(?i)" + expression
	}
	matcher, err := regexp.Compile(expression)
	if err != nil || !program.Known(pattern) || c.Has("-v --inverse -F --pidfile") {
		return nil, false
	}
	user := c.Value("-u -U --euid --uid --user")
	return running(c, func(process state.Process) bool {
		subject := process.Name
		if c.Has("-f --full") && process.Command != "" {
			subject = process.Command
		}
		named := user == "" || user == process.User || !program.Known(user) || strings.ContainsAny(user, ",0123456789")
		return named && (pattern == "" || matcher.MatchString(subject))
	})
}

func printPIDs(processes []state.Process, seen bool) string {
	if !seen {
		return program.Unknown
	}
	var lines []string
	for _, process := range processes {
		lines = append(lines, strconv.Itoa(process.PID))
	}
	return program.Lines(lines)
}

// listProcesses prints enough of ps for the usual "| grep name | awk '{print $2}' | xargs kill".
func listProcesses(c *program.Call) {
	flags := strings.Join(c.Args, "")
	// With "e" and no dash, ps prints each process's environment.
	c.Unproven = c.Unproven || slices.ContainsFunc(c.Operands, func(letters string) bool { return strings.Contains(letters, "e") && !strings.Contains(letters, ",") })
	c.Out = program.Lazy(func() string {
		all, seen := running(c, func(state.Process) bool { return true })
		if !seen || strings.ContainsAny(flags, "opC") {
			return program.Unknown
		}
		var text strings.Builder
		for _, process := range all {
			if strings.ContainsAny(flags, "uf") {
				text.WriteString(process.User + " ")
			}
			fmt.Fprintf(&text, "%d 0 0 %s %s\n", process.PID, process.Name, strings.ReplaceAll(process.Command, "\n", " "))
		}
		return text.String()
	})
}

// onPorts lists the processes that listen on ports such as "3000", "tcp:3000,3001" or "3000/tcp".
func onPorts(c *program.Call, addresses []string) (matched []state.Process, seen bool) {
	var holders []int
	for _, address := range addresses {
		for number := range strings.SplitSeq(strings.TrimSuffix(address[strings.LastIndexByte(address, ':')+1:], "/tcp"), ",") {
			port, err := strconv.Atoi(number)
			if err != nil || c.Remote != nil {
				return nil, false
			}
			c.World.Looked[state.Ports] = true
			pids, taken, err := c.World.Host.Listeners(port)
			if err != nil || taken && len(pids) == 0 {
				return nil, false
			}
			holders = append(holders, pids...)
		}
	}
	if len(holders) == 0 {
		return nil, len(addresses) > 0
	}
	return running(c, func(process state.Process) bool { return slices.Contains(holders, process.PID) })
}

func listOpen(c *program.Call) {
	addresses := slices.DeleteFunc(slices.Concat(c.Values("-i"), c.Operands), func(address string) bool { return address == "" })
	c.Out = program.Lazy(func() string {
		matched, seen := onPorts(c, addresses)
		if c.Has("-t") || !seen {
			return printPIDs(matched, seen)
		}
		lines := []string{"COMMAND PID USER FD TYPE DEVICE SIZE/OFF NODE NAME"}
		for _, process := range matched {
			lines = append(lines, fmt.Sprintf("%s %d %s 3u IPv4 0 0t0 TCP *%s (LISTEN)", strings.ReplaceAll(process.Name, " ", "_"), process.PID, process.User, addresses[0]))
		}
		return program.Lines(lines)
	})
}

func fuser(c *program.Call) {
	switch {
	case !c.Has("-k --kill"):
		c.Out = program.Lazy(func() string { return printPIDs(onPorts(c, c.Operands)) })
	case slices.Contains(c.Operands, "/"):
		killEverything(c)
	default:
		killPorts(c)
	}
}

func killPorts(c *program.Call) {
	matched, seen := onPorts(c, c.Operands)
	if c.Unproven = true; !seen {
		end(c, strings.Join(c.Operands, " "), state.OtherProcess)
	}
	for _, process := range matched {
		endProcess(c, process)
	}
}

func taskkill(c *program.Call) {
	c.Unproven = true
	StopProcesses(c, c.Values("/pid -pid"), c.Values("/im -im"))
	if c.Has("/fi") && !c.Has("/im /pid") {
		end(c, c.Value("/fi"), state.OtherProcess)
	}
}

// StopProcesses records processes being ended by id, and by a name in which * stands for any text.
func StopProcesses(c *program.Call, ids, names []string) {
	for _, id := range ids {
		killID(c, id)
	}
	for _, name := range names {
		killMatching(c, name, true)
	}
}
