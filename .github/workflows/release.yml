name: Release
on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
permissions:
  contents: read
jobs:
  package:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: tools/package
      - name: The tarball has the tag's version, and it grades
        run: |
          tar -C "$RUNNER_TEMP" -xzf "build/judge-${GITHUB_REF_NAME#v}-linux-$(uname -m).tar.gz"
          "$RUNNER_TEMP"/judge-*/bin/judge submit grid-game problems/grid-game/reference.cpp
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: |
            build/judge-*.tar.gz
            build/judge_*.deb
  publish:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with: {merge-multiple: true}
      - run: |
          sha256sum judge* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag judge* SHA256SUMS \
            --notes "$GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md"
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
