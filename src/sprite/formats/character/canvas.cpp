#include "sprite/formats/character/canvas.hpp"

#include <fmt/core.h>

#include <set>

#include "sprite/update/earlier_art.hpp"

namespace rexbox::sprite {
namespace {

io::ImageSize canvasOf(const SourceAnimation& art) {
  return {art.canvasWidth, art.canvasHeight};
}

bool isRecognised(const Arrival& arrival) {
  return arrival.update && arrival.update->match.recognised;
}

/// A canvas that is as it was stays where it was, so art that the artist moved on it moves in the
/// game. A canvas of another size goes where it leaves the figure on the origin.
Position cornerOfUpdate(const ArtUpdate& update, Position origin, bool isOneSheet) {
  const ArtMatch& match = update.match;
  if (update.versions.oldCanvas == update.versions.newCanvas && match.change.scale == 1) {
    return update.oldCorner();
  }
  const Position onArt = update.onNewCanvas(origin, isOneSheet ? match.sheetShift : match.shift);
  return {origin.x - onArt.x, origin.y - onArt.y};
}

/// Where the canvas of an earlier import lies, if it has this size.
std::optional<Position> cornerOfSameCanvas(const Character& character, io::ImageSize canvas) {
  for (const Shared<NamedAnimation>& animation : character.animations) {
    const SourcedAnimation* record = recordOf(character, animation->sprite);
    if (record != nullptr && io::ImageSize{record->canvasWidth, record->canvasHeight} == canvas) {
      return cornerOf(*record, animation->sprite);
    }
  }
  return std::nullopt;
}

/// For art that shows nothing of where it belongs. `pivot` is where the art's pivots go.
Position cornerOfNewArt(const Character& character, const std::vector<Arrival>& arrivals,
                        Arrival& arrival, Position pivot) {
  const SourceAnimation& art = *arrival.art;
  if (art.pivot) {
    return {pivot.x - art.pivot->x, pivot.y - art.pivot->y};
  }
  if (arrival.update && arrival.update->versions.oldCanvas == canvasOf(art)) {
    return arrival.update->oldCorner();
  }
  for (const Arrival& other : arrivals) {
    if (isRecognised(other) && canvasOf(*other.art) == canvasOf(art)) {
      return other.corner;
    }
  }
  if (const std::optional<Position> corner = cornerOfSameCanvas(character, canvasOf(art))) {
    return *corner;
  }
  if (canvasOf(art) != io::ImageSize{character.width, character.height}) {
    arrival.notes.push_back(
        fmt::format("its canvas of {} x {} was lined up at the middle of the bottom edge",
                    art.canvasWidth, art.canvasHeight));
  }
  return {(character.width / 2) - (art.canvasWidth / 2), character.height - art.canvasHeight};
}

void takeFirstCanvas(Character& character, const std::vector<Arrival>& arrivals,
                     std::vector<std::string>& notes) {
  auto first = std::ranges::find_if(
      arrivals, [](const Arrival& each) { return each.art->chosen && each.art->pivot; });
  if (first == arrivals.end()) {
    first = std::ranges::find_if(arrivals, [](const Arrival& each) { return each.art->chosen; });
    notes.emplace_back("the art gives no origin, so it is at the middle of the bottom edge");
  }
  character.width = first->art->canvasWidth;
  character.height = first->art->canvasHeight;
  character.origin = first->art->pivot.value_or(Position{character.width / 2, character.height});
}

/// Where the art has its pivot on the character's canvas, as far as that can be told.
std::optional<Position> pivotOnCanvas(const Character& character,
                                      const std::vector<Arrival>& arrivals) {
  for (const Arrival& each : arrivals) {
    if (each.art->pivot && isRecognised(each)) {
      return Position{each.corner.x + each.art->pivot->x, each.corner.y + each.art->pivot->y};
    }
  }
  for (const Arrival& each : arrivals) {
    if (each.art->chosen && each.art->pivot &&
        canvasOf(*each.art) == io::ImageSize{character.width, character.height}) {
      return each.art->pivot;
    }
  }
  return std::nullopt;
}

bool updatesEveryAnimation(const Character& character, const std::vector<Arrival>& arrivals) {
  std::set<int> updated;
  for (const Arrival& each : arrivals) {
    if (each.art->chosen && isRecognised(each)) {
      for (const EntityRef user : each.update->users()) {
        updated.insert(user.animation);
      }
    }
  }
  return !updated.empty() && updated.size() == character.animations.size();
}

/// Where the origin is on the moved art, if every frame has moved in the same way.
std::optional<Position> originOnMovedArt(Position origin, const std::vector<Arrival>& arrivals) {
  std::set<std::pair<int, int>> places;
  for (const Arrival& each : arrivals) {
    if (!each.art->chosen || !isRecognised(each)) {
      continue;
    }
    for (const FramePair& pair : each.update->match.frames) {
      const Position at =
          each.update->onNewCanvas(origin, pair.redrawn ? each.update->match.shift : pair.shift);
      places.emplace(each.corner.x + at.x, each.corner.y + at.y);
    }
  }
  if (places.size() != 1) {
    return std::nullopt;
  }
  return Position{places.begin()->first, places.begin()->second};
}

}  // namespace

Rect lineUp(Character& character, std::vector<Arrival>& arrivals, LineUpOptions options,
            std::vector<std::string>& notes) {
  if (character.animations.empty()) {
    takeFirstCanvas(character, arrivals, notes);
  }
  bool isScaled = false;
  for (Arrival& arrival : arrivals) {
    if (isRecognised(arrival)) {
      arrival.corner = cornerOfUpdate(*arrival.update, character.origin, options.isOneSheet);
      isScaled = isScaled || arrival.update->match.change.scale != 1;
    }
  }
  const std::optional<Position> pivot =
      character.animations.empty() ? character.origin : pivotOnCanvas(character, arrivals);
  const bool updatesAll = updatesEveryAnimation(character, arrivals);
  const auto moved = updatesAll ? originOnMovedArt(character.origin, arrivals) : std::nullopt;
  // A pivot that has stayed behind shows that the artist meant the figure to move.
  if (moved && moved != character.origin && pivot != character.origin) {
    notes.emplace_back("all of the art has moved, so the origin moved with it");
    character.origin = *moved;
  }
  if (pivot && options.takesOrigin) {
    character.origin = *pivot;
  } else if (pivot && pivot != character.origin) {
    notes.push_back(fmt::format("the origin stays at ({}, {}), though the art has it at ({}, {})",
                                character.origin.x, character.origin.y, pivot->x, pivot->y));
  }

  Rect area = updatesAll && isScaled ? Rect{} : Rect{0, 0, character.width, character.height};
  for (Arrival& arrival : arrivals) {
    if (!isRecognised(arrival)) {
      arrival.corner =
          cornerOfNewArt(character, arrivals, arrival, pivot.value_or(character.origin));
    }
    if (arrival.art->chosen) {
      area = enclosing(area, {arrival.corner.x, arrival.corner.y, arrival.art->canvasWidth,
                              arrival.art->canvasHeight});
    }
  }
  return area;
}

}  // namespace rexbox::sprite
