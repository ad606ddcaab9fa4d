package page

import (
	"reflect"
	"sync"

	"heed/domain/policy"
	"heed/domain/words"
	"heed/store/settings"
)

// LiveSettings is the part of a Host that keeps the latest settings. It is
// safe for concurrent use.
type LiveSettings struct {
	Store settings.Store
	// SystemLanguage is what "auto" means.
	SystemLanguage words.Language

	reading sync.Mutex
	mutex   sync.Mutex
	current policy.Settings
	problem string
	changed chan struct{}
}

// Reload reads the file, and reports whether anything differs from the last time.
func (l *LiveSettings) Reload() bool {
	l.reading.Lock()
	defer l.reading.Unlock()
	loaded, err := l.Store.Load()
	problem := ""
	if err != nil {
		problem = err.Error()
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if err != nil && l.current.Theme != "" {
		// A typing mistake should not also change the language it is explained in.
		loaded.Language, loaded.Theme = l.current.Language, l.current.Theme
	}
	if problem == l.problem && reflect.DeepEqual(loaded, l.current) {
		return false
	}
	if l.current, l.problem = loaded, problem; l.changed != nil {
		close(l.changed)
		l.changed = nil
	}
	return true
}

// Settings implements Host.
func (l *LiveSettings) Settings() policy.Settings {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.current
}

// Broken reports whether the file could not be read.
func (l *LiveSettings) Broken() bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.problem != ""
}

// SettingsChanged implements Host.
func (l *LiveSettings) SettingsChanged() <-chan struct{} {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.changed == nil {
		l.changed = make(chan struct{})
	}
	return l.changed
}

// Language implements Host.
func (l *LiveSettings) Language() words.Language {
	if chosen := l.Settings().Language; chosen != "auto" {
		return words.Language(chosen)
	}
	return l.SystemLanguage
}
