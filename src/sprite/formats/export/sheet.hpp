#pragma once

#include <string>
#include <vector>

#include "sprite/import/source_animation.hpp"

// An entity laid out for export, in a form that does not yet depend on the format.
namespace rexbox::sprite {

/// One animation. Each frame has a duration, and each box a role and whole pixels.
struct SheetAnimation {
  std::string name;
  std::vector<SourceFrame> frames;
  double scale = 1;
  /// See sheet_file.hpp.
  std::string extras;
};

/// One entity. All of its frames lie on a canvas of one size.
struct Sheet {
  std::string name;
  int width = 0;
  int height = 0;
  std::vector<SheetAnimation> takes;
};

struct ExportedAnimation {
  EntityRef entity;
  /// Its name in the file.
  std::string tag;
  /// What the client needs in order to import it again: where it belongs, and its settings.
  json::Value identity;
  json::Value tuning;
  /// It goes out as a point called "origin".
  std::optional<Position> origin;
};

struct ExportedEntity {
  std::string name;
  /// Each has art or boxes of its own.
  std::vector<ExportedAnimation> animations;
};

Rect wholeRectOf(const SourceBox& box);
/// Empty for a point.
std::string roleOf(const SourceBox& box);

}  // namespace rexbox::sprite
