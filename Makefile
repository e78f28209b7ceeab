VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo development)
BUILD = CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)'

FUZZTIME ?= 5m

LINT_VERSION = 2.15.0
LINT = $(or $(shell go env GOBIN),$(firstword $(subst :, ,$(shell go env GOPATH)))/bin)/golangci-lint
PAGE_TOOLS = .ci/page/node_modules

# These packages' tests play on the real clock, so nothing may run beside them.
REAL_TIME = hindsight/netcode hindsight/netcode/internal/host hindsight/render hindsight/cmd/hindsight
VIRTUAL_TIME = $(filter-out $(REAL_TIME),$(shell go list ./...))
# The rest of netcode is state machines with no goroutine, which these packages drive.
CONCURRENT = ./netcode ./netcode/internal/host ./netcode/internal/spool ./netcode/internal/transport

IN_BROWSER = go test -tags browser -count=1 -timeout 30m -exec $(CURDIR)/.ci/lan

HASH_TEST = -count=1 -run '^TestScriptedRunHash$$' ./physics ./game
# Go's WebAssembly runtime refuses to start in a large environment.
WASM_EXEC = env -i PATH=$(dir $(shell command -v node)):/usr/bin:/bin $(shell go env GOROOT)/lib/wasm/go_js_wasm_exec

.PHONY: build client web browser browser-bench run test playthrough router race cpus lint install uninstall dist deb-check dist-check notices notices-check docs screenshots panes compat lab mutants real-maps compiled-maps fuzz bench bench-parts help
.NOTPARALLEL:

build: client ## build ./hindsight, with the browser client in it
	$(BUILD) -o hindsight ./cmd/hindsight

client:
	go run ./cmd/internal/webbuild '$(VERSION)' cmd/hindsight/webclient/built

web: ## write the game as a page for any static host, into dist/web/
	go run ./cmd/internal/webbuild '$(VERSION)' dist/web

run: $(if $(findstring --web,$(ARGS)),client) ## build, then play against bots on loopback; ARGS adds flags
	$(BUILD) -o hindsight ./cmd/hindsight
	./hindsight host --listen 127.0.0.1:0 --bots 4 $(ARGS)

test: ## run the tests
	@.ci/missing window || echo "The tests that open a window will be skipped, or fail if CI=true."
	@.ci/missing namespaces || echo "The tests on a LAN of their own will be skipped."
	go test $(VIRTUAL_TIME)
	go test -p 1 -count=1 $(REAL_TIME)

playthrough: ## play long stretches of the game in the real window
	@.ci/missing window
	go test -tags long -count=1 -timeout 20m -p 1 -run '^TestLong' ./cmd/hindsight ./render

browser: client ## play in real Chromium, on a network of its own; RUN picks tests
	@.ci/missing window namespaces browser
	$(IN_BROWSER) -v -run '$(or $(RUN),^TestBrowser)' ./cmd/hindsight

browser-bench: client ## measure the figures of docs/browser.md, on a quiet machine; RUN picks benchmarks
	@.ci/missing window namespaces browser
	$(IN_BROWSER) -run '^$$' -bench '$(or $(RUN),^BenchmarkBrowser)' -benchtime 1x ./cmd/hindsight

router: ## test --open-port against miniupnpd, in network namespaces
	@.ci/missing namespaces router
	go test -tags long -count=1 -parallel 6 -run '^TestRouter$$' ./cmd/hindsight

race: ## run the network code's tests under the race detector
	@.ci/missing race
	go test -race -timeout 30m -p 1 $(CONCURRENT)
	go test -race -timeout 30m -run '^TestComparison' ./netcode/lab

cpus: ## check that a scripted run has one hash on amd64, amd64 v3, arm64 and wasm
	@.ci/missing cpus
	@go test -list '^TestScriptedRunHash$$' ./physics | grep -q TestScriptedRunHash
	GOARCH=amd64 GOAMD64=v1 go test $(HASH_TEST)
	GOARCH=amd64 GOAMD64=v3 go test $(HASH_TEST)
	GOARCH=arm64 go test -exec qemu-aarch64 $(HASH_TEST)
	GOOS=js GOARCH=wasm go test -exec '$(WASM_EXEC)' $(HASH_TEST)

lint: $(PAGE_TOOLS) ## run shellcheck, golangci-lint, ESLint and tsc, installing the pinned versions if needed
	@.ci/missing lint
	shellcheck $$(grep -rlE --exclude-dir=node_modules '^#!.*sh$$' .ci packaging)
	@$(LINT) version 2>/dev/null | grep -qF 'version $(LINT_VERSION) ' || \
		go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION)
	$(LINT) run --allow-parallel-runners --build-tags long,realmaps,compat,mutants,browser ./...
	@# The page links only a part of the command, so the rest would count as unused.
	GOOS=js GOARCH=wasm $(LINT) run --allow-parallel-runners --tests=false --disable unused ./...
	$(PAGE_TOOLS)/.bin/eslint --config .ci/page/eslint.config.js cmd/hindsight/page
	$(PAGE_TOOLS)/.bin/tsc --project .ci/page

$(PAGE_TOOLS): .ci/page/package-lock.json
	@.ci/missing lint
	cd .ci/page && npm ci --ignore-scripts --no-audit --no-fund

# sudo often hides go, and then the binary that 'make' built will do.
install: $(if $(shell command -v go),build) ## install under PREFIX: /usr/local for root, or else ~/.local
	@packaging/install hindsight

uninstall: ## remove what 'make install' put under PREFIX
	@packaging/install --remove

dist: ## build archives, .deb packages and checksums into dist/; PLATFORMS picks some
	@.ci/missing dist
	packaging/dist '$(VERSION)' $(PLATFORMS)

deb-check: ## run lintian on the packages in dist/
	@.ci/missing deb-check
	lintian --fail-on error dist/*.deb

dist-check: ## make dist, then play a match with each build that can run here
	@.ci/missing dist deb-check dist-check
	$(MAKE) dist deb-check
	packaging/check

notices: ## rewrite NOTICES.txt from what the binary links
	text=$$(packaging/notices) && printf '%s\n' "$$text" >NOTICES.txt

notices-check: ## check that NOTICES.txt is current
	@text=$$(packaging/notices) && { printf '%s\n' "$$text" | diff NOTICES.txt - || \
		{ echo "NOTICES.txt is out of date: run 'make notices'" >&2; exit 1; }; }

docs: ## rewrite docs/cvars.md and the man page from the code
	UPDATE_DOCS=1 go test -count=1 -run '^Test(Cvars|Man)PageIsCurrent$$' ./cmd/hindsight

screenshots: ## watch bots fight for a minute, and keep the best frame as the README's picture
	UPDATE_DOCS=1 go test -count=1 -run '^TestReadmePicture$$' ./render

panes: ## be shot at for a minute, and keep the clearest death as the README's three panes
	UPDATE_DOCS=1 go test -count=1 -run '^TestPanesPicture$$' ./render

compat: ## build each release from git history, and check that nothing it promised is broken
	go test -tags compat -count=1 -timeout 20m -v ./cmd/internal/compat

lab: ## run the long netcode tests
	go test -tags long -timeout 60m ./netcode/...

mutants: ## plant each deliberate fault in turn, and fail unless the lab or a test notices
	go test -tags mutants -count=1 -timeout 60m -v ./cmd/internal/mutants

real-maps: ## load, draw and play every .map file in the folder MAPS
	@.ci/missing window
	@.ci/real-maps '$(MAPS)'

compiled-maps: ## load and play every map of the folder ASSETS, such as OpenArena's; MAPS picks some
	@test -e '$(ASSETS)' || { echo "Name a folder of maps: make compiled-maps ASSETS=FOLDER [MAPS='NAME ...']" >&2; exit 2; }
	@# With no package named, go test prints each line as it comes.
	@export HINDSIGHT_ASSETS="$$(realpath '$(ASSETS)')" HINDSIGHT_MAPS='$(MAPS)' && cd netcode/internal/server/bots && \
		go test -tags realmaps -timeout 2h -run '^TestCompiledMaps$$'

fuzz: ## run each fuzz target in turn, for FUZZTIME each
	@.ci/fuzz '$(FUZZTIME)'

bench: ## print the speed table; OTHER is a binary to compare with, ASSETS OpenArena's folder, RUNS 5, and ROWS picks some
	@.ci/missing window
	@HINDSIGHT_BENCH_OTHER='$(abspath $(OTHER))' HINDSIGHT_ASSETS='$(abspath $(ASSETS))' HINDSIGHT_BENCH_RUNS='$(RUNS)' HINDSIGHT_BENCH_ROWS='$(ROWS)' \
		go test -run '^$$' -bench '^BenchmarkTable$$' -benchtime 1x -timeout 2h ./cmd/hindsight

bench-parts: ## measure the other figures of docs/performance.md, on a quiet machine
	@.ci/missing window
	@go test -p 1 -run '^$$' -bench '^Benchmark(Trace|Move|SnapshotOf64Players|Scene)$$' -benchmem ./physics ./netcode/internal/wire ./render
	@go test -run '^$$' -bench FogOfWar -benchtime 100x ./netcode/lab
	@go test -run '^$$' -bench . -benchtime 20x ./netcode/internal/udp
	@go test -run '^$$' -bench . -skip '^BenchmarkTable$$' -benchtime 1x -timeout 30m ./cmd/hindsight

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-13s %s\n", $$1, $$2 }' Makefile
