#include "editor/ui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "editor/ui/widgets/focus.hpp"
#include "platform/page.hpp"

// Text, layout and buttons. The controls that hold a value are in fields.cpp.

namespace rexbox::editor {
namespace {

std::string_view shownPart(const std::string& text) {
  return std::string_view(text).substr(0, text.find("##"));
}

ImU32 plateOf(ButtonLook look, bool hovered) {
  switch (look) {
    case ButtonLook::Primary:
      return hovered ? rgb(0x8373FF) : ink::accent;
    case ButtonLook::On:
      return ink::selected;
    case ButtonLook::Quiet:
      return hovered ? ink::raised : 0;
    case ButtonLook::Normal:
      break;
  }
  return hovered ? ink::hover : ink::raised;
}

ImU32 textColorOf(ButtonLook look, bool hovered) {
  if (look == ButtonLook::On) {
    return ink::accentLight;
  }
  return look == ButtonLook::Quiet && !hovered ? ink::muted : ink::text;
}

void showTip(const std::string& text) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(10, 7));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(px(340));
  label(text);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
  ImGui::PopStyleVar(2);
}

/// Small text, broken between words.
std::vector<std::string> linesOf(const std::string& text, float width) {
  std::vector<std::string> lines;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    if (lines.empty() || sizeOfText(lines.back() + " " + word, Font::Small).x > width) {
      lines.push_back(word);
    } else {
      lines.back() += " " + word;
    }
  }
  return lines;
}

}  // namespace

void tooltip(const std::string& text) {
  static ImVec2 restingAt;
  static double since = 0;
  const Bounds item = Bounds::ofItem();
  // An icon has no label, so its tip shows at once when it has the keyboard focus.
  if (hasFocusRing(item) && item.width() < 2 * item.height()) {
    ImGui::SetNextWindowPos(
        {std::min(item.min.x, ImGui::GetIO().DisplaySize.x - px(360)), item.max.y + px(6)});
    showTip(text);
    return;
  }
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) {
    return;
  }
  const ImVec2 pointer = ImGui::GetMousePos();
  if (pointer.x != restingAt.x || pointer.y != restingAt.y) {
    restingAt = pointer;
    since = ImGui::GetTime();
  }
  // A click means that the user has understood, so the tip stays away until the pointer moves.
  if (ImGui::IsAnyMouseDown()) {
    since = HUGE_VAL;
  }
  if (!text.empty() && ImGui::GetTime() - since >= tooltipDelay) {
    showTip(text);
  }
}

void label(const std::string& text, ImU32 color, Font font) {
  const UseFont use(font);
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  requireGlyphs(text);
  ImGui::TextUnformatted(text.c_str());
  ImGui::PopStyleColor();
}

void inlineLabel(const std::string& text, ImU32 color, Font font) {
  ImGui::AlignTextToFramePadding();
  label(text, color, font);
}

void labelAtRight(const std::string& text, ImU32 color, Font font) {
  alignRight(sizeOfText(text, font).x);
  label(text, color, font);
}

void paragraph(const std::string& text, ImU32 color, Font font) {
  ImGui::PushTextWrapPos(0);
  label(platform::forUser(text), color, font);
  ImGui::PopTextWrapPos();
}

void hint(const std::string& text) {
  paragraph(text, ink::muted, Font::Small);
}

void gap(float height) {
  ImGui::Dummy({0, px(height)});
}

void section(const std::string& title) {
  gap(2);
  const ImVec2 at = ImGui::GetCursorScreenPos();
  fill(Bounds::at(at, {ImGui::GetContentRegionAvail().x, 1}), ink::line);
  gap(2);
  inlineLabel(title, ink::text, Font::Strong);
}

void panelTitle(const std::string& title) {
  inlineLabel(fitted(title, ImGui::GetContentRegionAvail().x, Font::Strong), ink::text,
              Font::Strong);
  gap(0);
}

float halfWidth() {
  return std::floor((ImGui::GetContentRegionAvail().x - px(8)) / 2);
}

void alignRight(float width) {
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                       std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
}

void formRow(const std::string& title, float column) {
  const float left = ImGui::GetCursorPosX();
  inlineLabel(title, ink::muted);
  ImGui::SameLine();
  ImGui::SetCursorPosX(left + px(column));
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
}

void beginRow(const std::string& title, ImU32 color) {
  const float control = px(132);
  inlineLabel(title, color);
  alignRight(control);
  ImGui::SetNextItemWidth(control);
}

void endRow(const std::string& explanation) {
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(3));
  hint(explanation);
  gap(0);
}

void emptyState(Icon icon, const std::string& title, const std::string& text) {
  const Bounds room = Bounds::at(ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail());
  const ImVec2 centre = room.centre() - px(0, icon != nullptr ? 0 : 10);
  if (icon != nullptr) {
    drawIcon(icon, centre - px(0, 30), px(26), ink::faint);
  }
  drawText(centre, {0.5F, 0.5F}, title, ink::text, Font::Strong);
  ImVec2 at = centre + px(0, 14);
  for (const std::string& line : linesOf(text, std::min(room.size().x - px(32), px(640)))) {
    drawText(at, {0.5F, 0}, line, ink::muted, Font::Small);
    at.y += sizeOfText(line, Font::Small).y + px(2);
  }
  ImGui::Dummy(room.size());
}

float buttonWidth(const std::string& text, bool hasIcon) {
  const std::string_view shown = shownPart(text);
  if (shown.empty()) {
    return ImGui::GetFrameHeight();
  }
  return std::ceil(sizeOfText(shown).x) + px(hasIcon ? 42 : 24);
}

bool button(const std::string& text, const ButtonStyle& style) {
  const float natural = buttonWidth(text, style.icon != nullptr);
  const bool pressed = ImGui::InvisibleButton(
      text.c_str(), {style.width > 0 ? style.width : natural, ImGui::GetFrameHeight()});
  const Bounds bounds = Bounds::ofItem();
  const bool hovered = style.enabled && ImGui::IsItemHovered();
  const ButtonLook look =
      !style.enabled && style.look == ButtonLook::Primary ? ButtonLook::Normal : style.look;
  fill(bounds, plateOf(look, hovered), px(6));
  const ImU32 color = style.enabled ? textColorOf(look, hovered) : faded(ink::faint, 0.7F);
  const std::string_view shown = shownPart(text);
  const float left = bounds.centre().x - (natural / 2);
  if (style.icon != nullptr) {
    drawIcon(style.icon, {shown.empty() ? bounds.centre().x : left + px(17), bounds.centre().y},
             px(style.iconColor != 0 ? 13 : 16), style.iconColor != 0 ? style.iconColor : color);
  }
  drawText({left + px(style.icon != nullptr ? 30 : 12), bounds.centre().y}, {0, 0.5F}, shown,
           color);
  return style.enabled && (takeFocus(text.c_str(), Control::Button).pressed || pressed);
}

bool iconButton(Icon icon, const std::string& tip, bool on, bool enabled) {
  const bool pressed =
      button("##" + tip,
             {.icon = icon, .look = on ? ButtonLook::On : ButtonLook::Quiet, .enabled = enabled});
  tooltip(tip);
  return pressed;
}

bool menuItem(const std::string& id, const std::string& title, bool checked, bool enabled,
              const std::string& shortcut) {
  const bool clicked = ImGui::MenuItem(title.c_str(), shortcut.c_str(), checked, enabled);
  const bool chosen = enabled && (takeFocus(id.c_str(), Control::Button).pressed || clicked);
  if (chosen) {
    ImGui::CloseCurrentPopup();
  }
  return chosen;
}

bool listRow(const char* id, bool selected, float height, float width) {
  const float across = width > 0 ? width : std::max(1.0F, ImGui::GetContentRegionAvail().x);
  const bool pressed = ImGui::InvisibleButton(id, {across, height});
  if (selected || ImGui::IsItemHovered()) {
    fill(Bounds::ofItem(), selected ? ink::selected : ink::raised, px(6));
  }
  return takeFocus(id, Control::Button).pressed || pressed;
}

void listHeading(const char* title, float height) {
  ImGui::Dummy({1, height});
  drawText(ImGui::GetItemRectMin() + ImVec2{px(6), height - px(5)}, {0, 1}, title, ink::faint,
           Font::Small);
}

void forEachRow(std::size_t count, float height, const std::function<void(int)>& drawRow) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count), height);
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      ImGui::PushID(index);
      drawRow(index);
      ImGui::PopID();
    }
  }
  ImGui::PopStyleVar();
}

void scrollToShow(float top, float height) {
  ImGui::SetScrollY(
      std::min(top, std::max(ImGui::GetScrollY(), top + height - ImGui::GetWindowHeight())));
}

void followRow(int selected, float height) {
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  if (selected >= 0 && selected != storage.GetInt(ImGui::GetID("followed"), -1)) {
    scrollToShow(real(selected) * height, height);
  }
  storage.SetInt(ImGui::GetID("followed"), selected);
}

std::optional<int> dragToReorder(const char* kind, int index) {
  if (ImGui::BeginDragDropSource()) {
    ImGui::SetDragDropPayload(kind, &index, sizeof index);
    label(fmt::format("Move {} {}", kind, index + 1));
    ImGui::EndDragDropSource();
  }
  std::optional<int> dropped;
  if (ImGui::BeginDragDropTarget()) {
    if (const ImGuiPayload* payload =
            ImGui::AcceptDragDropPayload(kind, ImGuiDragDropFlags_AcceptPeekOnly)) {
      roundOutline(Bounds::ofItem(), ink::white, px(6), px(2));
      if (payload->IsDelivery()) {
        dropped = *static_cast<const int*>(payload->Data);
      }
    }
    ImGui::EndDragDropTarget();
  }
  return dropped;
}

ImU32 colorOf(json::Severity severity) {
  return severity == json::Severity::Error ? ink::error : ink::warning;
}

Icon iconOf(json::Severity severity) {
  return severity == json::Severity::Error ? icon::error : icon::warning;
}

}  // namespace rexbox::editor
