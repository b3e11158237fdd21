version: "2"

run:
  timeout: 20m

linters:
  default: none
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errcheck
    - errorlint
    - gocognit
    - godox
    - ineffassign
    - makezero
    - misspell
    - nilerr
    - nolintlint
    - revive
    - staticcheck
    - unconvert
    - unused
    - usestdlibvars
    # govet is left out: make lint runs go vet, which shares the build cache.
  settings:
    depguard:
      rules:
        all:
          deny:
            - pkg: github.com/pkg/errors
              desc: use the standard library's errors and fmt
            - pkg: github.com/stretchr/testify
              desc: use table tests and go-cmp
            - pkg: github.com/onsi
              desc: use table tests and go-cmp
        product:
          files:
            - "!$test"
            - "!**/cmd/sandbox/**"
            - "!**/internal/sandbox/**"
            - "!**/internal/simulator/**"
            - "!**/test/**"
          deny:
            - pkg: github.com/provider-candor/provider-candor/internal/simulator
              desc: the simulator is never linked into the product
    gocognit:
      min-complexity: 30
    nolintlint:
      # Whether staticcheck sees a deprecation depends on what its cache holds.
      allow-unused: true
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: blank-imports
        - name: context-as-argument
          arguments:
            - allowTypesBefore: "*testing.T,testing.TB"
        - name: error-naming
        - name: error-return
        - name: errorf
        - name: exported
          arguments: [disableStutteringCheck]
        - name: indent-error-flow
        - name: package-comments
        - name: range
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
    staticcheck:
      # Left out: package comments (revive checks them), initialisms (API types
      # follow Upjet's spelling) and optional rewrites.
      checks: [all, -ST1000, -ST1003, -QF*]
  exclusions:
    generated: lax
    presets: [std-error-handling]
    rules:
      - path: _test\.go
        linters: [gocognit]
      # Upjet generates these packages without a package comment.
      - path: ^(apis|internal/controller)/
        text: package-comments

formatters:
  enable: [gofmt]
  exclusions:
    generated: lax

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
