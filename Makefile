# `make run` serves the playground, `make test` runs the checks. See docs/development.md.

SHELL := bash
.DELETE_ON_ERROR:

ifeq ($(MAKECMDGOALS),test)
MAKEFLAGS += --jobs=2 $(if $(filter output-sync,$(.FEATURES)),--output-sync=target)
else
.NOTPARALLEL:
endif
# Or Cargo, and the make that npm starts, would look for this one's job server.
unexport MAKEFLAGS MFLAGS

# Missing tools go outside the checkout, so that a second clone starts at once.
export TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/tempter-of-the-bone
export PATH := $(CURDIR)/node_modules/.bin:$(TOOLS)/conda/bin:$(TOOLS)/cargo/bin:$(PATH)

WASM := www/pkg/tempter_bg.wasm
MODULES := node_modules/.package-lock.json
VENDOR := www/compilers/index.json
# The last file that scripts/dist/ writes.
DIST := dist/site/tempter.html
RUST_SOURCES := Cargo.toml Cargo.lock $(shell find src -type f -not -path 'src/bin/*')

CHECK_TYPES := for project in tsconfig*.json; do tsc --project $$project || exit; done
NODE_TEST := node --test --test-concurrency=1 --test-reporter=spec
# One set of features for every native test, so that the crate is compiled once.
CARGO_TEST := cargo test --locked --features examiner
SLOW_MODULES := checker:: examiner:: program:: solver:: stress::
FOR_WASM := --locked --target wasm32-unknown-unknown
# These tests do little work, so a quick build serves them best.
WASM_TEST := CARGO_PROFILE_DEV_OPT_LEVEL=1 \
	CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER=wasm-bindgen-test-runner \
	WASM_BINDGEN_TEST_TIMEOUT=300 cargo test $(FOR_WASM)

.PHONY: run build wasm vendor dist bench proof recordings pictures format clean build-tools test-tools
.PHONY: test quick lint test-native test-wasm test-model test-program test-page test-release
.PHONY: test-packages test-browsers

run: $(WASM) $(VENDOR)
	@node npm/serve.js www $(if $(PORT),--port $(PORT))

build: $(WASM)
	cargo build --release --locked --bin tempter

wasm: $(WASM)

vendor: $(VENDOR)

dist: $(DIST)

bench: build dist test-tools
	cargo bench --locked --bench '*'
	node benches/page.js

proof: build $(VENDOR)
	node tests/examiner/proof.js

recordings: $(WASM) $(VENDOR)
	node tests/examiner/record.js

pictures: $(WASM) $(VENDOR) test-tools
	node scripts/pictures.js

# The longest come first, so that both cores are busy to the end. Only Linux has both browsers of
# test-browsers.
test: lint test-page test-program test-packages test-native \
	$(if $(filter Linux,$(shell uname)),test-browsers) test-release test-wasm test-model

# It keeps the wasm modules that it finds, as building them takes longer than all the rest.
quick: $(if $(wildcard $(WASM)),,$(WASM)) $(VENDOR) test-tools
	biome ci --error-on-warnings
	$(CHECK_TYPES)
	$(NODE_TEST) tests/model/*.test.js
	$(CARGO_TEST) --test native -- $(addprefix --skip ,$(SLOW_MODULES))

lint: $(WASM) $(VENDOR) test-tools
	cargo fmt --check
	biome ci --error-on-warnings
	$(CHECK_TYPES)
	node scripts/compatibility/index.js
	ruff format --check
	ruff check
	mypy
	actionlint .github/workflows/*.yml
	cargo clippy --locked --all-targets --features examiner -- -D warnings
	cargo clippy $(FOR_WASM) --lib --test wasm --test release -- -D warnings
	cargo clippy $(FOR_WASM) --lib --features checker-module -- -D warnings
	cargo clippy $(FOR_WASM) --lib --features examiner -- -D warnings

test-native: test-tools
	$(CARGO_TEST)

test-wasm: test-tools
	CHROMEDRIVER=chromedriver $(WASM_TEST) --test wasm
	GECKODRIVER=geckodriver $(WASM_TEST) --test wasm

test-model: $(WASM) $(VENDOR)
	$(NODE_TEST) tests/model/*.test.js

test-program: $(WASM) $(VENDOR) test-tools
	$(NODE_TEST) tests/together.js

test-page: dist test-tools
	PAGE=dist/site playwright test

# The first line leaves target/debug/tempter too.
test-release: dist test-tools
	$(CARGO_TEST) --test release
	$(WASM_TEST) --test release
	$(NODE_TEST) tests/release/*.test.js
	PAGE=dist/site playwright test --config tests/release

test-packages: dist test-tools
	$(NODE_TEST) tests/packages/*.test.js

test-browsers: dist test-tools
	@scripts/setup.sh browsers
	$(NODE_TEST) tests/browsers/*.test.js

format: $(MODULES) test-tools
	cargo fmt
	biome check --write
	ruff format

clean:
	rm -rf target dist www/pkg www/vendor www/compilers node_modules test-results

$(WASM): $(RUST_SOURCES) scripts/build-wasm.sh | build-tools www/pkg/gifenc.js
	scripts/build-wasm.sh

# Folders count too, as their dates tell of files that are gone.
$(DIST): $(WASM) $(VENDOR) package.json LICENSE $(wildcard *.md) \
		$(shell find docs npm scripts www -name __pycache__ -prune -o -path www/compilers -prune -o -print)
	node scripts/dist/index.js

# The page runs unbundled, so its one library is copied beside the wasm, with its licence.
www/pkg/gifenc.js: $(MODULES)
	mkdir -p www/pkg
	{ echo '// @ts-nocheck'; echo '/*! gifenc'; cat node_modules/gifenc/LICENSE.md; echo '*/'; \
		grep -v sourceMappingURL node_modules/gifenc/dist/gifenc.esm.js; } > $@

$(VENDOR): $(MODULES) www/js/toolchain/catalogue.js \
		$(shell find scripts/vendor www/js/runner -type f -not -name "*.pyc")
	node scripts/vendor/index.js

# Without --ignore-scripts, npm would run `prepare`, which runs make.
$(MODULES): package-lock.json | build-tools
	npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund

build-tools:
	@scripts/setup.sh build

test-tools: build-tools
	@scripts/setup.sh test
