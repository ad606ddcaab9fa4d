package sandbox

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/folder"
)

// cachesOf lists, for each program, the caches it makes in the home folder on
// its first run. One that ends in a slash is a folder.
var cachesOf = [][2]string{
	{"go", "go/pkg/ .config/go/telemetry/"},
	{"npm", ".npm/"},
	{"pnpm", ".local/share/pnpm/store/ .local/state/pnpm/"},
	{"yarn", ".yarn/berry/"},
	{"bun", ".bun/install/cache/"},
	{"cargo", ".cargo/registry/ .cargo/git/ .cargo/.package-cache .cargo/.package-cache-mutate .cargo/.global-cache"},
	{"mvn", ".m2/repository/"},
	{"java", ".gradle/"},
	{"sbt", ".sbt/ .ivy2/"},
	{"dotnet", ".nuget/packages/"},
	{"dart", ".pub-cache/"},
	{"mix", ".hex/"},
	{"bundle", ".bundle/cache/"},
	{"pipenv", ".local/share/virtualenvs/"},
	{"uv", ".local/share/uv/python/"},
}

// PrepareCaches makes the missing caches of the programs that are installed.
// Landlock can grant only what exists, and a confined first run could not make
// its cache in the home folder.
func PrepareCaches(layout folder.Layout) {
	if Mechanism() != "Landlock" {
		return
	}
	// A cache that cannot be made fails later, in the words of the program that wants it.
	for _, cache := range layout.Caches {
		if !folder.Within(layout.Home, cache) || cache == filepath.Join(layout.Home, ".cache") {
			_ = os.MkdirAll(cache, 0o700)
		}
	}
	for _, program := range cachesOf {
		missing := slices.DeleteFunc(strings.Fields(program[1]), func(name string) bool {
			_, err := os.Lstat(filepath.Join(layout.Home, name))
			return err == nil
		})
		if len(missing) == 0 {
			continue
		}
		if _, err := exec.LookPath(program[0]); err != nil {
			continue
		}
		for _, name := range missing {
			parent, file := filepath.Split(layout.Home + "/" + name)
			if os.MkdirAll(parent, 0o755) == nil && file != "" {
				_ = os.WriteFile(parent+file, nil, 0o644)
			}
		}
	}
}
