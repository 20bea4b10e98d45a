rexbox_library(rexbox_sim runner/sim)
target_compile_options(rexbox_sim PRIVATE $<$<CONFIG:Release>:-O3>)

rexbox_library(rexbox_base "base/io;base/zip;base/json;base/tasks" ${REXBOX_BASE_LIBRARIES})
file(RELATIVE_PATH share_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/rexbox)
set_source_files_properties(
  base/io/folders.cpp PROPERTIES COMPILE_DEFINITIONS
  "REXBOX_SHARE_FROM_BIN=\"${share_from_bin}\";REXBOX_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

rexbox_library(rexbox_sprite "sprite/model;sprite/fit;sprite/slicing;sprite/storage" rexbox_base)
rexbox_library(rexbox_character "sprite/character;sprite/roster" rexbox_sprite)
rexbox_read(character_schema data/schemas/character.schema.json)
rexbox_read(rules_schema data/schemas/rules.schema.json)
rexbox_read(hitboxes_header src/api/include/rexbox/hitboxes.hpp)
configure_file(sprite/character/embedded.hpp.in generated/sprite/character/embedded.hpp @ONLY)
target_include_directories(rexbox_sprite SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/generated)
rexbox_library(rexbox_import "sprite/body;sprite/import;sprite/update" rexbox_sprite)
rexbox_library(rexbox_formats "base/images;sprite/formats" rexbox_import rexbox_character ${REXBOX_FORMAT_LIBRARIES})
if(REXBOX_FORMAT_LIBRARIES)
  set_source_files_properties(base/images/libraries.cpp sprite/formats/xml.cpp sprite/formats/engines/yaml.cpp
                              PROPERTIES COMPILE_DEFINITIONS REXBOX_MORE_FORMATS)
endif()
rexbox_library(rexbox_pack "runner/pack;runner/replay" rexbox_sprite rexbox_sim)
foreach(name pack trex obstacles replay)
  rexbox_read(${name}_schema data/schemas/${name}.schema.json)
endforeach()
rexbox_read(slow_mode data/slow-mode.json)
configure_file(runner/pack/model/embedded.hpp.in generated/runner/pack/model/embedded.hpp @ONLY)

rexbox_library(rexbox_solver runner/solver rexbox_sim)
rexbox_library(rexbox_analysis "runner/timing;runner/proof;runner/fairness" rexbox_solver rexbox_pack)
if(REXBOX_SANITIZE OR REXBOX_SANITIZE_THREADS)
  # Instrumented but not optimised, the searches would take most of the test run.
  foreach(module sim base sprite character solver analysis)
    target_compile_options(rexbox_${module} PRIVATE -O1)
  endforeach()
endif()
rexbox_library(rexbox_exchange "runner/exchange;runner/share" rexbox_pack rexbox_import)
rexbox_library(rexbox_documents "runner/formats;documents" rexbox_exchange rexbox_formats rexbox_analysis)
# These hold much code and few hot loops, so -O1 shortens the first build and costs little.
foreach(module character import formats pack)
  target_compile_options(rexbox_${module} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
rexbox_compile_quickly(rexbox_exchange rexbox_documents)
rexbox_library(rexbox_scene runner/scene rexbox_pack)
# Nothing without a window draws, except for the tests.
set_target_properties(rexbox_scene PROPERTIES EXCLUDE_FROM_ALL ON)
if(REXBOX_GUI)
  rexbox_library(rexbox_platform platform rexbox_base ${REXBOX_PLATFORM_LIBRARIES})
  rexbox_library(rexbox_game game rexbox_platform rexbox_scene rexbox_solver rexbox_exchange)
  rexbox_compile_quickly(rexbox_platform rexbox_game)
endif()
if(EMSCRIPTEN)
  rexbox_page(index game/web rexbox_game)
  return()
endif()

rexbox_library(rexbox_args base/args rexbox_base)
target_compile_definitions(rexbox_args PRIVATE REXBOX_VERSION="${PROJECT_VERSION}")

rexbox_library(rexbox_play play rexbox_args rexbox_pack)
if(REXBOX_GUI)
  target_link_libraries(rexbox_play PUBLIC rexbox_game)
  target_compile_definitions(rexbox_play PRIVATE REXBOX_GUI)
  rexbox_program(rexbox-play play/main.cpp)
  target_link_libraries(rexbox-play PRIVATE rexbox_play)
endif()

rexbox_library(rexbox_cli cli rexbox_play rexbox_documents)
rexbox_compile_quickly(rexbox_args rexbox_play rexbox_cli)
rexbox_program(rexbox cli/main.cpp)
target_link_libraries(rexbox PRIVATE rexbox_cli)
set_target_properties(rexbox PROPERTIES EXPORT_NAME cli)
add_executable(rexbox::cli ALIAS rexbox)

# The public library is one archive with the modules that it needs inside, so that none of them
# becomes a name that other projects rely on.
add_library(rexbox_api STATIC api/rexbox.cpp)
foreach(module sim base sprite character pack solver analysis)
  target_sources(rexbox_api PRIVATE $<TARGET_OBJECTS:rexbox_${module}>)
endforeach()
rexbox_configure(rexbox_api)
target_compile_definitions(rexbox_api PRIVATE REXBOX_VERSION="${PROJECT_VERSION}")
target_include_directories(
  rexbox_api PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/api/include>
                    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(rexbox_api PRIVATE ${REXBOX_BASE_LIBRARIES})
set_target_properties(rexbox_api PROPERTIES OUTPUT_NAME rexbox EXPORT_NAME rexbox)
add_library(rexbox::rexbox ALIAS rexbox_api)
