find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)

add_library(irgate_testing STATIC)
irgate_add_folder(irgate_testing .)
irgate_use_llvm(irgate_testing)
# Tests spend their time in the libraries, so optimising them only slows the build.
target_compile_options(irgate_testing PUBLIC -O0)
target_precompile_headers(irgate_testing PRIVATE "${PROJECT_SOURCE_DIR}/cmake/TestPch.h")
target_link_libraries(irgate_testing PUBLIC irgate_harness GTest::gmock GTest::gmock_main
                      nlohmann_json::nlohmann_json rapidcheck)
set_source_files_properties(Paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "IRGATE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";IRGATE_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
