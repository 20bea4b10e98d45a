#pragma once

#include <functional>
#include <memory>
#include <set>

#include "editor/model/box_edits.hpp"
#include "editor/model/settings.hpp"
#include "editor/ui/dialog.hpp"
#include "editor/ui/painter.hpp"
#include "editor/ui/workspace.hpp"

namespace rexbox::editor {

/// A pack that the start screen offers.
struct PackCard {
  /// What to open: a bundled name or a folder.
  std::string reference;
  std::optional<pack::Pack> pack;
};

struct StartScreen {
  std::vector<PackCard> bundled;
  /// Recent packs, then installed ones.
  std::vector<io::Path> yours;
  std::vector<Rescue> rescues;
};

/// The whole editor, without its window. It needs a current Dear ImGui context.
class App {
 public:
  /// `wake` is called from other threads when `tend` has something to do.
  App(Graphics& drawing, std::function<void()> wake, float displayScale);

  /// Handles one event and builds the draw data.
  void frame(const InputEvent& event, ImVec2 size, double time);
  /// Handles one event, then lets popups open and the focus move before the next.
  void take(const InputEvent& event, ImVec2 size, double time);
  /// The work that needs no frame: other threads' results, the disk and recovery data. Call at
  /// least twice a second. True if there is something new to draw.
  bool tend(double time);
  /// When the next frame is needed if nothing happens. In the past while something moves.
  double nextFrameAt() const;
  std::string windowTitle() const;
  /// Whether the window is too small for the interface to be as large as the settings ask.
  bool scaleIsCapped() const { return appliedScale_ < displayScale_ * settings.scale; }

  /// Runs after the frame, when it is safe to close the pack or a dialog.
  void later(std::function<void(App&)> action);
  void open(std::unique_ptr<Dialog> dialog);
  /// The one on show, or null.
  Dialog* dialog() const { return dialogs_.empty() ? nullptr : dialogs_.back().get(); }
  /// Runs something that may exhaust memory. If it does, says so and returns false.
  bool attempt(const std::function<void()>& task);
  /// A line in the status bar, for a few seconds.
  void notify(std::string message, ImU32 color = ink::good);

  /// Whether this frame's event is the press of a key.
  bool pressed(int key) const;
  bool held(int key) const { return heldKeys_.contains(key); }
  /// Whether a text field had the keyboard when the frame began.
  bool typing() const { return typing_; }
  Painter painter() const { return {graphics, work->shown.pack}; }

  Graphics& graphics;
  const std::function<void()> wakeUp;
  Settings settings;
  /// Null on the start screen.
  std::unique_ptr<Workspace> work;
  /// Filled in when the start screen shows.
  std::optional<StartScreen> start;
  Clipboard clipboard;
  double now = 0;
  bool finished = false;
  /// The status bar's message, its colour, and the advice that it shows otherwise.
  std::string notice;
  ImU32 noticeColor = 0;
  std::string advice;

 private:
  void rescale(ImVec2 size);
  void handle(const InputEvent& event);
  void handleKey(const InputEvent& event);
  bool steerPlaytest(const InputEvent& event);
  void escape();
  void finishFrame();
  bool tendDisk();

  float displayScale_;
  float appliedScale_ = 0;
  std::vector<std::unique_ptr<Dialog>> dialogs_;
  std::vector<std::function<void(App&)>> actions_;
  std::set<int> heldKeys_;
  int pressedKey_ = 0;
  bool typing_ = false;
  bool cancelling_ = false;
  double lastFrame_ = 0;
  double lastInput_ = 0;
  double noticeUntil_ = 0;
  double nextPoll_ = 0;
  Settings savedSettings_;
};

}  // namespace rexbox::editor
