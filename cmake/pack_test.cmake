# rexbox_add_pack_test(<name> <pack> [STRICT] [FAIR] [PROVED] [REPLAYS <file>...])
#
# Adds the test <name>.valid, which fails on errors.
# FAIR adds <name>.fair, which fails if a person could not play the pack.
# PROVED adds <name>.proved, which also fails unless every course is proved to be survivable.
# With STRICT, all three fail on warnings too.
# Each replay adds <name>.replay.<file>, which fails unless it ends as it was recorded.
# Relative paths start at the current source folder.
function(rexbox_add_pack_test name pack)
  cmake_parse_arguments(PARSE_ARGV 2 arg "STRICT;FAIR;PROVED" "" "REPLAYS")
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "rexbox_add_pack_test does not take: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  set(here WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set(strict "")
  if(arg_STRICT)
    set(strict --strict)
  endif()
  add_test(NAME ${name}.valid COMMAND rexbox::cli validate "${pack}" ${strict} ${here})
  if(arg_FAIR)
    add_test(NAME ${name}.fair COMMAND rexbox::cli check "${pack}" ${strict} ${here})
  endif()
  if(arg_PROVED)
    add_test(NAME ${name}.proved
             COMMAND rexbox::cli check "${pack}" --require-proof ${strict} ${here})
  endif()
  foreach(replay IN LISTS arg_REPLAYS)
    get_filename_component(stem "${replay}" NAME_WLE)
    add_test(NAME "${name}.replay.${stem}"
             COMMAND rexbox::cli replay "${replay}" --pack "${pack}" --verify ${here})
  endforeach()
endfunction()

# rexbox_add_character_test(<name> <file> [STRICT] [FRAME_DATA <saved>])
#
# Adds <name>.valid for a NAME.hitboxes.json, or for all of those below a folder.
# FRAME_DATA adds <name>.frame-data, which fails if the character's table is not the saved one.
function(rexbox_add_character_test name file)
  cmake_parse_arguments(PARSE_ARGV 2 arg "STRICT" "FRAME_DATA" "")
  if(arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "FRAME_DATA needs the file that `rexbox frame-data --json` wrote")
  endif()
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "rexbox_add_character_test does not take: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  if(arg_STRICT)
    rexbox_add_pack_test(${name} "${file}" STRICT)
  else()
    rexbox_add_pack_test(${name} "${file}")
  endif()
  if(arg_FRAME_DATA)
    add_test(NAME ${name}.frame-data
             COMMAND rexbox::cli frame-data "${file}" --check "${arg_FRAME_DATA}"
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  endif()
endfunction()
