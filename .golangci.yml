version: "2"
run:
  allow-serial-runners: true
linters:
  default: standard
  disable:
    - govet # .ci/run calls go vet itself
  enable:
    - copyloopvar
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    gocognit:
      min-complexity: 30
    errcheck:
      exclude-functions:
        # A command has nowhere to report that it could not print.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
