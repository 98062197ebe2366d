# Publishes the site, and its zip, on GitHub Pages. docs/site.md says how to switch it on.
name: Publish the site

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
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: python -m pip install ".[site]"
      - name: Build the site, and put its zip inside it
        env:
          FRONT_PAGE: ${{ vars.FANGTYVEN_LANG }}
        run: |
          fangtyven site dist/fangtyven-site ${FRONT_PAGE:+--lang "$FRONT_PAGE"}
          mv dist/fangtyven-site.zip dist/fangtyven-site/
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/fangtyven-site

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
