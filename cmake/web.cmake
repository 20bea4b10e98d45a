# The two pages, built with Emscripten. `./run web` gets what they need and passes it in.

set(REXBOX_WEB_OUTPUT ${PROJECT_BINARY_DIR}/web CACHE PATH "Where the pages go")
set(REXBOX_IMGUI_SOURCE "" CACHE PATH "Dear ImGui's sources. Without them only the game is built")
set(REXBOX_PUGIXML_SOURCE "" CACHE PATH "pugixml's sources, for the editor's imports")
set(REXBOX_LIBYAML_SOURCE "" CACHE PATH "libyaml's sources, for the editor's imports")
option(REXBOX_OPTIMISE_EDITOR "Without it, the editor's own code builds twice as fast and is larger" ON)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE NEVER)

# The system's headers that need no library, kept apart from the rest, which are not Emscripten's.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(header fmt/core.h nlohmann/json.hpp stb/stb_image.h utf8cpp/utf8.h websocketpp/base64/base64.hpp)
  string(REGEX MATCH "^[^/]+" folder ${header})
  find_path(REXBOX_${folder}_HEADERS ${header} PATHS /usr/local/include /usr/include REQUIRED)
  file(CREATE_LINK ${REXBOX_${folder}_HEADERS}/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
add_compile_definitions(FMT_HEADER_ONLY GLFW_INCLUDE_NONE)
add_compile_options(-fwasm-exceptions)

# rexbox_page(NAME FOLDER LIBRARY [FILE@PLACE...]): NAME.html from FOLDER's main.cpp, page.html and
# page.js, with the bundled packs and these files in its file system. NAME-bare.html, in the
# build folder, leaves out the bundled mods.
function(rexbox_page name folder library)
  add_executable(${name}_module ${folder}/main.cpp)
  rexbox_configure(${name}_module)
  target_link_libraries(${name}_module PRIVATE ${library} embind)
  # Above -O1, linking runs Binaryen, and conda-forge's is too old for its own Emscripten.
  target_link_options(
    ${name}_module PRIVATE -O1 -sASSERTIONS=0 -Wno-version-check --no-entry -fwasm-exceptions -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createModule
    -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=FS,ENV -sINCOMING_MODULE_JS_API=instantiateWasm,preRun)
  # For pausing.js.
  foreach(symbol malloc emscripten_stack_get_current _emscripten_stack_restore)
    target_link_options(${name}_module PRIVATE -Wl,--export-if-defined=${symbol})
  endforeach()
  set(root ${PROJECT_SOURCE_DIR})
  file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${root}/data/* ${root}/assets/*)
  foreach(file ${root}/data@/share/data ${root}/assets@/share/assets ${ARGN})
    target_link_options(${name}_module PRIVATE --embed-file=${file})
  endforeach()
  # These go beside the program and not into it, so that a page for one pack can do without them.
  file(GLOB mods CONFIGURE_DEPENDS ${root}/data/*/pack.json)
  list(TRANSFORM mods REPLACE "/pack.json$" "")
  list(REMOVE_ITEM mods ${root}/data/classic)
  # The schemas are compiled in, and a page has no use for the rest.
  foreach(left_out ${mods} ${root}/data/schemas ${root}/data/templates ${root}/assets/desktop)
    target_link_options(${name}_module PRIVATE --exclude-file=${left_out})
  endforeach()
  if(NOT name STREQUAL editor)
    foreach(unused characters engines)
      target_link_options(${name}_module PRIVATE --exclude-file=${root}/data/${unused})
    endforeach()
  endif()
  list(JOIN mods ":" mods)
  list(TRANSFORM ARGN REPLACE "@/[^@]*$" "" OUTPUT_VARIABLE files)
  set_target_properties(${name}_module PROPERTIES LINK_DEPENDS "${embedded};${files}")

  set(page ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  file(GLOB parts CONFIGURE_DEPENDS ${root}/src/platform/web/*.js ${page}/*.js)
  add_custom_command(
    OUTPUT ${REXBOX_WEB_OUTPUT}/${name}.html ${PROJECT_BINARY_DIR}/${name}-bare.html
    COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${root}/cmake/assemble_page.mjs
            ${REXBOX_WEB_OUTPUT}/${name}.html ${PROJECT_BINARY_DIR}/${name}-bare.html ${mods}
            ${page}/page.html $<TARGET_FILE:${name}_module> ${parts}
    DEPENDS ${name}_module ${root}/cmake/assemble_page.mjs ${page}/page.html ${parts}
            ${root}/src/platform/web/page.css ${root}/src/platform/web/notices.txt
    VERBATIM)
  add_custom_target(${name}_page ALL DEPENDS ${REXBOX_WEB_OUTPUT}/${name}.html)
endfunction()

if(REXBOX_PUGIXML_SOURCE AND REXBOX_LIBYAML_SOURCE)
  set(sources api parser reader scanner)
  list(TRANSFORM sources REPLACE "(.+)" "${REXBOX_LIBYAML_SOURCE}/src/\\1.c")
  add_library(rexbox_yaml STATIC ${sources})
  set_target_properties(rexbox_yaml PROPERTIES UNITY_BUILD OFF)
  target_include_directories(rexbox_yaml SYSTEM PUBLIC ${REXBOX_LIBYAML_SOURCE}/include)
  # Its own build would define these, and nothing here reads them.
  target_compile_definitions(rexbox_yaml PRIVATE YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=0
                                                 YAML_VERSION_PATCH=0 YAML_VERSION_STRING="")
  add_library(rexbox_pugixml STATIC ${REXBOX_PUGIXML_SOURCE}/src/pugixml.cpp)
  target_include_directories(rexbox_pugixml SYSTEM PUBLIC ${REXBOX_PUGIXML_SOURCE}/src)
  target_compile_definitions(rexbox_pugixml PUBLIC PUGIXML_NO_XPATH)
  set(REXBOX_FORMAT_LIBRARIES rexbox_pugixml rexbox_yaml)
endif()
add_subdirectory(src)
# Importing is much code, and a page's size matters more than the last bit of its speed.
foreach(target rexbox_import rexbox_formats rexbox_exchange rexbox_documents)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()

if(REXBOX_IMGUI_SOURCE)
  set(sources imgui imgui_draw imgui_tables imgui_widgets misc/cpp/imgui_stdlib
              backends/imgui_impl_opengl3)
  list(TRANSFORM sources REPLACE "(.+)" "${REXBOX_IMGUI_SOURCE}/\\1.cpp")
  add_library(rexbox_imgui STATIC ${sources})
  set_target_properties(rexbox_imgui PROPERTIES UNITY_BUILD OFF)
  target_compile_options(rexbox_imgui PRIVATE -w)
  target_include_directories(
    rexbox_imgui SYSTEM PUBLIC ${REXBOX_IMGUI_SOURCE} ${REXBOX_IMGUI_SOURCE}/backends
                               ${REXBOX_IMGUI_SOURCE}/misc/cpp)
  target_compile_definitions(rexbox_imgui PUBLIC IMGUI_IMPL_OPENGL_ES3 ImDrawIdx=unsigned)
  foreach(font Inter-Regular.otf Inter-SemiBold.otf)
    find_file(REXBOX_${font} ${font} PATHS /usr/share/fonts/opentype/inter REQUIRED)
    list(APPEND REXBOX_EDITOR_FONTS ${REXBOX_${font}}@/usr/share/fonts/${font})
  endforeach()
  add_subdirectory(editor)
  # The panels are much code and little work, so size matters most there.
  foreach(target rexbox_editor_model rexbox_editor_ui)
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${REXBOX_OPTIMISE_EDITOR}>,-Oz,-O0>)
  endforeach()
endif()
