cmake_minimum_required(VERSION 3.22)
project(
  rexbox
  VERSION 1.0.0
  DESCRIPTION "A data-driven dinosaur runner with a hitbox editor"
  LANGUAGES C CXX)

option(REXBOX_GUI "Build the game window, the editor and sound" ${PROJECT_IS_TOP_LEVEL})
option(REXBOX_TESTS "Build the tests" OFF)
option(REXBOX_BENCHMARKS "Build the benchmarks" OFF)
option(REXBOX_SANITIZE_THREADS "Build with ThreadSanitizer" OFF)
option(REXBOX_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(REXBOX_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(REXBOX_WERROR "Turn warnings on, and treat them as errors" OFF)
option(REXBOX_INSTALL "Generate install rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(PROJECT_IS_TOP_LEVEL)
  # Outside the simulation, -O3 is not worth its build time.
  string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

# The headers take most of the compiler's time, so sources are joined into a few units unless asked
# otherwise. As a plain variable, this does not reach a project that has fetched Rexbox.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()

include(GNUInstallDirs)
include(cmake/targets.cmake)
if(EMSCRIPTEN)
  include(cmake/web.cmake)
  return()
endif()
include(cmake/dependencies.cmake)

add_subdirectory(src)
if(REXBOX_GUI OR REXBOX_TESTS)
  add_subdirectory(editor)
endif()

include(cmake/pack_test.cmake)
if(REXBOX_INSTALL)
  include(cmake/install.cmake)
endif()

if(REXBOX_TESTS OR REXBOX_BENCHMARKS OR REXBOX_FUZZERS)
  enable_testing()
  add_subdirectory(tests)
endif()
