# Every benchmark runs at a usual size and at ten times that. docs/performance.md has the figures.

BENCH ?= .

.PHONY: bench

bench: ## Time every feature, one package at a time; BENCH=regexp picks some
	@.make/packages.sh build test
	$(GO) test -p 1 -run '^$$' -bench '$(BENCH)' -timeout 60m $$(grep -rl --include='*_test.go' '^func Benchmark' domain store platform ui | xargs -n1 dirname | sort -u | sed 's|^|./|')
