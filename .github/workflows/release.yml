# Builds binaries for a tag such as v0.1.0 and attaches them to a draft release.
# This workflow is untried: it has never been run.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: windows }
          - { os: macos-latest, target: aarch64-apple-darwin, name: macos-apple-silicon }
          - { os: macos-latest, target: x86_64-apple-darwin, name: macos-intel }
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu, name: linux }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      NAME: marbles-${{ matrix.name }}
      # So that Windows users need no C runtime installer.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup default stable && rustup target add "$TARGET"
      - run: cargo test --locked
      - run: cargo install --locked --path . --target "$TARGET" --root installed
      - name: Pack
        run: |
          mkdir "$NAME"
          cp -r installed/bin/* boards docs LICENSE README.md README.ko.md "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then 7z a "$NAME.zip" "$NAME"; else tar -czf "$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: ${{ env.NAME }}.*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes marbles-*
        env:
          GH_TOKEN: ${{ github.token }}
