version: 2
project_name: hanoi-render

before:
  hooks:
    - bash .ci/release-files

builds:
  - main: ./cmd/hanoi-render
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - wrap_in_directory: true
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - NOTICE.md
      - docs
      - src: build/THIRD-PARTY-NOTICES.txt
        strip_parent: true
      - src: build/hanoi-render.1
        dst: man
        strip_parent: true
      - src: build/completions/*
        dst: completions
        strip_parent: true

# The project has no public home to publish to.
release:
  disable: true
