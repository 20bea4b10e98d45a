#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>

#include "game/overlay/menu.hpp"
#include "game/session.hpp"
#include "platform/input.hpp"
#include "platform/page.hpp"

namespace rexbox::game {

/// The screens and what each button does on them. It knows no window: time and events are handed
/// in.
class App : io::NonCopyable {
 public:
  App(LivePack live, Launch launch);

  void handle(const platform::InputEvent& event);
  /// `button` is a name from platform::buttonName.
  void press(const std::string& button, bool down, bool repeat = false);
  void drop(const io::Path& path);

  /// Runs as many ticks as are due.
  void advance(double seconds);
  scene::Scene draw(int width, int height);

  /// What should be playing now.
  scene::Music music() const;
  /// False while nothing moves quickly, so that the loop can rest.
  bool animating() const;
  /// A page has nowhere to quit to.
  bool quitting() const { return quitting_ && (!platform::onPage || session_.inEditor()); }
  Session& session() { return session_; }
  /// Prints the session's new notices and puts them on the screen.
  void announce();

  /// Framebuffer pixels for each point of the screen.
  float displayScale = 1;
  /// What a page adds to the main menu.
  std::function<std::vector<MenuItem>()> pageItems;

 private:
  /// The finger that is on the screen, as opposed to a pad.
  struct Finger {
    float startY = 0;
    bool inMenu = false;
    bool moved = false;
    /// The attempt as it was when the finger came down.
    std::optional<Attempt::Moment> before;
  };

  void pressInMenu(const std::string& button, bool repeat);
  void chooseInMenu();
  void rebind(Action action, const std::string& button);
  /// Performs the action, and holds it for as long as the button is down.
  void hold(Action action, const std::string& button);
  void perform(Action action);
  void runAgain();
  void tick();
  bool halted() const { return paused_ || !menus_.empty(); }
  void open(Menu menu);
  void openPack(const std::string& reference);

  // In app_touch.cpp.
  void touch(const platform::InputEvent& event);
  void tapMenu();
  void moveFinger(Finger& finger);
  void swipeDown(const std::optional<Attempt::Moment>& before);

  // In menus.cpp.
  /// Makes an item's action close the menus first.
  std::function<void()> closingMenus(const std::function<void()>& action);
  void addRunItems(std::vector<MenuItem>& items);
  void addSettingItems(std::vector<MenuItem>& items);
  Menu mainMenu();
  Menu packMenu();
  Menu keyMenu();

  Session session_;
  std::map<Action, HeldButton> held_;
  /// The open menus, innermost last. A deque, so that an item that opens a menu is not moved.
  std::deque<Menu> menus_;
  std::optional<Action> rebinding_;
  double secondsSinceChoice_ = 0;
  std::optional<Finger> finger_;
  /// The view in which text and menus were last drawn.
  scene::View view_;
  float pointerX_ = 0;
  float pointerY_ = 0;
  /// Time that has passed but not yet made a whole tick.
  double owedTicks_ = 0;
  double sinceRefresh_ = 0;
  std::string notice_;
  double noticeSeconds_ = 0;
  bool paused_ = false;
  bool quitting_ = false;
};

}  // namespace rexbox::game
