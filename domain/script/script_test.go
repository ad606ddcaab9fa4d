package script

import (
	"reflect"
	"testing"
)

var programs = []struct {
	language Language
	source   string
	want     []Effect
}{
	{Python, `import shutil; d = "a" + "/b"; shutil.rmtree(d)`, []Effect{{DeleteTree, []string{"a/b"}}}},
	{Python, `(Path.home() / "x").unlink()`, []Effect{{Delete, []string{"~/x"}}}},
	{Python, `subprocess.run(["git", "clean"], check=True)`, []Effect{{Exec, []string{"git", "clean"}}}},
	{Python, `open("a", "a"); open("b")`, []Effect{{Append, []string{"a"}}}},
	{Python, `items.remove("a"); print("os.remove('b')") # os.remove("c")`, nil},
	{Python, `shutil.rmtree(f"/{name}")`, nil},
	{JavaScript, `require("node:fs").rmSync("a", {recursive: true})`, []Effect{{DeleteTree, []string{"a"}}}},
	{JavaScript, `/* fs.rmSync("a") */ /x/.exec("rm a")`, nil},
	{Python, `from shutil import rmtree as r; r("a")`, []Effect{{DeleteTree, []string{"a"}}}},
	{Python, "names = ('a', 'b')\nfor n in names: os.remove(n)", []Effect{{Delete, []string{"a"}}, {Delete, []string{"b"}}}},
	{Python, `os.chdir("d"); os.replace("a", "b"); s = "x"; s.replace("x", "y")`, []Effect{{Chdir, []string{"d"}}, {Move, []string{"a", "b"}}}},
	{JavaScript, `["a", "b"].forEach(n => fs.unlinkSync(n))`, []Effect{{Delete, []string{"a"}}, {Delete, []string{"b"}}}},
	{Python, `shutil.rmtree(Path(__file__).resolve().parent.parent / "out")`, []Effect{{DeleteTree, []string{"/p/out"}}}},
	{Python, `for n in sys.argv[2:]: os.remove(n)`, []Effect{{Delete, []string{"two"}}}},
	{JavaScript, `fs.unlinkSync(path.join(__dirname, process.argv[2]))`, []Effect{{Delete, []string{"/p/tools/one"}}}},
	{Python, `subprocess.run("rm a", shell=True, cwd="d")`, []Effect{{Exec, []string{"env", "-C", "d", "sh", "-c", "rm a"}}}},
	{Python, `path = "a"; self.path.unlink(); os.remove("%s/%s" % pair)`, nil},
	{Python, "def wipe(top, quiet=True):\n  shutil.rmtree(top)\ndef main(d):\n  wipe(d)\nmain('a'); wipe('b')", []Effect{{DeleteTree, []string{"b"}}, {DeleteTree, []string{"a"}}}},
	{Python, "top = 'a'\ndef wipe(top):\n  shutil.rmtree(top)", nil},
	{Perl, `system "rm a"`, []Effect{{Shell, []string{"rm a"}}}},
}

var start = Start{File: "/p/tools/run", Args: []string{"one", "two"}}

func TestRead(t *testing.T) {
	for _, each := range programs {
		if got := Read(each.language, each.source, start); !reflect.DeepEqual(got, each.want) {
			t.Errorf("%s: got %v, want %v", each.source, got, each.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, each := range programs {
		f.Add(each.source, uint8(each.language))
	}
	f.Fuzz(func(t *testing.T, source string, language uint8) {
		for _, effect := range append(Read(Language(language%4), source, start), Awk(source)...) {
			if effect.Does != Hidden && len(effect.Args) == 0 {
				t.Fatalf("%q gave an effect on nothing", source)
			}
		}
	})
}
