version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gochecknoinits
    - intrange
    - lll
    - nilerr
    - nolintlint
    - reassign
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    lll:
      line-length: 140
      tab-width: 1
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: var-naming
        - name: error-strings
        - name: indent-error-flow
        - name: receiver-naming
        - name: unreachable-code
  exclusions:
    presets:
      - std-error-handling
    rules:
      # A cvar is declared by a struct tag, which Go cannot continue on a second line.
      - linters: [lll]
        source: '`cvar:"'
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
