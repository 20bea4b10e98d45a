#include <GLFW/glfw3.h>

#include <sstream>

#include "base/io/text.hpp"
#include "editor/ui/shell/shell.hpp"

namespace rexbox::editor {
namespace {

struct PaletteEntry {
  const Command* command = nullptr;
  const char* menu = "";
  /// Lower is better.
  std::pair<bool, std::size_t> rank;
};

/// The commands that have every word of the search in their label or their menu's title.
std::vector<PaletteEntry> commandsMatching(const std::vector<Menu>& menus,
                                           const std::string& search) {
  std::vector<PaletteEntry> found;
  for (const Menu& menu : menus) {
    for (const Command& command : menu.commands) {
      const std::string text = io::lowerCase(" " + command.label + " " + menu.title);
      std::istringstream words(io::lowerCase(search));
      std::size_t distance = search.empty() ? 0 : command.label.size();
      bool matches = !command.id.empty() && command.id != "palette";
      for (std::string word; matches && words >> word;) {
        matches = text.find(word) != std::string::npos;
        // The start of a word, and an early one, is the likelier to be meant.
        distance += 100 * std::min(text.find(" " + word), text.size());
      }
      if (matches) {
        found.push_back({&command, menu.title, {!command.enabled(), distance}});
      }
    }
  }
  std::ranges::stable_sort(found, {}, &PaletteEntry::rank);
  return found;
}

class Palette : public Dialog {
 public:
  explicit Palette(Shell& owner) : Dialog(owner, "Find a command", 560) {}

 private:
  void run(const Command& command) {
    if (command.enabled()) {
      close();
      runCommand(shell, command.id);
    }
  }

  void drawEntry(const PaletteEntry& entry, bool selected, float height) {
    if (listRow("row", selected, height)) {
      run(*entry.command);
    }
    const Bounds row = Bounds::ofItem();
    drawTextLeft(row, 10, entry.menu, ink::faint, Font::Small);
    drawTextLeft(row, 76, entry.command->label, entry.command->enabled() ? ink::text : ink::faint);
    drawTextRight(row, 10, shortcutOf(*entry.command), ink::muted, Font::Small);
  }

  void draw() override {
    ImGui::SetNextItemWidth(-1);
    focusFirst();
    if (textField("##search", search_, "Type a few letters")) {
      selected_ = 0;
    }
    const std::vector<PaletteEntry> found = commandsMatching(shell.menus, search_);
    const auto count = static_cast<int>(found.size());
    selected_ += (shell.pressed(GLFW_KEY_DOWN) ? 1 : 0) - (shell.pressed(GLFW_KEY_UP) ? 1 : 0);
    selected_ = count == 0 ? 0 : (selected_ + count) % count;
    const float height = px(30);
    ImGui::BeginChild("commands", {0, 10 * height});
    if (found.empty()) {
      emptyState(icon::search, "No such command", "Try another word.");
    }
    followRow(selected_, height);
    forEachRow(found.size(), height,
               [&](int index) { drawEntry(found[index], index == selected_, height); });
    ImGui::EndChild();
    if (shell.pressed(GLFW_KEY_ENTER)) {
      refocus();
    }
    if (shell.pressed(GLFW_KEY_ENTER) && count > 0) {
      run(*found[selected_].command);
    }
  }

  std::string search_;
  int selected_ = 0;
};

}  // namespace

void showPalette(Shell& shell) {
  shell.open<Palette>(shell);
}

}  // namespace rexbox::editor
