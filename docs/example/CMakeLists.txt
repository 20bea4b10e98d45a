cmake_minimum_required(VERSION 3.22)
project(crates LANGUAGES C CXX)
enable_testing()

# Uses an installed Rexbox, or fetches one if given -DREXBOX_GIT_URL=...
set(REXBOX_GIT_TAG main CACHE STRING "The Rexbox revision to fetch")
if(REXBOX_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(rexbox GIT_REPOSITORY ${REXBOX_GIT_URL} GIT_TAG ${REXBOX_GIT_TAG})
  FetchContent_MakeAvailable(rexbox)
else()
  find_package(rexbox 1.0 REQUIRED)
endif()

# Without any C++: the pack is valid, fair and proved, and a recorded run still ends as it did.
rexbox_add_pack_test(crates crates STRICT FAIR PROVED REPLAYS first-minute.json)


# The pack's tests again, from GoogleTest.
find_package(GTest REQUIRED)
add_executable(crates_test crates_test.cpp)
target_link_libraries(crates_test PRIVATE rexbox::rexbox GTest::gmock_main)
add_test(NAME crates.matchers COMMAND crates_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
