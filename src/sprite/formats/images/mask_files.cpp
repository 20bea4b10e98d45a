#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sprite/formats/images/images.hpp"
#include "sprite/formats/names.hpp"
#include "sprite/import/masks.hpp"

namespace rexbox::sprite {
namespace {

bool isMaskArt(const SourceAnimation& animation) {
  return std::ranges::all_of(animation.frames, isFlat);
}

/// A mask may be drawn at a whole multiple of the art's size, and have one frame for all.
bool takeMask(SourceAnimation& art, const SourceAnimation& mask, const SourceBox& model) {
  const int scale = mask.canvasWidth / art.canvasWidth;
  if (mask.canvasWidth != scale * art.canvasWidth ||
      mask.canvasHeight != scale * art.canvasHeight ||
      (mask.frames.size() != 1 && mask.frames.size() != art.frames.size())) {
    return false;
  }
  for (std::size_t at = 0; at < art.frames.size(); ++at) {
    for (SourceBox box : boxesOfMask(mask.frames[at % mask.frames.size()], model)) {
      for (double* length : {&box.x, &box.y, &box.width, &box.height}) {
        *length = std::round(*length / scale);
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
  std::map<std::vector<std::string>, SourceAnimation*> byWords;
  for (SourceAnimation& animation : animations) {
    byWords.emplace(wordsOf(animation.name), &animation);
  }
  for (SourceAnimation& mask : animations) {
    std::vector<std::string> words = wordsOf(mask.name);
    if (words.empty() || mask.frames.empty()) {
      continue;
    }
    const bool saysMask = namesBoxes(words.back());
    if (words.size() > 2 && saysMask && roleFrom(words[words.size() - 2])) {
      words.pop_back();
    }
    const SourceBox model{.name = words.back(), .kind = roleFrom(words.back())};
    words.pop_back();
    const auto art = byWords.find(words);
    const bool hasArt = art != byWords.end() && !art->second->frames.empty();
    if (!(saysMask || (model.kind && hasArt)) || !isMaskArt(mask) ||
        (hasArt && !saysMask && isMaskArt(*art->second))) {
      continue;
    }
    if (hasArt && takeMask(*art->second, mask, model)) {
      mask.frames.clear();
      continue;
    }
    mask.chosen = false;
    mask.notes.emplace_back(hasArt ? "it is a mask, but not of the size and length of its art"
                                   : "it is a mask, and no art has its name");
  }
  std::erase_if(animations, [](const SourceAnimation& each) { return each.frames.empty(); });
}

}  // namespace rexbox::sprite
