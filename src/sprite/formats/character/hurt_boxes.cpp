#include "sprite/formats/character/hurt_boxes.hpp"

#include "sprite/body/first_boxes.hpp"
#include "sprite/fit/fit.hpp"
#include "sprite/update/earlier_art.hpp"

namespace rexbox::sprite {
namespace {

/// Whether it is only a shape, as an import would have made it.
bool isPlainHurtBox(const BoxDef& box) {
  return isBodyPart(box) ||
         (box.kind == Kind::Hurt && box.name.empty() && box.data.isNull() && !box.locked);
}

bool hasOnlyPlainHurtBoxes(const Boxes& boxes) {
  return std::ranges::count_if(boxes, isPlainHurtBox) ==
         std::ranges::count(boxes, Kind::Hurt, &BoxDef::kind);
}

void refitFrames(Character& character, int index, const std::vector<int>& frames, int most,
                 const ImportOptions& options) {
  Character part = character;
  NamedAnimation& animation = character.animations[index].edit();
  std::vector<Frame>& chosen = part.animations[index].edit().sprite.frames;
  chosen.clear();
  std::ranges::transform(frames, std::back_inserter(chosen),
                         [&](int at) { return animation.frames()[at]; });
  fitEntity(part, animationRef(index),
            {.boxes = most,
             .scope = FitScope::EachFrame,
             .fewBoxes = true,
             .progress = options.progress});
  for (std::size_t at = 0; at < frames.size(); ++at) {
    animation.sprite.frames[frames[at]] = part.animations[index]->frames()[at];
  }
}

}  // namespace

void fitHurtBoxes(Character& character, int index, std::vector<int> frames, const Figure& figure,
                  const ImportOptions& options) {
  const int most = options.maxBoxes.value_or(maxBodyParts);
  std::vector<Frame>& own = character.animations[index].edit().sprite.frames;
  const auto others = std::ranges::stable_partition(frames, [&](int at) {
    return most <= maxBodyParts && hasOnlyPlainHurtBoxes(*own[at].boxes);
  });
  std::vector<SourceFrame> pictures;
  std::transform(frames.begin(), others.begin(), std::back_inserter(pictures),
                 [&](int at) { return pictureIn(character, own[at]); });
  const std::vector<Boxes> parts = hurtBoxesFor(figure, pictures, most);
  for (std::size_t at = 0; at < parts.size(); ++at) {
    Boxes& boxes = *own[frames[at]].boxes;
    std::erase_if(boxes, isPlainHurtBox);
    if (boxes.size() + parts[at].size() <= maxBoxes) {
      boxes.insert(boxes.begin(), parts[at].begin(), parts[at].end());
    }
  }
  if (!others.empty()) {
    refitFrames(character, index, {others.begin(), others.end()}, most, options);
  }
}

bool wantsFittedBody(const Character& character, int index, int frame, double usualMatch) {
  const Boxes& boxes = *character.animations[index]->frames()[frame].boxes;
  return hasOnlyPlainHurtBoxes(boxes) && (std::ranges::none_of(boxes, isPlainHurtBox) ||
                                          bodyMatchOf(character, index, frame) < 0.85 * usualMatch);
}

double bodyMatchOf(const Character& character, int index, int frame) {
  return measureFit(character, animationRef(index), frame, only(Kind::Hurt)).iou();
}

}  // namespace rexbox::sprite
