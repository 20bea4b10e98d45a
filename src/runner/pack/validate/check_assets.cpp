#include <fmt/core.h>

#include <set>

#include "runner/pack/validate/reporter.hpp"

namespace rexbox::pack {
namespace {

void checkSprite(const Pack& pack, const Sprite& sprite, Subject subject, Reporter& reporter) {
  std::set<std::string> reported;
  for (const Frame& frame : sprite.frames) {
    ++subject.frame;
    const bool listed = frame.origin.value != nullptr;
    const auto asset = pack.images->find(frame.image);
    const bool known = asset != pack.images->end();
    const Rect whole =
        known ? Rect{0, 0, asset->second.size.width, asset->second.size.height} : Rect{};
    if ((!known || !asset->second.problem.code.empty()) && reported.insert(frame.image).second) {
      const AssetProblem problem =
          known ? asset->second.problem
                : AssetProblem{"missing-image", fmt::format("`{}` is not in the pack", frame.image),
                               "Choose the art again."};
      const Origin own = childOf(frame.origin, "image");
      reporter.error(subject, problem.code, problem.message, problem.remedy,
                     own.value != nullptr ? own : childOf(sprite.origin, "image"));
    }
    if (!whole.empty() && !frame.rect.empty() && !whole.contains(frame.rect)) {
      reporter.error(
          subject, "frame-outside-image",
          fmt::format("frame {} reaches to ({}, {}), outside `{}`, which is {} x {} px",
                      subject.frame + 1, frame.rect.right(), frame.rect.bottom(), frame.image,
                      whole.width, whole.height),
          listed ? "Move or shrink the frame, or use the image that it was measured on."
                 : "Without `frames`, a sprite is `numFrames` frames of the entity's size. Correct "
                   "those, or give the sprite a `width` and `height`.",
          listed ? frame.origin : sprite.origin);
      if (!listed) {
        return;  // The rest of a strip has the same cause.
      }
    }
  }
}

void checkScenery(const Pack& pack, const Scenery& scenery, const Subject& subject,
                  Reporter& reporter) {
  for (const Sprite* sprite : spritesOf(scenery)) {
    checkSprite(pack, *sprite, subject, reporter);
  }
  if (const Sprite& digits = scenery.digits;
      !digits.empty() && digits.frames.size() != digitGlyphs.size()) {
    reporter.error(subject, "wrong-length",
                   fmt::format("`digits` has {} frames, but needs {}", digits.frames.size(),
                               digitGlyphs.size()),
                   fmt::format("Give one frame for each of {}.", digitGlyphs), digits.origin);
  }
}

}  // namespace

void checkAssets(const Pack& pack, Reporter& reporter) {
  for (const EntityRef entity : ownAnimations(pack)) {
    checkSprite(pack, pack.findAnimation(entity)->sprite, {.entity = entity}, reporter);
  }
  checkScenery(pack, *pack.scenery, {}, reporter);
  for (int level = 0; level < std::ssize(pack.levels); ++level) {
    checkScenery(pack, *pack.levels[level].scenery, {.level = level}, reporter);
  }
  for (const SoundAsset* asset : pack.allAudio()) {
    if (const auto& [code, message, remedy] = asset->problem; !code.empty()) {
      reporter.error({}, code, message, remedy, asset->origin);
    }
  }
}

}  // namespace rexbox::pack
