# cmake -B build && cmake --build build && build/example
cmake_minimum_required(VERSION 3.16)
project(rexbox_example CXX)

find_package(nlohmann_json 3 REQUIRED)

add_executable(example main.cpp)
target_compile_features(example PRIVATE cxx_std_17)
target_include_directories(example PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(example PRIVATE nlohmann_json::nlohmann_json)

# The example follows the exported file, from whichever folder it is run.
target_compile_definitions(example PRIVATE "CHARACTER_FILE=\"${CMAKE_CURRENT_SOURCE_DIR}/fighter.hitboxes.json\"")
