package slacktest

import (
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/gorilla/websocket"
)

func (s *Server) serveSocket(response http.ResponseWriter, request *http.Request) {
	upgrader := websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}
	socket, err := upgrader.Upgrade(response, request, nil)
	if err != nil {
		return
	}
	defer socket.Close()
	s.mutex.Lock()
	s.socket = socket
	s.mutex.Unlock()
	s.Send(`{"type":"hello","num_connections":1,"connection_info":{"app_id":"A0APP00001"}}`)
	go func() {
		for socket.WriteControl(websocket.PingMessage, nil, time.Now().Add(time.Minute)) == nil {
			time.Sleep(5 * time.Second)
		}
	}()
	for {
		var ack struct {
			ID string `json:"envelope_id"`
		}
		if socket.ReadJSON(&ack) != nil {
			return
		}
		s.mutex.Lock()
		s.acks = append(s.acks, ack.ID)
		s.mutex.Unlock()
	}
}

// Send writes one frame to the latest connection.
func (s *Server) Send(frame string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.socket != nil {
		_ = s.socket.WriteMessage(websocket.TextMessage, []byte(frame)) // a closed socket loses it, as Slack's would
	}
}

// Refresh asks the app to connect again, as Slack does every few hours.
func (s *Server) Refresh() { s.Send(`{"type":"disconnect","reason":"refresh_requested"}`) }

// Drop cuts the connection without a word.
func (s *Server) Drop() {
	if socket := locked(s, func() *websocket.Conn { return s.socket }); socket != nil {
		_ = socket.Close()
	}
}

// Click has someone click a button, and delivers that until it is acknowledged.
func (s *Server) Click(user string, message Message, button Button) {
	s.t.Helper()
	id := locked(s, func() string { s.sent++; return fmt.Sprint("envelope-", s.sent) })
	for attempt := range 1500 {
		if attempt%50 == 0 {
			s.Send(fmt.Sprintf(`{"type":"interactive","envelope_id":%q,"accepts_response_payload":false,"retry_attempt":%d,"payload":{
				"type":"block_actions","user":{"id":%q,"team_id":"T0TEAM0001"},"team":{"id":"T0TEAM0001"},"channel":{"id":%[4]q,"name":"directmessage"},
				"container":{"type":"message","message_ts":%[5]q,"channel_id":%[4]q,"is_ephemeral":false},
				"actions":[{"type":"button","block_id":"b","action_id":%[6]s,"value":%[7]s,"action_ts":"1800000001.000001"}]}}`,
				id, attempt/50, user, Channel, message.Stamp, quote(button.Action), quote(button.Value)))
		}
		if time.Sleep(40 * time.Millisecond); locked(s, func() bool { return slices.Contains(s.acks, id) }) {
			return
		}
	}
	s.t.Fatal("the click was never acknowledged")
}
