#include "editor/ui/shell/desk.hpp"

#include "base/io/text.hpp"

namespace rexbox::editor {
namespace {

constexpr ImGuiWindowFlags fixedWindow = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                         ImGuiWindowFlags_NoScrollWithMouse |
                                         ImGuiWindowFlags_NoFocusOnAppearing;

/// `direction` is the way in which dragging makes `length` grow.
void splitter(const char* id, const Bounds& bounds, ImVec2 direction, float shown, float& length) {
  ImGui::SetCursorScreenPos(bounds.min);
  ImGui::InvisibleButton(id, bounds.size());
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
    ImGui::SetMouseCursor(direction.x != 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    fill(bounds.grown(-px(2)), ink::accent, px(1));
  }
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 1)) {
    const ImVec2 offset = ImGui::GetMousePos() - bounds.centre();
    length = std::round((shown + (offset.x * direction.x) + (offset.y * direction.y)) / uiScale());
  }
}

void drawHealthAndAdvice(Shell& shell, const Health& state) {
  const Bounds bar = Bounds::ofWindow();
  const auto& [errors, warnings, pending] = state;
  const bool unchecked = !pending.empty();
  std::string health;
  Icon sign = unchecked ? icon::waiting : icon::check;
  ImU32 color = unchecked ? ink::muted : ink::good;
  if (errors + warnings > 0) {
    const json::Severity severity = errors > 0 ? json::Severity::Error : json::Severity::Warning;
    health = errors > 0 ? io::counted(errors, "error") : io::counted(warnings, "warning");
    health += unchecked ? ". " + pending : "";
    sign = iconOf(severity);
    color = colorOf(severity);
  } else {
    health = unchecked ? pending : "No problems";
  }
  const float width = sizeOfText(health, Font::Small).x + px(36);
  ImGui::SetCursorScreenPos({bar.max.x - width, bar.min.y});
  if (ImGui::InvisibleButton("health", {width, bar.height()})) {
    runCommand(shell, "problems");
  }
  drawIcon(sign, {bar.max.x - width + px(10), bar.centre().y}, px(14), color);
  drawTextRight(bar, 14, health, ink::muted, Font::Small);

  const bool noticed = !shell.notice.empty();
  drawTextLeft(
      bar, 14,
      fitted(noticed ? shell.notice : shell.advice, bar.width() - width - px(30), Font::Small),
      noticed ? shell.noticeColor : ink::muted, Font::Small);
}

}  // namespace

void drawWindow(const char* name, const Bounds& bounds, ImVec2 padding, const Action& draw) {
  ImGui::SetNextWindowPos(bounds.min);
  ImGui::SetNextWindowSize(bounds.size());
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  const bool visible = ImGui::Begin(name, nullptr, fixedWindow);
  ImGui::PopStyleVar();
  if (visible) {
    draw();
  }
  ImGui::End();
}

void drawClearWindow(const char* name, const Bounds& bounds, ImVec2 padding, const Action& draw) {
  ImGui::SetNextWindowBgAlpha(0);
  drawWindow(name, bounds, padding, draw);
}

Desk layOutDesk(Settings& settings, const std::function<float(float)>& dockHeightFor) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float seam = px(6);
  const Bounds all{{seam, px(38)}, screen - ImVec2{seam, px(26)}};
  const auto within = [](float length, float least, float most) {
    return std::max(px(least), std::min(px(length), std::floor(most)));
  };
  const float right = within(settings.rightWidth, 280, all.width() - px(170 + 570));
  const float left = within(settings.leftWidth, 160, all.width() - right - px(580));
  const float autoDock = dockHeightFor((all.width() - right) / uiScale());
  const float dock = settings.dockOpen
                         ? within(settings.dockHeight > 0 ? settings.dockHeight : autoDock, 180,
                                  all.height() - px(300))
                         : px(40);

  const Bounds side{{all.max.x - right, all.min.y}, all.max};
  const Bounds bottom{{all.min.x, all.max.y - dock}, {side.min.x - seam, all.max.y}};
  const Bounds list{all.min, {all.min.x + left, bottom.min.y - seam}};
  const Bounds stage{{list.max.x + seam, all.min.y}, {bottom.max.x, list.max.y}};

  ImGui::SetNextWindowPos({});
  ImGui::SetNextWindowSize(screen);
  ImGui::Begin(
      "desk", nullptr,
      fixedWindow | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
  fill(stage, ink::panel, px(8));
  splitter("left", {{list.max.x, list.min.y}, {stage.min.x, list.max.y}}, {1, 0}, left,
           settings.leftWidth);
  splitter("right", {{stage.max.x, side.min.y}, {side.min.x, side.max.y}}, {-1, 0}, right,
           settings.rightWidth);
  if (settings.dockOpen) {
    splitter("dock", {{all.min.x, list.max.y}, {bottom.max.x, bottom.min.y}}, {0, -1}, dock,
             settings.dockHeight);
  }
  ImGui::End();
  return {list, stage, side, bottom, {{0, all.max.y}, screen}};
}

void drawStage(const Bounds& stage, const Action& canvas, const Action& toolbar,
               const Action& timeline) {
  const Bounds middle{stage.min + px(0, 40), stage.max - px(0, 72)};
  drawClearWindow("canvas", middle, {}, canvas);
  drawClearWindow("toolbar", {stage.min, {stage.max.x, middle.min.y}}, px(8, 6), toolbar);
  drawClearWindow("timeline", {{stage.min.x, middle.max.y}, stage.max}, px(8, 6), timeline);
}

void drawFoldButton(Shell& shell) {
  if (iconButton(shell.settings.dockOpen ? icon::down : icon::up,
                 "Fold or unfold this panel  (Ctrl+J)")) {
    runCommand(shell, "dock");
  }
}

void drawStatusBar(Shell& shell, const Bounds& bar, const Health& health) {
  drawClearWindow("status", bar, {}, [&] { drawHealthAndAdvice(shell, health); });
}

}  // namespace rexbox::editor
