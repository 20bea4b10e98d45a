#pragma once

#include <string>
#include <vector>

#include "exchange/candidate.hpp"
#include "pack/entity.hpp"

// An entity laid out for export, in a form that does not yet depend on the format.
namespace rexbox::exchange {

/// One pose or group size. Each frame has a duration, and each box a role and whole pixels.
struct Take {
  std::string name;
  std::vector<SourceFrame> frames;
  double scale = 1;
  /// See extras.hpp.
  std::string extras;
};

/// The T-rex or one type. All of its frames lie on a canvas of one size.
struct Sheet {
  std::string name;
  int width = 0;
  int height = 0;
  std::vector<Take> takes;
};

/// `type` is an index into Pack::types, or -1 for the T-rex.
io::Result<Sheet> sheetOf(const pack::Pack& pack, int type, std::vector<std::string>& notes);

sim::Rect wholeRectOf(const SourceBox& box);

/// What collides on a frame, spread over the group, with the names that the pack gives.
pack::Boxes effectiveBoxes(const pack::Pack& pack, pack::EntityRef entity, int frame);

}  // namespace rexbox::exchange
