package script

import "slices"

// calls holds, by function, the arguments of the calls that an earlier pass has seen.
type calls map[string][][]string

// define gives a function's parameters the arguments of one of its calls, in turn.
func (r *reader) define(at int) {
	name := r.tokens[at].value
	if _, known := r.calls[name]; !known {
		r.calls[name] = nil
	}
	at += 2
	for position := 0; at < len(r.tokens) && r.tokens[at].kind == word; position++ {
		var values []string
		for _, args := range r.calls[name] {
			values = append(values, append(args, make([]string, position+1)...)[position])
		}
		r.loop(r.tokens[at].value, values)
		if at = r.skip(at); !r.is(at, ",") {
			return
		}
		at++
	}
}

// noteCall keeps the arguments of a call to one of the program's own functions, for a further pass.
func (r *reader) noteCall(name string, args []string) {
	seen, own := r.calls[name]
	known := slices.ContainsFunc(args, func(arg string) bool { return arg != "" })
	if own && known && len(seen) < maxLoop && !slices.ContainsFunc(seen, func(earlier []string) bool { return slices.Equal(earlier, args) }) {
		r.calls[name] = append(seen, slices.Clip(args))
		r.longestLoop = max(r.longestLoop, min(r.turn+len(seen)+2, maxLoop))
	}
}
