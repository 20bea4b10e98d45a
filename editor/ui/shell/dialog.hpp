#pragma once

#include <functional>
#include <string>
#include <vector>

#include "editor/ui/widgets/widgets.hpp"

namespace rexbox::editor {

class Shell;
using Action = std::function<void()>;

/// A button of a dialog.
struct Choice {
  std::string label;
  Action action;
};

/// A modal window. The app shows the newest that is open.
class Dialog : io::NonCopyable {
 public:
  Dialog(Shell& owner, std::string title, float width)
      : shell(owner), title_(std::move(title)), width_(width) {}
  virtual ~Dialog() = default;

  void show();
  void close() { closed_ = true; }
  bool closed() const { return closed_; }
  const std::string& title() const { return title_; }
  /// Takes in work from other threads. False if there was none.
  virtual bool deliver() { return false; }
  /// Whether work from other threads is still to come.
  virtual bool busy() const { return false; }
  virtual bool animated() const { return busy(); }
  /// Whether keys should wait while it is busy, so that typing ahead reaches what comes of it.
  virtual bool holdsKeys() const { return busy(); }
  /// Work that ends at once should not make a dialog flash, so one may start out of sight.
  virtual bool visible() const { return true; }
  /// Whether closing the window would lose something that was typed here.
  virtual bool holdsWork() const { return false; }
  /// Escape was pressed.
  virtual void dismiss() { close(); }

 protected:
  virtual void draw() = 0;
  /// Puts the cursor in the next field when the dialog opens.
  void focusFirst() const;
  void refocus() { age_ = 0; }
  /// Draws buttons at the right end of the line, and runs the action of one that is pressed. The
  /// last is the default, which Enter presses.
  void buttons(const std::vector<Choice>& choices, bool defaultEnabled = true) const;
  /// Closes the dialog, and runs the action after the frame.
  void closeThen(Action action);
  /// A button that closes the dialog, and then runs `then` if there is one.
  Choice closing(std::string label, Action then = {});
  /// Draws an error, unless it is empty.
  static void showProblem(const std::string& problem);

  Shell& shell;
  /// Whether it sits over the side panel and leaves the canvas undimmed.
  bool besideCanvas = false;
  /// Whether Enter in a field also presses the default button.
  bool enterSubmits = true;

 private:
  std::string title_;
  float width_;
  int age_ = 0;
  bool closed_ = false;
};

/// Escape closes it without any action. The last choice is the default.
void ask(Shell& shell, std::string title, std::string text, std::vector<Choice> choices);
void tell(Shell& shell, std::string title, std::string text);

void showShortcutSheet(Shell& shell);
void showPalette(Shell& shell);

}  // namespace rexbox::editor
