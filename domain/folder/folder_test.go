package folder_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"heed/domain/folder"
	"heed/platform/machine"
)

func scratch(t *testing.T) (layout folder.Layout, in func(string) string) {
	top, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	in = func(path string) string { return filepath.Join(top, "home", path) }
	for _, dir := range []string{"code/shop", "assets", ".config/heed/projects", ".claude", "dotfiles/ssh"} {
		if err := os.MkdirAll(in(dir), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	for link, target := range map[string]string{"to-assets": "assets", "to-home": ".", ".ssh": "dotfiles/ssh", "code/shop/out": "../../assets", "loop": "loop"} {
		if err := os.Symlink(target, in(link)); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(in("file"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	return folder.Layout{
		Disk: machine.Disk{}, Home: in(""), Heed: []string{in(".config/heed")}, Temp: []string{top}, Caches: []string{in(".cache")},
		Agents: folder.AgentPlaces{Config: []string{in(".claude")}},
	}, in
}

func TestRefuse(t *testing.T) {
	layout, in := scratch(t)
	for path, want := range map[string]folder.Refusal{
		"~/assets": "", "~/to-assets": "", "assets": folder.NotAbsolute, "~/gone": folder.Missing, "~/file": folder.NotAFolder, "~/loop": folder.NotAFolder,
		"/": folder.TheRoot, "~": folder.TheHome, "~/to-home": folder.TheHome, "~/..": folder.TheHome,
		"~/.config": folder.HeedsOwn, "~/.config/heed/projects": folder.HeedsOwn, "~/code": folder.HoldsProject, "/usr/lib": folder.SystemFolder,
		"~/.ssh": folder.CredentialsDir, "~/dotfiles": folder.CredentialsDir, "~/.claude": folder.AgentConfig,
	} {
		if _, got := layout.Refuse(path, in("code/shop")); got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
	if got := layout.Grants("", []string{"~/assets", "~/gone"}, []string{"~/to-assets", "~"}); !slices.Equal(got, []string{in("assets")}) {
		t.Errorf("granted %v", got)
	}
}

func TestZone(t *testing.T) {
	layout, in := scratch(t)
	places := folder.Map{Layout: layout, Project: in("code/shop"), Work: []string{in("assets")}}
	for path, want := range map[string]folder.Zone{
		"~/code/shop/new": folder.InProject, "~/code/shop-old": folder.Outside, "~/code/shop/out/a": folder.InWork, "~/code/shop/out/../file": folder.Outside,
		"~/../x": folder.InTemp, "~/.cache/x": folder.InCache, "~/.config/heed/settings.yaml": folder.InHeed,
		"/dev/stdout": folder.InSink, "/dev/nvme0n1": folder.OnRawDisk, "/etc/hosts": folder.InSystem,
	} {
		if got := places.Zone(layout.Expand(path, "/")); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}
