#include "sprite/update/change.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace rexbox::sprite {
namespace {

/// The whole animation is judged by a few of its frames, seen coarsely.
constexpr int maxJudgedFrames = 8;
constexpr int maxComparedFrames = 24;
constexpr Comparer coarse{48};

/// At most `count` of the frames that show something, evenly spread.
Drawings sampleOf(const Drawings& all, int count) {
  std::vector<const Drawing*> visible;
  for (const Drawing& drawing : all) {
    if (drawing.area > 0) {
      visible.push_back(&drawing);
    }
  }
  Drawings sample;
  const std::size_t taken = std::min<std::size_t>(count, visible.size());
  sample.reserve(taken);
  for (std::size_t index = 0; index < taken; ++index) {
    sample.push_back(*visible[index * visible.size() / taken]);
  }
  return sample;
}

Drawings changedAll(Drawings drawings, ArtChange change, int canvasWidth) {
  for (Drawing& drawing : drawings) {
    drawing = drawing.changed(change, canvasWidth);
  }
  return drawings;
}

struct Nearest {
  const Drawing* drawing = nullptr;
  Overlay overlay;
};

Nearest nearestTo(const Drawing& fresh, const Drawings& old, Position expected) {
  Nearest nearest;
  for (const Drawing& each : old) {
    const Overlay overlay = coarse.bestOverlay(each, fresh, expected);
    if (nearest.drawing == nullptr || overlay.difference() < nearest.overlay.difference()) {
      nearest = {&each, overlay};
    }
  }
  return nearest;
}

std::ptrdiff_t countKnownOutlines(const Drawings& old, const Drawings& fresh) {
  return std::ranges::count_if(old, [&](const Drawing& each) {
    return std::ranges::count(fresh, each.outline, &Drawing::outline) > 0;
  });
}

double medianOf(const Drawings& drawings, auto measure) {
  std::vector<double> values(drawings.size());
  std::ranges::transform(drawings, values.begin(), measure);
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// Artists scale by round factors, such as 1.5 or a half.
double roundFactor(double scale) {
  return scale >= 1 ? std::round(4 * scale) / 4 : 4 / std::round(4 / scale);
}

/// The likeliest come first.
std::vector<double> scalesToTry(const ArtVersions& versions, const Drawings& old,
                                const Drawings& fresh) {
  const auto ratioOf = [&](auto measure) {
    return medianOf(fresh, measure) / medianOf(old, measure);
  };
  const double byArea =
      std::sqrt(ratioOf([](const Drawing& each) { return static_cast<double>(each.area); }));
  const double byHeight = ratioOf([](const Drawing& each) { return each.place.height; });
  const double byCanvas = 1.0 * versions.newCanvas.height / std::max(1, versions.oldCanvas.height);
  std::vector<double> scales;
  for (const double scale : {byCanvas, roundFactor(byArea), roundFactor(byHeight), byArea}) {
    const bool isPlausible = std::abs(std::log(scale / byArea)) < 0.2 && scale < 16;
    // A smaller change of size is more likely a new hat.
    const bool isNoticeable = std::abs(std::log(scale)) > 0.09;
    if (isPlausible && isNoticeable && std::ranges::count(scales, scale) == 0) {
      scales.push_back(scale);
    }
  }
  return scales;
}

double findScale(const ArtVersions& versions, const Drawings& old, const Drawings& fresh) {
  const auto misfitOf = [&](double scale) {
    double least = HUGE_VAL;
    for (const bool mirrored : {false, true}) {
      const Drawings changed = changedAll(old, {mirrored, scale}, versions.oldCanvas.width);
      double sum = 0;
      for (const Drawing& each : fresh) {
        sum += nearestTo(each, changed, standingShift(versions, {mirrored, scale}))
                   .overlay.onlyOneFills;
      }
      least = std::min(least, sum / static_cast<double>(fresh.size()));
    }
    return least;
  };
  const std::vector<double> scales = scalesToTry(versions, old, fresh);
  double best = 1;
  double toBeat = scales.empty() ? 0 : std::min(0.7 * misfitOf(1), maxOutlineChange);
  for (const double scale : scales) {
    if (const double misfit = misfitOf(scale); misfit < toBeat) {
      best = scale;
      toBeat = 0.8 * misfit;
    }
  }
  return best;
}

}  // namespace

Position standingShift(const ArtVersions& versions, ArtChange change) {
  const Rect old = movedWithArt(Rect{0, 0, versions.oldCanvas.width, versions.oldCanvas.height},
                                change, versions.oldCanvas.width, {});
  return {(versions.newCanvas.width / 2) - (old.width / 2), versions.newCanvas.height - old.height};
}

ChangeEvidence findChange(const ArtVersions& versions, const Drawings& old, const Drawings& fresh) {
  const Drawings compared = sampleOf(old, maxComparedFrames);
  const Drawings judged = sampleOf(fresh, maxJudgedFrames);
  if (compared.empty() || judged.empty()) {
    return {};
  }
  const int width = versions.oldCanvas.width;
  const auto asTheyWere = countKnownOutlines(compared, fresh);
  const auto inAMirror = countKnownOutlines(changedAll(compared, {true}, width), fresh);
  const bool areMostKnown =
      2 * std::max(asTheyWere, inAMirror) >= std::min(std::ssize(compared), std::ssize(fresh));
  if (areMostKnown && asTheyWere != inAMirror) {
    return {{.mirrored = inAMirror > asTheyWere}, true};
  }

  const double scale = areMostKnown ? 1 : findScale(versions, compared, judged);
  const Drawings plain = changedAll(compared, {false, scale}, width);
  const Drawings mirrored = changedAll(compared, {true, scale}, width);
  const Position expected = standingShift(versions, {false, scale});
  Comparer::Votes forMirror;
  for (const Drawing& each : judged) {
    const Nearest first = nearestTo(each, mirrored, expected);
    const Nearest second = nearestTo(each, plain, expected);
    const Comparer::Votes votes = Comparer{}.vote(each, *first.drawing, first.overlay.shift,
                                                  *second.drawing, second.overlay.shift);
    forMirror.first += votes.first;
    forMirror.second += votes.second;
  }
  const double share = forMirror.shareOfFirst();
  return {{share >= clearShare, scale}, std::max(share, 1 - share) >= clearShare};
}

ShiftVotes voteOnShift(const Drawings& old, const Drawings& fresh, Position expected) {
  ShiftVotes votes{{expected, 0.3}};
  Drawings redrawn;
  for (const Drawing& each : fresh) {
    // A picture that bobs up and down has several old places. Only the true shift suits them all.
    std::set<Position> shifts;
    for (const Drawing& before : old) {
      if (before.outline == each.outline && each.area > 0) {
        shifts.insert({each.place.x - before.place.x, each.place.y - before.place.y});
      }
    }
    for (const auto& shift : shifts) {
      votes[shift] += 1;
    }
    if (shifts.empty()) {
      redrawn.push_back(each);
    }
  }
  const Drawings compared = redrawn.empty() ? Drawings{} : sampleOf(old, maxComparedFrames);
  for (const Drawing& each : sampleOf(redrawn, maxJudgedFrames)) {
    std::vector<Overlay> overlays;
    double least = HUGE_VAL;
    for (const Drawing& before : compared) {
      overlays.push_back(Comparer{}.bestOverlay(before, each, expected));
      least = std::min(least, overlays.back().difference());
    }
    std::set<Position> shifts;
    for (const Overlay& overlay : overlays) {
      if (overlay.difference() < least + 0.01 && overlay.onlyOneFills <= maxOutlineChange) {
        shifts.insert(overlay.shift);
      }
    }
    for (const auto& shift : shifts) {
      votes[shift] += 0.5;
    }
  }
  return votes;
}

Position winnerOf(const ShiftVotes& votes) {
  return std::ranges::max_element(votes, {}, &ShiftVotes::value_type::second)->first;
}

}  // namespace rexbox::sprite
