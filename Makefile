# No target passes compiler flags, so build, test and package share one build cache.

VERSION ?= $(shell git describe --tags --match 'v*' --dirty 2>/dev/null || echo v0.0.0-dev)
LDFLAGS := -s -w -X $(shell go list -m)/internal/version.Version=$(VERSION)
TOOLS   := $(CURDIR)/.tools/bin
TEST    := CANDOR_PROVIDER=$(CURDIR)/bin/provider go test -count=1 -vet=off -timeout=60m

.PHONY: help build generate verify lint test demo dev bench tools conda-tools clean

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-9s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

build: ## Build bin/provider and bin/kubectl-candor
	go build -ldflags '$(LDFLAGS)' -o bin/ $(wildcard ./cmd/provider ./cmd/kubectl-candor)

generate: ## Generate the types, controllers and CRDs from config/
	go run ./cmd/generator

verify: ## Fail if generating or tidying changes or adds a file
	hack/verify.sh

lint: conda-tools ## Run go vet and golangci-lint
	go vet -tags e2e ./...
	$(TOOLS)/golangci-lint run --build-tags e2e ./...

test: tools build ## Run the unit and lifecycle tests
	$(TEST) ./...

demo: tools build ## Show one connector turn Ready and a broken one turn Failed
	@go build -o bin/ ./cmd/sandbox
	@exec bin/sandbox demo

dev: tools build ## Run the sandbox until Ctrl-C, for use with kubectl
	@go build -o bin/ ./cmd/sandbox
	@exec bin/sandbox dev

bench: tools build ## Measure the cost of watching a fleet; flags go in BENCH_FLAGS
	CANDOR_PROVIDER=$(CURDIR)/bin/provider go run ./test/bench $(BENCH_FLAGS)

tools: conda-tools $(TOOLS)/etcd ## Install the pinned programs into .tools/

conda-tools:
	@hack/install-conda-tools.sh

$(TOOLS)/etcd: hack/tools/etcd/go.mod
	go build -C hack/tools/etcd -ldflags '-s -w' -o $@ go.etcd.io/etcd/server/v3

clean: ## Remove bin/ and dist/
	rm -rf bin dist
