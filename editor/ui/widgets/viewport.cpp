#include "editor/ui/widgets/viewport.hpp"

#include <algorithm>
#include <array>

namespace rexbox::editor {

Viewport Viewport::framing(const Rect& subject, const Bounds& room, float maxZoom, bool whole) {
  const float fit = std::min(room.width() / real(std::max(subject.width, 1)),
                             room.height() / real(std::max(subject.height, 1)));
  const float zoom = std::clamp(whole && fit >= 1 ? std::floor(fit) : fit, 1e-4F, maxZoom);
  const Point middle = positionOf(subject, {});
  return {rounded(room.centre() - ImVec2{middle.x, middle.y} * zoom), zoom};
}

void Camera::surface(ImVec2 size, bool leftPans) {
  ImGui::InvisibleButton("surface", {std::max(size.x, 1.0F), std::max(size.y, 1.0F)},
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                             ImGuiButtonFlags_MouseButtonMiddle);
  const Bounds bounds = Bounds::ofItem();
  if (bounds.width() != bounds_.width() || bounds.height() != bounds_.height()) {
    framed_ = framed_ && touched_;
  }
  view_.origin = view_.origin + rounded(bounds.centre()) - rounded(bounds_.centre());
  bounds_ = bounds;

  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemActivated()) {
    panning_ = leftPans || !ImGui::IsMouseDown(ImGuiMouseButton_Left);
  }
  panning_ = panning_ && ImGui::IsItemActive();
  if (panning_ && ImGui::IsAnyMouseDown()) {
    view_.origin = view_.origin + io.MouseDelta;
    touched_ = touched_ || io.MouseDelta.x != 0 || io.MouseDelta.y != 0;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  }
  if (ImGui::IsItemHovered()) {
    // A touchpad sends fractions of a notch.
    wheel_ += io.MouseWheel;
    const auto steps = static_cast<int>(wheel_);
    wheel_ -= real(steps);
    zoomBy(steps, io.MousePos);
  }
}

void Camera::follow(const Rect& subject, ImVec2 margin, bool whole) {
  if (!framed_) {
    const ImVec2 inset{std::min(margin.x, bounds_.width() / 4),
                       std::min(margin.y, bounds_.height() / 4)};
    view_ = Viewport::framing(subject, {bounds_.min + inset, bounds_.max - inset}, 64, whole);
    framed_ = true;
    touched_ = false;
  }
}

void Camera::zoomBy(int steps, ImVec2 around) {
  static constexpr std::array<float, 20> levels{
      0.01F, 0.05F, 0.125F, 0.25F, 0.5F, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 48, 64};
  if (steps == 0) {
    return;
  }
  // The zoom may lie between two levels, so steps count from the level behind it.
  const auto atOrBelow = std::ranges::upper_bound(levels, view_.zoom) - levels.begin() - 1;
  const auto atOrAbove = std::ranges::lower_bound(levels, view_.zoom) - levels.begin();
  const auto index = (steps > 0 ? atOrBelow : atOrAbove) + steps;
  const Point fixed = view_.toField(around);
  view_.zoom = levels[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(levels) - 1)];
  view_.origin = rounded(around - ImVec2{fixed.x, fixed.y} * view_.zoom);
  touched_ = true;
}

}  // namespace rexbox::editor
