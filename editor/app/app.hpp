#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>

#include "editor/app/library.hpp"
#include "editor/ui/workbench/workbench.hpp"
#include "game/app.hpp"
#include "sprite/character/character.hpp"

namespace rexbox::editor {

/// A pack that the start screen offers.
struct PackCard {
  /// What to open: a bundled name or a folder.
  std::string reference;
  std::optional<pack::Pack> pack;
  std::shared_ptr<const io::Image> picture;
};

struct StartScreen {
  std::vector<PackCard> bundled;
  std::optional<sprite::Character> example;
  std::unique_ptr<Library> library;
  std::vector<RecoveryFile> recoveries;
};

/// Positions among the menus on show, or -1.
struct MenuBar {
  int open = -1;
  /// The keyboard asks for this one, or for the one `step` places on.
  int wanted = -1;
  int step = 0;
};

/// The whole editor, without its window. It needs a current Dear ImGui context.
class App : public Shell {
 public:
  /// `wake` is called from other threads when `poll` has something to do.
  App(Graphics& drawing, std::function<void()> wake, float scale);

  /// Handles one event and builds the draw data.
  void frame(const InputEvent& event, ImVec2 size, double time);
  /// Handles one event, then lets popups open and the focus move before the next.
  void take(const InputEvent& event, ImVec2 size, double time);
  /// Handles what was typed while a dialog was at work, once it no longer is.
  void catchUp(ImVec2 size, double time);
  /// The work that needs no frame: other threads' results, the disk and recovery data. Call at
  /// least twice a second. True if there is something new to draw.
  bool poll(double time);
  /// When the next frame is needed if nothing happens. In the past while something moves.
  double nextFrameAt() const;
  std::string windowTitle() const;
  /// Whether the window is too small for the interface to be as large as the settings ask.
  bool scaleIsCapped() const { return appliedScale_ < displayScale * settings.scale; }

  /// Null on the start screen.
  Workbench* bench() const { return bench_.get(); }
  /// Replaces the open document, without asking, and the menus with it.
  void setBench(std::unique_ptr<Workbench> next);
  /// Filled in when the start screen shows.
  std::optional<StartScreen> start;
  /// While the real game is running, it has the window.
  std::unique_ptr<game::App> game;
  /// Runs an action once the files are as the disk has them. Only a page has to wait for that.
  std::function<void(const Action&)> withFreshFiles = [](const Action& action) { action(); };
  MenuBar menuBar;
  /// It changes when the window moves to another screen.
  float displayScale;
  bool finished = false;

 private:
  bool mustWait(const InputEvent& event) const;
  void takeNow(const InputEvent& event, ImVec2 size, double time);
  void rescale(ImVec2 size);
  void handle(const InputEvent& event);
  void handleKey(const InputEvent& event, bool focusTookIt);
  void closeWindow();
  void escape();
  void finishFrame();
  bool pollFiles();

  std::unique_ptr<Workbench> bench_;
  std::deque<InputEvent> typedAhead_;
  float appliedScale_ = 0;
  bool cancelling_ = false;
  /// Whether the last event was the key of a shortcut.
  bool wasShortcut_ = false;
  bool dialogDelivered_ = false;
  double lastFrame_ = 0;
  double lastInput_ = 0;
  double nextPoll_ = 0;
  Settings savedSettings_;
};

// The parts that put the panels together, each in a file of its own.
void drawMenuBar(App& app);
void drawStartScreen(App& app);
std::vector<Menu> menusOf(App& app);

}  // namespace rexbox::editor
