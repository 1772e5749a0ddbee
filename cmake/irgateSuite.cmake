# irgate_add_suite(NAME [CONFIG file] [LEVEL level] [DEPENDS target...]
#                  [ARGS argument...])
#
# Registers the suite NAME of CONFIG (by default the irgate.toml beside the
# calling CMakeLists.txt) as the test irgate.NAME, which writes its report into
# irgate/NAME in the current build folder. The target irgate-bless-NAME accepts
# the current output. DEPENDS names executables of the project, such as the
# compiler under test: the suite's command finds them on PATH.
function(irgate_add_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "CONFIG;LEVEL" "DEPENDS;ARGS")
  if(arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "irgate_add_suite(${name}): cannot read "
                        "'${arg_UNPARSED_ARGUMENTS}${arg_KEYWORDS_MISSING_VALUES}'")
  endif()
  if(NOT TARGET irgate::irgate)
    message(FATAL_ERROR "irgate_add_suite(${name}) needs an irgate built with IRGATE_BUILD_TOOL")
  endif()
  if(NOT arg_CONFIG)
    set(arg_CONFIG irgate.toml)
  endif()
  cmake_path(ABSOLUTE_PATH arg_CONFIG)

  set(irgate "${CMAKE_COMMAND}" -E env)
  foreach(target IN LISTS arg_DEPENDS)
    list(APPEND irgate --modify "PATH=path_list_prepend:$<TARGET_FILE_DIR:${target}>")
  endforeach()
  list(APPEND irgate "$<TARGET_FILE:irgate::irgate>")
  set(options --config "${arg_CONFIG}" --suite "${name}"
              --out "${CMAKE_CURRENT_BINARY_DIR}/irgate/${name}" ${arg_ARGS})
  if(arg_LEVEL)
    list(APPEND options --level "${arg_LEVEL}")
  endif()

  add_test(NAME irgate.${name} COMMAND ${irgate} run --check-unused ${options})
  set_tests_properties(irgate.${name} PROPERTIES LABELS irgate)
  add_custom_target(irgate-bless-${name} COMMAND ${irgate} bless ${options}
                    DEPENDS ${arg_DEPENDS} VERBATIM USES_TERMINAL)
endfunction()
