#include <GLFW/glfw3.h>

#include <utility>

#include "base/io/text.hpp"
#include "editor/app/actions.hpp"
#include "editor/app/app.hpp"
#include "editor/app/command_table.hpp"
#include "editor/core/box_arrangement.hpp"
#include "editor/ui/widgets/focus.hpp"

// When each event is handled, and which part of the editor gets it.
namespace rexbox::editor {
namespace {

/// A dialog is measured, asks for the focus, gets it, and then reports that it wants text.
constexpr int settlingFrames = 4;

void nudgeInPack(Workspace& work, int dx, int dy) {
  if (work.mode == CanvasMode::Probe && work.probeView.at) {
    work.probeView.at = Point{work.probeView.at->x + real(dx), work.probeView.at->y + real(dy)};
  } else if (work.mode == CanvasMode::Height && !showsTrex(work.shown)) {
    work.document.amend("Set height", [&](Draft& draft) {
      for (int& y : editType(draft).yPos) {
        y = wholePixels(real(y + dy));
      }
    });
  } else if (const auto place = work.world.part.place(); place && work.inWorld()) {
    work.document.amend("Set height", [&](Draft& draft) {
      editScenery(draft, work.world.level,
                  [&](pack::Scenery& scenery) { lowerPicture(scenery, *place, dy); });
    });
  }
}

/// The arrows move or resize what is selected, or move the probe's T-rex or the opponent.
bool nudge(App& app, const InputEvent& key) {
  const int stride = (key.modifiers & GLFW_MOD_SHIFT) != 0 ? 10 : 1;
  const auto along = [&](int less, int more) {
    return (key.code == more ? stride : 0) - (key.code == less ? stride : 0);
  };
  const int dx = along(GLFW_KEY_LEFT, GLFW_KEY_RIGHT);
  const int dy = along(GLFW_KEY_UP, GLFW_KEY_DOWN);
  Document& document = app.bench()->document;
  // The app commits when the key is let go, so that holding it makes one step.
  if ((dx != 0 || dy != 0) && !key.repeat) {
    document.commit();
  }
  if (app.work ? editCourseByKey(app, key, dx, dy) : editCharacterByKey(app, key, dx, dy)) {
    return true;
  }
  if (dx == 0 && dy == 0) {
    return false;
  }
  if (app.work && app.work->mode != CanvasMode::Boxes) {
    nudgeInPack(*app.work, dx, dy);
  } else if ((key.modifiers & GLFW_MOD_CONTROL) != 0) {
    document.amend("Resize", [&](Draft& draft) { growBoxes(draft, dx, dy); });
  } else {
    document.amend("Nudge", [&](Draft& draft) { moveBoxes(draft, dx, dy); });
  }
  return true;
}

/// Delete, where no box is on show.
bool removePart(WorldPanel& world, const InputEvent& key) {
  const std::optional<PicturePlace> place = world.part.place();
  const bool removes =
      place && !key.repeat && (key.code == GLFW_KEY_DELETE || key.code == GLFW_KEY_BACKSPACE);
  if (removes) {
    world.change("Remove " + io::lowerCase(titleOf(*place)),
                 [&](pack::Scenery& scenery) { removePicture(scenery, *place); });
  }
  return removes;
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
  lastInput_ = event.type == Type::None ? lastInput_ : now;
  // A click may lead straight into another field, whose gesture could have the same label.
  if (event.type == Type::Button && event.down && typing_ && bench() != nullptr &&
      dialogs_.empty()) {
    bench()->document.commit();
  }
  const int across =
      event.type != Type::Key || !event.down || menuBar.open < 0
          ? 0
          : (event.code == GLFW_KEY_RIGHT ? 1 : 0) - (event.code == GLFW_KEY_LEFT ? 1 : 0);
  menuBar.step = across;
  const bool playing = work && work->playtest.running() && event.code != GLFW_KEY_ENTER &&
                       event.code != GLFW_KEY_TAB && openPopups() == 0;
  const bool focusTookIt = steerFocus(
      across != 0 || (playing && event.type == Type::Key) ? InputEvent{} : event, typing_);
  if (event.type == Type::Key) {
    handleKey(event, focusTookIt || across != 0);
  } else if (event.type == Type::Picked && onPicked) {
    later(std::bind_front(std::exchange(onPicked, nullptr), event.paths));
  } else if (event.type == Type::Drop && dialogs_.empty()) {
    later([this, paths = event.paths] { takeFiles(*this, paths, true); });
  } else if (event.type == Type::Drop) {
    notify("Close this dialog first, then drop the file again.", ink::warning);
  } else if (event.type == Type::Blur && work) {
    work->playtest.pause();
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

bool App::steerPlaytest(const InputEvent& event) {
  if (!work) {
    return false;
  }
  Playtest& playtest = work->playtest;
  const bool free = !typing_ && dialogs_.empty();
  const bool visible = settings.dockOpen && work->dockTab == DockTab::Playtest;
  const bool arrows = free && visible && work->previewHasKeys && !playtest.run().state.over();
  const bool space = arrows || (free && playtest.running());
  const bool isGameKey = (space && event.code == GLFW_KEY_SPACE) ||
                         (arrows && (event.code == GLFW_KEY_UP || event.code == GLFW_KEY_DOWN));
  const bool starts = event.code == GLFW_KEY_SPACE && event.down && !event.repeat;
  if (isGameKey && starts && playtest.tick() == 0) {
    playtest.play();
  }
  playtest.holdKeys({(space && held(GLFW_KEY_SPACE)) || (arrows && held(GLFW_KEY_UP)),
                     arrows && held(GLFW_KEY_DOWN)});
  return isGameKey;
}

void App::handleKey(const InputEvent& event, bool focusTookIt) {
  if (event.down) {
    heldKeys_.insert(event.code);
  } else {
    heldKeys_.erase(event.code);
  }
  if (focusTookIt && work && !work->playtest.running()) {
    work->previewHasKeys = false;
  }
  if (focusTookIt || steerPlaytest(event) || !event.down) {
    return;
  }
  pressedKey_ = event.repeat ? 0 : event.code;
  if (pressed(GLFW_KEY_ESCAPE)) {
    escape();
  } else if (dialogs_.empty() && (typing_ || !ImGui::IsAnyMouseDown())) {
    const bool onCanvas = !typing_ && bench() != nullptr && openPopups() == 0;
    if (!onCanvas ||
        !(nudge(*this, event) || (work && work->inWorld() && removePart(work->world, event)))) {
      runShortcut(*this, event);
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
  } else if (work && work->playtest.running()) {
    work->playtest.pause();
  } else if (!dropFocus() && open != nullptr) {
    open->document.selectBoxes({});
    open->tool.tool = Tool::Select;
  }
}

}  // namespace rexbox::editor
