#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "runner/exchange/target.hpp"
#include "runner/pack/model/fields.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::exchange {
namespace {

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

/// "gull" for "obstacles gull", whose first word is the folder that it was sorted into.
std::string withoutShelf(const std::string& name) {
  const std::size_t space = name.find(' ');
  const bool isShelved = space != std::string::npos &&
                         mentions(name.substr(0, space), {"obstacles", "enemies", "items",
                                                          "pickups", "platforms", "props"});
  return isShelved ? name.substr(space + 1) : name;
}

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
    // "fly" alone would clash with the next folder's.
    const Billing billing = billingOf(candidate.name);
    const bool needsTitle = source.format == Format::Collection && billing.hasAction &&
                            billing.character.empty() && !billingOf(title).hasAction;
    for (const std::string& fallback :
         {needsTitle ? title + " " + candidate.name : withoutShelf(candidate.name), title,
          std::string("art")}) {
      if (type.empty()) {
        type = typeNameFrom(fallback);
      }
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

/// Roughly what the classic jump clears at the starting speed.
bool canBeJumped(double width, double height) {
  constexpr double tallest = 64;
  constexpr double maxFlatWidth = 192;
  return height <= tallest && width + (2 * height) <= maxFlatWidth;
}

/// The animations of one character belong together, as does art on one canvas, so they shrink
/// together.
void shrinkGiants(Source& source, const ReadOptions& options) {
  constexpr double largeCactusHeight = 50;
  constexpr double largeCactiWidth = 75;
  const Target running = Target::trex(sim::Pose::Running);
  const bool runs = std::ranges::count(source.candidates, running, &Candidate::target) > 0;
  // What was not taken from the hero's own file may yet be given a pose.
  const auto isHero = [&](const Candidate& candidate) {
    return candidate.target.slot == Slot::Trex ||
           (runs && source.format == Format::Aseprite && !candidate.chosen);
  };
  const auto familyOf = [&](const Candidate& candidate) {
    const Billing billing = billingOf(candidate.name);
    if (isHero(candidate)) {
      return std::string("the hero");
    }
    return billing.hasAction && source.format != Format::Aseprite
               ? "called " + billing.character
               : fmt::format("{} x {}", candidate.canvasWidth, candidate.canvasHeight);
  };
  std::map<std::string, double> scales;
  for (const Candidate& candidate : source.candidates) {
    const Rect art = visibleBounds(candidate);
    // A hero who lies dead is wide, but no larger for that.
    const bool counts = !runs || !isHero(candidate) || candidate.target == running;
    if (counts && !canBeJumped(art.width / candidate.scale, art.height / candidate.scale)) {
      double& scale = scales[familyOf(candidate)];
      scale = std::max({scale, std::ceil(art.height / largeCactusHeight),
                        std::ceil(art.width / largeCactiWidth)});
    }
  }
  for (Candidate& candidate : source.candidates) {
    if (const auto found = scales.find(familyOf(candidate));
        found != scales.end() && !candidate.scaleIsFixed && !candidate.target.isScenery()) {
      const Rect before = extentOf(candidate);
      candidate.unshrunkScale = candidate.scale;
      candidate.scale = found->second;
      candidate.shrinkNote = fmt::format(
          "{} x {} is too large for the game, so the scale is {}; {} overrides it", before.width,
          before.height, candidate.scale, options.howTo(ImportChoice::Scale));
      candidate.notes.push_back(candidate.shrinkNote);
    }
  }
}

void noteRounding(Candidate& candidate) {
  std::vector<std::string> notes;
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
        addNote(notes, fmt::format("the fractional box [{:g}, {:g}, {:g}, {:g}] was rounded to "
                                   "[{}, {}, {}, {}]",
                                   box.x / scale, box.y / scale, box.width / scale,
                                   box.height / scale, rect.x, rect.y, rect.width, rect.height));
      }
    }
  }
  // A scaled character has dozens, which would bury the other notes.
  if (notes.size() > 3) {
    notes = {fmt::format("{}, and {} others likewise", notes.front(), notes.size() - 1)};
  }
  candidate.notes.insert(candidate.notes.end(), notes.begin(), notes.end());
}

}  // namespace

void overrideScale(Candidate& candidate, double scale) {
  candidate.scale = scale;
  std::erase(candidate.notes, candidate.shrinkNote);
}

void suggestDefaults(Source& source, const ReadOptions& options, Hints hints) {
  nameCandidates(source);
  noteBlanks(source);
  if (hints.importAs != ImportAs::Types) {
    castTheRunner(source, options, hints);
  }
  if (source.format == Format::Collection && hints.importAs != ImportAs::Types) {
    castSurroundings(source, options, hints.isPreviewed);
  }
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
      if (!frame.duration) {
        frame.duration = options.frameDuration;
      }
    }
  }
  limitScales();
  shrinkGiants(source, options);
  limitScales();
  for (Candidate& candidate : source.candidates) {
    if (!candidate.isExport()) {
      noteRounding(candidate);
    }
  }
}

}  // namespace rexbox::exchange
