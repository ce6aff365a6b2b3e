# Builds binaries for a tag such as v0.1.0 and attaches them to a draft release.
# It is linted and its packing is tested, but the workflow itself has never been run.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  checks:
    strategy:
      matrix:
        script: [run, release]
    uses: ./.github/workflows/test.yml
    with:
      script: ${{ matrix.script }}

  build:
    strategy:
      matrix:
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: windows, program: marbles.exe }
          - { os: macos-latest, target: aarch64-apple-darwin, name: macos-apple-silicon, program: marbles }
          - { os: macos-15-intel, target: x86_64-apple-darwin, name: macos-intel, program: marbles }
          # With musl the one binary runs on older distributions too.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, name: linux, program: marbles }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      NAME: marbles-${{ matrix.name }}
      PROGRAM: ${{ matrix.program }}
      # So that Windows users need no C runtime installer.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with: { python-version: "3.13" }
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: "17" }
      - uses: actions/setup-node@v7
        with: { node-version: "24", package-manager-cache: false }
      - uses: actions/setup-go@v7
        with: { go-version: stable, cache: false }
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - run: rustup update stable --no-self-update && rustup default stable && rustup target add "$TARGET"
      - run: cargo test --locked
      - run: cargo test --locked --test program -- --ignored --test-threads 1 --skip published
      - run: cargo build --locked --profile packed --target "$TARGET"
      - run: bash .ci/pack "target/$TARGET/packed/$PROGRAM" "$NAME" packed
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ env.NAME }}
          path: packed/*

  publish:
    needs: [checks, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes marbles-*
        env:
          GH_TOKEN: ${{ github.token }}
