package shell

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"heed/domain/program"
)

// test runs statements whose failure is an answer and not an error.
func (r *runner) test(statements []*syntax.Stmt, branches []*branch) (succeeded, failed, left []*branch) {
	r.testing++
	defer func() { r.testing-- }()
	for i, statement := range statements {
		if branches = r.each(statement, branches); i < len(statements)-1 {
			branches = join(branches)
		}
	}
	for _, b := range r.withOtherOutcomes(branches) {
		switch {
		case b.flow != running:
			left = append(left, b)
		case b.status == program.Succeeds:
			succeeded = append(succeeded, b)
		default:
			failed = append(failed, b)
		}
	}
	return succeeded, failed, left
}

// withOtherOutcomes forks each branch whose last command could have ended the other way. Where that is
// unlikely, the fork lasts to the end of the statement: enough to see what "|| rm -rf x" would cost.
func (r *runner) withOtherOutcomes(branches []*branch) (all []*branch) {
	for _, b := range branches {
		all = append(all, b)
		switch {
		case b.flow != running:
		case b.status == program.Undecided:
			fork := b.fork()
			b.status, fork.status = program.Succeeds, program.Fails
			all = append(all, fork)
		case b.presumed && b.unlikely == 0:
			fork := b.fork()
			fork.status, fork.unlikely = b.status.Not(), r.lists
			all = append(all, fork)
		}
		b.presumed = false
	}
	return all
}

// withoutUnlikely drops the unlikely branches that began in so many lists or more.
func withoutUnlikely(branches []*branch, lists int) []*branch {
	return slices.DeleteFunc(branches, func(b *branch) bool { return b.unlikely >= lists })
}
