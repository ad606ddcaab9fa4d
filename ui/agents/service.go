package agents

import (
	"context"

	"heed/platform/connect"
	"heed/ui/page"
)

// Keep brings connected agents up to this build. From then on it passes the
// work folders of all projects on to them, and counts in the side bar those
// that have stopped being guarded.
func Keep(ctx context.Context, env *page.Env) {
	connector := connect.New(env.Heed.Paths, env.Heed.Layout)
	// What either fails to do shows among the agents' problems.
	_ = connector.Refresh()
	page.Follow(ctx, func() {
		_ = connector.SyncFolders("")
		env.SetBadge(page.Agents, failing(connector.Statuses()))
	}, connector.Configuration()...)
}
