#pragma once

#include <cstdint>
#include <string>

namespace rexbox::sprite {

/// The choices that a note can suggest to the user. Each is a flag of `rexbox import`, and a
/// control in the editor.
enum class ImportChoice : std::uint8_t {
  WholeImage,
  Strip,
  Grid,
  Regions,
  Rows,
  Columns,
  ChromeLayout,
  NoChromeSheet,
  Separate,
  OneAnimation,
  AlignFeet,
  AlignCentre,
  AlignCorner,
  Scale,
  KeepBackground,
  RemoveBackground,
  SlicesAsBoxes,
  SlicesAsSprites,
  ReplaceBoxes,
  Image,
  Layer,
  AsHero,
  AsObstacles,
  Only,
  Destination
};

/// The flag that makes a choice, followed by `value` if there is one.
std::string asFlag(ImportChoice choice, const std::string& value);

/// Puts a choice into the words of the program that the user is looking at.
struct ChoiceNamer {
  std::string (*name)(ImportChoice choice, const std::string& value) = asFlag;

  std::string operator()(ImportChoice choice, const std::string& value = {}) const {
    return name(choice, value);
  }
};

}  // namespace rexbox::sprite
