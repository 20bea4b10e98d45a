#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/files.hpp"
#include "pack/definitions.hpp"

// What the names that artists give to files, tags and slices mean to us.
namespace rexbox::exchange {

/// "big bat-2" and "bigBat 2" give "BIG_BAT_2". Empty if there is no letter or digit.
std::string typeNameFrom(std::string_view name);
/// "big-bat-2": safe as a file name, and never empty.
std::string fileNameFrom(std::string_view name);
/// A file's name without its extensions: "bat" for "art/bat.aseprite.json".
std::string titleOf(const io::Path& file);

/// The role that "Hurtbox", "hit 2" or "solid" stands for.
std::optional<sim::Kind> roleFrom(std::string_view name);
/// The pose that "run", "Dino_Crouch" or "idle" stands for.
std::optional<pack::Pose> poseFrom(std::string_view name);
/// Whether a name such as "dino" or "player" speaks of the runner.
bool namesTheRunner(std::string_view name);
/// Whether it is one of the original game's three types, in any spelling.
bool namesAStockType(std::string_view name);

/// "1 frame", "2 frames"
std::string counted(std::size_t count, std::string_view one, std::string_view many);

}  // namespace rexbox::exchange
