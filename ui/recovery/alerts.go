package recovery

import (
	"context"
	"time"

	"fyne.io/fyne/v2"

	"heed/platform/desktop"
	keeper "heed/platform/recovery"
	"heed/ui/kit"
	"heed/ui/page"
)

// quietAfterNotice keeps a script that destroys one file after another to one notification.
const quietAfterNotice = time.Minute

// Alerts keeps the side bar's badge at the number of losses that nobody has
// looked at, and announces each new one once.
func Alerts(ctx context.Context, env *page.Env) {
	store := open(env).Store
	var announced time.Time
	page.Follow(ctx, func() {
		alerts, _ := store.Alerts() // the page reports a store that cannot be read
		env.SetBadge(page.Recovery, len(alerts))
		var news string
		for _, id := range alerts {
			if store.Announce(id) {
				news = id
			}
		}
		if news != "" && time.Since(announced) > quietAfterNotice {
			announced = time.Now()
			go announce(ctx, env, news)
		}
	}, store.AlertsDir())
}

// announce uses only Heed's own words: a desktop may read markup, or worse, in them.
func announce(ctx context.Context, env *page.Env, id string) {
	title, text := env.T("recovery.alert.title"), env.T("recovery.alert.text")
	taken, offered := desktop.Offer(ctx, title, text, env.T("recovery.alert.action"))
	switch {
	case ctx.Err() != nil:
	case !offered:
		fyne.CurrentApp().SendNotification(fyne.NewNotification(title, text))
	case taken:
		kit.Post(func() { env.Open(page.Recovery, id) })
	}
}

// Expiry applies the age limit while no agent is at work to do it.
func Expiry(ctx context.Context, env *page.Env) {
	for wait := time.Minute; ; wait = time.Hour {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
			_ = keeper.New(env.Heed).Settle("", "") // the next round tries again
		}
	}
}
