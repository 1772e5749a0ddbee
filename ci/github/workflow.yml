# Copy this file to .github/workflows/irgate.yml, and action.yml to
# .github/actions/irgate/. Make "gate" and "speed" required checks.
#
# Repository variables: IRGATE_IMAGE, a container image with irgate and git, unless
# the runner has them; IRGATE_PAGES=true to publish the default branch's page.
name: irgate

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  # The command that builds the compiler under test, if this repository has one.
  IRGATE_BUILD: ""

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
      - uses: ./.github/actions/irgate
        with:
          step: shard
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
          build: ${{ env.IRGATE_BUILD }}

  gate:
    needs: shard
    # A skipped job counts as a passed check, so this one runs whatever became
    # of the shards, and fails if one is missing.
    if: always()
    runs-on: ubuntu-latest
    container: ${{ vars.IRGATE_IMAGE }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/irgate
        with:
          step: merge

  speed:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    container: ${{ vars.IRGATE_IMAGE }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
      - uses: ./.github/actions/irgate
        with:
          step: speed
          build: ${{ env.IRGATE_BUILD }}

  pages:
    needs: gate
    if: ${{ !cancelled() && github.event_name == 'push' && vars.IRGATE_PAGES == 'true' }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: irgate-report
          path: site
      - run: mv site/report.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
