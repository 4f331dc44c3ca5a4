# Attaches the archive to the release of a tag such as v0.1.0.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  archive:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: cargo run --locked -p xtask -- release
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md
          gh release upload "$GITHUB_REF_NAME" --clobber target/stagecc-*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
