# A project that uses irgate: fetched if IRGATE_URL is given, otherwise installed.
cmake_minimum_required(VERSION 3.25)
project(frontend LANGUAGES CXX)

if(IRGATE_URL)
  include(FetchContent)
  FetchContent_Declare(irgate GIT_REPOSITORY "${IRGATE_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(irgate)
else()
  find_package(irgate 0.1 REQUIRED)
endif()

add_executable(frontend Frontend.cpp)
target_link_libraries(frontend PRIVATE irgate::core irgate::diff)

enable_testing()
irgate_add_suite(own DEPENDS frontend)
