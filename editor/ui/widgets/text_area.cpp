#include "editor/ui/widgets/text_area.hpp"

#include <imgui_stdlib.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "editor/ui/widgets/focus.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace rexbox::editor {

void TextArea::goTo(int line, int column) {
  wanted_ = {line, column};
}

int TextArea::follow(ImGuiInputTextCallbackData* data) {
  TextArea& area = *static_cast<TextArea*>(data->UserData);
  if (const auto wanted = std::exchange(area.wanted_, std::nullopt)) {
    std::string_view rest(data->Buf, data->BufTextLen);
    for (int line = 1; line < wanted->first && rest.find('\n') != rest.npos; ++line) {
      rest.remove_prefix(rest.find('\n') + 1);
    }
    for (int column = 1; column < wanted->second && !rest.empty() && rest.front() != '\n';
         ++column) {
      io::takeCharacter(rest);
    }
    data->SelectionStart = data->SelectionEnd = data->CursorPos =
        static_cast<int>(rest.data() - data->Buf);
    area.moved_ = true;
  }
  area.moved_ = area.moved_ || area.cursor_ != data->CursorPos;
  area.cursor_ = data->CursorPos;
  return 0;
}

bool TextArea::draw(const char* id, std::string& text, const std::map<int, ImU32>& marks) {
  requireGlyphs(text);
  fill(Bounds::at(ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail()), ink::well, px(6));
  // The field is as tall as its text, so that the numbers scroll with it.
  ImGui::BeginChild(id);
  const float row = ImGui::GetFontSize();
  const ImVec2 top = ImGui::GetCursorScreenPos() + ImVec2{0, ImGui::GetStyle().FramePadding.y};
  const auto lines = static_cast<int>(std::ranges::count(text, '\n')) + 1;
  const auto first = static_cast<int>(ImGui::GetScrollY() / row);
  const int last = std::min(lines, first + 2 + static_cast<int>(ImGui::GetWindowHeight() / row));
  for (int line = std::max(first, 1); line <= last; ++line) {
    const Bounds bounds =
        Bounds::at(top + ImVec2{0, real(line - 1) * row}, {ImGui::GetWindowWidth(), row});
    const auto mark = marks.find(line);
    if (mark != marks.end()) {
      fill(bounds, faded(mark->second, 0.18F));
    }
    drawText({top.x + px(40), bounds.centre().y}, {1, 0.5F}, std::to_string(line),
             mark != marks.end() ? mark->second : ink::faint, Font::Small);
  }
  ImGui::SetCursorPosX(px(44));
  if (wanted_ || wantsTyping("##text")) {
    ImGui::SetKeyboardFocusHere();
  }
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
  const bool changed = ImGui::InputTextMultiline(
      "##text", &text, {-1, std::max(real(lines + 3) * row, ImGui::GetWindowHeight())},
      ImGuiInputTextFlags_CallbackAlways, follow, this);
  ImGui::PopStyleColor();
  takeFocus("##text", Control::Field);
  if (std::exchange(moved_, false) && !ImGui::IsAnyMouseDown()) {
    const auto line = std::count(
        text.begin(), text.begin() + std::min<std::ptrdiff_t>(cursor_, std::ssize(text)), '\n');
    scrollToShow(real(line - 2) * row, 6 * row);
  }
  ImGui::EndChild();
  return changed;
}

}  // namespace rexbox::editor
