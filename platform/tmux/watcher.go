package tmux

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"heed/domain/advisory"
	"heed/domain/secret"
	"heed/domain/sentinel"
	"heed/store/advisories"
	"heed/store/panes"
	"heed/store/paths"
)

// The states of a pane that the sentinel cannot judge.
const (
	// Closed is a pane that no longer exists, and AtShell one that the agent has left.
	Closed  sentinel.State = "closed"
	AtShell sentinel.State = "at-shell"
	// Unseen is a pane that tmux would not show at this tick.
	Unseen sentinel.State = "unseen"
)

// Status is a pane at one tick.
type Status struct {
	panes.Pane
	// Name is the pane as people address it: session:window.pane.
	Name string
	// Running is the program in front, unless that is a shell at its prompt.
	Running string
	State   sentinel.State
	// Since is when the pane came into that state.
	Since time.Time
	// Event is about the text now at the prompt, and News an event that this tick began or amended.
	Event, News sentinel.Event
	// Elsewhere is set while another watcher has the pane.
	Elsewhere bool
}

// RecordID names an event of this pane among the advisories.
func (s Status) RecordID(event sentinel.Event) string {
	return advisory.Digest(s.Key(), event.Since.Format(time.RFC3339Nano))
}

// Watcher follows panes from tick to tick. It is for one goroutine.
type Watcher struct {
	panes      panes.Store
	advisories advisories.Store
	projectOf  func(folder string) string
	watched    map[string]*watched
}

type watched struct {
	sentinel.Watch
	state sentinel.State
	since time.Time
}

// NewWatcher takes a way to find the project around a folder, for the events it records.
func NewWatcher(p paths.Paths, projectOf func(folder string) string) *Watcher {
	return &Watcher{panes: panes.Open(p), advisories: advisories.Open(p), projectOf: projectOf}
}

// TickAll looks at every pane that hooks have named, and forgets those that the agent has left.
func (w *Watcher) TickAll(ctx context.Context) ([]Status, error) {
	known, err := w.panes.List()
	statuses := make([]Status, len(known))
	for i, pane := range known {
		release, claimErr := w.panes.Claim(pane)
		statuses[i], err = Status{Pane: pane, Elsewhere: release == nil}, errors.Join(err, claimErr)
		if release != nil {
			defer release()
		}
	}
	err = errors.Join(err, w.tick(ctx, statuses))
	statuses = slices.DeleteFunc(statuses, func(status Status) bool {
		left := status.State == Closed || status.State == AtShell
		if left {
			err = errors.Join(err, w.panes.Forget(status.Pane))
		} else if status.Submit && status.Running != "" && status.Running != status.Program {
			// The agent gave way to something else, such as ssh, between two ticks.
			err = errors.Join(err, w.panes.SetSubmit(status.Pane, false))
		}
		return left
	})
	slices.SortFunc(statuses, func(a, b Status) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Socket, b.Socket)) })
	return statuses, err
}

// TickOne looks at a pane that the caller has claimed.
func (w *Watcher) TickOne(ctx context.Context, pane panes.Pane) (Status, error) {
	statuses := []Status{{Pane: pane}}
	err := w.tick(ctx, statuses)
	return statuses[0], err
}

// tick runs tmux twice for each server, however many panes it has, and again only for stuck text.
func (w *Watcher) tick(ctx context.Context, statuses []Status) (err error) {
	earlier, bySocket := w.watched, map[server][]*Status{}
	w.watched = map[string]*watched{}
	for i, status := range statuses {
		w.watched[status.Key()] = cmp.Or(earlier[status.Key()], &watched{})
		bySocket[server(status.Socket)] = append(bySocket[server(status.Socket)], &statuses[i])
	}
	for socket, group := range bySocket {
		err = errors.Join(err, w.tickServer(ctx, socket, group))
	}
	return err
}

func (w *Watcher) tickServer(ctx context.Context, socket server, group []*Status) error {
	listed, err := socket.list(ctx)
	if errors.Is(err, errNoServer) {
		err = nil
	}
	var ids []string
	for _, status := range group {
		pane, exists := listed[status.Key()]
		status.Name, status.State = cmp.Or(pane.name, status.ID), Unseen
		switch {
		case err != nil:
		case !exists || pane.dead:
			status.State = Closed
		case pane.atShell():
			status.State = AtShell
		default:
			ids, status.Running = append(ids, status.ID), pane.command
		}
	}
	screens, now := socket.capture(ctx, ids), time.Now()
	for _, status := range group {
		capture, seen := screens[status.ID]
		var screen sentinel.Screen
		if seen = seen && status.State == Unseen; seen {
			screen = sentinel.Read(capture)
			screen.Asking = screen.Asking || listed[status.Key()].diverted && !screen.Working
		}
		watch := w.watched[status.Key()]
		event, changed := watch.Tick(now, screen, terminal{ctx, status.Pane, status.Running}, status.Submit && status.Running == status.Program && !status.Elsewhere)
		if seen {
			status.State = watch.State
		}
		if status.State != watch.state {
			watch.state, watch.since = status.State, now
		}
		status.Since, status.Event = watch.since, watch.Event
		if changed && !status.Elsewhere {
			status.News, err = event, errors.Join(err, w.record(status, event, now))
		}
	}
	return err
}

func (w *Watcher) record(status *Status, event sentinel.Event, now time.Time) error {
	record := advisory.Record{
		ID:      status.RecordID(event),
		Failure: advisory.Failure{Family: advisory.StuckInput, Case: string(event.Kind), Line: secret.Summary(event.Text)},
		Agent:   status.Agent, AgentName: status.AgentName, Session: status.Session, Project: cmp.Or(w.projectOf(status.Folder), status.Folder),
		First: event.Since, Last: now, Count: 1, Pane: status.Name, Outcome: string(event.Outcome), Attempts: event.Attempts,
	}
	if err := w.advisories.Put(record); err != nil || event.Kind != sentinel.GhostSkip && event.Outcome != sentinel.Resolved {
		return err
	}
	return w.advisories.MarkRead(record.ID) // suggestions and pauses in typing come all day, and need nobody
}
