package page

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"time"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"heed/domain/action"
	"heed/domain/policy"
	"heed/domain/queue"
	"heed/domain/words"
	"heed/platform/assembly"
)

// Host is the window, as a page sees it. Package pagetest has one for tests.
type Host interface {
	// Language, Settings, SettingsChanged, SetBadge and Toast may be called on any goroutine.
	Language() words.Language
	// Settings are the latest read, or the defaults while the file is broken.
	Settings() policy.Settings
	// SettingsChanged is closed at the next change.
	SettingsChanged() <-chan struct{}
	// SetBadge puts a count beside a page in the side bar. Zero removes it.
	SetBadge(id ID, count int)
	// Toast confirms something briefly at the foot of the window.
	Toast(text string)

	// UpdateSettings saves in the background, in the order of the calls, and reports a failure.
	UpdateSettings(change func(*policy.Settings))
	// Open shows a page, at a record unless that is empty.
	Open(id ID, record string)
	// PickFolder and PickFile call chosen unless the person cancels.
	PickFolder(chosen func(path string))
	PickFile(chosen func(path string))
	// Quit asks first if a Preview is waiting.
	Quit()
	Canvas() fyne.Canvas
	// Background runs work off the UI thread, then what it returns on it.
	// It too may be called on any goroutine.
	Background(work func() (apply func()))
}

// Env is all that a page needs. T, Say and In may be called on any goroutine.
type Env struct {
	Host
	Heed  *assembly.Heed
	Queue *queue.Queue
}

// T is a message of the catalogue in the person's language: T("projects.added", "path", p).
func (e *Env) T(key string, args ...string) string { return e.Say(words.Say(key, args...)) }

// N is T for a message about a number, which fills ${count}.
func (e *Env) N(key string, count int, args ...string) string {
	return e.T(key, append([]string{"count", Number(count)}, args...)...)
}

// Say is T for a phrase.
func (e *Env) Say(phrase words.Phrase) string { return e.In(e.Heed.Words.Text(phrase)) }

// In picks the person's language.
func (e *Env) In(text words.Text) string { return text.In(e.Language()) }

// Short writes a path on one line, with "~" for the home folder.
func (e *Env) Short(path string) string { return words.VisibleLine(e.Heed.Layout.Short(path)) }

// Number writes a count with its thousands apart.
func Number(count int) string {
	if count < 1000 {
		return fmt.Sprint(count)
	}
	return fmt.Sprintf("%s,%03d", Number(count/1000), count%1000)
}

// Hundredths writes 30 as "0.30".
func Hundredths(count int) string { return fmt.Sprintf("%.2f", float64(count)/100) }

// Keys writes a shortcut such as "Ctrl+E" as this system has it.
func Keys(shortcut string) string {
	if runtime.GOOS == "darwin" {
		return strings.Replace(shortcut, "Ctrl", "Cmd", 1)
	}
	return shortcut
}

// ProjectNames names each project by its folder, or by its path where two folders share a name.
func (e *Env) ProjectNames(roots []string) []string {
	names, uses := make([]string, len(roots)), map[string]int{}
	for _, root := range roots {
		uses[filepath.Base(root)]++
	}
	for i, root := range roots {
		if names[i] = filepath.Base(root); uses[names[i]] > 1 {
			names[i] = e.Short(root)
		}
	}
	return names
}

// Capital starts a text with a capital letter.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Ago says how long ago something was, and gives the date after a week.
func (e *Env) Ago(then time.Time) string {
	const day = 24 * time.Hour
	switch age := time.Since(then); {
	case age < time.Minute:
		return e.T("common.justNow")
	case age < time.Hour:
		return e.N("common.minutesAgo", int(age/time.Minute))
	case age < day:
		return e.N("common.hoursAgo", int(age/time.Hour))
	case age < 7*day:
		return e.N("common.daysAgo", int(age/day))
	}
	return then.Local().Format(e.T("common.dateLayout"))
}

// When gives the date and the time of day.
func (e *Env) When(then time.Time) string {
	return then.Local().Format(e.T("common.dateLayout") + " 15:04:05")
}

// Span writes a length of time in its largest whole unit.
func (e *Env) Span(length time.Duration) string {
	switch {
	case length >= time.Hour && length%time.Hour == 0:
		return e.N("common.hours", int(length/time.Hour))
	case length >= time.Minute && length%time.Minute == 0:
		return e.N("common.minutes", int(length/time.Minute))
	}
	return e.N("common.seconds", int(length/time.Second))
}

// Effect names a kind of action, and the place it acts on.
func (e *Env) Effect(kind action.Type, place string) string {
	name := string(kind)
	if entry, found := e.Heed.Words.Lookup(kind.Phrase().Key); found {
		name = e.In(entry.Text)
	}
	if place == "" {
		return name
	}
	return name + " · " + e.Short(place)
}
