#include "sprite/formats/character/hurt_boxes.hpp"
#include "sprite/formats/character/import_steps.hpp"
#include "sprite/formats/character/marks.hpp"

namespace rexbox::sprite {
namespace {

/// A frame of another animation that shows the very same picture in the same place, or null.
const Frame* twinOf(CharacterImport& context, const Frame& frame, const SourceAnimation& art,
                    int position) {
  const TwinFinder::Twin* twin =
      context.twins.find(context.character, frame, position, art.frames.size());
  if (twin == nullptr || (art.hasBoxes && context.destinations.contains(twin->animation->name))) {
    return nullptr;
  }
  return twin->frame;
}

}  // namespace

bool startAfresh(CharacterImport& context, int index, const Arrival& arrival, const Sprite& stored,
                 Imported& item) {
  const SourceAnimation& art = *arrival.art;
  std::vector<Frame> frames;
  std::vector<int> copied;
  std::vector<int> toFit;
  const bool hasBody = givesHurtBoxes(art);
  for (int at = 0; at < std::ssize(art.frames); ++at) {
    Frame frame = marksOf(art, at, context.sheet.roles, context.character, item.notes);
    shiftFrame(frame, arrival.corner.x, arrival.corner.y);
    frame.image = stored.frames[at].image;
    frame.rect = stored.frames[at].rect;
    frame.offsetX = art.frames[at].offsetX + arrival.corner.x;
    frame.offsetY = art.frames[at].offsetY + arrival.corner.y;
    frame.duration =
        art.frames[at].duration.value_or(frames.empty() ? usualDuration : *frames.back().duration);
    const bool copies = !arrival.update && context.options.boxes != BoxPolicy::Replace;
    const Frame* twin = copies ? twinOf(context, frame, art, at) : nullptr;
    if (twin != nullptr) {
      frame.boxes = twin->boxes;
      frame.points = twin->points;
      copied.push_back(at);
      if (twin->events.empty() && twin->data.isNull()) {
        context.copied.insert(twin);
      }
    }
    if ((twin == nullptr && !hasBody) || context.options.boxes == BoxPolicy::Fit) {
      toFit.push_back(at);
    }
    frames.push_back(std::move(frame));
  }
  context.character.animations[index].edit().sprite.frames = std::move(frames);
  fitHurtBoxes(context.character, index, toFit, context.figure, context.options);
  item.boxes = art.hasBoxes && context.options.boxes != BoxPolicy::Fit ? BoxOutcome::FromFile
                                                                       : BoxOutcome::Fitted;
  if (!copied.empty()) {
    item.boxes = BoxOutcome::Kept;
    item.notes.push_back(listOfFrames(copied) +
                         ": the boxes and points of a frame with the same picture were copied");
  }
  return copied.empty();
}

}  // namespace rexbox::sprite
