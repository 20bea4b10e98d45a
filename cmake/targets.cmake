# The settings that every Rexbox target shares.

find_program(REXBOX_CCACHE ccache)
if(PROJECT_IS_TOP_LEVEL AND REXBOX_CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${REXBOX_CCACHE})
endif()
# A module is one unit: each would instantiate the same templates again, and a whole tick of the
# simulation can then be inlined into `step`.
if(NOT DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
endif()
set(REXBOX_OTHER_PLATFORM web)
if(EMSCRIPTEN)
  set(REXBOX_OTHER_PLATFORM desktop)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

function(rexbox_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR})
  # Fused multiply-add would make replays differ between processors.
  target_compile_options(${target} PRIVATE -ffp-contract=off)
  # Looking for warnings takes a twentieth of the build, and helps only those who change the source.
  if(REXBOX_WERROR)
    target_compile_options(${target} PRIVATE -Werror -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                                             -Wno-sign-conversion -Wno-missing-field-initializers)
  else()
    target_compile_options(${target} PRIVATE -w)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports these inside std::string and std::variant when optimising correct code.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # Clang blames callers for what libstdc++ 12 uses inside std::stable_sort.
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
  endif()
  if(REXBOX_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    target_compile_options(${target} PRIVATE ${sanitizers} -fno-omit-frame-pointer)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS REXBOX_SANITIZE)
    target_link_options(${target} PRIVATE ${sanitizers})
  endif()
  if(REXBOX_SANITIZE_THREADS)
    target_compile_options(${target} PRIVATE -fsanitize=thread)
    target_link_options(${target} PRIVATE -fsanitize=thread)
  endif()
endfunction()

# rexbox_library(NAME FOLDERS [DEPENDENCY...]): a library of every source below FOLDERS, a list,
# but main.cpp and those for the other of desktop/ and web/.
function(rexbox_library name folders)
  list(TRANSFORM folders APPEND /*.cpp)
  # Relative, because the checkout itself may lie in a folder called web.
  file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ${folders})
  list(FILTER sources EXCLUDE REGEX "(^|/)(main\\.cpp$|${REXBOX_OTHER_PLATFORM}/)")
  add_library(${name} STATIC ${sources})
  rexbox_configure(${name})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# rexbox_program(NAME SOURCE...): a program in bin/.
function(rexbox_program name)
  add_executable(${name} ${ARGN})
  rexbox_configure(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endfunction()

# rexbox_read(VARIABLE FILE): a file's text, with the build configured again when it changes.
function(rexbox_read variable file)
  file(READ ${PROJECT_SOURCE_DIR}/${file} text)
  set(${variable} "${text}" PARENT_SCOPE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${file})
endfunction()

# rexbox_compile_quickly(TARGET...): for code that waits on people or disks, where full
# optimisation would double the first build and gain nothing.
function(rexbox_compile_quickly)
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
  endforeach()
endfunction()
