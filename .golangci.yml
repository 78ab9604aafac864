version: "2"
linters:
  enable:
    - errorlint
    - nolintlint
    - revive
    - unconvert
  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    revive:
      rules:
        - name: exported
          arguments: [disableStutteringCheck]
        - name: package-comments
  exclusions:
    rules:
      # Close fails only if the driver refuses a release, and nothing can be done then.
      - linters: [errcheck]
        text: "Close` is not checked"
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
