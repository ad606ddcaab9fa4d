// Package slacktest is a stand-in for Slack on the loopback interface, written
// from the Web API, Socket Mode and Block Kit references. It fails the test
// when a request breaks one of their rules.
package slacktest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/tidwall/gjson"
)

// The workspace's made-up tokens, its one person and their conversation with the app.
const (
	BotToken = "xoxb-made-up"
	AppToken = "xapp-made-up"
	Person   = "U0PERSON01"
	Channel  = "D0DIRECT01"
)

// Fault is how a method fails.
type Fault struct {
	// Code is Slack's error code. Without one, Status is an HTTP status.
	Code   string
	Status int
	// Times is how many calls fail. Zero is all of them.
	Times int
	// Hang never answers, and Lost does the work and then answers with the fault.
	Hang, Lost bool
}

// RetryAfter is the pause that a 429 asks for.
const RetryAfter = 2 * time.Second

// Server is one workspace with the app installed.
type Server struct {
	// Address is the Web API's.
	Address string

	t       testing.TB
	origin  string
	mutex   sync.Mutex
	scopes  []string
	faults  map[string]*Fault
	calls   map[string]int
	barred  map[string]time.Time
	posted  []Message
	files   map[string]*file
	socket  *websocket.Conn
	sent    int
	acks    []string
	stopped chan struct{}
}

type file struct {
	length, text string
	shared       bool
}

// New starts a workspace that has granted the bot some scopes.
func New(t testing.TB, scopes ...string) *Server {
	s := &Server{
		t: t, scopes: scopes, faults: map[string]*Fault{}, calls: map[string]int{}, barred: map[string]time.Time{},
		files: map[string]*file{}, stopped: make(chan struct{}),
	}
	routes := http.NewServeMux()
	routes.HandleFunc("POST /api/{method}", s.serveMethod)
	routes.HandleFunc("POST /upload/{file}", s.serveUpload)
	routes.HandleFunc("GET /link", s.serveSocket)
	server := httptest.NewUnstartedServer(routes)
	s.origin = server.Listener.Addr().String()
	s.Address = "http://" + s.origin + "/api/"
	server.Start()
	t.Cleanup(func() {
		close(s.stopped)
		s.Drop()
		server.Close()
	})
	return s
}

func locked[T any](s *Server, read func() T) T {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return read()
}

// Fail sets how a method fails from now on. The zero Fault mends it.
func (s *Server) Fail(method string, fault Fault) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.faults[method] = &fault
}

// Calls counts the requests for a method.
func (s *Server) Calls(method string) int { return locked(s, func() int { return s.calls[method] }) }

// Uploads lists the text of the files that the person can open.
func (s *Server) Uploads() []string {
	return locked(s, func() (texts []string) {
		for _, f := range s.files {
			if f.shared {
				texts = append(texts, f.text)
			}
		}
		return texts
	})
}

func (s *Server) admit(method string) (fault Fault) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.calls[method]++; time.Now().Before(s.barred[method]) {
		s.t.Errorf("%s was called before Retry-After had passed", method)
	}
	if set := s.faults[method]; set != nil {
		if fault = *set; set.Times == 1 {
			delete(s.faults, method)
		}
		set.Times--
	}
	if fault.Status == http.StatusTooManyRequests {
		s.barred[method] = time.Now().Add(RetryAfter)
	}
	return fault
}

func (s *Server) serveMethod(response http.ResponseWriter, request *http.Request) {
	method := request.PathValue("method")
	_ = request.ParseForm() // a body that cannot be read holds no token
	fault, fields, code := s.admit(method), "", ""
	if fault == (Fault{}) || fault.Lost {
		s.mutex.Lock()
		fields, code = s.call(method, request)
		s.mutex.Unlock()
	}
	response.Header().Set("Content-Type", "application/json")
	response.Header().Set("X-OAuth-Scopes", strings.Join(s.scopes, ","))
	switch code = cmp.Or(fault.Code, code); {
	case fault.Hang:
		select {
		case <-request.Context().Done():
		case <-s.stopped:
		}
	case fault.Status != 0:
		response.Header().Set("Retry-After", fmt.Sprint(RetryAfter.Seconds()))
		response.WriteHeader(fault.Status)
	case code != "":
		fmt.Fprintf(response, `{"ok":false,"error":%q}`, code)
	default:
		fmt.Fprintf(response, `{"ok":true,%s}`, fields)
	}
}

// call returns the fields of a successful answer, or an error code.
func (s *Server) call(method string, request *http.Request) (fields, code string) {
	form, header := request.PostForm, strings.TrimPrefix(request.Header.Get("Authorization"), "Bearer ")
	if method == "apps.connections.open" {
		if header != AppToken {
			return "", "invalid_auth"
		}
		return fmt.Sprintf(`"url":"ws://%s/link?ticket=1"`, s.origin), ""
	}
	scope := map[string]string{
		"conversations.open": "im:write", "chat.postMessage": "chat:write", "chat.update": "chat:write", "chat.postEphemeral": "chat:write",
		"files.getUploadURLExternal": "files:write", "files.completeUploadExternal": "files:write", "files.info": "files:read",
	}[method]
	switch {
	case cmp.Or(header, form.Get("token")) != BotToken:
		return "", "invalid_auth"
	case method == "auth.test":
		return `"team":"Northern Shop","user":"heed","team_id":"T0TEAM0001","user_id":"U0BOT00001","bot_id":"B0BOT00001"`, ""
	case scope == "":
		return "", "unknown_method"
	case !slices.Contains(s.scopes, scope):
		return "", "missing_scope"
	case method == "conversations.open" && form.Get("users") != Person:
		return "", "user_not_found"
	case method == "conversations.open":
		return `"channel":{"id":"` + Channel + `"}`, ""
	case strings.HasPrefix(method, "chat."):
		return s.chat(method, form)
	case method == "files.getUploadURLExternal":
		id := fmt.Sprintf("F0UPLOAD%03d", len(s.files))
		s.files[id] = &file{length: form.Get("length")}
		return fmt.Sprintf(`"upload_url":"http://%s/upload/%s","file_id":%q`, s.origin, id, id), ""
	}
	id := cmp.Or(form.Get("file"), gjson.Get(form.Get("files"), "0.id").Str)
	switch found := s.files[id]; {
	case len(id) != len("F0000000000"):
		return "", "invalid_arguments"
	case found == nil || fmt.Sprint(len(found.text)) != found.length:
		return "", "file_not_found"
	case method == "files.info":
		return fmt.Sprintf(`"file":{"id":%q,"permalink":"https://shop.example/files/%s"}`, id, id), ""
	default:
		found.shared = cmp.Or(form.Get("channel_id"), form.Get("channels")) == Channel
		return fmt.Sprintf(`"files":[{"id":%q}]`, id), ""
	}
}

func (s *Server) serveUpload(response http.ResponseWriter, request *http.Request) {
	part, _, err := request.FormFile("file")
	if err != nil {
		http.Error(response, err.Error(), http.StatusBadRequest)
		return
	}
	text, _ := io.ReadAll(part) // a short one fails the check of its length
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if found := s.files[request.PathValue("file")]; found != nil {
		found.text = string(text)
	}
	fmt.Fprintf(response, "OK - %d", len(text))
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always can be
	return string(quoted)
}
