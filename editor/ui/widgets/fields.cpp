#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <numeric>

#include "editor/ui/widgets/focus.hpp"
#include "editor/ui/widgets/widgets.hpp"

// The widgets that hold a value.
namespace rexbox::editor {
namespace {

/// Lets the keyboard go through the choices of the last item.
void stepChoice(const char* id, int& chosen, std::size_t choices) {
  const auto count = static_cast<int>(choices);
  const FocusKeys keys = takeFocus(id, Control::Stepper);
  if (count > 0 && keys.step < 0) {
    chosen = (std::max(chosen, 0) + count - 1) % count;
  } else if (count > 0 && (keys.pressed || keys.step > 0)) {
    chosen = std::max(chosen + 1, 0) % count;
  }
}

void beginField(const char* id) {
  if (wantsTyping(id)) {
    ImGui::SetKeyboardFocusHere();
  }
}

}  // namespace

bool toggleSwitch(const std::string& text, bool& value) {
  const bool clicked =
      ImGui::InvisibleButton(text.c_str(), {sizeOfText(text).x + px(34), ImGui::GetFrameHeight()});
  const bool pressed = takeFocus(text.c_str(), Control::Button).pressed || clicked;
  if (pressed) {
    value = !value;
  }
  const Bounds bounds = Bounds::ofItem();
  const Bounds track = Bounds::at({bounds.min.x, bounds.centre().y - px(7)}, px(26, 14));
  fill(track, value ? ink::accent : ink::hover, px(7));
  drawDot(track.min + px(value ? 19 : 7, 7), px(5), value ? ink::white : ink::muted);
  drawText({track.max.x + px(7), bounds.centre().y}, {0, 0.5F}, text,
           value || ImGui::IsItemHovered() ? ink::text : ink::muted);
  return pressed;
}

bool segmented(const char* id, const std::vector<std::string>& choices, int& chosen, float width) {
  const float natural = std::accumulate(
      choices.begin(), choices.end(), 0.0F,
      [](float sum, const std::string& choice) { return sum + buttonWidth(choice); });
  const float spare = width > 0 ? (width - natural) / real(choices.size()) : 0;
  const float height = ImGui::GetFrameHeight();
  const int before = chosen;
  fill(Bounds::at(ImGui::GetCursorScreenPos(), {width > 0 ? width : natural, height}), ink::well,
       px(6));
  ImGui::PushID(id);
  ImGui::BeginGroup();
  for (int index = 0; index < std::ssize(choices); ++index) {
    if (index > 0) {
      ImGui::SameLine(0, 0);
    }
    const std::string& choice = choices[index];
    const ImVec2 size{std::max(1.0F, buttonWidth(choice) + spare), height};
    if (ImGui::InvisibleButton(choice.c_str(), size)) {
      chosen = index;
    }
    if (index == before) {
      fill(Bounds::ofItem().grown(-px(2)), ink::hover, px(5));
    }
    drawText(Bounds::ofItem().centre(), {0.5F, 0.5F}, choice,
             index == before || ImGui::IsItemHovered() ? ink::text : ink::muted);
  }
  ImGui::EndGroup();
  ImGui::PopID();
  stepChoice(id, chosen, choices.size());
  return chosen != before;
}

bool tabs(const char* id, const std::vector<std::string>& titles, int& chosen) {
  const int before = chosen;
  ImGui::PushID(id);
  ImGui::BeginGroup();
  for (int index = 0; index < std::ssize(titles); ++index) {
    if (index > 0) {
      ImGui::SameLine(0, px(16));
    }
    const ImVec2 size{sizeOfText(titles[index], Font::Strong).x + px(4), ImGui::GetFrameHeight()};
    ImGui::PushID(index);
    if (ImGui::InvisibleButton("tab", size)) {
      chosen = index;
    }
    ImGui::PopID();
    const Bounds bounds = Bounds::ofItem();
    drawText(bounds.centre() - px(0, 1), {0.5F, 0.5F}, titles[index],
             index == before || ImGui::IsItemHovered() ? ink::text : ink::muted,
             index == before ? Font::Strong : Font::Body);
    if (index == before) {
      fill({{bounds.min.x, bounds.max.y - px(2)}, bounds.max}, ink::accent, px(1));
    }
  }
  ImGui::EndGroup();
  ImGui::PopID();
  stepChoice(id, chosen, titles.size());
  return chosen != before;
}

bool dropdown(const char* id, const std::vector<std::string>& choices, int& chosen) {
  const int before = chosen;
  const Bounds bounds =
      Bounds::at(ImGui::GetCursorScreenPos(), {ImGui::CalcItemWidth(), ImGui::GetFrameHeight()});
  if (ImGui::BeginCombo(id, "", ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge)) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(8, 10));
    for (int index = 0; index < std::ssize(choices); ++index) {
      ImGui::PushID(index);
      requireGlyphs(choices[index]);
      if (ImGui::Selectable(choices[index].c_str(), index == before)) {
        chosen = index;
      }
      ImGui::PopID();
    }
    ImGui::PopStyleVar();
    ImGui::EndCombo();
  } else {
    stepChoice(id, chosen, choices.size());
  }
  if (before >= 0 && before < std::ssize(choices)) {
    drawTextLeft(bounds, 9, fitted(choices[before], bounds.width() - px(30)), ink::text);
  }
  drawIcon(icon::down, {bounds.max.x - px(13), bounds.centre().y}, px(12), ink::muted);
  return chosen != before;
}

bool numberField(const char* id, double& value, const NumberStyle& style) {
  double edited = value;
  beginField(id);
  ImGui::DragScalar(
      id, ImGuiDataType_Double, &edited, style.step, &style.minimum, &style.maximum,
      style.whole ? "%.0f" : "%.6g",
      ImGuiSliderFlags_AlwaysClamp | (style.whole ? 0 : ImGuiSliderFlags_NoRoundToFormat));
  takeFocus(id, Control::Field);
  const bool typing = ImGui::IsItemActive() && !ImGui::IsMouseDragging(0, 1);
  const Bounds bounds = Bounds::ofItem();
  if (!typing) {
    drawTextLeft(bounds, 7, style.prefix, ink::faint, Font::Small);
  }
  drawTextRight(bounds, 7, style.unit, ink::faint, Font::Small);
  if (edited == value || !std::isfinite(edited)) {
    return false;
  }
  if (style.whole) {
    edited = std::round(edited);
  } else if (!typing && ImGui::IsItemActive()) {
    // A drag lands on tidy decimals, as they will be written to the file.
    const double perUnit = std::pow(10.0, std::ceil(-std::log10(double{style.step}) - 1e-6));
    edited = std::round(edited * perUnit) / perUnit;
  }
  value = std::clamp(edited, style.minimum, style.maximum) + 0.0;  // Adding 0 turns -0 into 0.
  return true;
}

bool numberField(const char* id, int& value, const NumberStyle& style) {
  double number = value;
  const bool changed = numberField(id, number, style);
  value = static_cast<int>(number);
  return changed;
}

const char* rectFields(Rect& rect, int minimum, int maximum) {
  const float width = std::floor((ImGui::GetContentRegionAvail().x - px(12)) / 4);
  const char* changed = nullptr;
  const auto number = [&](const char* prefix, const char* name, int& value, int min) {
    ImGui::SetNextItemWidth(width);
    const NumberStyle style{.minimum = static_cast<double>(min),
                            .maximum = static_cast<double>(maximum),
                            .prefix = prefix};
    if (numberField((std::string("##") + name).c_str(), value, style)) {
      changed = name;
    }
    tooltip(std::string("Its ") + name + ", in pixels. Drag, or click to type.");
  };
  number("X", "x", rect.x, minimum);
  ImGui::SameLine(0, px(4));
  number("Y", "y", rect.y, minimum);
  ImGui::SameLine(0, px(4));
  number("W", "width", rect.width, 1);
  ImGui::SameLine(0, px(4));
  number("H", "height", rect.height, 1);
  return changed;
}

bool textField(const char* id, std::string& text, const char* placeholder) {
  requireGlyphs(text);
  beginField(id);
  const bool changed =
      ImGui::InputTextWithHint(id, placeholder, &text, ImGuiInputTextFlags_AutoSelectAll);
  takeFocus(id, Control::Field);
  if (ImGui::IsItemActive()) {
    roundOutline(Bounds::ofItem(), ink::accent, px(6));
  }
  return changed;
}

bool slider(const char* id, float& share, float width, int steps) {
  ImGui::InvisibleButton(id, {std::max(width, px(24)), ImGui::GetFrameHeight()});
  const Bounds bounds = Bounds::ofItem();
  const Bounds track{{bounds.min.x + px(7), bounds.centre().y - px(2)},
                     {bounds.max.x - px(7), bounds.centre().y + px(2)}};
  const float before = share;
  if (const int step = takeFocus(id, Control::Stepper).step; step != 0) {
    share = std::clamp(share + (real(step) / real(steps)), 0.0F, 1.0F);
  } else if (ImGui::IsItemActive()) {
    share = std::clamp((ImGui::GetMousePos().x - track.min.x) / track.width(), 0.0F, 1.0F);
  }
  const float knob = track.min.x + (track.width() * std::clamp(before, 0.0F, 1.0F));
  fill(track, ink::hover, px(2));
  fill({track.min, {knob, track.max.y}}, ink::accent, px(2));
  drawDot({knob, track.centre().y}, px(7), ImGui::IsItemHovered() ? ink::white : ink::text);
  return share != before;
}

bool colorField(const char* id, io::Color& color) {
  const float width = ImGui::CalcItemWidth();
  const io::Color before = color;
  std::array levels{real(color.r) / 255, real(color.g) / 255, real(color.b) / 255};
  ImGui::PushID(id);
  ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 1);
  if (ImGui::ColorEdit3("##swatch", levels.data(),
                        ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoLabel |
                            ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_NoDragDrop |
                            ImGuiColorEditFlags_NoTooltip)) {
    const auto level = [&](std::size_t at) {
      return static_cast<std::uint8_t>(std::lround(std::clamp(levels[at], 0.0F, 1.0F) * 255));
    };
    color = {level(0), level(1), level(2), 255};
  }
  ImGui::PopStyleVar();
  ImGui::SameLine(0, px(4));
  ImGui::SetNextItemWidth(width - ImGui::GetFrameHeight() - px(4));
  if (std::string hex = io::hexOf(color); textField("##hex", hex)) {
    color = io::parseColor(hex).value_or(color);
  }
  ImGui::PopID();
  return color != before;
}

}  // namespace rexbox::editor
