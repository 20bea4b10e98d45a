#include "sprite/formats/character/twins.hpp"

#include "sprite/update/drawing.hpp"
#include "sprite/update/earlier_art.hpp"

namespace rexbox::sprite {

const TwinFinder::Twin* TwinFinder::find(const Character& owner, const Frame& frame) {
  if (twins_.empty()) {
    for (const Shared<NamedAnimation>& animation : character_.animations) {
      for (const Frame& each : animation->frames()) {
        const Drawing drawing(pictureIn(character_, each));
        twins_.try_emplace({drawing.colors, drawing.place.x, drawing.place.y},
                           Twin{&*animation, &each, drawing.colors});
      }
    }
  }
  if (twins_.empty()) {
    return nullptr;
  }
  const Drawing drawing(pictureIn(owner, frame));
  const auto found = twins_.find({drawing.colors, drawing.place.x, drawing.place.y});
  return found == twins_.end() ? nullptr : &found->second;
}

}  // namespace rexbox::sprite
