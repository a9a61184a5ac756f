GO ?= go
HEADLESS := ./cmd/rw1duel ./cmd/rw1comp ./cmd/rw1tour
LINT_VERSION := 2.12.2
LINT = $(or $(shell command -v golangci-lint),bin/tools/lint/bin/golangci-lint)
CONDA = $(shell command -v micromamba || command -v mamba || command -v conda)
NODE_TOOLS := node_modules/.package-lock.json
EXTENSION_TOOLS := cmd/vscode/node_modules/.package-lock.json
PLAYER := cmd/internal/page/player
PLAYGROUND := cmd/internal/playground
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
LDFLAGS = -X github.com/rw1g/rw1/cmd/internal/cli.version=$(VERSION)
BUILD = $(GO) build -trimpath -ldflags '$(LDFLAGS)'

ifndef PREFIX
PREFIX := $(shell [ -w /usr/local/bin ] && echo /usr/local || echo "$$HOME/.local")
BINDIR ?= $(or $(GOBIN),$(PREFIX)/bin)
endif
BINDIR ?= $(PREFIX)/bin

# The native window needs a C compiler and, except on macOS, the X11 headers.
# On Windows it needs neither, and is always built.
X11_HEADERS := GL/glx.h X11/Xcursor/Xcursor.h X11/extensions/Xrandr.h X11/extensions/Xinerama.h \
	X11/extensions/XInput2.h X11/extensions/xf86vmode.h
WINDOW_HEADERS = $(if $(filter darwin,$(shell $(GO) env GOOS)),stdio.h,$(X11_HEADERS))
WINDOW ?= $(shell [ "$$($(GO) env CGO_ENABLED)" = 1 ] && \
	$$($(GO) env CC) -E $(addprefix -include ,$(WINDOW_HEADERS)) - </dev/null >/dev/null 2>&1 && echo window)

# The playground needs Node's packages. Without npm, or with WITH_NODE=, the programs are built without it.
WITH_NODE ?= $(shell command -v npm)
PAGES = player $(if $(WITH_NODE),playground)

# The archives that dist builds.
TARGETS ?= linux/$(shell $(GO) env GOARCH) windows/amd64 darwin/amd64 darwin/arm64

# The packages that start goroutines. cmd/rw1tour is not among them: it only calls tournaments.
CONCURRENT := ./robots/load ./tournaments ./tournaments/admit ./tournaments/report ./tournaments/server/... ./tournaments/study ./tournaments/tune ./lang/internal/compile ./lang/lsp ./cmd/internal/watch \
	./cmd/rw1view/internal/saves

# On a new machine most of the checks' time goes to compiling. So they all use the same
# flags, and thereby one compiled copy of each library, with no debug information and
# no profile-guided optimisation, which would compile every library again.
CHECK_FLAGS := $(shell $(GO) env GOFLAGS) -trimpath -pgo=off -gcflags=all=-dwarf=false
test lint check-install: export GOFLAGS = $(CHECK_FLAGS)

# build-wasm PACKAGE,NAME,FOLDER puts NAME.wasm.gz in a folder, with the script that runs it.
define build-wasm
GOOS=js GOARCH=wasm CGO_ENABLED=0 $(GO) build -trimpath -buildvcs=false -ldflags='-s -w' -o bin/tools/$2.wasm $1
gzip -9 -n -c bin/tools/$2.wasm >bin/tools/$2.wasm.gz
mv bin/tools/$2.wasm.gz $3/
cat "$$($(GO) env GOROOT)/lib/wasm/wasm_exec.js" >$3/wasm_exec.js
endef

.PHONY: build viewer player playground extension install dist check-install check-slurm gif test lint tools bench pgo clean

## build: put the programs in bin/
build: $(PAGES) viewer
	CGO_ENABLED=0 $(BUILD) -o bin/ $(HEADLESS)
	@[ -f $(PLAYGROUND)/built/main.js ] || \
		echo "The programs have no playground. To include it, install Node.js and run 'make playground build'."

## viewer: put rw1view in bin/, with a native window if this machine can build one
viewer: $(PAGES)
	$(if $(WINDOW),,CGO_ENABLED=0 )$(BUILD) -tags '$(WINDOW)' -o bin/ ./cmd/rw1view
	@[ -n '$(WINDOW)' ] || [ "$$($(GO) env GOOS)" = windows ] || \
		echo "rw1view will show battles in the browser. A native window needs a C compiler and, on Linux, the X11 headers:" \
			"install them with 'make tools' (Debian and Ubuntu; for others see docs/viewer.md), and build again."

## player: build the browser player, which the programs embed
player:
	$(call build-wasm,./cmd/internal/page/wasm,player,$(PLAYER))

## playground: build the playground's engine and scripts, which rw1view and rw1tour embed; it needs Node.js
playground: player $(NODE_TOOLS)
	$(call build-wasm,./$(PLAYGROUND)/wasm,engine,$(PLAYGROUND)/built)
	$(GO) run github.com/evanw/esbuild/cmd/esbuild $(PLAYGROUND)/src/main.ts $(PLAYGROUND)/src/worker.ts \
		--bundle --minify --target=es2022 --loader:.md=text --log-level=warning --outdir=$(PLAYGROUND)/built

## extension: put the VS Code extension in bin/; it needs Node.js
extension:
	.ci/pack-extension bin/rw1.vsix

## install: put the programs and their shell completions under PREFIX
install: build
	.ci/install '$(DESTDIR)$(BINDIR)' '$(DESTDIR)$(PREFIX)/share'

## dist: put the release archives, the playground, the VS Code extension and their checksums in dist/
dist: playground
	GO='$(GO)' VERSION='$(VERSION)' LDFLAGS='$(LDFLAGS)' WINDOW='$(WINDOW)' .ci/dist $(TARGETS)

## check-install: try install and the Linux archive on a clone of the last commit
check-install: tools
	.ci/check-install

## check-slurm: run the manual's cluster recipe on Debian's Slurm; it needs root, and CI leaves it out
check-slurm: build
	.ci/check-slurm

## gif: redraw the README's battle
gif:
	$(GO) run ./cmd/rw1duel robots/list.txt -gr -f2 --seed 2900 --from 96 --to 176 --gif docs/battle.gif
	test "$$(wc -c <docs/battle.gif)" -lt 1000000

## test: install what is missing, then lint and run every test
test: tools lint playground
	RW1_FULL_TESTS=1 CGO_ENABLED=0 $(GO) test -count=1 -vet=off -timeout 30m ./...
	CGO_ENABLED=1 $(GO) test -count=1 -vet=off -race -short $(CONCURRENT)
	npm --prefix cmd/vscode -s test

## lint: check the TypeScript, and the formatting and style of all Go files, whatever their build constraints
lint: $(LINT) $(NODE_TOOLS) $(EXTENSION_TOOLS)
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc --strict --noEmit
	npm --prefix cmd/vscode run -s check
	test -z "$$(gofmt -l . | tee /dev/stderr)"
	CGO_ENABLED=0 $(LINT) run
	$(if $(WINDOW),$(LINT) run --build-tags window ./arena/viewer ./cmd/rw1view/internal/program)
	GOOS=js GOARCH=wasm CGO_ENABLED=0 $(LINT) run ./arena/viewer ./cmd/internal/page/wasm ./$(PLAYGROUND)/wasm

## tools: install the system packages that the tests need
tools:
	.ci/install-packages

$(NODE_TOOLS): package.json package-lock.json
$(EXTENSION_TOOLS): cmd/vscode/package.json cmd/vscode/package-lock.json
$(NODE_TOOLS) $(EXTENSION_TOOLS):
	$(if $(shell command -v npm),,$(error This needs Node.js and npm, which 'make tools' installs on Debian and Ubuntu))
	cd $(dir $(@D)) && npm ci --ignore-scripts --no-audit --no-fund

bin/tools/lint/bin/golangci-lint:
	$(if $(CONDA),,$(error Install golangci-lint $(LINT_VERSION) or later, or micromamba to fetch it from conda-forge))
	$(CONDA) create -y -q -p $(CURDIR)/bin/tools/lint --override-channels -c conda-forge golangci-lint=$(LINT_VERSION)

## bench: run the benchmarks
bench:
	$(GO) test -run '^$$' -bench . -benchmem -p 1 ./...

## pgo: take the profile that guides the build of rw1tour; do so after changing the fast path
# The profile names the program it was taken from, so that is built outside the checkout.
pgo:
	scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && \
	CGO_ENABLED=0 $(GO) test ./arena -trimpath -o "$$scratch/arena.test" -run '^$$' -bench '^BenchmarkRun$$' \
		-benchtime 8s -cpuprofile "$$scratch/cpu" && \
	cat "$$scratch/cpu" >cmd/rw1tour/default.pgo

clean:
	rm -rf bin dist node_modules cmd/vscode/node_modules cmd/vscode/out
	rm -f $(PLAYER)/player.wasm.gz $(PLAYER)/wasm_exec.js $(addprefix $(PLAYGROUND)/built/*.,js css gz)
