# Tests main, and then publishes the site with GitHub Pages.
# In the repository's settings, set Pages' source to GitHub Actions.
# It is linted and its build is tested, but the workflow itself has never been run.
name: pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: "24", package-manager-cache: false }
      # The Java runtime takes its signatures from this JDK, and the tests hold it to the same version.
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: "17" }
      - run: rustup update stable --no-self-update && rustup default stable
      - run: npm run site
      - uses: actions/upload-pages-artifact@v5
        with: { path: dist }

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
