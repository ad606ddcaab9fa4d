//go:build linux

package live

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
)

// Step is what the model was told about one call.
type Step struct {
	// Heard is set once the agent has come back about the call.
	Heard bool
	// Result is the tool's result, and Context any other text sent with it.
	Result, Context string
}

// Told is all the text of a step.
func (s Step) Told() string { return s.Result + "\n" + s.Context }

// Model is the stand-in: it asks for its calls one per turn and notes what comes back.
type Model struct {
	wire  wire
	calls []toolCall

	mutex    sync.Mutex
	requests int
	opening  string
	steps    []Step
}

// Steps returns what the model has been told so far.
func (m *Model) Steps() []Step {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return slices.Clone(m.steps)
}

// Opening is the text the model was sent before its first call.
func (m *Model) Opening() string {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.opening
}

func (m *Model) ServeHTTP(response http.ResponseWriter, request *http.Request) {
	data, _ := io.ReadAll(request.Body) // a cut-off body asks for no stream
	body := gjson.ParseBytes(data)
	if !body.Get("stream").Bool() && !strings.Contains(request.URL.Path, "streamGenerateContent") {
		http.NotFound(response, request)
		return
	}
	response.Header().Set("Content-Type", "text/event-stream")
	for _, event := range m.answer(body) {
		if kind := gjson.Get(event, "type"); kind.Exists() {
			fmt.Fprintf(response, "event: %s\n", kind.Str)
		}
		fmt.Fprintf(response, "data: %s\n\n", event)
	}
}

func (m *Model) answer(body gjson.Result) []string {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.requests++
	id := fmt.Sprintf("%04d", m.requests)
	if len(body.Get("tools").Array()) == 0 && len(body.Get("input.#.tools").Array()) == 0 {
		return m.wire.reply(nil, id) // a side request, such as for a title
	}
	made, since := 0, Step{Heard: true}
	m.wire.history(body, func(kind itemKind, text string) {
		switch kind {
		case callItem:
			made, since = made+1, Step{Heard: true}
		case resultItem:
			since.Result += text
		case textItem:
			since.Context += text + "\n"
		}
	})
	if made == 0 {
		m.opening = since.Context
	} else if made <= len(m.steps) {
		m.steps[made-1] = since
	}
	if made < len(m.calls) {
		return m.wire.reply(&m.calls[made], id)
	}
	return m.wire.reply(nil, id)
}

// format is Sprintf with each argument written as JSON.
func format(template string, values ...any) string {
	for i, value := range values {
		text, _ := json.Marshal(value) // only strings and their maps are passed
		values[i] = text
	}
	return fmt.Sprintf(template, values...)
}
