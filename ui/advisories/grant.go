package advisories

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/advisory"
	"heed/domain/folder"
	"heed/platform/connect"
	"heed/store/projects"
	"heed/ui/kit"
	"heed/ui/page"
)

// grant is the offer to make a refused folder a work folder.
type grant struct {
	env    *page.Env
	record advisory.Record
	loader page.Loader
	stage  *kit.Box
	// shown is the message for the state on show.
	shown string
}

func newGrant(env *page.Env, record advisory.Record) *grant {
	return &grant{env: env, record: record, stage: kit.Column(0)}
}

func (g *grant) refresh(record advisory.Record) {
	if g.record = record; record.Case != advisory.Grantable && record.Case != advisory.NewFolder {
		return
	}
	env, shared := g.env, g.env.Settings().WritableDirs
	page.Load(env, &g.loader, func() (string, error) {
		if !env.Heed.Layout.CanBeProject(record.Project) {
			return "advisories.noProject", nil
		}
		project, _ := projects.Open(env.Heed.Paths).Load(record.Project) // adding reports a file that cannot be read
		granted := env.Heed.Layout.Grants(record.Project, project.WritableDirs, shared)
		if slices.ContainsFunc(granted, func(work string) bool { return folder.Within(work, record.Folder) }) {
			return "advisories.granted", nil
		}
		return "advisories.offer", nil
	}, func(state string, _ error) { g.show(state) })
}

func (g *grant) say(key string) string {
	return g.env.T(key, "path", g.env.Short(g.record.Folder), "project", filepath.Base(g.record.Project))
}

func (g *grant) show(state string) {
	if state == g.shown {
		return
	}
	switch g.shown = state; state {
	case "advisories.offer":
		g.stage.Set(kit.Row(0, kit.NewButton(g.say(state), g.confirm).Icon(kit.IconFolderAdd).Primary()))
	case "advisories.granted":
		g.stage.Set(kit.Notice(kit.Good, g.say(state), g.say("advisories.grantedHint")))
	default:
		g.stage.Set(kit.Notice(kit.Muted, "", g.say(state)))
	}
}

// confirm spells the folder out, since its name came from a command's output.
func (g *grant) confirm() {
	body := kit.Column(10, kit.NewCode(g.record.Folder, 6, nil), kit.Body(g.say("advisories.confirmText")),
		kit.If(g.record.Case == advisory.NewFolder, kit.Note(g.say("advisories.confirmNew"))))
	g.env.Confirm(g.say("advisories.confirm"), body, g.say("advisories.add"), kit.Accent, g.add)
}

func (g *grant) add() {
	env, record := g.env, g.record
	var restart []string
	var unshared error
	env.Do(func() error {
		// The record names a real folder. A link that has taken its place would grant another.
		if now := env.Heed.Layout.Expand(record.Folder, env.Heed.Layout.Home); now != record.Folder {
			return errors.New(env.T("advisories.moved", "path", env.Short(record.Folder), "target", env.Short(now)))
		}
		made := record.Case == advisory.NewFolder && os.Mkdir(record.Folder, 0o755) == nil
		if _, err := projects.Open(env.Heed.Paths).AddFolder(env.Heed.Layout, record.Project, record.Folder); err != nil {
			if made {
				_ = os.Remove(record.Folder) // at worst an empty folder stays
			}
			return err
		}
		connector := connect.New(env.Heed.Paths, env.Heed.Layout)
		unshared, restart = connector.SyncFolders(record.Project), connector.NeedRestart()
		return nil
	}, func() {
		g.refresh(g.record)
		if unshared != nil {
			env.Tell(g.say("advisories.granted"), env.T("cli.folders.notShared", "cause", unshared.Error()))
		} else if slices.Contains(restart, record.AgentName) {
			env.Tell(g.say("advisories.granted"), env.T("cli.folders.restart", "agents", strings.Join(restart, ", ")))
		}
	})
}
