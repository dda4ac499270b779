# For a tag: a wheel and an archive for each system, in a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # Zig links against an old glibc, so that it runs on older systems than the one that built it.
          - { system: ubuntu-latest, target: x86_64-unknown-linux-gnu, flags: --zig --compatibility manylinux_2_28 }
          - { system: windows-latest, target: x86_64-pc-windows-msvc }
          - { system: macos-latest, target: aarch64-apple-darwin }
          - { system: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup target add "$TARGET"
      - run: pipx run --spec 'maturin[zig]' maturin build --release --target "$TARGET" --out dist ${{ matrix.flags }}
      - run: .ci/archive "target/$TARGET/release" "dist/baem-$TARGET"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*
        env:
          GH_TOKEN: ${{ github.token }}
