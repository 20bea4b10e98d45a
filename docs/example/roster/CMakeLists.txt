cmake_minimum_required(VERSION 3.22)
# A game in Lua or JavaScript needs no compiler for these tests.
project(roster NONE)
enable_testing()

find_package(rexbox 1.0 REQUIRED)

# This character is bundled, and so has a name. Yours would be a file, such as knight.hitboxes.json.
rexbox_add_character_test(fighter fighter STRICT FRAME_DATA fighter.frames.json)
