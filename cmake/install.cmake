include(CMakePackageConfigHelpers)

set(share_folder ${CMAKE_INSTALL_DATADIR}/rexbox)
# A project without a compiler does not know its architecture, and so looks only in lib.
set(package_folder lib/cmake/rexbox)
set(programs rexbox)
if(REXBOX_GUI)
  list(APPEND programs rexbox-editor)
  install(TARGETS rexbox-editor)
  install(FILES assets/desktop/rexbox.desktop assets/desktop/rexbox-editor.desktop
          DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES assets/icon.png RENAME rexbox.png
          DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
endif()

install(TARGETS rexbox rexbox_api EXPORT rexbox-targets)
install(DIRECTORY src/api/include/ TYPE INCLUDE)
install(DIRECTORY data assets DESTINATION ${share_folder} PATTERN desktop EXCLUDE)
# `./run web` builds it with another toolchain, so it may be absent.
install(FILES ${PROJECT_BINARY_DIR}/web/index.html DESTINATION ${share_folder}/web OPTIONAL)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

install(EXPORT rexbox-targets NAMESPACE rexbox:: DESTINATION ${package_folder})
configure_package_config_file(cmake/rexbox-config.cmake.in rexbox-config.cmake
                              INSTALL_DESTINATION ${package_folder} PATH_VARS share_folder)
write_basic_package_version_file(rexbox-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/rexbox-config.cmake
              ${PROJECT_BINARY_DIR}/rexbox-config-version.cmake cmake/pack_test.cmake
        DESTINATION ${package_folder})

add_custom_target(rexbox_installables ALL DEPENDS ${programs} rexbox_api)

# The programs print their own manual pages and completions, which so cannot fall behind.
function(rexbox_install_output program arguments folder name)
  set(file ${PROJECT_BINARY_DIR}/reference/${name})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/reference)
  add_custom_command(OUTPUT ${file} COMMAND ${program} ${arguments} > ${file} DEPENDS ${program})
  target_sources(rexbox_installables PRIVATE ${file})
  install(FILES ${file} DESTINATION ${folder})
endfunction()
foreach(program IN LISTS programs)
  foreach(
    output
    "--man;${CMAKE_INSTALL_MANDIR}/man1;${program}.1"
    "--completion=bash;${CMAKE_INSTALL_DATADIR}/bash-completion/completions;${program}"
    "--completion=fish;${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d;${program}.fish")
    rexbox_install_output(${program} ${output})
  endforeach()
endforeach()

set(CPACK_GENERATOR DEB TGZ)
# Debian requires an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "The Rexbox authors <nobody@rexbox.invalid>" CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "dinosaur runner with a hitbox editor")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Rexbox plays a runner game whose obstacles and collision boxes are JSON
packs. Its editor fits boxes to sprites, plays each change at once, says
whether it is fair, and shares the result as a zip or a web page.")
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/finish_package.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(REXBOX_GUI)
  # Loaded while running, so dpkg-shlibdeps cannot see them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, fonts-inter")
endif()
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libpng-dev, libsndfile1-dev, libgmock-dev, pkg-config")
include(CPack)
