version: "2"
linters:
  default: standard
  enable: [errorlint, forbidigo, misspell, nilerr, unconvert, unparam]
  settings:
    forbidigo:
      forbid:
        - pattern: ^os\.Rename$
          msg: on Windows it fails while a virus scanner holds the new file; use robustio.Rename
    govet:
      disable: [composites]
  exclusions:
    presets: [std-error-handling]
    rules:
      - {path: _test\.go, linters: [forbidigo]}
