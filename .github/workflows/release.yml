name: Release

on:
  push:
    tags: ["v*"]
  # A rehearsal, which builds and tests everything, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  pure:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: pipx run build
        env:
          FIVEUP_COMPILE: never
          FIVEUP_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
      - name: The tag must be the version
        if: github.ref_type == 'tag'
        run: test -f "dist/fiveup-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v7
        with:
          name: dist-pure
          path: dist

  compiled:
    needs: pure
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os:
          - ubuntu-latest
          - ubuntu-24.04-arm
          - macos-latest
          - macos-15-intel
          - windows-latest
          - windows-11-arm
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist-pure
          path: source
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python -m pip install "cibuildwheel>=4.4,<5"
      # From the sdist, so that every wheel has its links.
      - run: python -m cibuildwheel --output-dir dist source/*.tar.gz
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.os }}
          path: dist

  packages:
    needs: compiled
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - run: pipx run twine check --strict dist/*

  manual:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - id: pages
        uses: actions/configure-pages@v6
      - run: python -m pip install ".[docs]" && python tools/manual.py
        env:
          FIVEUP_COMPILE: never
          MANUAL_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  # Before PyPI, where a release that links to no manual could not be taken back.
  pages:
    if: github.event_name == 'push'
    needs: [checks, packages, manual]
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployed.outputs.page_url }}
    permissions:
      id-token: write
      pages: write
    steps:
      - id: deployed
        uses: actions/deploy-pages@v5

  publish:
    if: github.event_name == 'push'
    needs: pages
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - uses: pypa/gh-action-pypi-publish@release/v1
