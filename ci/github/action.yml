# Copy this file to .github/actions/irgate/action.yml; workflow.yml uses it.
name: irgate
description: Gate one shard, merge the shards, or compare speed with the base branch

inputs:
  step:
    description: shard, merge or speed
    required: true
  build:
    description: A command that builds the compiler under test, for shard and speed
    default: ""
  irgate:
    description: The irgate program
    default: irgate
  config:
    description: The configuration file, for shard and speed
    default: irgate.toml
  shard:
    description: I/N, for shard
    default: 1/1
  level:
    description: ir, object, link or execute, for shard
    default: ir
  base:
    description: >-
      The commit to compare with, for speed. A pull request is checked out merged
      into its base, which is then the first parent; fetch two commits deep.
    default: HEAD^1

# The build command inherits each step's variables, so their names begin with IRGATE.
runs:
  using: composite
  steps:
    - name: Refuse an unknown step
      if: ${{ !contains(fromJSON('["shard", "merge", "speed"]'), inputs.step) }}
      shell: bash
      run: |
        echo "::error::step must be shard, merge or speed"
        exit 2

    - name: Let git read the checkout in a container
      if: job.container.id
      shell: bash
      run: git config --global --add safe.directory "$GITHUB_WORKSPACE"

    - id: shard
      if: inputs.step == 'shard'
      shell: bash
      env:
        IRGATE_BUILD: ${{ inputs.build }}
        IRGATE: ${{ inputs.irgate }}
        IRGATE_CONFIG: ${{ inputs.config }}
        IRGATE_SHARD: ${{ inputs.shard }}
        IRGATE_LEVEL: ${{ inputs.level }}
      run: |
        bash -eo pipefail -c "$IRGATE_BUILD"
        echo "number=${IRGATE_SHARD%/*}" >> "$GITHUB_OUTPUT"
        # Status 1 is a failing cell, on which the merge gives the verdict.
        "$IRGATE" run --config "$IRGATE_CONFIG" --level "$IRGATE_LEVEL" \
          --shard "$IRGATE_SHARD" --out "irgate-out/shards/${IRGATE_SHARD%/*}" || [ $? = 1 ]

    - if: inputs.step == 'shard'
      uses: actions/upload-artifact@v7
      with:
        name: irgate-shard-${{ steps.shard.outputs.number }}
        path: irgate-out/shards/${{ steps.shard.outputs.number }}
        if-no-files-found: error
        overwrite: true

    - if: inputs.step == 'merge'
      uses: actions/download-artifact@v8
      with:
        pattern: irgate-shard-*
        path: irgate-out/shards

    - id: merge
      if: inputs.step == 'merge'
      shell: bash
      env:
        IRGATE: ${{ inputs.irgate }}
      run: |
        status=0
        "$IRGATE" report irgate-out/shards --out irgate-out/report --annotations - || status=$?
        if [ "$status" -le 1 ]; then
          cat irgate-out/report/summary.md >> "$GITHUB_STEP_SUMMARY"
          echo "written=true" >> "$GITHUB_OUTPUT"
        fi
        exit "$status"

    - id: page
      if: ${{ !cancelled() && steps.merge.outputs.written }}
      uses: actions/upload-artifact@v7
      with:
        name: irgate-report
        path: irgate-out/report
        overwrite: true

    - name: Link to the page
      if: ${{ !cancelled() && steps.page.outputs.artifact-url }}
      shell: bash
      env:
        URL: ${{ steps.page.outputs.artifact-url }}
      run: printf '\n[Download the full report](%s)\n' "$URL" >> "$GITHUB_STEP_SUMMARY"

    - id: speed
      if: inputs.step == 'speed'
      shell: bash
      env:
        IRGATE_BUILD: ${{ inputs.build }}
        IRGATE: ${{ inputs.irgate }}
        IRGATE_CONFIG: ${{ inputs.config }}
        IRGATE_BASE: ${{ inputs.base }}
      run: |
        head=$(git rev-parse HEAD)
        base=$(git rev-parse --verify "$IRGATE_BASE^{commit}")
        if ! git cat-file -e "$base:./$IRGATE_CONFIG"; then
          echo "::notice::The base branch has no irgate configuration, so speed is not compared"
          exit 0
        fi
        # Both are built and measured in this folder: paths change instruction counts.
        measure() {
          git checkout --quiet --detach "$1"
          git submodule --quiet sync --recursive
          git submodule --quiet update --recursive --checkout
          bash -eo pipefail -c "$IRGATE_BUILD"
          "$IRGATE" bench --config "$IRGATE_CONFIG" --out "irgate-out/speed/$2"
        }
        measure "$base" base
        measure "$head" head
        status=0
        "$IRGATE" compare irgate-out/speed/base/bench.json irgate-out/speed/head/bench.json \
          --config "$IRGATE_CONFIG" --markdown irgate-out/speed/summary.md || status=$?
        [ "$status" -gt 1 ] || cat irgate-out/speed/summary.md >> "$GITHUB_STEP_SUMMARY"
        exit "$status"

    - if: ${{ !cancelled() && inputs.step == 'speed' }}
      uses: actions/upload-artifact@v7
      with:
        name: irgate-speed
        path: irgate-out/speed
        if-no-files-found: ignore
        overwrite: true
