# Tests and packs on every platform. A tag also makes a release: see docs/releasing.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  pack:
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        # Zig links against glibc 2.17, or against musl, whatever the runner has. `image` is the
        # oldest or smallest system that the binary must run on.
        include:
          - target: x86_64-unknown-linux-gnu
            runner: ubuntu-24.04
            options: --zig --compatibility manylinux2014
            image: centos:7
          - target: aarch64-unknown-linux-gnu
            runner: ubuntu-24.04-arm
            options: --zig --compatibility manylinux2014
            image: centos:7
          - target: x86_64-unknown-linux-musl
            runner: ubuntu-24.04
            options: --zig --compatibility musllinux_1_2
            image: alpine:3
          - target: aarch64-unknown-linux-musl
            runner: ubuntu-24.04-arm
            options: --zig --compatibility musllinux_1_2
            image: alpine:3
          - target: x86_64-apple-darwin
            runner: macos-15-intel
          - target: aarch64-apple-darwin
            runner: macos-15
          - target: x86_64-pc-windows-msvc
            runner: windows-2025
          - target: aarch64-pc-windows-msvc
            runner: windows-11-arm
    env:
      TARGET: ${{ matrix.target }}
      RUSTUP_TOOLCHAIN: "1.100"
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update --target "$TARGET"
      # The jobs for glibc test on these runners already.
      - if: ${{ !endsWith(matrix.target, 'musl') }}
        run: cargo test --locked --no-fail-fast
      - run: packages/pack dist --target "$TARGET" ${{ matrix.options }}
        env:
          RELEASE: 1
      - name: Install the packages, and use them
        run: |
          mkdir -p "$RUNNER_TEMP/use" && cd "$RUNNER_TEMP/use"
          tar -xzf - <"$(echo "$GITHUB_WORKSPACE"/dist/toolmatter-[a-z]*.tgz)"
          [[ $TARGET != *musl ]] || exit 0
          npm install --offline --ignore-scripts "$GITHUB_WORKSPACE"/dist/*.tgz
          python -m pip install --no-index "$GITHUB_WORKSPACE"/dist/*.whl
          npx --offline toolmatter init site
          npx --offline toolmatter build site
          toolmatter call site/public list_pages
      - name: Use the binary on ${{ matrix.image }}
        if: matrix.image
        run: >
          docker run --rm --network none --volume "$RUNNER_TEMP/use/package/toolmatter:/bin/toolmatter"
          ${{ matrix.image }}
          sh -c 'toolmatter init site && toolmatter build site && toolmatter call site/public list_pages'
      # The main npm package is the same everywhere, so one copy is kept.
      - if: matrix.target != 'x86_64-unknown-linux-gnu'
        run: rm dist/toolmatter-[0-9]*.tgz
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  release:
    if: github.ref_type == 'tag'
    needs: pack
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
