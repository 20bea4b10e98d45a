#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/io/files.hpp"
#include "sprite/model/entity.hpp"

// What the names that artists give to files, tags and slices mean to us.
namespace rexbox::sprite {

/// "big bat-2" and "bigBat 2" give "BIG_BAT_2". Empty if there is no letter or digit.
std::string typeNameFrom(std::string_view name);
/// "big-bat-2": safe as a file name, and never empty. It is ASCII, which survives every zip
/// program, so other letters give way to a checksum of the name.
std::string fileNameFrom(std::string_view name);
/// The same with every letter kept, for a file that is called after one that the user named.
std::string unicodeFileNameFrom(std::string_view name);
/// A file's name without its extensions: "bat" for "art/bat.aseprite.json".
std::string titleOf(const io::Path& file);

/// The role that "Hurtbox", "hit 2" or "solid" stands for.
std::optional<Kind> roleFrom(std::string_view name);

/// Whether it speaks of boxes or masks, as "hitboxes" and "hurt box" do.
bool namesBoxes(std::string_view name);
/// Of the name of a pivot: whether it is the one that a sprite stands on, and no "hand pivot".
bool namesTheOrigin(std::string_view name);

/// Whether one of these words is in a name, ignoring case and a trailing number.
bool mentions(std::string_view name, std::initializer_list<std::string_view> wanted);

/// In lower case, split at punctuation and at the humps of camelCase.
std::vector<std::string> wordsOf(std::string_view name);

/// "walk 2" for "walk 2.png", but "v1.2" as it is.
std::string withoutEnding(std::string name);

struct FrameGroup {
  std::string name;
  std::vector<int> indices;
};

/// Gathers the names that differ only by a number, in the order of that number.
std::vector<FrameGroup> groupNumbered(const std::vector<std::string>& names);

}  // namespace rexbox::sprite
