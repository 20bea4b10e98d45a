#include "sprite/update/match_art.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "sprite/update/change.hpp"
#include "sprite/update/pairing.hpp"

namespace rexbox::sprite {
namespace {

/// One animation while it is being matched.
struct Matching {
  const ArtVersions* versions = nullptr;
  Drawings old;
  Drawings fresh;
  ChangeEvidence evidence;
  /// The old drawings after the change.
  Drawings changed;
  ShiftVotes votes;

  /// Animations for which this is equal had one canvas, have one now, and so share a shift.
  auto canvasKey() const {
    const auto& [mirrored, scale] = evidence.change;
    return std::tuple(versions->oldCanvas.width, versions->oldCanvas.height,
                      versions->newCanvas.width, versions->newCanvas.height, mirrored, scale);
  }
};

/// An animation that cannot tell follows the others, and so does one whose scale is nearly theirs.
void agreeOnChange(std::vector<Matching>& all) {
  int leadOfMirroring = 0;
  std::map<double, std::size_t> framesByScale;
  for (const Matching& each : all) {
    if (each.evidence.mirroringIsClear) {
      leadOfMirroring += each.evidence.change.mirrored ? 1 : -1;
    }
    framesByScale[each.evidence.change.scale] += each.fresh.size();
  }
  const double usualScale = std::ranges::max_element(framesByScale, {}, [](const auto& entry) {
                              return entry.second;
                            })->first;
  for (Matching& each : all) {
    ArtChange& change = each.evidence.change;
    if (!each.evidence.mirroringIsClear) {
      change.mirrored = leadOfMirroring > 0;
    }
    if (std::abs(std::log(change.scale / usualScale)) < 0.09) {
      change.scale = usualScale;
    }
  }
}

bool isRecognised(const Matching& matching, const ArtMatch& match) {
  std::size_t alike = 0;
  for (std::size_t fresh = 0; fresh < match.frames.size(); ++fresh) {
    const FramePair& pair = match.frames[fresh];
    const auto overlay = [&] {
      return Comparer{}.overlay(matching.changed[pair.old], matching.fresh[fresh], pair.shift);
    };
    if (pair.old >= 0 && (!pair.redrawn || overlay().onlyOneFills <= maxOutlineChange)) {
      ++alike;
    }
  }
  return 2 * alike >= std::min(matching.old.size(), matching.fresh.size());
}

/// Whether a box or a point that lay on the old art would lie beside the new.
bool leavesTheArt(const Rect& was, const Drawing& old, const Rect& now, const Drawing& fresh) {
  if (!was.empty()) {
    const double cover = old.coverOf(was);
    return cover >= 0.15 && fresh.coverOf(now) < 0.5 * cover;
  }
  const auto around = [](const Rect& point, int reach) {
    return Rect{point.x - reach, point.y - reach, 2 * reach, 2 * reach};
  };
  return old.coverOf(around(was, 1)) > 0 &&
         fresh.coverOf(around(now, 3 + (fresh.place.height / 32))) == 0;
}

std::string doubtAboutWork(const Matching& matching, const ArtMatch& match) {
  const ArtVersions& versions = *matching.versions;
  for (std::size_t fresh = 0; fresh < match.frames.size(); ++fresh) {
    const FramePair& pair = match.frames[fresh];
    if (pair.old < 0 || !pair.redrawn) {
      continue;
    }
    for (const SourceBox& box : versions.old[pair.old].boxes) {
      const SourceBox moved = movedWithArt(box, match.change, versions.oldCanvas.width, pair.shift);
      if (leavesTheArt(rectOf(box), matching.old[pair.old], rectOf(moved), matching.fresh[fresh])) {
        const char* noun = box.isPoint() ? "point" : "box";
        return fmt::format(
            "frame {} was redrawn, and {} would no longer lie on the art", fresh + 1,
            box.name.empty() ? "a box" : fmt::format("the {} \"{}\"", noun, box.name));
      }
    }
  }
  return {};
}

ArtMatch matchOne(Matching& matching, Position sheetShift) {
  const ArtVersions& versions = *matching.versions;
  ArtMatch match{matching.evidence.change, winnerOf(matching.votes), sheetShift};
  // It takes more than one redrawn frame to show that an animation has left its sheet behind.
  if (matching.votes[match.shift] < matching.votes[sheetShift] + 0.6) {
    match.shift = sheetShift;
  }
  pairFrames(matching.changed, matching.fresh, versions.work, match);
  if (isRecognised(matching, match)) {
    if (match.doubt.empty()) {
      match.doubt = doubtAboutWork(matching, match);
    }
    return match;
  }
  const Position standing = standingShift(versions, {});
  match = withPairs(versions, {.shift = standing, .sheetShift = standing, .recognised = false},
                    pairsByPosition(versions));
  if (!std::ranges::all_of(versions.old, &SourceBoxes::empty, &SourceFrame::boxes)) {
    match.doubt = "the new art looks nothing like the old";
  }
  return match;
}

}  // namespace

std::vector<ArtMatch> matchArt(const std::vector<const ArtVersions*>& sheet) {
  if (sheet.empty()) {
    return {};
  }
  std::vector<Matching> all;
  for (const ArtVersions* versions : sheet) {
    Matching& each = all.emplace_back(
        Matching{versions, drawingsOf(versions->old), drawingsOf(versions->fresh)});
    each.evidence = findChange(*versions, each.old, each.fresh);
  }
  agreeOnChange(all);

  std::map<decltype(all.front().canvasKey()), ShiftVotes> sheetVotes;
  for (Matching& each : all) {
    const ArtChange change = each.evidence.change;
    for (const Drawing& drawing : each.old) {
      each.changed.push_back(drawing.changed(change, each.versions->oldCanvas.width));
    }
    each.votes = voteOnShift(each.changed, each.fresh, standingShift(*each.versions, change));
    for (const auto& [shift, weight] : each.votes) {
      sheetVotes[each.canvasKey()][shift] += weight;
    }
  }
  std::vector<ArtMatch> matches;
  matches.reserve(all.size());
  for (Matching& each : all) {
    matches.push_back(matchOne(each, winnerOf(sheetVotes[each.canvasKey()])));
  }
  return matches;
}

ArtMatch withPairs(const ArtVersions& versions, ArtMatch match, const std::vector<int>& oldOf) {
  match.doubt.clear();
  match.frames.assign(versions.fresh.size(), {.shift = match.shift});
  std::set<int> paired;
  for (std::size_t fresh = 0; fresh < oldOf.size(); ++fresh) {
    const int old = oldOf[fresh];
    if (old < 0) {
      continue;
    }
    const Drawing was = Drawing(versions.old[old]).changed(match.change, versions.oldCanvas.width);
    const Drawing now(versions.fresh[fresh]);
    // How unrelated pictures overlap best says nothing about where the work belongs.
    const Position shift =
        match.recognised ? Comparer{}.bestOverlay(was, now, match.shift).shift : match.shift;
    match.frames[fresh] = {old, shift, was.outline != now.outline, !paired.insert(old).second};
  }
  return match;
}

std::vector<int> pairsByPosition(const ArtVersions& versions) {
  std::vector<int> oldOf(versions.fresh.size(), -1);
  for (int index = 0; index < std::min(std::ssize(oldOf), std::ssize(versions.old)); ++index) {
    oldOf[index] = index;
  }
  return oldOf;
}

}  // namespace rexbox::sprite
