#include "editor/ui/shell/shell.hpp"

#include "platform/page.hpp"

namespace rexbox::editor {

void Shell::later(Action action) {
  if (action) {
    actions_.push_back(std::move(action));
  }
}

void Shell::notify(const std::string& message, ImU32 color) {
  constexpr double noticeSeconds = 6;
  notice = platform::forUser(message);
  noticeColor = color;
  noticeUntil_ = now + noticeSeconds;
}

bool Shell::attempt(const std::function<void()>& task) {
  if (const auto done = io::guarded(task); !done) {
    notify("That could not be done: " + done.error().message + ". Your edits are still here.",
           ink::error);
    return false;
  }
  return true;
}

}  // namespace rexbox::editor
