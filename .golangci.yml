version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, nilerr, unconvert, unparam]
  settings:
    govet:
      disable: [composites]
  exclusions:
    presets: [std-error-handling]
