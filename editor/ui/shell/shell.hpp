#pragma once

#include <set>

#include "editor/core/box_edits.hpp"
#include "editor/core/files/settings.hpp"
#include "editor/ui/shell/commands.hpp"
#include "editor/ui/shell/dialog.hpp"
#include "editor/ui/widgets/graphics.hpp"
#include "editor/ui/widgets/theme.hpp"

namespace rexbox::editor {

/// What every panel and dialog may use, whatever is being edited.
class Shell {
 public:
  Shell(Graphics& drawing, std::function<void()> wake)
      : graphics(drawing), wakeUp(std::move(wake)) {}

  /// Runs after the frame, when it is safe to close the document or a dialog.
  void later(Action action);
  template <class Kind, class... Arguments>
  void open(Arguments&&... arguments) {
    dialogs_.push_back(std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
  }
  /// The dialog on show, or null.
  Dialog* dialog() const { return dialogs_.empty() ? nullptr : dialogs_.back().get(); }
  /// Runs something that may exhaust memory. If it does, says so and returns false.
  bool attempt(const std::function<void()>& task);
  /// A line in the status bar, for a few seconds.
  void notify(const std::string& message, ImU32 color = ink::good);

  /// Whether this frame's event is the press of a key.
  bool pressed(int key) const { return pressedKey_ == key; }
  bool held(int key) const { return heldKeys_.contains(key); }
  /// Whether a text field had the keyboard when the frame began.
  bool typing() const { return typing_; }

  Graphics& graphics;
  const std::function<void()> wakeUp;
  Settings settings = loadSettings();
  std::vector<Menu> menus;
  Clipboard clipboard;
  /// Waits for the browser's file picker.
  std::function<void(const std::vector<io::Path>&)> onPicked;
  /// The folder of the open document, if there is one.
  io::Path folder;
  double now = 0;
  /// The status bar's message, its colour, and the advice that it shows otherwise.
  std::string notice;
  ImU32 noticeColor = 0;
  std::string advice;

 protected:
  std::vector<std::unique_ptr<Dialog>> dialogs_;
  std::vector<Action> actions_;
  std::set<int> heldKeys_;
  int pressedKey_ = 0;
  bool typing_ = false;
  double noticeUntil_ = 0;
};

}  // namespace rexbox::editor
