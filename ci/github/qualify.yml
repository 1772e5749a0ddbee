# Qualifies a compiler on your project. Copy this file to
# .github/workflows/qualify.yml, and set the variables under "env".
#
# The repository variable IRGATE_IMAGE names a container image with irgate, both
# compilers and gh, unless the runner has them.
name: qualify

on:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  IRGATE: irgate
  IRGATE_OLD: clang-19
  IRGATE_NEW: clang-22
  IRGATE_CONFIGURE: cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
  # The project, and any other options of irgate qualify, split at spaces.
  IRGATE_QUALIFY: -p build

defaults:
  run:
    shell: bash

jobs:
  shard:
    runs-on: ubuntu-latest
    container: ${{ vars.IRGATE_IMAGE }}
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
      - env:
          IRGATE_SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: |
          bash -eo pipefail -c "$IRGATE_CONFIGURE"
          read -ra options <<< "$IRGATE_QUALIFY"
          # Status 1 is a difference, of which the summary tells.
          "$IRGATE" qualify "$IRGATE_OLD" "$IRGATE_NEW" "${options[@]}" --no-cache \
            --shard "$IRGATE_SHARD" --out "irgate-out/qualify/${IRGATE_SHARD%/*}" || [ $? = 1 ]
      - uses: actions/upload-artifact@v7
        with:
          name: irgate-qualify-${{ matrix.shard }}
          path: irgate-out/qualify/${{ matrix.shard }}/report.json
          overwrite: true

  summary:
    needs: shard
    # It fails if a shard is missing.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: ${{ vars.IRGATE_IMAGE }}
    permissions:
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: irgate-qualify-*
          path: irgate-out/qualify
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          # A pull request from a fork has no right to comment.
          IRGATE_REQUEST: ${{ !github.event.pull_request.head.repo.fork && github.event.pull_request.number || '' }}
        run: |
          # Two compilers nearly always differ, so that is no failure.
          "$IRGATE" report irgate-out/qualify --out irgate-out/qualified || [ $? = 1 ] || exit 2
          cat irgate-out/qualified/summary.md >> "$GITHUB_STEP_SUMMARY"
          if [ -n "$IRGATE_REQUEST" ]; then
            gh pr comment "$IRGATE_REQUEST" --body-file irgate-out/qualified/summary.md
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: irgate-qualified
          path: irgate-out/qualified
          overwrite: true
