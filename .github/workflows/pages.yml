# Publishes the game as a static site. In a fork, turn Actions on, set Settings > Pages > Source to
# "GitHub Actions", and then push or run this workflow.
name: Pages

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
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      # `beachdeck site` fetches Pyodide with npm.
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: pip install .
      - run: beachdeck site _site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: _site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
