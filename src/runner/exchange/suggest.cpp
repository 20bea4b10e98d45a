#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "runner/exchange/target.hpp"
#include "runner/pack/model/fields.hpp"
#include "sprite/formats/names.hpp"

namespace rexbox::exchange {
namespace {

std::optional<sim::Pose> poseFrom(std::string_view name) {
  if (mentions(name, {"duck", "ducking", "crouch", "crouching", "slide", "sliding", "crawl"})) {
    return sim::Pose::Ducking;
  }
  if (mentions(name, {"crash", "crashed", "dead", "death", "die", "dying", "hurt"})) {
    return sim::Pose::Crashed;
  }
  if (mentions(name, {"jump", "jumping", "leap"})) {
    return sim::Pose::Jumping;
  }
  if (mentions(name, {"run", "running", "walk", "walking"})) {
    return sim::Pose::Running;
  }
  if (mentions(name, {"idle", "wait", "waiting", "stand", "standing", "blink"})) {
    return sim::Pose::Waiting;
  }
  return std::nullopt;
}

bool namesTheRunner(std::string_view name) {
  return mentions(name, {"trex", "rex", "dino", "player", "hero", "runner"});
}

bool namesAStockType(std::string_view name) {
  return mentions(json::folded(typeNameFrom(name)), {"cactussmall", "cactuslarge", "pterodactyl"});
}

/// Hands out each name once, adding a number to those that would clash in a pack.
class NameBook {
 public:
  std::string claim(const std::string& wanted, char separator) {
    int& uses = uses_[json::folded(wanted)];
    return ++uses == 1 ? wanted : claim(fmt::format("{}{}{}", wanted, separator, uses), separator);
  }

 private:
  std::map<std::string, int> uses_;
};

void nameCandidates(Source& source) {
  const std::string title = titleOf(source.file);
  NameBook names;
  NameBook types;
  for (Candidate& candidate : source.candidates) {
    candidate.name = names.claim(candidate.name.empty() ? title : candidate.name, '-');
    if (candidate.isExport()) {
      continue;
    }
    std::string type = namesAStockType(candidate.name) ? "" : candidate.entity;
    for (const std::string& fallback : {candidate.name, title, std::string("art")}) {
      type = type.empty() ? typeNameFrom(fallback) : type;
    }
    candidate.target.type = types.claim(type, '_');
  }
}

void noteBlanks(Source& source) {
  for (Candidate& candidate : source.candidates) {
    if (!candidate.isExport() && visibleBounds(candidate).empty()) {
      candidate.hasArt = false;
      candidate.chosen = candidate.chosen && candidate.hasBoxes;
      candidate.notes.emplace_back(candidate.hasBoxes ? "it is blank, so it is drawn as its boxes"
                                                      : "it is blank");
    }
  }
}

/// An enemy may well run too, so one such tag is not enough unless a name speaks of the runner.
bool showsTheRunner(const Source& source, const std::map<sim::Pose, Candidate*>& poses) {
  const auto run = poses.find(sim::Pose::Running);
  return run != poses.end() && source.format != Format::Png &&
         (poses.contains(sim::Pose::Jumping) || poses.contains(sim::Pose::Ducking) ||
          namesTheRunner(titleOf(source.file)) || namesTheRunner(run->second->name));
}

void castTheRunner(Source& source, ImportAs importAs) {
  std::map<sim::Pose, Candidate*> poses;
  for (Candidate& candidate : source.candidates) {
    const std::optional<sim::Pose> pose = poseFrom(candidate.name);
    if (pose && !candidate.isExport() && candidate.hasArt) {
      Candidate*& best = poses[*pose];
      // "jump" is a better guess than "wall jump".
      best = best == nullptr || candidate.name.size() < best->name.size() ? &candidate : best;
    }
  }
  if (importAs == ImportAs::Types ||
      (importAs == ImportAs::Detect && !showsTheRunner(source, poses))) {
    return;
  }
  if (poses.empty()) {
    poses[sim::Pose::Running] = &source.candidates.front();
  }
  for (const auto& [pose, candidate] : poses) {
    candidate->target = Target::trex(pose);
  }
  // An Aseprite file is one character, while an atlas or tileset may hold a whole game.
  for (Candidate& candidate : source.candidates) {
    if (candidate.chosen && candidate.target.slot == Slot::Type && !candidate.isExport() &&
        source.format == Format::Aseprite && !namesAStockType(candidate.name)) {
      candidate.chosen = false;
      candidate.notes.emplace_back("the T-rex has no such pose");
    }
  }
}

/// Roughly what the classic jump clears at the starting speed.
bool canBeJumped(double width, double height) {
  constexpr double tallest = 64;
  constexpr double widestWhenFlat = 192;
  return height <= tallest && width + (2 * height) <= widestWhenFlat;
}

/// Art on one canvas belongs together, as do the T-rex's poses, so they shrink together.
void shrinkGiants(Source& source) {
  constexpr double largeCactusHeight = 50;
  constexpr double largeCactiWidth = 75;
  const auto familyOf = [](const Candidate& candidate) {
    return candidate.target.slot == Slot::Trex
               ? std::pair(0, 0)
               : std::pair(candidate.canvasWidth, candidate.canvasHeight);
  };
  std::map<std::pair<int, int>, double> scales;
  for (const Candidate& candidate : source.candidates) {
    const Rect art = visibleBounds(candidate);
    if (!canBeJumped(art.width / candidate.scale, art.height / candidate.scale)) {
      double& scale = scales[familyOf(candidate)];
      scale = std::max({scale, std::ceil(art.height / largeCactusHeight),
                        std::ceil(art.width / largeCactiWidth)});
    }
  }
  for (Candidate& candidate : source.candidates) {
    if (const auto found = scales.find(familyOf(candidate));
        found != scales.end() && !candidate.scaleIsFixed) {
      const Rect before = extentOf(candidate);
      candidate.unshrunkScale = candidate.scale;
      candidate.scale = found->second;
      candidate.shrinkNote =
          fmt::format("{} x {} is too large for the game, so the scale is {}; --scale overrides it",
                      before.width, before.height, candidate.scale);
      candidate.notes.push_back(candidate.shrinkNote);
    }
  }
}

void noteRounding(Candidate& candidate) {
  for (int frame = 0; frame < std::ssize(candidate.frames); ++frame) {
    const Boxes rounded = boxesOf(candidate, frame, candidate.usualKind());
    for (std::size_t at = 0; at < rounded.size(); ++at) {
      const SourceBox& box = candidate.frames[frame].boxes[at];
      const Rect& rect = rounded[at].rect;
      const double scale = candidate.scale;
      const double error =
          std::max({std::abs(box.x - (rect.x * scale)), std::abs(box.y - (rect.y * scale)),
                    std::abs(box.width - (rect.width * scale)),
                    std::abs(box.height - (rect.height * scale))});
      if (error > 1e-4) {
        addNote(candidate.notes,
                fmt::format("the fractional box [{:g}, {:g}, {:g}, {:g}] was rounded to "
                            "[{}, {}, {}, {}]",
                            box.x / scale, box.y / scale, box.width / scale, box.height / scale,
                            rect.x, rect.y, rect.width, rect.height));
      }
    }
  }
}

}  // namespace

void overrideScale(Candidate& candidate, double scale) {
  candidate.scale = scale;
  std::erase(candidate.notes, candidate.shrinkNote);
}

void suggestDefaults(Source& source, const ReadOptions& options, ImportAs importAs) {
  nameCandidates(source);
  noteBlanks(source);
  castTheRunner(source, importAs);
  const pack::FieldInfo scales = pack::fieldInfo(pack::Section::Sprite, "scale");
  const auto limitScales = [&] {
    for (Candidate& candidate : source.candidates) {
      const double allowed = std::clamp(candidate.scale, scales.minimum, scales.maximum);
      if (allowed != candidate.scale) {
        candidate.notes.push_back(
            fmt::format("the scale {} is out of range and became {}", candidate.scale, allowed));
      }
      candidate.scale = allowed;
    }
  };
  for (Candidate& candidate : source.candidates) {
    candidate.scale = options.scale.value_or(candidate.scale);
    candidate.scaleIsFixed = candidate.scaleIsFixed || options.scale;
    for (SourceFrame& frame : candidate.frames) {
      frame.duration = frame.duration ? frame.duration : options.frameDuration;
    }
  }
  limitScales();
  shrinkGiants(source);
  limitScales();
  for (Candidate& candidate : source.candidates) {
    if (!candidate.isExport()) {
      noteRounding(candidate);
    }
  }
}

}  // namespace rexbox::exchange
