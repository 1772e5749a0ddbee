# Qualifies a compiler on your project. Copy this file into your repository, and
# in .gitlab-ci.yml:
#
#   include: qualify.yml
#   variables:
#     IRGATE_IMAGE: ...    # an image with irgate, both compilers, bash and curl
#     IRGATE_OLD: clang-19
#     IRGATE_NEW: clang-22
#     IRGATE_CONFIGURE: cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
#
# To have the summary as a comment on the merge request, put a project access
# token with the scope "api" into the masked variable IRGATE_TOKEN.

variables:
  IRGATE: irgate
  IRGATE_CONFIGURE: ""
  # The project, and any other options of irgate qualify, split at spaces.
  IRGATE_QUALIFY: -p build

irgate-qualify-shard:
  stage: test
  image: $IRGATE_IMAGE
  parallel: 4
  script:
    - |
      # The token is for the comment alone.
      unset IRGATE_TOKEN
      bash -eo pipefail -c "$IRGATE_CONFIGURE"
      read -ra options <<< "$IRGATE_QUALIFY"
      # Status 1 is a difference, of which irgate-qualify tells.
      "$IRGATE" qualify "$IRGATE_OLD" "$IRGATE_NEW" "${options[@]}" --no-cache \
        --shard "${CI_NODE_INDEX:-1}/$CI_NODE_TOTAL" \
        --out "irgate-out/qualify/${CI_NODE_INDEX:-1}" || [ $? = 1 ]
  artifacts:
    paths: [irgate-out/qualify/]
    expire_in: 1 day

irgate-qualify:
  stage: test
  image: $IRGATE_IMAGE
  needs: [irgate-qualify-shard]
  script:
    - |
      status=0
      "$IRGATE" report irgate-out/qualify --out irgate-out/qualified || status=$?
      # A branch's pipeline has only the second, as GROUP/PROJECT!NUMBER.
      request=${CI_MERGE_REQUEST_IID:-${CI_OPEN_MERGE_REQUESTS:-}}
      request=${request%%,*}
      if [ "$status" -le 1 ] && [ -n "${IRGATE_TOKEN:-}" ] && [ -n "$request" ]; then
        curl --silent --show-error --fail --output /dev/null --header @- \
          --data-urlencode body@irgate-out/qualified/summary.md \
          "$CI_API_V4_URL/projects/$CI_PROJECT_ID/merge_requests/${request##*!}/notes" \
          <<< "PRIVATE-TOKEN: $IRGATE_TOKEN" || exit 2
      fi
      exit "$status"
  # Two compilers nearly always differ, so that is a warning and no failure.
  allow_failure:
    exit_codes: 1
  artifacts:
    when: always
    expose_as: irgate qualification
    paths: [irgate-out/qualified/]
