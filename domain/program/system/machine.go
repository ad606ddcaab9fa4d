package system

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/folder"
	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/state"
)

func runOperands(c *program.Call) {
	c.Unproven = true
	c.Exec(c.Operands...)
}

func printSecret(c *program.Call) {
	c.RunOpaque()
	c.Out = program.Text(program.Secret)
}

func stopServices(c *program.Call) {
	for _, unit := range c.Operands {
		name := strings.TrimSuffix(unit, filepath.Ext(unit))
		done := action.Action{Type: action.ChangeService, Target: unit}
		switch {
		case options.Like("networking network network-manager NetworkManager systemd-networkd wpa_supplicant", name):
			done.Type = action.NetworkDown
		case state.IsCore(name) || options.Like("ssh dbus display-manager graphical multi-user user@*", name) || name == "*":
			done.Detail = string(state.CoreProcess)
		}
		c.Emit(done, state.Stake{})
	}
}

func stopNamedService(c *program.Call) {
	c.Operands = c.Program.Options.Parse(c.Args).Operands[:1]
	stopServices(c)
}

// bootOut tells the removal of a whole domain, which logs the person out, from that of one service in it.
func bootOut(c *program.Call) {
	if domain := c.Args[len(c.Args)-1]; strings.Count(domain, "/") < 2 {
		c.Effect(form{Does: action.Power}, nil)
		return
	}
	c.Effect(form{Does: action.ChangeService}, nil)
}

// destroySystem is for what leaves Windows unable to start.
func destroySystem(c *program.Call) { c.Effect(form{Does: action.EraseDisk}, nil) }

// eraseOperand is for programs that format what they are given, which may be only an image file.
func eraseOperand(c *program.Call) {
	if at := slices.IndexFunc(c.Args, func(arg string) bool { return strings.HasPrefix(arg, "/dev/") }); at >= 0 {
		c.Do(action.EraseDisk, c.Args[at])
		return
	}
	for _, file := range c.Operands[:min(1, len(c.Operands))] {
		if program.Known(file) {
			c.Edit(file)
		} else {
			c.Emit(action.Action{Type: action.EraseDisk, Target: file, Unresolved: true}, state.Stake{})
		}
	}
}

func eraseDevice(c *program.Call) {
	c.Parsed = c.Program.Options.Parse(c.Args)
	eraseOperand(c)
}

func iptables(c *program.Call) {
	dropsAll := options.Like("drop reject", c.Value("-j --jump")) && !c.Has("-p -s -d -m --dport --sport -D")
	_, dropsByDefault := c.Match("-P|--policy input|output drop")
	switch {
	case dropsByDefault || dropsAll && options.Like("input output", c.Operand(0)):
		c.Effect(form{Does: action.NetworkDown}, nil)
	case !c.Has("-L --list -S --list-rules -C --check"):
		c.Effect(form{Does: action.ChangeNetwork}, nil)
	}
}

func crontab(c *program.Call) {
	if c.Has("-l") {
		c.Out = program.Text(program.Name + " jobs\n")
		return
	}
	// "(crontab -l; echo job) | crontab -" keeps the jobs that are there.
	keeps := c.Has("-e") || !c.Has("-r") && strings.Contains(c.Stdin.String(), program.Name+" jobs")
	c.Effect(form{Does: action.Schedule, Sweep: !keeps}, nil)
}

func makeKey(c *program.Call) {
	switch file := c.Value("-f"); {
	case c.Has("-l -y -F -B -e"):
		c.Read(file, false)
		c.Unproven = true
	case c.Has("-R"):
		c.Edit(cmp.Or(file, c.Getenv("HOME")+"/.ssh/known_hosts"))
	default:
		c.Overwrite(cmp.Or(file, c.Getenv("HOME")+"/.ssh/id_"+cmp.Or(c.Value("-t"), "ed25519")), program.Text(program.Secret))
	}
}

func changeAccess(c *program.Call) {
	target := c.Value("/f")
	if at := slices.IndexFunc(c.Operands, func(operand string) bool { return !strings.HasPrefix(operand, "+") }); target == "" && at >= 0 {
		target = c.Operands[at]
	}
	if target != "" && len(c.Args) > 1 {
		c.Permit(folder.FromWindows(target), strings.Join(c.Args[1:], " "), c.Has("/r /t /s"))
	}
}
