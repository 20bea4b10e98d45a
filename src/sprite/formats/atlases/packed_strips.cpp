// Some games pack whole strips into an atlas, and cut them into frames in their code.

#include "sprite/formats/atlas.hpp"
#include "sprite/formats/images/images.hpp"
#include "sprite/import/actions.hpp"

namespace rexbox::sprite {
namespace {

/// Whether it is one picture, with the name of a move, that is at least so many times as long as it
/// is broad.
bool isLongMove(const SourceAnimation& region, int times) {
  const auto [shorter, longer] = std::minmax(region.canvasWidth, region.canvasHeight);
  return region.frames.size() == 1 && !region.hasBoxes && namesAnAction(region.name) &&
         longer >= times * shorter;
}

/// Nothing unless the picture is evidently one line of frames.
std::optional<SourceAnimation> cutAsStrip(const SourceAnimation& region) {
  SheetFile strip{.file = region.name + ".png"};
  if (!cutImage(pixelsOf(region, 0), {}, {}, strip) || strip.animations.size() != 1 ||
      strip.animations.front().frames.size() == 1) {
    return std::nullopt;
  }
  return std::move(strip.animations.front());
}

}  // namespace

void cutPackedStrips(std::span<SourceAnimation> regions) {
  // One long picture may be a spear's thrust or a beam.
  const auto isEvident = [](const SourceAnimation& region) {
    constexpr std::size_t enough = 4;
    const auto strip = isLongMove(region, 4) ? cutAsStrip(region) : std::nullopt;
    return strip && strip->frames.size() >= enough;
  };
  if (std::ranges::count_if(regions, isEvident) < 2) {
    return;
  }
  for (SourceAnimation& region : regions) {
    if (std::optional<SourceAnimation> strip =
            isLongMove(region, 2) ? cutAsStrip(region) : std::nullopt) {
      region.frames = std::move(strip->frames);
      region.canvasWidth = strip->canvasWidth;
      region.canvasHeight = strip->canvasHeight;
      region.pivot.reset();
      region.notes.emplace_back("the atlas has it as one strip, which was cut into frames");
    }
  }
}

}  // namespace rexbox::sprite
