package machine

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"heed/domain/folder"
	"heed/store/paths"
)

// packageCaches are relative to the home folder. Folders of installed programs,
// such as ~/go/bin, are left out: writing there is a global install.
const packageCaches = ".cache .npm .pnpm-store .local/share/pnpm/store .local/state/pnpm .yarn/berry .yarn/cache .bun/install/cache .node-gyp " +
	"go/pkg .config/go/telemetry .cargo/registry .cargo/git .cargo/.package-cache .cargo/.package-cache-mutate .cargo/.global-cache " +
	".m2/repository .gradle .ivy2 .sbt .nuget/packages .composer/cache .pub-cache .hex .gem/specs .bundle/cache .ccache " +
	".local/share/virtualenvs .local/share/uv/python .conda/pkgs .terraform.d/plugin-cache Library/Caches Library/Developer/Xcode/DerivedData " +
	"AppData/Local/npm-cache AppData/Local/pip AppData/Local/go-build"

// cacheVariables move a cache elsewhere.
const cacheVariables = "XDG_CACHE_HOME GOCACHE GOMODCACHE npm_config_cache NPM_CONFIG_CACHE PIP_CACHE_DIR UV_CACHE_DIR YARN_CACHE_FOLDER CARGO_TARGET_DIR"

// Layout describes this machine. agents gives the agents' places for a home folder.
func Layout(own paths.Paths, agents func(home string) folder.AgentPlaces) folder.Layout {
	home := resolve(own.Home)
	layout := folder.Layout{
		Disk: Disk{}, Home: home, Agents: agents(home), FoldsCase: runtime.GOOS != "linux",
		Heed: []string{resolve(own.Config), resolve(own.State), resolve(own.Data)},
	}
	temp := []string{resolve(os.TempDir())}
	switch runtime.GOOS {
	case "darwin":
		temp = append(temp, "/private/tmp", "/private/var/tmp", "/private/var/folders")
	case "linux":
		temp = append(temp, "/tmp", "/var/tmp", "/dev/shm")
	}
	// A variable that names the home folder or the root must not make all of it scratch.
	narrow := func(path string) bool { return filepath.IsAbs(path) && !folder.IsRoot(path) && path != home }
	for _, path := range temp {
		if narrow(path) && !slices.Contains(layout.Temp, path) {
			layout.Temp = append(layout.Temp, path)
		}
	}
	for cache := range strings.FieldsSeq(packageCaches) {
		layout.Caches = append(layout.Caches, home+filepath.FromSlash("/"+cache))
	}
	for name := range strings.FieldsSeq(cacheVariables) {
		if path := os.Getenv(name); narrow(path) && !folder.Within(path, home) {
			layout.Caches = append(layout.Caches, resolve(path))
		}
	}
	return layout
}

func resolve(path string) string {
	if !filepath.IsAbs(path) {
		return path
	}
	return folder.Resolve(os.Readlink, path)
}
