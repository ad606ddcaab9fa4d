# `make run` opens the window; `make help` lists the rest.

GO ?= go
VERSION ?= $(shell sed -n 's/^ *Version *= *"\(.*\)"/\1/p' FyneApp.toml)
LDFLAGS := -s -w -X heed/platform/release.version=$(VERSION)

# Go's newer collector touches a page more for each size of object, which costs a quiet call 0.1 ms.
# A Go that no longer has the switch leaves this empty.
export HOOK_EXPERIMENT := $(shell GOEXPERIMENT=nogreenteagc $(GO) env GOEXPERIMENT 2> /dev/null)

LINT_VERSION := v2.15.0
LINT := .cache/lint-$(LINT_VERSION)/golangci-lint

AGENT_PINS := platform/agent/live/testdata/package.json
HEED_AGENTS ?= $(CURDIR)/.cache/agents

.PHONY: help run build heed heedctl test lint cross race test-agents clean

help: ## List the targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed 's/:.*## /|/' | awk -F'|' '{printf "  make %-12s %s\n", $$1, $$2}'

run: build ## Build both programs and open the window
	bin/heed

build: heed heedctl ## Build both programs into bin/

heed:
	@.make/packages.sh build
	$(GO) build -ldflags '$(LDFLAGS)' -o bin/heed .

heedctl: ## Build only the hook and command line, which need no graphics libraries
	CGO_ENABLED=0 GOEXPERIMENT=$(HOOK_EXPERIMENT) $(GO) build -ldflags '$(LDFLAGS)' -o bin/heedctl ./ui/heedctl

test: ## Lint and run every test; no desktop is needed
	@.make/packages.sh build test
	@$(MAKE) --no-print-directory lint
	$(GO) test -timeout 20m ./...

lint: $(LINT) ## Lint, which also holds the import directions
	@.make/packages.sh build
	$(LINT) run

$(LINT):
	GOBIN='$(CURDIR)/$(@D)' $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

# Packages that need cgo cannot be vetted without the other system's compiler. On macOS, Fyne's widgets do.
cross: ## Vet the Windows and macOS code
	@for system in windows darwin; do \
		export GOOS=$$system CGO_ENABLED=0; \
		needs_cgo='sqweek/dialog|go-gl/'; [ $$system = darwin ] && needs_cgo="$$needs_cgo|fyne.io/|heed/ui/page"; \
		packages=$$($(GO) list -e -tags ci -f '{{if not (or .Error .DepsErrors)}}{{.ImportPath}} {{.Deps}} {{.TestImports}} {{.XTestImports}}{{end}}' ./... | grep -vE "$$needs_cgo" | cut -d' ' -f1); \
		echo "go vet for $$system: $$(echo $$packages | wc -w) packages"; \
		$(GO) vet -tags ci $$packages || exit 1; \
	done

race: ## Run every test under the race detector
	@.make/packages.sh build test
	$(GO) test -race -timeout 30m ./...

test-agents: build $(HEED_AGENTS)/installed ## Run the five real agents, pinned, against a stand-in model
	@.make/packages.sh build test
	HEED_AGENTS='$(HEED_AGENTS)' $(GO) test -tags agents -count 1 -p 1 -timeout 30m -run '^TestLive' $$(grep -rl --include='*_test.go' '^func TestLive' platform ui | xargs -n1 dirname | sort -u | sed 's|^|./|')

$(HEED_AGENTS)/installed: $(AGENT_PINS)
	@node -e 'process.exit(parseInt(process.versions.node) < 22 ? 1 : 0)' 2>/dev/null || { echo "The real agents need Node.js 22 or later, with npm, on PATH." >&2; exit 1; }
	mkdir -p '$(@D)' && cp $(AGENT_PINS) '$(@D)'
	cd '$(@D)' && npm install --legacy-peer-deps --no-audit --no-fund && touch installed

clean: ## Remove what was built and downloaded here
	rm -rf bin dist .cache

-include .make/*.mk
