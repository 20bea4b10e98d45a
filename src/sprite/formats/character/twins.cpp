#include "sprite/formats/character/twins.hpp"

#include "sprite/update/drawing.hpp"
#include "sprite/update/earlier_art.hpp"

namespace rexbox::sprite {

const TwinFinder::Twin* TwinFinder::find(const Character& owner, const Frame& frame,
                                         std::size_t position, std::size_t length) {
  if (twins_.empty()) {
    for (const Shared<NamedAnimation>& animation : character_.animations) {
      for (const Frame& each : animation->frames()) {
        const Drawing drawing(pictureIn(character_, each));
        twins_[{drawing.colors, drawing.place.x, drawing.place.y}].push_back(
            {&*animation, &each, drawing.colors});
      }
    }
  }
  if (twins_.empty()) {
    return nullptr;
  }
  const Drawing drawing(pictureIn(owner, frame));
  const auto found = twins_.find({drawing.colors, drawing.place.x, drawing.place.y});
  if (found == twins_.end()) {
    return nullptr;
  }
  const auto inSamePlace = std::ranges::find_if(found->second, [&](const Twin& twin) {
    const std::vector<Frame>& frames = twin.animation->frames();
    return frames.size() == length && twin.frame == &frames[position];
  });
  return inSamePlace == found->second.end() ? &found->second.front() : &*inSamePlace;
}

}  // namespace rexbox::sprite
