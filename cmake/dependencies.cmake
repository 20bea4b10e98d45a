# Every library comes from the system. `./run` installs them on Debian and Ubuntu.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(fmt REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(CLI11 REQUIRED)
pkg_check_modules(REXBOX_SNDFILE REQUIRED IMPORTED_TARGET sndfile)
# These two are headers only, so the pages can have them too. WebSocket++ is here for its base64.
find_path(REXBOX_UTFCPP utf8cpp/utf8.h REQUIRED)
find_path(REXBOX_WEBSOCKETPP websocketpp/base64/base64.hpp REQUIRED)
include_directories(SYSTEM ${REXBOX_UTFCPP} ${REXBOX_WEBSOCKETPP})
set(REXBOX_BASE_LIBRARIES fmt::fmt PNG::PNG ZLIB::ZLIB PkgConfig::REXBOX_SNDFILE Threads::Threads)

# Only importing needs these, so a project that merely tests its packs may go without.
if(REXBOX_GUI)
  set(needed REQUIRED)
endif()
find_package(pugixml QUIET ${needed})
pkg_check_modules(REXBOX_IMAGES QUIET ${needed} IMPORTED_TARGET libturbojpeg libwebpdemux yaml-0.1)
find_path(REXBOX_STB stb/stb_image.h ${needed})
if(pugixml_FOUND AND REXBOX_IMAGES_FOUND AND REXBOX_STB)
  set(REXBOX_FORMAT_LIBRARIES pugixml::pugixml PkgConfig::REXBOX_IMAGES)
else()
  message(STATUS "Without pugixml, libyaml, TurboJPEG, libwebp and stb, Rexbox imports no XML or YAML and only PNG images")
endif()

if(NOT REXBOX_GUI)
  return()
endif()

find_package(glfw3 3.3 REQUIRED)
pkg_check_modules(REXBOX_OPENAL REQUIRED IMPORTED_TARGET openal)
pkg_check_modules(REXBOX_FONTS REQUIRED IMPORTED_TARGET fontconfig freetype2)
set(REXBOX_PLATFORM_LIBRARIES rexbox_glad glfw PkgConfig::REXBOX_OPENAL PkgConfig::REXBOX_FONTS)

# conda-forge ships a CMake package for Dear ImGui, and Debian a pkg-config file.
add_library(rexbox_imgui INTERFACE)
find_package(imgui CONFIG QUIET)
if(TARGET imgui::imgui)
  target_link_libraries(rexbox_imgui INTERFACE imgui::imgui)
else()
  pkg_check_modules(REXBOX_IMGUI REQUIRED IMPORTED_TARGET imgui)
  find_path(REXBOX_IMGUI_BACKENDS imgui_impl_glfw.h HINTS ${REXBOX_IMGUI_INCLUDE_DIRS}
            PATH_SUFFIXES backends REQUIRED)
  target_include_directories(rexbox_imgui SYSTEM INTERFACE ${REXBOX_IMGUI_BACKENDS})
  target_link_libraries(rexbox_imgui INTERFACE PkgConfig::REXBOX_IMGUI glfw)
endif()

# The system's script comes first: another Python on PATH may not have the module.
find_program(REXBOX_GLAD glad HINTS /usr/bin REQUIRED)
set(glad_folder ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
  COMMAND ${REXBOX_GLAD} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path
          ${glad_folder} c
  COMMENT "Generating the OpenGL loader"
  VERBATIM)
file(MAKE_DIRECTORY ${glad_folder}/include)
add_library(rexbox_glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(rexbox_glad SYSTEM PUBLIC ${glad_folder}/include)
target_compile_definitions(rexbox_glad INTERFACE GLFW_INCLUDE_NONE)
