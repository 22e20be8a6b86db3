name: Release

on:
  push:
    tags: ["v*"]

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
        # A Linux program needs the glibc that it was built with, hence the oldest Ubuntu.
        # assets/package/README.txt states its version.
        runner: [windows-latest, macos-15, macos-15-intel, ubuntu-22.04]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 240
    permissions:
      contents: read
    steps:
      # Otherwise Windows gets CRLF in the scripts and in the assets that the program embeds.
      - name: Keep line ends
        run: |
          git config --global core.autocrlf false
          git config --global core.eol lf
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component llvm-tools --no-self-update
      - name: Compare the tag with the version
        run: |
          package_id=$(cargo pkgid --locked)
          version=${package_id##*[#@]}
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has version $version."
            exit 1
          fi
      - name: Install the ALSA and udev headers
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends libasound2-dev libudev-dev pkg-config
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

  release:
    needs: package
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

  site:
    # The image has Node.js, npm and Python.
    runs-on: ubuntu-latest
    timeout-minutes: 150
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install Rust
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
          rustup target add wasm32-unknown-unknown
      - name: Install Binaryen
        env:
          GH_TOKEN: ${{ github.token }}
        # Ubuntu's own is too old.
        run: |
          gh release download version_123 --repo WebAssembly/binaryen --pattern '*-x86_64-linux.tar.gz' --output - |
            tar -xz -C "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/binaryen-version_123/bin" >>"$GITHUB_PATH"
      - name: Build the site
        run: bash .ci/build-site "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  # In the repository's settings, Pages must have GitHub Actions as its source,
  # and the environment `github-pages` must allow the tags `v*`.
  pages:
    needs: [release, site]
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
