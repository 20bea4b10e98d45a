#pragma once

#include <map>
#include <optional>
#include <string>

#include "editor/ui/widgets/geometry.hpp"

namespace rexbox::editor {

/// Text to edit, with numbered lines. It fills what is left of the window.
class TextArea {
 public:
  /// `marks` colours lines, which count from 1. True when the text changed.
  bool draw(const char* id, std::string& text, const std::map<int, ImU32>& marks);
  /// Takes the keyboard, with the cursor there. Both count from 1, and columns count characters.
  void goTo(int line, int column);

 private:
  static int follow(ImGuiInputTextCallbackData* data);

  std::optional<std::pair<int, int>> wanted_;
  /// In bytes.
  int cursor_ = 0;
  /// Whether the cursor has moved since it was last scrolled to.
  bool moved_ = false;
};

}  // namespace rexbox::editor
