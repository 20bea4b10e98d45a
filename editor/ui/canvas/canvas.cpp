#include "editor/ui/canvas/canvas.hpp"

#include <fmt/format.h>

namespace rexbox::editor {

ImU32 drawBackdrop(const Panel& panel) {
  const Bounds& bounds = panel.work.camera.bounds();
  const io::Color sky = panel.work.shown.model().backdrop();
  switch (panel.shell.settings.backdrop) {
    case Backdrop::Light:
      fill(bounds, rgb(0xECECF1));
      return ink::desk;
    case Backdrop::Checker:
      drawChecker(bounds);
      return ink::white;
    case Backdrop::Sky:
      fill(bounds, packed(sky));
      return inkOn(sky);
    case Backdrop::Dark:
      break;
  }
  fill(bounds, rgb(0x2A2D3A));
  return ink::white;
}

void drawZoom(const Camera& camera) {
  drawTag(camera.bounds().max - px(8, 8), {1, 1}, fmt::format("{:.0f}%", camera.view().zoom * 100),
          ink::muted, faded(ink::panel, 0.94F));
}

float snapReach(const Panel& panel, float screenPixels) {
  const bool snaps = panel.shell.settings.snap && !ImGui::GetIO().KeyCtrl;
  return snaps ? screenPixels / panel.work.camera.view().zoom : -1;
}

void drawCard(const char* id, ImVec2 at, float width, const std::function<void()>& content) {
  // A child window cannot size itself in every version, so it takes its height from the last frame.
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID key = ImGui::GetID(id);
  const float height = storage.GetFloat(key, px(20));
  const ImVec2 padding = px(10, 9);
  const Bounds plate = Bounds::at(at, {width, height + (2 * padding.y)});
  fill(plate, faded(ink::panel, 0.94F), px(8));
  ImGui::SetCursorScreenPos(at + padding);
  ImGui::BeginChild(id, {width - (2 * padding.x), height}, {},
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  content();
  storage.SetFloat(key, std::max(1.0F, ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y));
  ImGui::EndChild();
  ImGui::SetCursorScreenPos({at.x, plate.max.y});
  ImGui::Dummy({});
}

}  // namespace rexbox::editor
