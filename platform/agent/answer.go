package agent

import (
	"strings"

	"github.com/tidwall/gjson"
)

// object writes JSON by hand: encoding/json would spend a tenth of a quiet
// call on learning the answer's type.
type object []byte

// raw adds a member whose value is JSON. An empty value adds nothing.
func (o object) raw(name string, value []byte) object {
	if len(value) == 0 {
		return o
	}
	if len(o) == 0 {
		o = object{'{'}
	} else {
		o[len(o)-1] = ','
	}
	o = append(gjson.AppendJSONString(o, name), ':')
	return append(append(o, value...), '}')
}

// text adds a member unless its value is empty.
func (o object) text(name, value string) object {
	if value == "" {
		return o
	}
	return o.raw(name, gjson.AppendJSONString(nil, strings.ToValidUTF8(value, "\ufffd")))
}

// hookAnswer is the envelope that Claude Code, Codex and Gemini CLI share.
func hookAnswer(event Event, reply Reply, specific object) object {
	if event.Moment != Permission && event.Moment != Stop && event.Moment != Other {
		specific = specific.text("additionalContext", reply.Context)
	}
	if len(specific) > 0 {
		specific = specific.text("hookEventName", event.Name)
	}
	return object{}.raw("hookSpecificOutput", specific).text("systemMessage", reply.Notice)
}

// toolDecision is how Claude Code and Codex take an answer before a tool.
func toolDecision(decision, reason string) object {
	return object{}.text("permissionDecision", decision).text("permissionDecisionReason", reason)
}

// permissionDecision is how they take an answer to their own prompt.
func permissionDecision(reply Reply) object {
	switch reply.Stance {
	case Approve:
		return object{}.raw("decision", object{}.text("behavior", "allow"))
	case Refuse:
		return object{}.raw("decision", object{}.text("behavior", "deny").text("message", reply.Reason))
	}
	return nil
}

// pluginAnswer is the reply as Heed's own plugins read it.
func pluginAnswer(event Event, reply Reply) []byte {
	if reply.Stance == Prompt && event.Moment == Before {
		reply.Stance = Refuse
	}
	var folders []byte
	for _, folder := range reply.Folders {
		folders = gjson.AppendJSONString(append(folders, ','), folder)
	}
	if len(folders) > 0 {
		folders = append(folders, ']')
		folders[0] = '['
	}
	var escalate []byte
	if reply.Escalate {
		escalate = []byte("true")
	}
	return object{}.raw("escalate", escalate).text("stance", string(reply.Stance)).text("reason", reply.Reason).text("context", reply.Context).
		text("shell", reply.Shell).raw("folders", folders)
}
