#include "editor/runner/panels/panels.hpp"
#include "runner/fairness/wording.hpp"
#include "runner/pack/model/compile.hpp"

namespace rexbox::editor {

ImU32 drawGround(const Panel& panel) {
  const ImU32 contrast = drawBackdrop(panel);
  const Bounds& canvas = panel.work.camera.bounds();
  const float ground = panel.work.camera.view().toScreen(0, sim::groundLine).y;
  fill({{canvas.min.x, ground}, {canvas.max.x, std::max(ground, canvas.max.y)}},
       faded(contrast, 0.08F));
  fill({{canvas.min.x, ground}, {canvas.max.x, ground + 1}}, faded(contrast, 0.4F));
  return contrast;
}

void drawActor(const Panel& panel, sprite::EntityRef entity, std::uint32_t age, Point at,
               float alpha) {
  const sprite::Art art = artOf(packOf(panel.work.shown), entity);
  const Viewport& view = panel.work.camera.view();
  const Viewport own{view.toScreen(at), view.zoom};
  const int frame = pack::timelineOf(art).frameAt(age);
  const float ground = view.toScreen(0, sim::groundLine).y;
  const float bottom = std::max(ground, panel.work.camera.bounds().max.y);
  for (const Box& box : pack::shapeOf(packOf(panel.work.shown), entity, frame).boxes) {
    if (const Bounds hole = own.toScreen(box.rect); box.kind == Kind::Hole) {
      fill({{hole.min.x, ground}, {hole.max.x, bottom}}, faded(ink::desk, alpha));
    }
  }
  panel.painter().art(own, entity, frame, faded(ink::white, alpha));
  if (art.sprite->empty()) {
    panel.painter().boxes(own, entity, frame, alpha);
  }
}

std::pair<std::string, ImU32> judgementOf(const analysis::TimingWindow& window) {
  if (window.safe) {
    return {"Harmless", ink::good};
  }
  if (window.undecided) {
    return {"Too long to judge", ink::muted};
  }
  if (window.ticks == 0) {
    return {"No plain action passes it", ink::error};
  }
  return {(window.fair() ? "Can be passed: " : "Too tight: ") + analysis::describe(window),
          window.fair() ? ink::good : ink::error};
}

void passageSpeedRow(const std::optional<Passage>& passage, std::optional<double>& speed) {
  double chosen = speed.value_or(passage ? passage->window.speed : 1);
  ImGui::SetNextItemWidth(px(170));
  if (numberField("##speed", chosen, {1, 100, false, 0.02F, speed ? "" : "tightest", "Speed"})) {
    speed = chosen;
  }
  tooltip(passage ? "It comes at " + analysis::describe(passage->speeds) + ". Drag to try another."
                  : "");
  if (speed) {
    ImGui::SameLine(0, 0);
    if (iconButton(icon::close, "Show the tightest speed")) {
      speed.reset();
    }
  }
}

}  // namespace rexbox::editor
