# Copy this file into your repository, and in .gitlab-ci.yml:
#
#   include: irgate.yml
#   variables:
#     IRGATE_IMAGE: ...    # an image with irgate, git and bash
#     IRGATE_BUILD: make   # builds the compiler under test, if there is one
#     IRGATE_PAGES: "true" # publishes the default branch's page

variables:
  IRGATE: irgate
  IRGATE_BUILD: ""
  IRGATE_CONFIG: irgate.toml
  IRGATE_LEVEL: ir

# These jobs have no rules, so they join the pipelines that the project already
# has. A rule for merge requests would start a pipeline of these jobs alone, and
# GitLab would judge the merge request by it and ignore the project's own tests.
.irgate:
  stage: test
  image: $IRGATE_IMAGE

irgate-shard:
  extends: .irgate
  parallel: 4
  script:
    - |
      bash -eo pipefail -c "$IRGATE_BUILD"
      # Status 1 is a failing cell, on which irgate-gate gives the verdict.
      "$IRGATE" run --config "$IRGATE_CONFIG" --level "$IRGATE_LEVEL" \
        --shard "${CI_NODE_INDEX:-1}/$CI_NODE_TOTAL" \
        --out "irgate-out/shards/${CI_NODE_INDEX:-1}" || [ $? = 1 ]
  artifacts:
    paths: [irgate-out/shards/]
    expire_in: 1 day

irgate-gate:
  extends: .irgate
  needs: [irgate-shard]
  script:
    - |
      "$IRGATE" report irgate-out/shards --out irgate-out/report
  artifacts:
    when: always
    expose_as: irgate report
    paths: [irgate-out/report/]
    reports:
      junit: irgate-out/report/junit.xml

irgate-speed:
  extends: .irgate
  variables:
    GIT_DEPTH: "0"
  script:
    - |
      head=$(git rev-parse HEAD)
      # The first is set only when the pipeline runs on the merged result.
      base=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-${CI_MERGE_REQUEST_DIFF_BASE_SHA:-}}
      if [ -z "$base" ]; then
        # A branch is compared with the commit at which it left the default branch.
        git fetch --quiet --no-recurse-submodules origin "$CI_DEFAULT_BRANCH"
        base=$(git merge-base FETCH_HEAD HEAD)
      fi
      base=$(git rev-parse --verify "$base^{commit}")
      if [ "$base" = "$head" ]; then
        echo "This commit is on the default branch, so speed is not compared"
        exit 0
      fi
      if ! git cat-file -e "$base:./$IRGATE_CONFIG"; then
        echo "The base branch has no irgate configuration, so speed is not compared"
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
      "$IRGATE" compare irgate-out/speed/base/bench.json irgate-out/speed/head/bench.json \
        --config "$IRGATE_CONFIG" --markdown irgate-out/speed/summary.md
  artifacts:
    when: always
    expose_as: irgate speed
    paths: [irgate-out/speed/]

irgate-pages:
  stage: deploy
  image: $IRGATE_IMAGE
  needs: [irgate-gate]
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $IRGATE_PAGES == "true"
      when: always
  pages: true
  script:
    - |
      mkdir -p public
      cp irgate-out/report/report.html public/index.html
  artifacts:
    paths: [public]
