// What fingers do. It never depends on the bindings, so that no choice of keys can lock a phone
// out.

#include <cmath>

#include "game/app.hpp"

namespace rexbox::game {
namespace {

/// A finger that moves further than this, in points, is no longer tapping.
constexpr float tapReach = 12;
/// A swipe that shows itself within this many ticks of the touch never jumped.
constexpr std::uint32_t swipeTicks = 15;

}  // namespace

void App::touch(const platform::InputEvent& event) {
  using platform::Touched;
  const auto touched = static_cast<Touched>(event.code);
  const std::string finger = "Finger " + std::to_string(event.code);
  const bool isOnScreen = touched == Touched::Screen;
  if (!event.down) {
    press(finger, false);
    if (isOnScreen && finger_) {
      const Finger lifted = *std::exchange(finger_, std::nullopt);
      if (lifted.inMenu && !lifted.moved && !menus_.empty()) {
        tapMenu();
      }
    }
    return;
  }
  rebinding_.reset();
  if (isOnScreen) {
    finger_ = Finger{.startY = pointerY_, .inMenu = !menus_.empty()};
  }
  if (!menus_.empty()) {
    menus_.back().beginDrag();
    if (isOnScreen) {
      menus_.back().point(view_.visible(), pointerX_, pointerY_);
    }
  } else if (touched == Touched::DuckPad) {
    hold(Action::Duck, finger);
  } else if (touched == Touched::AttackPad) {
    hold(Action::Attack, finger);
  } else {
    hold(Action::Jump, finger);
    if (isOnScreen && finger_) {
      finger_->before = session_.attempt().moment();
    }
  }
}

void App::tapMenu() {
  if (menus_.back().point(view_.visible(), pointerX_, pointerY_)) {
    chooseInMenu();
  } else {
    menus_.pop_back();
  }
}

void App::moveFinger(Finger& finger) {
  const float down = pointerY_ - finger.startY;
  const float reach = tapReach * displayScale / view_.scale;
  if (finger.inMenu) {
    finger.moved = finger.moved || std::abs(down) > reach;
    if (finger.moved && !menus_.empty()) {
      menus_.back().drag(view_.visible(), down);
    }
  } else if (!finger.moved && down > reach) {
    finger.moved = true;
    swipeDown(finger.before);
  }
}

/// A tap must jump at once, and a swipe begins as a tap. So the jump is taken back: the ticks since
/// the touch are played again, ducking.
void App::swipeDown(const std::optional<Attempt::Moment>& before) {
  const std::string finger = "Finger 0";
  held_[Action::Jump].set(finger, false);
  held_[Action::Jump].skipTaps();
  held_[Action::Duck].set(finger, true);
  Attempt& attempt = session_.attempt();
  if (!before || attempt.phase() != Attempt::Phase::Running || attempt.assisted() ||
      before->run.state.over() || before->run.playable != attempt.run().playable ||
      before->replay.seed != attempt.replay().seed) {
    return;
  }
  if (const std::uint32_t ticks = attempt.replay().ticks - before->replay.ticks;
      ticks <= swipeTicks) {
    attempt.goBackTo(*before);
    for (std::uint32_t each = 0; each < ticks; ++each) {
      session_.tick({.duck = true});
    }
  }
}

}  // namespace rexbox::game
