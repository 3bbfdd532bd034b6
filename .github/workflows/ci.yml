name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      # A bundle needs the C library that it was built with, or a newer one.
      image: debian:12
      # Without an init process, a process that has ended would still seem to run.
      options: --init
    env:
      DEBIAN_FRONTEND: noninteractive
      LANG: C.UTF-8
    timeout-minutes: 45
    steps:
      - name: Install Python 3.11, and what the actions need
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v4
      - name: Install micromamba, which fetches the newest Python
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Check, test, build and smoke-test
        run: bash .ci/run
      - uses: actions/upload-artifact@v4
        if: github.ref_type == 'tag'
        with:
          name: acey-qt-Linux
          path: |
            dist/*.deb
            dist/*.tar.gz
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Test
        run: python packaging/launch.py --test
      - name: Build and smoke-test
        if: runner.os == 'Windows' || github.ref_type == 'tag'
        shell: bash
        run: |
          python packaging/launch.py --build
          cd packaging
          python -m bundle.smoke
      - name: Build and smoke-test the installer
        if: runner.os == 'Windows'
        shell: bash
        working-directory: packaging
        run: |
          choco install nsis --yes --no-progress
          python -m windows.installer
          python -m windows.smoke_installer
      - uses: actions/upload-artifact@v4
        if: github.ref_type == 'tag'
        with:
          name: acey-qt-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*-setup.exe
          if-no-files-found: error
      - uses: actions/setup-python@v5
        with:
          python-version: "3.15"
      - name: Test on the newest Python
        run: python packaging/launch.py --test
