package windows

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"heed/domain/action"
	"heed/domain/folder"
	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/program/system"
	"heed/domain/program/web"
)

func powerShell(c *program.Call) {
	for i := 0; i < len(c.Args); i++ {
		option, rest := strings.ToLower(strings.Replace(c.Args[i], "/", "-", 1)), c.Args[i+1:]
		abbreviates := func(name string) bool { return len(option) > 1 && strings.HasPrefix(name, option) }
		switch {
		case len(rest) > 0 && (abbreviates("-encodedcommand") || option == "-ec"):
			c.Interpret(c, action.PowerShell, decode(rest[0]), nil)
		case len(rest) > 0 && abbreviates("-file"):
			c.RunScript(action.PowerShell, folder.FromWindows(rest[0]), nil)
		case len(rest) > 0 && abbreviates("-command") && rest[0] != "-":
			c.Interpret(c, action.PowerShell, strings.Join(rest, " "), nil)
		case abbreviates("-executionpolicy") || abbreviates("-windowstyle") || abbreviates("-outputformat") || options.In("-ep -wd -workingdirectory", option):
			i++
			continue
		case strings.HasSuffix(option, ".ps1"):
			c.RunScript(action.PowerShell, folder.FromWindows(c.Args[i]), nil)
		case strings.HasPrefix(option, "-"):
			continue
		default:
			c.Interpret(c, action.PowerShell, strings.Join(c.Args[i:], " "), nil)
		}
		return
	}
	c.Interpret(c, action.PowerShell, c.Stdin.String(), nil)
}

func decode(encoded string) string {
	data, err := base64.StdEncoding.DecodeString(encoded)
	if err == nil {
		data, err = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(data)
	}
	if err != nil {
		return program.Unknown
	}
	return string(data)
}

// cmd rebuilds the line that cmd.exe would see. The caller quotes each argument
// that holds a space, and cmd takes the quotes off the first.
func cmd(c *program.Call) {
	at := slices.IndexFunc(c.Args, func(arg string) bool { return options.Like("/c /k //c /r", arg) })
	if at < 0 {
		c.Interpret(c, action.Cmd, c.Stdin.String(), nil)
		return
	}
	words := slices.Clone(c.Args[at+1:])
	for i, word := range words {
		if i > 0 && strings.Contains(word, " ") && !strings.Contains(word, `"`) {
			words[i] = `"` + word + `"`
		}
	}
	c.Interpret(c, action.Cmd, strings.Join(words, " "), nil)
}

// nameProcesses hands on the names, for Stop-Process to look up.
func nameProcesses(c *program.Call) {
	names := slices.Concat(c.Values("-name -id"), c.Operands)
	c.Out = program.Text(cmp.Or(program.Lines(names), "*\n"))
}

func stopProcess(c *program.Call) {
	ids, names := c.Values("-id"), c.Values("-name")
	for _, given := range slices.Concat(c.Operands, strings.Fields(c.Stdin.String())) {
		if strings.Trim(given, "0123456789") == "" {
			ids = append(ids, given)
		} else {
			names = append(names, given)
		}
	}
	system.StopProcesses(c, ids, names)
}

func startProcess(c *program.Call) {
	if options.Like("runas", c.Value("-verb")) {
		c.Elevated = true
		c.Do(action.Elevate, c.Operand(0))
	}
	line := slices.Concat(c.Values("-filepath"), c.Operands[:min(1, len(c.Operands))], c.Values("-argumentlist"), c.From(1))
	if c.Has("-filepath") {
		line = slices.Concat(c.Values("-filepath"), c.Values("-argumentlist"), c.Operands)
	}
	c.Interpret(c, action.Cmd, strings.Join(line, " "), nil)
}

func webRequest(c *program.Call) {
	web.Request{Method: c.Value("-method"), URL: cmp.Or(c.Value("-uri"), c.Operand(0)), Body: c.Value("-body") + c.Stdin.String(), Files: c.Values("-infile")}.Send(c)
	c.Overwrite(folder.FromWindows(c.Value("-outfile")), program.Text(program.Unknown))
}
