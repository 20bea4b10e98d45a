#include "editor/runner/panels/field_controls.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace rexbox::editor {
namespace {

std::string shortUnit(const std::string& unit) {
  if (unit == "px/tick") {
    return "px/t";
  }
  return unit == "px/tick²" ? "px/t²" : unit;
}

/// The control of a number that may also be "never".
bool optionalNumber(double& value, const NumberStyle& style) {
  if (!std::isfinite(value)) {
    const bool pressed = button("Never", {.width = px(controlWidth)});
    if (pressed) {
      value = style.minimum;
    }
    return pressed;
  }
  ImGui::SetNextItemWidth(px(controlWidth) - ImGui::GetFrameHeight());
  const bool changed = numberField("##value", value, style);
  ImGui::SameLine(0, 0);
  if (iconButton(icon::close, "Never")) {
    value = std::numeric_limits<double>::infinity();
    return true;
  }
  return changed;
}

}  // namespace

bool fieldRow(Inspector& panel, pack::Section section, const std::string& key, Override state,
              const std::function<void()>& control) {
  const pack::FieldInfo info = pack::fieldInfo(section, key);
  const bool overridden = state == Override::Overridden;

  ImGui::PushID(key.c_str());
  ImGui::AlignTextToFramePadding();
  const float room =
      ImGui::GetContentRegionAvail().x - px(controlWidth + 8) - ImGui::GetFrameHeight();
  label(fitted(info.title, room), overridden ? ink::accentLight : ink::text);
  tooltip(fmt::format("{}: “{}” in the files", info.title, key));
  alignRight(px(controlWidth) + ImGui::GetFrameHeight());
  bool reverts = false;
  if (overridden) {
    reverts = iconButton(icon::undo, "This mod changes it. Revert to the parent's value.");
  } else {
    ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
  }
  if (state == Override::Inherited) {
    drawIcon(icon::link, Bounds::ofItem().centre(), px(13), ink::faint);
    tooltip("Inherited from " + packOf(panel.work.shown).parent->name);
  }
  ImGui::SameLine(0, 0);
  if (panel.focusField == key) {
    panel.focusField.clear();
    ImGui::SetScrollHereY();
  }
  const Bounds field =
      Bounds::at(ImGui::GetCursorScreenPos(), {px(controlWidth), ImGui::GetFrameHeight()});
  ImGui::SetNextItemWidth(px(controlWidth));
  control();
  endRow(info.description);
  if (panel.culpritField == key && !panel.background.findings().empty()) {
    roundOutline(field, ink::warning, px(6));
  }
  ImGui::PopID();
  return reverts;
}

NumberStyle styleOf(const pack::FieldInfo& info, bool whole) {
  // A field drags in steps of about a hundredth of its usual value.
  const double usual = std::isfinite(info.fallback) ? std::abs(info.fallback) : 0;
  const double step = std::pow(10.0, std::floor(std::log10(usual > 0 ? usual : 1)) - 1);
  return {info.minimum, info.maximum, whole, whole ? 0.2F : real(step), shortUnit(info.unit)};
}

std::optional<json::Value> numberControl(const pack::FieldInfo& info, const json::Value& present,
                                         bool whole) {
  const NumberStyle style = styleOf(info, whole);
  double value = present.isNull() ? info.fallback : present.number();
  const bool changed = std::isfinite(info.fallback) ? numberField("##value", value, style)
                                                    : optionalNumber(value, style);
  if (!changed) {
    return std::nullopt;
  }
  return std::isfinite(value) ? json::Value(value) : json::Value();
}

std::optional<json::Value> choiceControl(const pack::FieldInfo& info, const json::Value& present) {
  auto chosen =
      static_cast<int>(std::ranges::find(info.choices, present.text()) - info.choices.begin());
  if (!segmented("choice", info.choices, chosen, px(controlWidth))) {
    return std::nullopt;
  }
  return json::Value(info.choices[chosen]);
}

void gapControl(std::vector<int>& gap, float width) {
  if (gap.empty()) {
    if (button("By the formula", {.width = width})) {
      gap = {200, 200};
    }
    return;
  }
  const NumberStyle style{0, sprite::maxCoordinate, true, 0.5F};
  const float each = std::floor((width - ImGui::GetFrameHeight() - px(2)) / 2);
  ImGui::BeginGroup();
  ImGui::SetNextItemWidth(each);
  numberField("##low", gap.front(), style);
  // The other end follows only afterwards, because typing 180 passes through 1.
  if (ImGui::IsItemDeactivatedAfterEdit()) {
    gap.back() = std::max(gap.front(), gap.back());
  }
  ImGui::SameLine(0, px(2));
  ImGui::SetNextItemWidth(each);
  numberField("##high", gap.back(), style);
  if (ImGui::IsItemDeactivatedAfterEdit()) {
    gap.front() = std::min(gap.front(), gap.back());
  }
  ImGui::SameLine(0, 0);
  if (iconButton(icon::close, "Use the formula again")) {
    gap.clear();
  }
  ImGui::EndGroup();
}

}  // namespace rexbox::editor
