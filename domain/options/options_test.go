package options

import (
	"fmt"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for _, each := range []struct {
		spec       Spec
		line, want string
	}{
		{Spec{Values: "-o"}, "-rfo out a -- -b", "[{-r } {-f } {-o out}] [a -b]"},
		{Spec{Values: "-o"}, "a -oout", "[{-o out}] [a]"},
		{Spec{Attached: "-i"}, "-i.bak a -i b", "[{-i .bak} {-i }] [a b]"},
		{Spec{Long: "--recursive"}, "--rec --out=x", "[{--recursive } {--out x}] []"},
		{Spec{Stop: true}, "-n rm -rf", "[{-n }] [rm -rf]"},
		{Spec{Style: Words}, "--auto-approve -var=a", "[{-auto-approve } {-var a}] []"},
		{Spec{Style: Windows}, "/S/Q /home/x /fs:ntfs", "[{/q } {/s } {/fs ntfs}] [/home/x]"},
		{Spec{Style: Cmdlet, Values: "-path", Long: "-recurse"}, "-R -Pa x", "[{-recurse } {-path x}] []"},
	} {
		if parsed := each.spec.Parse(strings.Fields(each.line)); fmt.Sprint(parsed.Options, parsed.Operands) != each.want {
			t.Errorf("%s: got %v %v, want %s", each.line, parsed.Options, parsed.Operands, each.want)
		}
	}
}

func TestMatch(t *testing.T) {
	parsed := Spec{}.Parse(strings.Fields("--region eu volume rm --mode=all --quiet=false data"))
	for pattern, want := range map[string]bool{
		"volume rm|remove": true, "... rm": true, "volume rm data $": true, "--mode=a*": true, "!--dry-run vol*": true,
		"rm": false, "volume rm $": false, "--mode=none": false, "--quiet": false, "!--region": false,
	} {
		if _, got := parsed.Match(pattern); got != want {
			t.Errorf("%s: got %v", pattern, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("-rfo out --rec /s/q -- x", uint8(0))
	f.Fuzz(func(t *testing.T, line string, style uint8) {
		args := strings.Split(line, " ")
		parsed := Spec{Style: Style(style % 4), Values: "-o /f", Attached: "-i", Long: "--recursive"}.Parse(args)
		if rest, _ := parsed.Match("... *"); len(parsed.Operands) > len(args) || len(rest) > len(parsed.Operands) {
			t.Fatalf("%q gave %+v", line, parsed)
		}
	})
}
