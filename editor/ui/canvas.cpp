#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include "editor/ui/panels.hpp"

namespace rexbox::editor {
namespace {

void playAnimation(App& app) {
  Workspace& work = *app.work;
  const pack::Art art = pack::artOf(work.shown.pack, work.shown.selection.entity);
  if (art.frameCount() == 1 || work.tool.pressed() || work.document.inGesture()) {
    work.animationStart.reset();
  }
  if (work.animationStart) {
    const double ticks = (app.now - *work.animationStart) * sim::ticksPerSecond;
    work.document.showFrame(art.timeline().frameAt(static_cast<std::uint32_t>(ticks)));
    work.sync(app.settings.dockOpen);
  }
}

}  // namespace

ImU32 drawBackdrop(App& app) {
  const Bounds& bounds = app.work->camera.bounds();
  const io::Color sky = app.work->shown.pack.scenery->sky;
  switch (app.settings.backdrop) {
    case Backdrop::Light:
      fill(bounds, rgb(0xECECF1));
      return ink::desk;
    case Backdrop::Checker:
      drawChecker(bounds);
      return ink::white;
    case Backdrop::Sky:
      fill(bounds, packed(sky));
      return sky.r + sky.g + sky.b > 3 * 128 ? ink::desk : ink::white;
    case Backdrop::Dark:
      break;
  }
  fill(bounds, rgb(0x2A2D3A));
  return ink::white;
}

void askForObstacle(App& app, const std::string& next) {
  fill(app.work->camera.bounds(), ink::well);
  ImGui::SetCursorScreenPos(app.work->camera.bounds().min);
  emptyState(icon::boxes, "Select an obstacle on the left", next);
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

void drawCanvas(App& app) {
  Workspace& work = *app.work;
  playAnimation(app);
  const bool spacePans = app.held(GLFW_KEY_SPACE) && !work.playtest.running();
  work.camera.surface(ImGui::GetContentRegionAvail(), spacePans);
  if (ImGui::IsItemActivated()) {
    work.playtestHasKeys = false;
  }
  static constexpr std::array views{drawBoxView, drawHeightView, drawProbeView};
  views[static_cast<std::size_t>(work.mode)](app);
  drawTag(work.camera.bounds().max - px(8, 8), {1, 1},
          fmt::format("{:.0f}%", work.camera.view().zoom * 100), ink::muted,
          faded(ink::panel, 0.94F));
}

}  // namespace rexbox::editor
