add_library(irgate_diff STATIC)
add_library(irgate::diff ALIAS irgate_diff)
irgate_sources(irgate_diff ir diff diff/graph diff/verdict diff/facets diff/match
               diff/explain diff/view)

# Programs may include these headers directly from diff/, where version 0.1.0
# installed them.
set(IRGATE_FORWARDING_DIR "${PROJECT_BINARY_DIR}/forwarding" CACHE INTERNAL "")
foreach(header graph/Assembly graph/Graph graph/Prepare graph/Print graph/Reader
        graph/Rewriter graph/Syntax verdict/Canonical verdict/Refine facets/Facet
        match/Align match/Body match/Matching explain/Fingerprint
        explain/Origins)
  cmake_path(GET header FILENAME name)
  file(CONFIGURE OUTPUT "${IRGATE_FORWARDING_DIR}/irgate/harness/diff/${name}.h"
       CONTENT "#include \"irgate/harness/diff/${header}.h\"\n")
endforeach()
# That version's Finding.h declared every step of the explanation.
file(CONFIGURE OUTPUT "${IRGATE_FORWARDING_DIR}/irgate/harness/diff/Finding.h"
     CONTENT "#include \"irgate/harness/diff/explain/Explanation.h\"\n")
target_include_directories(irgate_diff INTERFACE "$<BUILD_INTERFACE:${IRGATE_FORWARDING_DIR}>")

if(NOT IRGATE_BUILD_TOOL)
  return()
endif()

find_package(benchmark REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(tomlplusplus REQUIRED)
find_path(IRGATE_Z3_INCLUDE_DIR z3++.h REQUIRED PATH_SUFFIXES z3)
find_library(IRGATE_Z3_LIBRARY z3 REQUIRED)
find_file(IRGATE_CHART_JS chart.min.js REQUIRED
          PATHS /usr/share/javascript/chart.js DOC "Chart.js 3, as one script")

# Files that the binary carries, each under its path in the source tree.
file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     "${PROJECT_SOURCE_DIR}/reports/page/*" "${PROJECT_SOURCE_DIR}/reports/history/*"
     "${PROJECT_SOURCE_DIR}/examples/*" execute/assets/* bench/assets/*)
set(embedded "chart.js=${IRGATE_CHART_JS}")
foreach(asset IN LISTS assets)
  list(APPEND embedded "${asset}=${PROJECT_SOURCE_DIR}/${asset}")
endforeach()
list(TRANSFORM assets PREPEND "${PROJECT_SOURCE_DIR}/")
add_custom_command(
  OUTPUT EmbeddedFiles.cpp
  COMMAND "${CMAKE_COMMAND}" -DOUTPUT=EmbeddedFiles.cpp "-DFILES=${embedded}"
          -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
  DEPENDS ${assets} "${IRGATE_CHART_JS}" "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
  VERBATIM)

add_library(irgate_prove STATIC)
irgate_sources(irgate_prove prove prove/form prove/terms prove/meaning prove/solve
               prove/match prove/replay)
target_include_directories(irgate_prove SYSTEM PRIVATE "${IRGATE_Z3_INCLUDE_DIR}")
target_link_libraries(irgate_prove PUBLIC irgate::diff PRIVATE "${IRGATE_Z3_LIBRARY}")

add_library(irgate_harness STATIC EmbeddedFiles.cpp)
irgate_sources(irgate_harness support reading cases suite golden object execute run
               report report/writers triage triage/rules triage/rewrites abi code project
               blame reduce bench history ratios)
target_link_libraries(irgate_harness PUBLIC irgate::core irgate::diff irgate_prove
                      benchmark::benchmark pugixml::pugixml
                      PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
set_source_files_properties(support/Provenance.cpp PROPERTIES
                            COMPILE_DEFINITIONS IRGATE_VERSION="${PROJECT_VERSION}")

# It loads another LLVM, which may need a newer C++ library than ours, and which
# no sanitizer has seen.
add_executable(irgate_reader reading/server/Main.cpp)
set_target_properties(irgate_reader PROPERTIES OUTPUT_NAME irgate-reader)
target_include_directories(irgate_reader PRIVATE "${IRGATE_INCLUDE_DIR}")
target_compile_options(irgate_reader PRIVATE -fno-sanitize=all)
target_link_options(irgate_reader PRIVATE -fno-sanitize=all -static-libstdc++ -static-libgcc)

# Its own size is the least peak that it can measure.
add_executable(irgate_peak bench/peak/Main.cpp)
set_target_properties(irgate_peak PROPERTIES OUTPUT_NAME irgate-peak)
target_compile_options(irgate_peak PRIVATE -fno-sanitize=all)
target_link_options(irgate_peak PRIVATE -fno-sanitize=all LINKER:--as-needed)

add_executable(irgate)
add_dependencies(irgate irgate_peak irgate_reader)
irgate_sources(irgate cli)
target_link_libraries(irgate PRIVATE irgate_harness CLI11::CLI11)

if(IRGATE_BUILD_FUZZERS OR IRGATE_BUILD_TESTS)
  add_subdirectory(fuzz)
endif()
irgate_tests(harness)
