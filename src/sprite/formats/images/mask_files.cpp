#include <cmath>

#include "sprite/formats/images/images.hpp"
#include "sprite/import/actions.hpp"
#include "sprite/import/masks.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::sprite {
namespace {

/// An animation whose name ends in a role or in a word such as "mask".
struct NamedMask {
  SourceAnimation* mask = nullptr;
  /// The animation that has the rest of its name, or null.
  SourceAnimation* art = nullptr;
  /// Whether its name says so, and not only a role, which "player_hurt" has too.
  bool saysMask = false;
  SourceBox model;

  bool isFlatterThanItsArt() const {
    if (std::ranges::all_of(mask->frames, isPlain)) {
      return art == nullptr || !std::ranges::all_of(art->frames, isPlain);
    }
    return std::ranges::all_of(mask->frames, isFlat) &&
           (art == nullptr || !std::ranges::all_of(art->frames, isFlat));
  }
};

std::vector<NamedMask> masksByName(std::vector<SourceAnimation>& animations) {
  std::map<std::vector<std::string>, SourceAnimation*> byWords;
  for (SourceAnimation& animation : animations) {
    byWords.emplace(wordsOf(animation.name), &animation);
  }
  std::vector<NamedMask> masks;
  for (SourceAnimation& animation : animations) {
    std::vector<std::string> words = wordsOf(animation.name);
    if (words.empty()) {
      continue;
    }
    const bool saysMask = namesBoxes(words.back());
    // In "jab_hurt_box" the role is "hurt", but in "air_attack_hitbox" the art is "air_attack".
    const bool hasOwnRole = roleFrom(words.back()).has_value();
    if (words.size() > 2 && saysMask && !hasOwnRole && roleFrom(words[words.size() - 2])) {
      words.pop_back();
    }
    const SourceBox model{.name = words.back(), .kind = roleFrom(words.back())};
    words.pop_back();
    SourceAnimation* art = byWords.contains(words) ? byWords[words] : nullptr;
    if (saysMask || (model.kind && art != nullptr)) {
      masks.push_back({&animation, art, saysMask, model});
    }
  }
  return masks;
}

/// Some games take the outline of a picture in full colour, and have such a file for each move.
bool areMasksInColor(const std::vector<NamedMask>& masks) {
  constexpr int noCoincidence = 2;
  return std::ranges::count_if(masks, [](const NamedMask& each) {
           return each.art != nullptr && each.model.kind == Kind::Hurt &&
                  playsOnce(each.art->name) && each.art->frames.size() == each.mask->frames.size();
         }) >= noCoincidence;
}

/// A mask may be drawn at a whole multiple of the art's size, and have one frame for all. With an
/// origin of its own, it may have any size.
bool takeMask(SourceAnimation& art, const SourceAnimation& mask, const SourceBox& model) {
  const bool hasOrigins = art.pivot && mask.pivot;
  const int scale = hasOrigins ? 1 : mask.canvasWidth / art.canvasWidth;
  const bool fitsArt = hasOrigins || (mask.canvasWidth == scale * art.canvasWidth &&
                                      mask.canvasHeight == scale * art.canvasHeight);
  if (!fitsArt || (mask.frames.size() != 1 && mask.frames.size() != art.frames.size())) {
    return false;
  }
  for (std::size_t at = 0; at < art.frames.size(); ++at) {
    for (SourceBox box : boxesOfMask(mask.frames[at % mask.frames.size()], model)) {
      for (double* length : {&box.x, &box.y, &box.width, &box.height}) {
        *length = std::round(*length / scale);
      }
      if (hasOrigins) {
        box.x += art.pivot->x - mask.pivot->x;
        box.y += art.pivot->y - mask.pivot->y;
      }
      if (box.width > 0 && box.height > 0) {
        art.frames[at].boxes.push_back(std::move(box));
      }
    }
  }
  art.hasBoxes = true;
  return true;
}

}  // namespace

void applyMaskFiles(std::vector<SourceAnimation>& animations) {
  const std::vector<NamedMask> masks = masksByName(animations);
  const bool mayHaveColors = areMasksInColor(masks);
  std::set<const SourceAnimation*> taken;
  for (const NamedMask& each : masks) {
    const bool isEvident = each.isFlatterThanItsArt();
    if (!isEvident && !(mayHaveColors && each.model.kind == Kind::Hurt)) {
      continue;
    }
    if (each.art != nullptr && takeMask(*each.art, *each.mask, each.model)) {
      taken.insert(each.mask);
    } else if (isEvident) {
      each.mask->chosen = false;
      each.mask->notes.emplace_back(each.art != nullptr
                                        ? "it is a mask, but not of the size and length of its art"
                                        : "it is a mask, and no art has its name");
    }
  }
  std::vector<SourceAnimation> rest;
  for (SourceAnimation& animation : animations) {
    if (!taken.contains(&animation)) {
      rest.push_back(std::move(animation));
    }
  }
  animations = std::move(rest);
}

}  // namespace rexbox::sprite
