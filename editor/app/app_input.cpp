#include <GLFW/glfw3.h>

#include <utility>

// When each event is handled, and which part of the editor gets it.

#include "editor/app/actions.hpp"
#include "editor/core/box_arrangement.hpp"
#include "editor/ui/widgets/focus.hpp"

namespace rexbox::editor {
namespace {

/// A dialog is measured, asks for the focus, gets it, and then reports that it wants text.
constexpr int settlingFrames = 4;

/// The keys that edit what the canvas shows. Unless the view takes them, the arrows move or resize
/// the selected boxes. False for any other key.
bool editOnCanvas(Workbench& bench, const InputEvent& key) {
  const int stride = (key.modifiers & GLFW_MOD_SHIFT) != 0 ? 10 : 1;
  const auto along = [&](int less, int more) {
    return (key.code == more ? stride : 0) - (key.code == less ? stride : 0);
  };
  const int dx = along(GLFW_KEY_LEFT, GLFW_KEY_RIGHT);
  const int dy = along(GLFW_KEY_UP, GLFW_KEY_DOWN);
  Document& document = bench.document;
  // The app commits when the key is let go, so that holding it makes one step.
  if ((dx != 0 || dy != 0) && !key.repeat) {
    document.commit();
  }
  if (bench.editByKey(key, dx, dy)) {
    return true;
  }
  if (dx == 0 && dy == 0) {
    return false;
  }
  if ((key.modifiers & GLFW_MOD_CONTROL) != 0) {
    document.amend("Resize", [&](Draft& draft) { growBoxes(draft, dx, dy); });
  } else {
    document.amend("Nudge", [&](Draft& draft) { moveBoxes(draft, dx, dy); });
  }
  return true;
}

}  // namespace

bool App::mustWait(const InputEvent& event) const {
  using Type = InputEvent::Type;
  if (dialog() == nullptr || dialog()->closed() || !dialog()->holdsKeys()) {
    return false;
  }
  return event.type == Type::Text || event.type == Type::Drop ||
         (event.type == Type::Key && event.code != GLFW_KEY_ESCAPE) ||
         (!dialog()->visible() && (event.type == Type::Button || event.type == Type::Move));
}

void App::catchUp(ImVec2 size, double time) {
  const auto ready = [&] {
    return !finished && !typedAhead_.empty() && !mustWait(typedAhead_.front());
  };
  // What came of the work may be another dialog, which must open before it gets keys.
  if (std::exchange(dialogDelivered_, false) || ready()) {
    takeNow({}, size, time);
  }
  for (; ready(); typedAhead_.pop_front()) {
    takeNow(typedAhead_.front(), size, time);
  }
}

void App::take(const InputEvent& event, ImVec2 size, double time) {
  catchUp(size, time);
  if (event.type == InputEvent::Type::Key && event.code == GLFW_KEY_ESCAPE) {
    // They were meant for what is being cancelled. Without its release, a key would stick.
    std::erase_if(typedAhead_, [](const InputEvent& each) {
      return each.down || each.type == InputEvent::Type::Text || !each.paths.empty();
    });
  }
  if (!mustWait(event)) {
    takeNow(event, size, time);
  } else if (!event.repeat) {
    typedAhead_.push_back(event);
  }
}

void App::takeNow(const InputEvent& event, ImVec2 size, double time) {
  using Type = InputEvent::Type;
  // A shortcut's own letter must not be typed into the field that it opens.
  if (event.type != Type::None && std::exchange(wasShortcut_, false) && event.type == Type::Text) {
    return;
  }
  if (event.repeat && typing_) {
    feedEvent({Type::Key, event.code, event.modifiers});
    frame({}, size, time);
  }
  if (event.type == Type::Button && !event.down) {
    // A target must see what is dragged, and then accept it, before it can be dropped there.
    frame({}, size, time);
    frame({}, size, time);
  }
  frame(event, size, time);
  const bool settled =
      event.type == Type::Move || event.type == Type::Text || event.type == Type::Wheel ||
      (event.type == Type::Key &&
       ((!event.down && event.code != GLFW_KEY_SPACE) || event.code >= GLFW_KEY_LEFT_SHIFT));
  for (int count = 0; !settled && !finished && count < settlingFrames; ++count) {
    frame({}, size, time);
  }
}

void App::handle(const InputEvent& event) {
  using Type = InputEvent::Type;
  pressedKey_ = 0;
  if (event.type != Type::None) {
    lastInput_ = now;
  }
  // A click may lead straight into another field, whose gesture could have the same label.
  if (event.type == Type::Button && event.down && typing_ && bench() != nullptr &&
      dialogs_.empty()) {
    bench()->document.commit();
  }
  menuBar.step = 0;
  if (event.type == Type::Key && event.down && menuBar.open >= 0) {
    if (event.code == GLFW_KEY_RIGHT) {
      menuBar.step = 1;
    } else if (event.code == GLFW_KEY_LEFT) {
      menuBar.step = -1;
    }
  }
  const bool menusTookIt = menuBar.step != 0;
  const bool forPreview = event.type == Type::Key && bench() != nullptr &&
                          bench()->previewPlays() && event.code != GLFW_KEY_ENTER &&
                          event.code != GLFW_KEY_TAB && openPopups() == 0;
  const bool focusTookIt = steerFocus(menusTookIt || forPreview ? InputEvent{} : event, typing_);
  if (event.type == Type::Key) {
    handleKey(event, focusTookIt || menusTookIt);
  } else if (event.type == Type::Picked && onPicked) {
    later(std::bind_front(std::exchange(onPicked, nullptr), event.paths));
  } else if (event.type == Type::Drop && dialogs_.empty()) {
    later([this, paths = event.paths] { takeFiles(*this, paths, true); });
  } else if (event.type == Type::Drop) {
    notify("Close this dialog first, then drop the file again.", ink::warning);
  } else if (event.type == Type::Blur && bench() != nullptr) {
    bench()->pausePreview();
  } else if (event.type == Type::Close) {
    closeWindow();
  }
}

void App::closeWindow() {
  while (Dialog* shown = dialog()) {
    const bool asks = shown->holdsWork();
    shown->dismiss();
    if (asks) {
      return;
    }
    dialogs_.pop_back();
  }
  closePopups(0);
  later([this] { quit(*this); });
}

void App::handleKey(const InputEvent& event, bool focusTookIt) {
  if (event.down) {
    heldKeys_.insert(event.code);
  } else {
    heldKeys_.erase(event.code);
  }
  if (focusTookIt && bench() != nullptr && !bench()->previewPlays()) {
    bench()->previewHasKeys = false;
  }
  if (focusTookIt || (bench() != nullptr && bench()->steerPreview(event)) || !event.down) {
    return;
  }
  pressedKey_ = event.repeat ? 0 : event.code;
  if (pressed(GLFW_KEY_ESCAPE)) {
    escape();
  } else if (dialogs_.empty() && (typing_ || !ImGui::IsAnyMouseDown())) {
    const bool onCanvas = !typing_ && bench() != nullptr && openPopups() == 0;
    if (!onCanvas || !editOnCanvas(*bench(), event)) {
      wasShortcut_ = runShortcut(*this, event);
    }
  }
}

void App::escape() {
  if (closePopups(dialogs_.empty() ? 0 : 1)) {
    return;
  }
  Workbench* open = bench();
  if (Dialog* shown = dialog()) {
    shown->dismiss();
  } else if (open != nullptr && (ImGui::IsAnyItemActive() || open->tool.pressed())) {
    open->tool.cancel(open->document);
    // A text field lets go by itself, and puts back rounded text in doing so.
    cancelling_ = true;
    if (!typing_) {
      releaseActiveItem();
    }
  } else if (open != nullptr && open->previewPlays()) {
    open->pausePreview();
  } else if (!dropFocus() && open != nullptr) {
    open->document.selectBoxes({});
    open->tool.tool = Tool::Select;
  }
}

}  // namespace rexbox::editor
