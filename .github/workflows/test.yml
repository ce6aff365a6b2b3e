# Tests pushes and pull requests. For main, pages.yml calls it before it publishes.
# It is linted, but the workflow itself has never been run.
name: test

on:
  push:
    branches-ignore: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # .ci/run installs what it needs from Debian.
    container: rust:bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: "24", package-manager-cache: false }
      - uses: mamba-org/setup-micromamba@v2
        with: { init-shell: none, micromamba-binary-path: /usr/local/bin/micromamba }
      - run: git config --global --add safe.directory '*' && bash .ci/run
