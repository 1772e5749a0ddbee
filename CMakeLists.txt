cmake_minimum_required(VERSION 3.25)
project(irgate VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "A conformance gate for compilers that emit LLVM IR")

option(IRGATE_BUILD_TOOL "Build the irgate binary and the opt plugin" ON)
option(IRGATE_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(IRGATE_BUILD_FUZZERS "Build the libFuzzer targets" OFF)
option(IRGATE_UNITY_BUILD "Compile the files of each folder as one unit" ON)
option(IRGATE_WARNINGS_AS_ERRORS "Fail on a compiler warning" ${PROJECT_IS_TOP_LEVEL})

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
include(cmake/Targets.cmake)

if(IRGATE_BUILD_TESTS)
  enable_testing()
  include(GoogleTest)
  add_subdirectory(testing)
endif()
add_subdirectory(core)
add_subdirectory(harness)
include(cmake/Install.cmake OPTIONAL)
