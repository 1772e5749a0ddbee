# How irgate's libraries, programs and tests are built.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Sources include "irgate/core/..." and "irgate/harness/...", as users of an
# installed copy do.
set(IRGATE_INCLUDE_DIR "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${IRGATE_INCLUDE_DIR}/irgate")
foreach(folder core harness testing)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}"
       "${IRGATE_INCLUDE_DIR}/irgate/${folder}" SYMBOLIC)
endforeach()

# A precompiled header serves only targets with the same code generation flags,
# so programs get -fPIC too, and not CMake's -fPIE.
add_compile_options(-fPIC -fno-semantic-interposition -fvisibility-inlines-hidden
                    -Wall -Wextra -Wno-missing-field-initializers)
if(IRGATE_WARNINGS_AS_ERRORS)
  add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # libstdc++ 12 calls a function that it deprecates from std::stable_sort.
  # Without __DEPRECATED it marks nothing; LLVM's own marks stay.
  add_compile_options(-U__DEPRECATED "SHELL:-Xclang -fno-pch-timestamp")
  # Debian 12's valgrind, which counts instructions, cannot read DWARF 5.
  add_compile_options(-fdebug-default-version=4)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12's optimiser raises these falsely, in inlined code of std::string and
  # of LLVM's containers.
  add_compile_options(-Wno-array-bounds -Wno-maybe-uninitialized -Wno-restrict
                      -Wno-stringop-overflow -Wno-stringop-overread)
endif()

# Gives TARGET the project's and LLVM's headers, and libLLVM.
function(irgate_use_llvm target)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${IRGATE_INCLUDE_DIR}>")
  target_include_directories(${target} SYSTEM PUBLIC "$<BUILD_INTERFACE:${LLVM_INCLUDE_DIRS}>")
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PUBLIC LLVM)
endfunction()

# clang-tidy is faster when the libraries' functions have no bodies; see the preset "tidy".
list(APPEND CMAKE_CXX_COMPILE_OPTIONS_CREATE_PCH ${IRGATE_PCH_OPTIONS})

file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/Empty.cpp" CONTENT "")
add_library(irgate_pch OBJECT "${PROJECT_BINARY_DIR}/Empty.cpp")
irgate_use_llvm(irgate_pch)
target_precompile_headers(irgate_pch PRIVATE "${PROJECT_SOURCE_DIR}/cmake/SourcePch.h")

# Adds every .cpp file of FOLDER to TARGET. They are compiled as one unit, which
# parses their headers and instantiates their templates once. So two files of a
# folder cannot give one name to different local things.
function(irgate_add_folder target folder)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  target_sources(${target} PRIVATE ${sources})
  cmake_path(ABSOLUTE_PATH folder)
  cmake_path(RELATIVE_PATH folder)
  string(MAKE_C_IDENTIFIER "${folder}" group)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${IRGATE_UNITY_BUILD}
                        UNITY_BUILD_MODE GROUP)
endfunction()

# Adds the given folders to TARGET, with LLVM and the precompiled header.
function(irgate_sources target)
  foreach(folder IN LISTS ARGN)
    irgate_add_folder(${target} ${folder})
  endforeach()
  irgate_use_llvm(${target})
  target_precompile_headers(${target} REUSE_FROM irgate_pch)
endfunction()

# Makes one test program, test-PREFIX-FOLDER, of each folder under tests/.
function(irgate_tests prefix)
  if(NOT IRGATE_BUILD_TESTS)
    return()
  endif()
  file(GLOB sources CONFIGURE_DEPENDS tests/*/*.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set(target test-${prefix}-${folder})
    if(NOT TARGET ${target})
      add_executable(${target})
      set_target_properties(${target} PROPERTIES
                            RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
      target_link_libraries(${target} PRIVATE irgate_testing)
      target_precompile_headers(${target} REUSE_FROM irgate_testing)
      add_dependencies(${target} irgate)
      irgate_add_folder(${target} tests/${folder})
      gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                           TEST_PREFIX ${prefix}.${folder}. NO_PRETTY_VALUES
                           PROPERTIES TIMEOUT 900)
    endif()
  endforeach()
endfunction()
