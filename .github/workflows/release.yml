name: Release

on:
  push:
    tags: ["v*"]
  # A trial, which builds and tests everything, and publishes nothing.
  workflow_dispatch:

permissions: {}

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: stable

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-latest, macos-15, macos-15-intel]
        include:
          # A Linux program needs the glibc that it was built with, hence an old Ubuntu.
          # .ci/package/README.txt states its version.
          - runner: ubuntu-latest
            container: ubuntu:22.04
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    permissions:
      contents: read
    steps:
      - name: Fill the Linux container
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates curl git build-essential pkg-config libasound2-dev libudev-dev
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      # Otherwise Windows gets CRLF in the scripts and in the assets that the program embeds.
      - name: Keep line ends
        run: |
          git config --global core.autocrlf false
          git config --global core.eol lf
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: Compare the tag with the version
        if: github.event_name == 'push'
        run: |
          package_id=$(cargo pkgid --locked)
          version=${package_id##*[#@]}
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has version $version."
            exit 1
          fi
      - name: Build the archive
        run: bash .ci/build-package archives
      - name: Unpack it elsewhere, and solve a case
        run: |
          archives=$PWD/archives
          cd "$(mktemp -d)"
          if [ "$RUNNER_OS" = Windows ]; then
            unzip -q "$archives"/*.zip
            # The runner has the redistributable, so running the program would not show this.
            if grep -qi 'vcruntime140\.dll' finfang-*/finfang.exe; then
              echo "::error::The program needs the Visual C++ redistributable."
              exit 1
            fi
          else
            tar -xzf "$archives"/*.tar.gz
          fi
          cd finfang-*
          printf '3\n0 0 2\n3 9 0\n1 0 1\n' >case.txt
          answer=$(./finfang solve case.txt)
          if [ "$answer" != 6 ]; then
            echo "::error::The answer is 6, but the program printed '$answer'."
            exit 1
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.runner }}
          path: archives/
          if-no-files-found: error

  # A system whose build fails is left out, and the others are still released.
  release:
    needs: [package, test]
    if: ${{ !cancelled() && needs.test.result == 'success' && github.event_name == 'push' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          path: archives
          merge-multiple: true
      - name: Attach the archives to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # The release exists already if the tag was made on GitHub's release page, or on a second run.
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" archives/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" archives/* --verify-tag --generate-notes \
              --title "Fin & Fang ${GITHUB_REF_NAME#v}"
          fi

  # Its last step keeps the site that the tests have passed.
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 240
    permissions:
      contents: read
    env:
      CARGO_TARGET_DIR: /tmp/target
    steps:
      - name: Fill the container
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates curl git bzip2 procps
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --target wasm32-unknown-unknown,x86_64-pc-windows-gnu --no-self-update
      # The scripts fetch Node.js, Binaryen and actionlint with it.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: bash .ci/run
      - run: bash .ci/full
      - uses: actions/upload-pages-artifact@v4
        with:
          path: /tmp/target/served/site

  # In the repository's settings, Pages must have GitHub Actions as its source,
  # and the environment `github-pages` must allow the tags `v*`.
  pages:
    needs: test
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
