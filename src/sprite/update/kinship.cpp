#include "sprite/update/kinship.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "sprite/update/earlier_art.hpp"
#include "sprite/update/match_art.hpp"

namespace rexbox::sprite {
namespace {

std::set<std::uint64_t> fingerprintsOf(const ComparedArt& art, std::uint64_t Drawing::* kind) {
  std::set<std::uint64_t> all;
  for (const Drawing& drawing : art.drawings) {
    if (drawing.area > 0) {
      all.insert(drawing.*kind);
    }
  }
  return all;
}

bool isSlightlyRedrawn(const ComparedArt& old, const ComparedArt& fresh) {
  // No frame's outline may change by more than the first, and most frames by less than the second.
  constexpr double most = 0.25;
  constexpr double slight = 0.15;
  const auto [fewer, more] = std::minmax({old.frames.size(), fresh.frames.size()});
  if (more > (2 * fewer) + 1) {
    return false;
  }
  ArtVersions versions{{}, old.frames, fresh.frames, old.canvas, fresh.canvas};
  // Every confusion of frames counts, as if each had work of its own.
  versions.work.resize(old.frames.size());
  std::iota(versions.work.begin(), versions.work.end(), 0);
  const ArtMatch match = matchArt({&versions}).front();
  std::size_t muchChanged = 0;
  for (std::size_t index = 0; index < match.frames.size(); ++index) {
    const FramePair& pair = match.frames[index];
    if (pair.old < 0 || !pair.redrawn) {
      continue;
    }
    const Drawing changed = old.drawings[pair.old].changed(match.change, old.canvas.width);
    const Overlay overlay = Comparer{}.overlay(changed, fresh.drawings[index], pair.shift);
    if (overlay.onlyOneFills > most) {
      return false;
    }
    muchChanged += overlay.onlyOneFills > slight ? 1 : 0;
  }
  return 2 * muchChanged < match.frames.size() && match.recognised && match.doubt.empty();
}

}  // namespace

ComparedArt::ComparedArt(const SourceAnimation& art)
    : frames(art.frames), canvas{art.canvasWidth, art.canvasHeight}, drawings(drawingsOf(frames)) {}

ComparedArt::ComparedArt(const Model& model, const SourcedAnimation& art)
    : frames(picturesIn(model, art.frames)),
      canvas{art.canvasWidth, art.canvasHeight},
      drawings(drawingsOf(frames)) {}

Kinship kinshipOf(const ComparedArt& old, const ComparedArt& fresh, Kinship least) {
  const auto before = fingerprintsOf(old, &Drawing::outline);
  const auto now = fingerprintsOf(fresh, &Drawing::outline);
  if (before.empty() || now.empty()) {
    return Kinship::None;
  }
  if (fingerprintsOf(old, &Drawing::colors) == fingerprintsOf(fresh, &Drawing::colors)) {
    return Kinship::Identical;
  }
  const auto shared =
      std::ranges::count_if(now, [&](std::uint64_t each) { return before.contains(each); });
  if (least <= Kinship::SameOutlines &&
      2 * shared >= std::max(std::ssize(before), std::ssize(now))) {
    return Kinship::SameOutlines;
  }
  return least <= Kinship::Redrawn && isSlightlyRedrawn(old, fresh) ? Kinship::Redrawn
                                                                    : Kinship::None;
}

}  // namespace rexbox::sprite
