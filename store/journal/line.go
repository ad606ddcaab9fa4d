package journal

import (
	"time"

	"github.com/tidwall/gjson"
)

// line is the entry as JSON. Every hook call writes one, and encoding by
// reflection would be a twentieth of a quiet call.
func (e Entry) line() []byte {
	line := append(make([]byte, 0, 256+len(e.Summary)), `{"time":"`...)
	line = append(e.Time.AppendFormat(line, time.RFC3339Nano), '"')
	for _, member := range [...][2]string{
		{"agent", e.Agent}, {"session", e.Session}, {"project", e.Project}, {"summary", e.Summary}, {"verdict", string(e.Verdict)},
		{"answer", string(e.Answer)}, {"span", string(e.Span)}, {"answeredBy", string(e.AnsweredBy)}, {"snapshot", e.Snapshot},
	} {
		if member[1] != "" {
			line = gjson.AppendJSONString(append(line, `,"`+member[0]+`":`...), member[1])
		}
	}
	if e.Reason.Key != "" {
		line = append(gjson.AppendJSONString(append(line, `,"reason":{"key":`...), e.Reason.Key), `,"args":[`...)
		for i, arg := range e.Reason.Args {
			if i > 0 {
				line = append(line, ',')
			}
			line = gjson.AppendJSONString(line, arg)
		}
		line = append(line, "]}"...)
	}
	return append(line, '}')
}
