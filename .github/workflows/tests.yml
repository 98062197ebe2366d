# Installs as a user does and runs the quick tests, on the systems that .ci/run does not cover.
name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  quick:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.15"]
        include:
          - { os: windows-11-arm, python: "3.13" }
          - { os: macos-15-intel, python: "3.13" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v5 # the tests of `fangtyven site` look for it
        with:
          node-version: "22"
      - run: python start.py --copy-only --lang en
      - run: python start.py --test -q -m "not slow and not browser"
        env:
          # In CI a skipped test is a failure, but those of links and pipes cannot run on Windows.
          CI: ${{ runner.os != 'Windows' && 'true' || '' }}
