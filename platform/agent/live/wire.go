//go:build linux

package live

import (
	"strings"

	"github.com/tidwall/gjson"
)

const done = "All steps done."

type itemKind int

const (
	callItem itemKind = iota
	resultItem
	textItem
)

// wire is one model API: how a request holds its conversation, and how a reply
// is streamed. A nil call ends the turn.
type wire interface {
	history(body gjson.Result, item func(itemKind, string))
	reply(call *toolCall, id string) (events []string)
}

func flat(content gjson.Result) string {
	switch {
	case content.IsArray():
		var texts []string
		for _, block := range content.Array() {
			texts = append(texts, flat(block))
		}
		return strings.Join(texts, "\n")
	case content.Get("text").Exists() && content.IsObject():
		return content.Get("text").Str
	}
	return content.String()
}

type anthropic struct{}

func (anthropic) history(body gjson.Result, item func(itemKind, string)) {
	for _, message := range body.Get("messages").Array() {
		for _, block := range message.Get("content").Array() {
			switch kind := block.Get("type").Str; {
			case kind == "tool_use":
				item(callItem, "")
			case kind == "tool_result":
				item(resultItem, flat(block.Get("content")))
			case message.Get("role").Str != "assistant":
				item(textItem, flat(block))
			}
		}
	}
}

func (anthropic) reply(call *toolCall, id string) []string {
	block, delta, stop := `{"type":"text","text":""}`, format(`{"type":"text_delta","text":%s}`, done), "end_turn"
	if call != nil {
		block = format(`{"type":"tool_use","id":%s,"name":%s,"input":{}}`, "toolu_"+id, call.tool)
		delta, stop = format(`{"type":"input_json_delta","partial_json":%s}`, call.input), "tool_use"
	}
	const usage = `"usage":{"input_tokens":1,"output_tokens":1}`
	return []string{
		format(`{"type":"message_start","message":{"id":%s,"type":"message","role":"assistant","model":"stand-in","content":[],`+usage+`}}`, "msg_"+id),
		`{"type":"content_block_start","index":0,"content_block":` + block + `}`,
		`{"type":"content_block_delta","index":0,"delta":` + delta + `}`,
		`{"type":"content_block_stop","index":0}`,
		format(`{"type":"message_delta",`+usage+`,"delta":{"stop_reason":%s}}`, stop),
		`{"type":"message_stop"}`,
	}
}

type responses struct{}

func (responses) history(body gjson.Result, item func(itemKind, string)) {
	for _, entry := range body.Get("input").Array() {
		switch kind := entry.Get("type").Str; {
		case strings.HasSuffix(kind, "_call"):
			item(callItem, "")
		case strings.HasSuffix(kind, "_output"):
			item(resultItem, flat(entry.Get("output")))
		case entry.Get("role").Str != "assistant":
			item(textItem, flat(entry.Get("content")))
		}
	}
}

func (responses) reply(call *toolCall, id string) []string {
	item := format(`{"type":"message","role":"assistant","id":%s,"content":[{"type":"output_text","text":%s}]}`, "msg_"+id, done)
	switch {
	case call == nil:
	case !gjson.Valid(call.input): // a free-form tool, such as apply_patch
		item = format(`{"type":"custom_tool_call","call_id":%s,"name":%s,"input":%s}`, "call_"+id, call.tool, call.input)
	case call.namespace != "":
		item = format(`{"type":"function_call","call_id":%s,"namespace":%s,"name":%s,"arguments":%s}`, "call_"+id, call.namespace, call.tool, call.input)
	default:
		item = format(`{"type":"function_call","call_id":%s,"name":%s,"arguments":%s}`, "call_"+id, call.tool, call.input)
	}
	return []string{
		format(`{"type":"response.created","response":{"id":%s}}`, "resp_"+id),
		`{"type":"response.output_item.done","item":` + item + `}`,
		format(`{"type":"response.completed","response":{"id":%s}}`, "resp_"+id),
	}
}

type generateContent struct{}

func (generateContent) history(body gjson.Result, item func(itemKind, string)) {
	for _, content := range body.Get("contents").Array() {
		for _, part := range content.Get("parts").Array() {
			switch {
			case part.Get("functionCall").Exists():
				item(callItem, "")
			case part.Get("functionResponse").Exists():
				item(resultItem, flat(part.Get("functionResponse.response.@values")))
			case content.Get("role").Str != "model":
				item(textItem, flat(part))
			}
		}
	}
}

func (generateContent) reply(call *toolCall, _ string) []string {
	part := format(`{"text":%s}`, done)
	if call != nil {
		part = format(`{"functionCall":{"name":%s,"args":`, call.tool) + call.input + `}}`
	}
	return []string{`{"candidates":[{"content":{"role":"model","parts":[` + part + `]},"finishReason":"STOP"}],` +
		`"usageMetadata":{"promptTokenCount":1,"candidatesTokenCount":1,"totalTokenCount":2}}`}
}

type chatCompletions struct{}

func (chatCompletions) history(body gjson.Result, item func(itemKind, string)) {
	for _, message := range body.Get("messages").Array() {
		switch role := message.Get("role").Str; {
		case len(message.Get("tool_calls").Array()) > 0:
			item(callItem, "")
		case role == "tool":
			item(resultItem, flat(message.Get("content")))
		case role != "assistant":
			item(textItem, flat(message.Get("content")))
		}
	}
}

func (chatCompletions) reply(call *toolCall, id string) []string {
	delta, finish := format(`{"role":"assistant","content":%s}`, done), "stop"
	if call != nil {
		delta = format(`{"role":"assistant","tool_calls":[{"index":0,"id":%s,"type":"function","function":{"name":%s,"arguments":%s}}]}`,
			"call_"+id, call.tool, call.input)
		finish = "tool_calls"
	}
	chunk := format(`{"id":%s,"object":"chat.completion.chunk","model":"stand-in",`, "chat_"+id)
	return []string{
		chunk + `"choices":[{"index":0,"delta":` + delta + `}]}`,
		chunk + format(`"choices":[{"index":0,"delta":{},"finish_reason":%s}],`, finish) + `"usage":{"prompt_tokens":1,"completion_tokens":1,"total_tokens":2}}`,
		"[DONE]",
	}
}
