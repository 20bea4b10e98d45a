#include <fmt/format.h>

#include "editor/character/panels/panels.hpp"

// The first fighter's origin is at (0, 0), and it faces right.
namespace rexbox::editor {
namespace {

/// Where a rectangle of a fighter's canvas is. `distance` is absent for the first.
Rect inRing(const sprite::Fighter& fighter, const Rect& rect, std::optional<int> distance) {
  return distance ? sprite::opposite(fighter.forward(rect), *distance) : fighter.forward(rect);
}

const sprite::Frame& frameIn(const sprite::Fighter& fighter, int frame) {
  return fighter.doing().frames()[frame];
}

void drawFighterArt(const CharacterWorkbench& bench, const sprite::Fighter& fighter,
                    const sprite::Frame& frame, std::optional<int> distance, float alpha) {
  if (const auto image = fighter.character->image(frame.image)) {
    const Rect& cut = frame.rect;
    const bool mirrored = (fighter.facing < 0) != distance.has_value();
    drawImage(bench.shell.graphics, image,
              mirrored ? Rect{cut.right(), cut.y, -cut.width, cut.height} : cut,
              bench.camera.view().toScreen(
                  inRing(fighter, {frame.offsetX, frame.offsetY, cut.width, cut.height}, distance)),
              faded(ink::white, alpha));
  }
}

void drawFighterBoxes(const Viewport& view, const sprite::Fighter& fighter,
                      const sprite::Frame& frame, std::optional<int> distance) {
  for (const sprite::BoxDef& box : *frame.boxes) {
    const Bounds bounds = view.toScreen(inRing(fighter, box.rect, distance));
    const ImU32 color = colorOf(*fighter.character, box.kind);
    fill(bounds, faded(color, 0.12F));
    outline(bounds, color, px(box.kind == Kind::Hit ? 2 : 1));
  }
}

/// A length along the floor, from the first fighter's origin.
void drawMeasure(const Viewport& view, int length, float below, const std::string& text,
                 ImU32 color) {
  const ImVec2 from = view.toScreen(0, 0) + ImVec2{0, below};
  const ImVec2 to = view.toScreen(length, 0) + ImVec2{0, below};
  line(from, to, color, px(1));
  for (const ImVec2 end : {from, to}) {
    line(end - px(0, 5), end + px(0, 5), color, px(1));
  }
  const bool fits = to.x - from.x > sizeOfText(text, Font::Small).x + px(32);
  drawTag(fits ? rounded((from + to) * 0.5F) : ImVec2{std::max(from.x, to.x) + px(6), to.y},
          {fits ? 0.5F : 0, 0.5F}, text, color, ink::desk);
}

void drawMeetings(const CharacterWorkbench& bench, const Moment& moment) {
  const sprite::Fighter first = bench.sparring.first();
  const sprite::Fighter second = bench.sparring.second();
  for (const Meeting& meeting : moment.meetings) {
    const Rect own =
        inRing(first, (*frameIn(first, moment.firstFrame).boxes)[meeting.first].rect, {});
    const Rect other = inRing(
        second, (*frameIn(second, moment.secondFrame).boxes)[meeting.second].rect, moment.distance);
    const Bounds both = bench.camera.view().toScreen(intersection(own, other));
    fill(both, faded(ink::warning, 0.75F));
    outline(both.grown(px(1)), ink::white, px(1));
  }
  const Bounds& canvas = bench.camera.bounds();
  if (!moment.meetings.empty()) {
    drawTag({canvas.centre().x, canvas.min.y + px(10)}, {0.5F, 0},
            fitted(describeMeetings(bench.sparring, moment), canvas.width() - px(40), Font::Small),
            ink::desk, ink::warning);
  }
}

}  // namespace

void dragOpponent(CharacterWorkbench& bench) {
  Sparring& sparring = bench.sparring;
  const auto canvasOf = [&](const sprite::Fighter& fighter) {
    return Painter{bench.shell.graphics, *fighter.character}.subjectOfAll({});
  };
  Rect ring =
      enclosing(inRing(sparring.first(), canvasOf(sparring.first()), {}),
                inRing(sparring.second(), canvasOf(sparring.second()), sparring.distance()));
  // Room for the measures under the floor.
  ring.height += ring.height / 5;
  bench.camera.follow(ring, px(20, 14));
  const Point pointer = bench.camera.view().toField(ImGui::GetMousePos());
  if (ImGui::IsItemHovered()) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  }
  if (!ImGui::IsItemActive() || bench.camera.panning()) {
    bench.heldAt.reset();
  } else if (!bench.heldAt) {
    bench.heldAt = Point{pointer.x - real(sparring.distance())};
  } else {
    sparring.setup.distance = std::max(0, wholePixels(pointer.x - bench.heldAt->x));
  }
}

void drawSparView(const CharacterWorkbench& bench) {
  const Sparring& sparring = bench.sparring;
  const Viewport& view = bench.camera.view();
  const Bounds& canvas = bench.camera.bounds();
  const sprite::Fighter first = sparring.first();
  const sprite::Fighter second = sparring.second();
  const Moment& moment = sparring.momentFor(bench.shown.selection.frame, bench.playhead());
  const sprite::Frame& own = frameIn(first, moment.firstFrame);
  const sprite::Frame& other = frameIn(second, moment.secondFrame);
  const int pushed = moment.distance - sparring.distance();

  const ImU32 contrast = drawBackdrop(bench.panel);
  fill({{canvas.min.x, view.toScreen(0, 0).y}, canvas.max}, faded(contrast, 0.07F));
  if (pushed > 0) {
    drawFighterArt(bench, second, other, sparring.distance(), 0.2F);
  }
  drawFighterArt(bench, second, other, moment.distance, 1);
  drawFighterArt(bench, first, own, {}, 1);
  drawFighterBoxes(view, second, other, moment.distance);
  drawFighterBoxes(view, first, own, {});
  if (const std::optional<int> reach = reachOf(first)) {
    const ImVec2 foot = view.toScreen(*reach, 0);
    dashedOutline({{foot.x, canvas.min.y}, {foot.x + 1, foot.y + px(16)}},
                  faded(colorOf(Kind::Hit), 0.6F), 1);
    drawMeasure(view, *reach, px(16), fmt::format("reach {}", *reach), colorOf(Kind::Hit));
  }
  drawMeasure(view, moment.distance, px(40),
              pushed > 0 ? fmt::format("pushed from {} to {}", sparring.distance(), moment.distance)
                         : fmt::format("{} apart", moment.distance),
              pushed > 0 ? colorOf(Kind::Push) : ink::accentLight);
  drawMeetings(bench, moment);
  bench.shell.advice =
      "Drag to move the opponent.   Left and right step it by a pixel.   K plays the animation.";
}

}  // namespace rexbox::editor
