package script

import (
	"strconv"
	"strings"

	"heed/domain/options"
)

// list reads a list or tuple of strings, or a variable that holds one.
func (r *reader) list(at int) (items []string) {
	if r.is(at+2, "argv") && r.is(at+3, "[") && r.is(at+5, ":") || r.is(at+2, "argv") && r.is(at+4, "slice") {
		first, all := r.tokens[at+4].value, r.lists["argv"]
		if first == "slice" && at+6 < len(r.tokens) {
			first = r.tokens[at+6].value
		}
		if from, err := strconv.Atoi(first); err == nil {
			return all[min(from, len(all), maxLoop):min(len(all), maxLoop)]
		}
	}
	if !r.is(at, "[") && !r.is(at, "(") {
		if at < len(r.tokens) && !r.is(at+1, ".") && !r.is(at+1, "[") || r.is(at+2, "forEach") || r.is(at+2, "map") {
			return r.lists[r.tokens[at].value]
		}
		return nil
	}
	for at++; at < len(r.tokens) && len(items) <= maxLoop; at++ {
		switch current := r.tokens[at]; {
		case current.kind == text:
			items = append(items, current.value)
		case r.is(at, "]") || r.is(at, ")"):
			return items
		case !r.is(at, ",") && current.kind != newline:
			return nil
		}
	}
	return nil
}

// walked is what a loop goes through.
func (r *reader) walked(at int) []string {
	if wildcard := r.listing(at); wildcard != "" {
		return []string{wildcard}
	}
	return r.list(at)
}

func (r *reader) loop(variable string, items []string) {
	if delete(r.variables, variable); len(items) > 0 {
		r.variables[variable], r.longestLoop = items[min(r.turn, len(items)-1)], max(r.longestLoop, len(items))
	}
}

// walkTree follows "for root, folders, files in os.walk(top)" from its third name.
func (r *reader) walkTree(at int) {
	args, _ := r.arguments(at + 5)
	if at < 4 || len(args) == 0 || args[0] == "" {
		return
	}
	root, files := args[0]+"/**", "*"
	if r.picks {
		root, files = args[0], Some
	}
	r.variables[r.tokens[at-4].value] = root
	r.lists[r.tokens[at-2].value], r.lists[r.tokens[at].value] = []string{Some}, []string{files}
}

// nameListers give bare names, which the program then joins to their folder.
const nameListers = "listdir readdirSync"

// listing reads glob("*.x"), Path("d").glob("*") and Path("d").iterdir() as one wildcard.
func (r *reader) listing(at int) string {
	for end := min(at+32, len(r.tokens)); at < end && r.tokens[at].kind != newline && !r.is(at, ":"); at++ {
		if r.tokens[at].kind != word || !r.is(at+1, "(") || !options.In("glob iglob rglob iterdir globSync "+nameListers, r.tokens[at].value) {
			continue
		}
		wildcard, dir := "*", r.receiver(at)
		if args, _ := r.arguments(at + 1); len(args) > 0 {
			wildcard = args[0]
		}
		switch {
		case options.In(nameListers, r.tokens[at].value):
			wildcard, dir = "*", ""
		case wildcard == "" || dir == "" && r.is(at-1, ".") && !r.is(at-2, "glob") && !r.is(at-2, "fs"):
			return ""
		case r.is(at, "rglob"):
			wildcard = "**/" + wildcard
		}
		if r.picks {
			wildcard = wildcard[:strings.LastIndexByte(wildcard[:strings.IndexAny(wildcard+"*", "*?[")], '/')+1] + Some
		}
		if dir != "" {
			return dir + "/" + wildcard
		}
		return wildcard
	}
	return ""
}
