# Publishes dist/ on GitHub Pages. docs/publishing.md has the steps.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable --no-self-update && rustup default stable
      - name: Have micromamba, which installs Trunk and Binaryen ready-built
        uses: mamba-org/setup-micromamba@v2
      - name: Keep the tools that the build installs
        uses: actions/cache@v4
        with:
          path: ~/.cache/bingo-hall
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/tools', 'Cargo.lock') }}
          restore-keys: tools-${{ runner.os }}-
      - run: scripts/build
      - name: Name the relay
        if: vars.BINGO_RELAY != ''
        env:
          BINGO_RELAY: ${{ vars.BINGO_RELAY }}
        run: |
          if [[ ! $BINGO_RELAY =~ ^wss://[^,[:space:]]+(,wss://[^,[:space:]]+)*$ ]]; then
            echo "::error::BINGO_RELAY must be a wss:// address, or several with only commas between."
            exit 1
          fi
          jq --null-input '{relay: env.BINGO_RELAY}' >dist/relay.json
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  deploy:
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
        uses: actions/deploy-pages@v4
