# Tests pushes and pull requests. pages.yml and release.yml call it before they publish.
# It is linted, but the workflow itself has never been run.
name: test

on:
  push:
    branches-ignore: [main]
  pull_request:
  workflow_call:
    inputs:
      script:
        description: The script of .ci to run
        type: string
        default: run

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # The scripts install what they need from Debian.
    container: rust:bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: "24", package-manager-cache: false }
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: "17" }
      - uses: mamba-org/setup-micromamba@v3
        with: { init-shell: none, micromamba-binary-path: /usr/local/bin/micromamba }
      - run: git config --global --add safe.directory '*' && bash ".ci/$SCRIPT"
        env:
          SCRIPT: ${{ inputs.script || 'run' }}
