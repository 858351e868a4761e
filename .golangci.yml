version: "2"
run:
  build-tags: [desktop, production, webkit2_41]
linters:
  default: standard
  enable: [bodyclose, errorlint, misspell, nilerr, rowserrcheck, unconvert, wastedassign]
  settings:
    misspell:
      ignore-rules: [cancelled]
  exclusions:
    presets: [std-error-handling]
    paths: [frontend/node_modules]
formatters:
  enable: [gofmt]
