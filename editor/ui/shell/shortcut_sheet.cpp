#include "editor/ui/shell/shell.hpp"
#include "editor/ui/widgets/shapes.hpp"

namespace rexbox::editor {
namespace {

/// A line without keys is a heading, or a gap.
struct SheetLine {
  std::string what;
  std::string keys;
};

std::vector<SheetLine> sheetLines(const Shell& shell) {
  std::vector<SheetLine> lines{{"On the canvas", ""},
                               {"Draw a box", "Drag"},
                               {"Select several", "Shift+drag"},
                               {"Add to the selection", "Shift+click"},
                               {"Pick the box beneath", "Alt+click"},
                               {"Drag without snapping", "Ctrl+drag"},
                               {"Nudge by 1", "Arrows"},
                               {"Nudge by 10", "Shift+arrows"},
                               {"Resize by 1", "Ctrl+arrows"},
                               {"Cancel a drag", "Escape"},
                               {"Zoom", "Wheel"},
                               {"Pan", "Right or Space+drag"},
                               {},
                               {"In the panels", ""},
                               {"Next control", "Tab"},
                               {"Next panel", "F6"},
                               {"Press it", "Enter, Space"},
                               {"Back to the canvas", "Escape"}};
  if (findCommand(shell, "play") != nullptr) {
    lines.insert(lines.end(),
                 {{}, {"In the play-test", ""}, {"Jump", "Space, Up"}, {"Duck", "Down"}});
  }
  for (const Menu& menu : shell.menus) {
    lines.push_back({});
    lines.push_back({menu.title, ""});
    for (const Command& command : menu.commands) {
      if (!command.shortcuts.empty()) {
        lines.push_back({command.label, shortcutOf(command)});
      }
    }
    // A menu without shortcuts loses its gap and its heading again.
    if (lines.back().keys.empty()) {
      lines.resize(lines.size() - 2);
    }
  }
  return lines;
}

class ShortcutSheet : public Dialog {
 public:
  explicit ShortcutSheet(Shell& owner) : Dialog(owner, "Shortcuts", 1400) {}

 private:
  void draw() override {
    const int columns = ImGui::GetContentRegionAvail().x > px(1150) ? 5 : 4;
    const int rows = (static_cast<int>(lines_.size()) / columns) + 3;
    const ImVec2 cell{std::floor((ImGui::GetContentRegionAvail().x + px(24)) / real(columns)),
                      px(18)};
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    int place = 0;
    for (const auto& [what, keys] : lines_) {
      // A column neither begins with a gap nor ends with a heading.
      if (what.empty() && (place % rows == 0 || place % rows > rows - 4)) {
        place += (rows - (place % rows)) % rows;
        continue;
      }
      const int column = place / rows;
      const ImVec2 at = corner + ImVec2{cell.x * real(column), cell.y * real((place++ % rows) + 1)};
      if (keys.empty()) {
        drawText(at, {0, 1}, what, ink::accentLight, Font::Strong);
      } else {
        const float room = cell.x - sizeOfText(keys, Font::Small).x - px(32);
        drawText(at, {0, 1}, fitted(what, room, Font::Small), ink::muted, Font::Small);
        drawText({at.x + cell.x - px(24), at.y}, {1, 1}, keys, ink::text, Font::Small);
      }
    }
    ImGui::Dummy({1, cell.y * real(rows)});
    buttons({closing("Close")});
  }

  std::vector<SheetLine> lines_ = sheetLines(shell);
};

}  // namespace

void showShortcutSheet(Shell& shell) {
  shell.open<ShortcutSheet>(shell);
}

}  // namespace rexbox::editor
