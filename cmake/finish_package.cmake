# CPack runs this on each package's files, to check them and to add what Debian's policy asks for.

file(GLOB_RECURSE player ${CPACK_TEMPORARY_DIRECTORY}/*/web/index.html)
if(NOT player)
  message(WARNING "This package cannot export pages. To include the web player, use: ./run package")
endif()
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

find_program(shlibdeps dpkg-shlibdeps)
if(NOT shlibdeps)
  message(FATAL_ERROR "The .deb would not name the libraries that it needs. Install dpkg-dev.")
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/rexbox)
file(RENAME ${doc}/LICENSE ${doc}/copyright)
set(ENV{LC_ALL} C)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog
     "rexbox (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * Rexbox ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
file(CHMOD ${doc}/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${doc}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
