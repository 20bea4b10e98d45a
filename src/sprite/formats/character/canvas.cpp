#include "sprite/formats/character/canvas.hpp"

#include <fmt/format.h>

#include <map>

#include "sprite/formats/character/old_frames.hpp"

namespace rexbox::sprite {
namespace {

bool hasOwnCanvas(const Character& character, const SourceAnimation& animation) {
  return animation.canvasWidth == character.width && animation.canvasHeight == character.height;
}

/// Returns where the file's pivots go.
Position chooseOrigin(Character& character, const std::vector<SourceAnimation>& chosen,
                      bool takesOrigin, std::vector<std::string>& notes) {
  const bool isNew = character.animations.empty();
  const auto pivoted = std::ranges::find_if(chosen, [&](const SourceAnimation& each) {
    return each.pivot && (isNew || hasOwnCanvas(character, each));
  });
  if (isNew) {
    const SourceAnimation& first = pivoted != chosen.end() ? *pivoted : chosen.front();
    character.width = first.canvasWidth;
    character.height = first.canvasHeight;
    character.origin = first.pivot.value_or(Position{character.width / 2, character.height});
    if (!first.pivot) {
      notes.emplace_back("the art gives no origin, so it is at the middle of the bottom edge");
    }
  }
  const Position pivot = pivoted != chosen.end() ? *pivoted->pivot : character.origin;
  if (pivot != character.origin && takesOrigin) {
    character.origin = pivot;
  } else if (pivot != character.origin) {
    notes.push_back(fmt::format("the origin stays at ({}, {}), though the art has it at ({}, {})",
                                character.origin.x, character.origin.y, pivot.x, pivot.y));
  }
  return pivot;
}

/// Where its canvas goes on the character's.
Position shiftOf(const Character& character, Position pivot, SourceAnimation& animation) {
  const int index = character.indexOf(animation.name);
  if (index >= 0 && !hasOwnCanvas(character, animation)) {
    const std::vector<SourceFrame> old =
        picturesOf(character, character.animations[index]->frames());
    std::map<std::uint64_t, Rect> places;
    for (const SourceFrame& frame : old) {
      places.emplace(fingerprintOf(frame), visiblePlaceOf(frame));
    }
    // A picture that has not changed shows exactly where the new canvas lies.
    for (const SourceFrame& frame : animation.frames) {
      if (const auto was = places.find(fingerprintOf(frame));
          was != places.end() && !was->second.empty()) {
        return {was->second.x - visiblePlaceOf(frame).x, was->second.y - visiblePlaceOf(frame).y};
      }
    }
    const Rect first = placeOf(animation.frames.front());
    const Rect was = placeOf(old.front());
    if (!animation.pivot && first.width == was.width && first.height == was.height) {
      return {was.x - first.x, was.y - first.y};
    }
  }
  if (animation.pivot) {
    return {pivot.x - animation.pivot->x, pivot.y - animation.pivot->y};
  }
  if (!hasOwnCanvas(character, animation)) {
    animation.notes.push_back(
        fmt::format("its canvas of {} x {} was lined up at the middle of the bottom edge",
                    animation.canvasWidth, animation.canvasHeight));
  }
  return {(character.width / 2) - (animation.canvasWidth / 2),
          character.height - animation.canvasHeight};
}

}  // namespace

Rect lineUp(Character& character, std::vector<SourceAnimation>& animations, bool takesOrigin,
            std::vector<std::string>& notes) {
  const Position pivot = chooseOrigin(character, animations, takesOrigin, notes);
  Rect area{0, 0, character.width, character.height};
  for (SourceAnimation& animation : animations) {
    const Position shift = shiftOf(character, pivot, animation);
    for (SourceFrame& frame : animation.frames) {
      moveFrame(frame, shift.x, shift.y);
    }
    area = enclosing(area, {shift.x, shift.y, animation.canvasWidth, animation.canvasHeight});
  }
  return area;
}

void growCanvas(Character& character, const Rect& area, std::vector<std::string>& notes) {
  if (area != Rect{0, 0, character.width, character.height}) {
    shiftContents(character, -area.x, -area.y);
    character.width = area.width;
    character.height = area.height;
    notes.push_back(fmt::format(
        "the canvas grew to {} x {} to hold every animation, with the origin at ({}, {})",
        area.width, area.height, character.origin.x, character.origin.y));
  }
}

}  // namespace rexbox::sprite
