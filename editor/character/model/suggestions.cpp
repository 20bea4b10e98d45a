#include "editor/character/model/suggestions.hpp"

#include "editor/character/model/follow_ups.hpp"
#include "editor/core/box_edits.hpp"
#include "sprite/body/first_boxes.hpp"
#include "sprite/formats/character/canvas.hpp"
#include "sprite/update/earlier_art.hpp"

namespace rexbox::editor {

Indices suggestHitBoxes(Draft& draft, double leastReach) {
  sprite::BoxDef swing{.kind = Kind::Hit, .name = "swing"};
  const auto isSwing = [&](const sprite::BoxDef& box) {
    return box.kind == swing.kind && box.name == swing.name;
  };
  std::vector<sprite::SourceFrame> pictures;
  for (const sprite::Frame& frame : shownAnimation(draft).frames()) {
    pictures.push_back(pictureIn(draft.model(), frame));
    if (const auto earlier = std::ranges::find_if(*frame.boxes, isSwing);
        earlier != frame.boxes->end()) {
      swing.data = earlier->data;
    }
  }
  const std::vector<Rect> rects = swingsIn(figureOf(characterOf(draft)), pictures, leastReach);
  if (std::ranges::all_of(rects, &Rect::empty)) {
    return {};
  }
  Indices given;
  std::vector<sprite::Frame>& frames = editShownAnimation(draft).sprite.frames;
  for (int at = 0; at < std::ssize(frames); ++at) {
    sprite::Boxes& boxes = *frames[at].boxes;
    std::erase_if(boxes, [&](const sprite::BoxDef& box) { return isSwing(box) && !box.locked; });
    if (!rects[at].empty() && boxes.size() < sprite::maxBoxes &&
        std::ranges::none_of(boxes, isSwing)) {
      swing.rect = validRect(rects[at]);
      boxes.push_back(swing);
      given.push_back(at);
    }
  }
  draft.selection = {draft.selection.entity, draft.selection.frame};
  if (!given.empty()) {
    draft.selection = {draft.selection.entity,
                       given.front(),
                       {static_cast<int>(frames[given.front()].boxes->size()) - 1}};
  }
  return given;
}

void addPushBox(Draft& draft) {
  const sprite::Character& character = characterOf(draft);
  const Rect trunk = figureOf(character).trunk();
  // It is even about the origin, so that turning round does not move it, and leaves the head free.
  const int half = std::max(1, trunk.width * 2 / 5);
  const int height = std::max(1, trunk.height * 4 / 5);
  draft.selection = {draft.selection.entity, draft.selection.frame};
  addBox(draft, {character.origin.x - half, trunk.bottom() - height, 2 * half, height}, Kind::Push);
  toggleShared(draft);
}

}  // namespace rexbox::editor
