// Where a character stands, as its calmest animation shows it.

#include "sprite/body/line_up.hpp"
#include "sprite/formats/character/canvas.hpp"
#include "sprite/import/actions.hpp"
#include "sprite/update/earlier_art.hpp"

namespace rexbox::sprite {
namespace {

/// Half of the frames reach at least this far down.
int usualGroundOf(const std::vector<SourceFrame>& frames) {
  std::vector<int> bottoms(frames.size());
  std::ranges::transform(frames, bottoms.begin(),
                         [](const SourceFrame& frame) { return visibleBounds(frame).bottom(); });
  std::ranges::sort(bottoms);
  return bottoms[(bottoms.size() - 1) / 2];
}

/// Of an animation whose name promises no calm, only the first picture on the ground is trusted.
Figure figureIn(std::vector<SourceFrame> frames, const std::string& name) {
  const int ground = namesAnAction(name) ? 0 : usualGroundOf(frames);
  const auto first = std::ranges::find_if(frames, [&](const SourceFrame& frame) {
    const Rect visible = visibleBounds(frame);
    return !visible.empty() && visible.bottom() + (visible.height / 10) >= ground;
  });
  if (first != frames.end()) {
    frames.erase(frames.begin(), first);
  }
  frames.resize(calmnessOf(name) > 0 ? frames.size() : 1);
  return Figure(frames);
}

/// "idle" is calmer than "idle_armed", and the first of equals wins.
std::pair<int, int> rankOfCalm(const std::string& name) {
  const int calmness = calmnessOf(name);
  return {calmness, calmness > 0 ? -static_cast<int>(name.size()) : 0};
}

const NamedAnimation& calmestOf(const Character& character) {
  return **std::ranges::max_element(character.animations, {},
                                    [](const auto& each) { return rankOfCalm(each->name); });
}

/// The places of a canvas that has grown or shrunk at its start, at both ends, or at its end.
std::array<int, 3> evenPlaces(int start, int length, int own) {
  return {start + length - own, start + ((length - own) / 2), start};
}

/// Where the top of the art's canvas goes. Likeness alone would lift a crouch to cover the chest.
int topByFeet(const Figure& figure, const Rect& usual, const SourceAnimation& art) {
  // On a canvas of the usual height, a hop is the artist's.
  if (art.canvasHeight == usual.height) {
    return usual.y;
  }
  // The ground is where a move starts or ends, or else as low as the body ever goes.
  std::vector<int> grounds;
  int lowest = 0;
  for (const SourceFrame& frame : art.frames) {
    lowest = std::max(lowest, figure.solesOf(frame));
  }
  for (const SourceFrame& frame : {art.frames.front(), art.frames.back()}) {
    if (const Rect visible = visibleBounds(frame); !visible.empty()) {
      grounds.insert(grounds.end(), {visible.bottom(), lowest});
    }
  }
  const std::array places = evenPlaces(usual.y, usual.height, art.canvasHeight);
  if (grounds.empty()) {
    return places.front();
  }
  const auto [highestGround, lowestGround] = std::ranges::minmax(grounds);
  const auto errorOf = [&, from = highestGround, to = lowestGround](int top) {
    const int ground = figure.feet().y - top;
    return std::abs(ground - std::clamp(ground, from, to));
  };
  const int best = std::ranges::min(places, {}, errorOf);
  return 12 * errorOf(best) <= figure.trunk().height ? best : figure.feet().y - lowest;
}

}  // namespace

Figure figureOf(const Character& character) {
  const NamedAnimation& calmest = calmestOf(character);
  return figureIn(picturesIn(character, calmest.frames()), calmest.name);
}

Figure figureOf(const Arrival& arrival) {
  std::vector<SourceFrame> frames = arrival.art->frames;
  for (SourceFrame& frame : frames) {
    moveFrame(frame, arrival.corner.x, arrival.corner.y);
  }
  return figureIn(std::move(frames), arrival.art->destination());
}

const Arrival& calmestOf(const std::vector<Arrival>& arrivals) {
  return *std::ranges::max_element(arrivals, {}, [](const Arrival& each) {
    return std::tuple(each.art->chosen, each.art->pivot.has_value(),
                      rankOfCalm(each.art->destination()));
  });
}

Figure figureOf(const Character& character, const std::vector<Arrival>& arrivals) {
  const Arrival& arrival = calmestOf(arrivals);
  if (character.animations.empty() ||
      calmnessOf(arrival.art->destination()) >=
          std::max(1, calmnessOf(calmestOf(character).name)) ||
      arrival.art->destination() == calmestOf(character).name) {
    return figureOf(arrival);
  }
  return figureOf(character);
}

Position cornerByBody(const Figure& figure, const Rect& usual, const SourceAnimation& art) {
  // Artists mostly enlarge a canvas evenly or to one side, so such places win when it is close.
  constexpr double benefitOfDoubt = 0.06;
  constexpr double samePose = 0.8;
  const PoseMatcher matcher(figure.pose());
  // A move starts or ends near the calm pose.
  const std::array ends{art.frames.front(), art.frames.back()};
  Position best{usual.x + ((usual.width - art.canvasWidth) / 2), topByFeet(figure, usual, art)};
  double bestWorth = samePose;
  for (const SourceFrame& frame : ends) {
    const int soles = figure.solesOf(frame);
    for (const int y : evenPlaces(usual.y, usual.height, art.canvasHeight)) {
      const double likeness = matcher.bestMatch(frame, y).likeness;
      const bool floats = soles + y < figure.feet().y - 1;
      if (!floats && likeness > bestWorth && likeness > matcher.bestMatch(frame, best.y).likeness) {
        bestWorth = likeness;
        best.y = y;
      }
    }
  }
  bestWorth = 0;
  for (const SourceFrame& frame : ends) {
    if (visibleBounds(frame).empty()) {
      continue;
    }
    const PoseMatcher::Match match = matcher.bestMatch(frame, best.y);
    std::vector<std::pair<int, double>> places{{match.dx, match.likeness}};
    for (const int x : evenPlaces(usual.x, usual.width, art.canvasWidth)) {
      places.emplace_back(x, matcher.likenessOf(frame, {x, best.y}) + benefitOfDoubt);
    }
    for (const auto& [x, worth] : places) {
      if (worth > bestWorth) {
        bestWorth = worth;
        best.x = x;
      }
    }
  }
  return best;
}

Position steadiedCorner(const Figure& figure, Position corner, const SourceAnimation& art) {
  const PoseMatcher matcher(figure.pose());
  const PoseMatcher::Match match = matcher.bestMatch(art.frames.front(), corner.y);
  const bool isDisplaced = match.likeness > 0.75 &&
                           2 * std::abs(match.dx - corner.x) > figure.trunk().width &&
                           std::ranges::none_of(art.frames, [&](const SourceFrame& frame) {
                             return matcher.likenessOf(frame, corner) > match.likeness - 0.25;
                           });
  return {isDisplaced ? match.dx : corner.x, corner.y};
}

}  // namespace rexbox::sprite
