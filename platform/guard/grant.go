package guard

import (
	"errors"
	"time"

	"heed/domain/engine"
	"heed/domain/policy"
	"heed/domain/preview"
	"heed/domain/secret"
	"heed/platform/connect"
	"heed/store/projects"
	"heed/store/sessions"
)

// grant keeps an answer for as long as the person chose: the folders on offer,
// or else the effects. Outside any project, "always" lasts for the session.
func (s *step) grant(a *engine.Analysis, span preview.Span) (err error) {
	root, store := s.engine.Places.Project, projects.Open(s.Heed.Paths)
	switch {
	case span == preview.Once:
		return nil
	case span == preview.ForSession || root == "":
		return s.session.Update(func(record *sessions.Record) {
			if record.Grants.Folders = append(record.Grants.Folders, a.Folders...); len(a.Folders) == 0 {
				record.Grants.Effects = append(record.Grants.Effects, a.Effects...)
			}
		})
	case len(a.Folders) > 0:
		for _, folder := range a.Folders {
			_, refused := store.AddFolder(s.Heed.Layout, root, folder)
			err = errors.Join(err, refused)
		}
		_ = connect.New(s.Heed.Paths, s.Heed.Layout).SyncFolders(root) // heedctl doctor says why a list cannot be kept in step
		return err
	}
	answers := make([]policy.Remembered, len(a.Effects))
	for i, effect := range a.Effects {
		answers[i] = policy.Remembered{Effect: effect, Command: secret.Summary(s.call.Summary()), Since: time.Now().UTC()}
	}
	return store.Remember(root, answers...)
}
