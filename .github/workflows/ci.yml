name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, because a bundle needs the C library that it was built with.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Check, test, build and smoke-test
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python packaging/launch.py --test
      - name: Build and smoke-test
        if: runner.os == 'Windows' || (runner.os == 'macOS' && github.ref_type == 'tag')
        shell: bash
        run: |
          python packaging/launch.py --build
          python packaging/smoke.py
      - name: Build and smoke-test the installer
        if: runner.os == 'Windows'
        shell: bash
        working-directory: packaging
        run: |
          choco install nsis --yes --no-progress
          python windows/installer.py
          python -m windows.smoke_installer
      - uses: actions/upload-artifact@v4
        if: github.ref_type == 'tag'
        with:
          name: acey-qt-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.zip
            dist/*-setup.exe
          if-no-files-found: error
