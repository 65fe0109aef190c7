name: Tests and downloads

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
    container: python:3.11-bookworm # the reference pictures are from this Debian's Mesa
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: scripts/test --full

  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: msys2/setup-msys2@v2
        id: msys2
        with:
          msystem: UCRT64
          install: mingw-w64-ucrt-x86_64-mesa
      - name: Give Python an OpenGL, as the runner has no GPU
        run: Copy-Item "$env:MSYS2\ucrt64\bin\*.dll" $env:pythonLocation -Exclude libpython*
        env:
          MSYS2: ${{ steps.msys2.outputs.msys2-location }}
      - run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
        shell: powershell
      - run: python -m pip install -e ".[test]"
      - run: python -m pytest -n 2 -rs --full
        env:
          GALLIUM_DRIVER: llvmpipe

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[test]"
      - run: python -m pytest -n 2 -rs --full

  download:
    if: github.ref_type == 'tag'
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-latest, container: "python:3.11-bookworm" }
          - { system: windows, runner: ubuntu-latest, container: "python:3.11-bookworm" }
          - { system: macos, runner: macos-latest, container: "" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: scripts/bundle ${{ matrix.system }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  release:
    needs: [linux, windows, macos, download]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Draft a release, for the owner to publish
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --notes ""
        env:
          GH_TOKEN: ${{ github.token }}
