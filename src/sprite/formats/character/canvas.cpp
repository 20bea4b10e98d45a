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
  if (update.versions.oldCanvas == update.versions.newCanvas) {
    return update.oldCorner();
  }
  return origin - update.onNewCanvas(origin, isOneSheet ? match.sheetShift : match.shift);
}

/// Finds places for the art that is no version of any that the character has.
class NewArtPlacer {
 public:
  /// `calmCanvas` is where the figure's own canvas lies, and `pivot` where the art's pivots go.
  NewArtPlacer(Figure figure, const Rect& calmCanvas, Position pivot, bool isOneSheet)
      : figure_(std::move(figure)),
        calmCanvas_(calmCanvas),
        pivot_(pivot),
        isOneSheet_(isOneSheet) {}

  /// The first place that is noted for a size counts.
  void noteCanvas(io::ImageSize size, Position corner) {
    corners_.try_emplace({size.width, size.height}, corner);
  }

  Position cornerFor(const Arrival& arrival) {
    const SourceAnimation& art = *arrival.art;
    if (art.pivot) {
      return pivot_ - *art.pivot;
    }
    if (arrival.update && arrival.update->versions.oldCanvas == canvasOf(art)) {
      return arrival.update->oldCorner();
    }
    const auto same = corners_.find({art.canvasWidth, art.canvasHeight});
    if (same == corners_.end()) {
      const Position corner = cornerByBody(figure_, calmCanvas_, art);
      if (art.chosen) {
        noteCanvas(canvasOf(art), corner);
      }
      return corner;
    }
    const bool sharesAGrid = art.cutFrom && art.cutFrom->cut.animations.size() > 1;
    return isOneSheet_ || sharesAGrid ? same->second : steadiedCorner(figure_, same->second, art);
  }

 private:
  Figure figure_;
  Rect calmCanvas_;
  Position pivot_;
  bool isOneSheet_;
  /// Where the canvases of each size lie.
  std::map<std::pair<int, int>, Position> corners_;
};

void placeNewArt(const Character& character, std::vector<Arrival>& arrivals, Position pivot,
                 bool isOneSheet) {
  if (std::ranges::all_of(arrivals, isRecognised)) {
    return;
  }
  // Art that has just been updated shows where the figure stands now.
  const Arrival& calmest = calmestOf(arrivals);
  const bool goesByArrival = character.animations.empty() || isRecognised(calmest);
  const Rect calmCanvas = goesByArrival ? Rect{calmest.corner.x, calmest.corner.y,
                                               calmest.art->canvasWidth, calmest.art->canvasHeight}
                                        : Rect{0, 0, character.width, character.height};
  NewArtPlacer placer(goesByArrival ? figureOf(calmest) : figureOf(character), calmCanvas, pivot,
                      isOneSheet);
  for (const Arrival& arrival : arrivals) {
    if (isRecognised(arrival)) {
      placer.noteCanvas(canvasOf(*arrival.art), arrival.corner);
    }
  }
  for (const Shared<NamedAnimation>& animation : character.animations) {
    if (const SourcedAnimation* record = recordOf(character, animation->sprite)) {
      placer.noteCanvas({record->canvasWidth, record->canvasHeight},
                        cornerOf(*record, animation->sprite));
    }
  }
  placer.noteCanvas({calmCanvas.width, calmCanvas.height}, {calmCanvas.x, calmCanvas.y});
  for (Arrival& arrival : arrivals) {
    if (!isRecognised(arrival)) {
      arrival.corner = placer.cornerFor(arrival);
    }
  }
}

/// Without a pivot, the origin is at the feet. It is in the middle of the canvas if the body nearly
/// is, because that is where the artist's game turns the figure round.
void takeFirstCanvas(Character& character, const Arrival& calmest) {
  character.width = calmest.art->canvasWidth;
  character.height = calmest.art->canvasHeight;
  if (calmest.art->pivot) {
    character.origin = *calmest.art->pivot;
    return;
  }
  const Figure figure = figureOf(calmest);
  character.origin = figure.feet();
  if (6 * std::abs((character.width / 2) - character.origin.x) <=
      std::min(figure.trunk().width, figure.trunk().height * 2 / 3)) {
    character.origin.x = character.width / 2;
  }
}

/// Where the art has its pivot on the character's canvas, as far as that can be told.
std::optional<Position> pivotOnCanvas(const Character& character,
                                      const std::vector<Arrival>& arrivals) {
  for (const Arrival& each : arrivals) {
    if (each.art->pivot && isRecognised(each)) {
      return each.corner + *each.art->pivot;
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
  std::set<Position> places;
  for (const Arrival& each : arrivals) {
    if (!each.art->chosen || !isRecognised(each)) {
      continue;
    }
    for (const FramePair& pair : each.update->match.frames) {
      const Position at =
          each.update->onNewCanvas(origin, pair.redrawn ? each.update->match.shift : pair.shift);
      places.insert(each.corner + at);
    }
  }
  if (places.size() != 1) {
    return std::nullopt;
  }
  return *places.begin();
}

}  // namespace

Rect lineUp(Character& character, std::vector<Arrival>& arrivals, LineUpOptions options,
            std::vector<std::string>& notes) {
  if (character.animations.empty()) {
    takeFirstCanvas(character, calmestOf(arrivals));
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

  const bool startsAnew = updatesAll && isScaled;
  Rect area = startsAnew ? Rect{} : Rect{0, 0, character.width, character.height};
  placeNewArt(character, arrivals, pivot.value_or(character.origin), options.isOneSheet);
  for (const Arrival& arrival : arrivals) {
    // The designer may have moved such art, and its margins are no reason to grow.
    const bool keepsItsCanvas = !startsAnew && isRecognised(arrival) &&
                                arrival.update->versions.oldCanvas == canvasOf(*arrival.art);
    if (arrival.art->chosen && !keepsItsCanvas) {
      area = enclosing(area, {arrival.corner.x, arrival.corner.y, arrival.art->canvasWidth,
                              arrival.art->canvasHeight});
    }
  }
  return area;
}

}  // namespace rexbox::sprite
