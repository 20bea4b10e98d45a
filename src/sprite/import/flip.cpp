#include "sprite/import/flip.hpp"

#include <fmt/format.h>

#include "sprite/import/art_store.hpp"
#include "sprite/model/entity.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {

void flip(SourceAnimation& candidate) {
  redrawFrames(candidate.frames, [&](const SourceFrame& frame) {
    SourceFrame art = frameOf(mirrored(cropped(*frame.image, frame.rect)));
    moveFrame(art, candidate.canvasWidth - placeOf(frame).right(), frame.offsetY);
    return art;
  });
  for (SourceFrame& frame : candidate.frames) {
    for (SourceBox& box : frame.boxes) {
      box.x = candidate.canvasWidth - box.x - box.width;
    }
  }
  if (candidate.pivot) {
    candidate.pivot->x = candidate.canvasWidth - candidate.pivot->x;
  }
  candidate.flipped = !candidate.flipped;
}

void flipBoxes(Model& model, EntityRef entity) {
  const AnimationInfo info = model.infoOf(entity);
  for (Boxes* boxes : boxListsOf(model.editAnimation(entity))) {
    for (BoxDef& box : *boxes) {
      box.rect.x = (info.width * info.copies) - box.rect.right();
    }
    // Stretching tells the left box from the right by their order.
    if (info.stretches && info.copies == 1 && boxes->size() == 3) {
      std::ranges::reverse(*boxes);
    }
  }
}

io::Result<void> flip(Model& model, EntityRef entity, const std::string& stem) {
  if (model.findAnimation(entity) == nullptr) {
    return {};
  }
  Sprite sprite = model.findAnimation(entity)->sprite;
  SourceAnimation art{
      .canvasWidth = static_cast<int>(roundHalfUp(extentOf(model, entity).width * sprite.scale))};
  for (const Frame& frame : sprite.frames) {
    art.frames.push_back({model.image(frame.image), frame.rect, frame.offsetX});
    if (!art.frames.back().image || !wholeOf(*art.frames.back().image).contains(frame.rect)) {
      return io::Error{
          fmt::format("a frame of {} cannot be read from {}", labelOf(model, entity), frame.image)};
    }
  }
  flip(art);
  io::Result<PackedFrames> packed = packFrames(art.frames);
  if (!packed) {
    return packed.error();
  }
  if (!sprite.empty()) {
    const std::string path = unusedImagePath(model, fmt::format("{}/{}.png", importFolder, stem));
    addImage(model, path, std::move(packed->image));
    for (std::size_t at = 0; at < sprite.frames.size(); ++at) {
      sprite.frames[at].image = path;
      sprite.frames[at].rect = packed->rects[at];
      sprite.frames[at].offsetX = art.frames[at].offsetX;
    }
    model.editAnimation(entity).sprite = std::move(sprite);
  }
  flipBoxes(model, entity);
  return {};
}

}  // namespace rexbox::sprite
