#include "game/controls.hpp"

#include <algorithm>
#include <iterator>

namespace rexbox::game {
namespace {

bool onSameDevice(const std::string& a, const std::string& b) {
  return a.starts_with("Mouse ") == b.starts_with("Mouse ") &&
         a.starts_with("Pad ") == b.starts_with("Pad ");
}

}  // namespace

const std::vector<ActionInfo>& allActions() {
  static const std::vector<ActionInfo> actions{
      {Action::Jump, "jump", "Jump", {"Space", "Up", "Mouse left", "Pad A", "Pad up"}},
      {Action::Duck, "duck", "Duck", {"Down", "Mouse right", "Pad B", "Pad down"}},
      {Action::Pause, "pause", "Pause", {"P", "Pad back"}},
      {Action::Restart, "restart", "Run again", {"Enter", "Pad X"}},
      {Action::Rematch, "rematch", "Race your ghost", {"R", "Pad Y"}},
      {Action::Packs, "packs", "Packs", {"Tab"}},
      {Action::Boxes, "boxes", "Show boxes", {"B"}},
      {Action::Autoplay, "autoplay", "Autoplay", {"A"}},
      {Action::Mute, "mute", "Mute", {"M"}},
      {Action::FullScreen, "fullScreen", "Full screen", {"F", "F11"}},
      {Action::Quit, "quit", "Quit", {"Q"}},
      {Action::Attack, "attack", "Attack", {"X", "Right", "Mouse middle", "Pad RB", "Pad right"}},
      {Action::Practise, "practise", "Practise the level", {"L", "Pad LB"}}};
  return actions;
}

Bindings::Bindings() {
  for (const ActionInfo& info : allActions()) {
    buttons_.push_back(info.defaults);
  }
}

const std::vector<std::string>& Bindings::buttons(Action action) const {
  return buttons_[static_cast<std::size_t>(action)];
}

void Bindings::setButtons(Action action, std::vector<std::string> buttons) {
  buttons_[static_cast<std::size_t>(action)] = std::move(buttons);
}

std::optional<Action> Bindings::actionOf(const std::string& button) const {
  for (const ActionInfo& info : allActions()) {
    if (std::ranges::count(buttons(info.action), button) > 0) {
      return info.action;
    }
  }
  return std::nullopt;
}

std::optional<Action> Bindings::rebind(Action action, const std::string& button) {
  const auto isOnDevice = [&](const std::string& other) { return onSameDevice(other, button); };
  const std::optional<Action> owner = actionOf(button);
  for (std::vector<std::string>& list : buttons_) {
    std::erase(list, button);
  }
  std::vector<std::string>& own = buttons_[static_cast<std::size_t>(action)];
  std::vector<std::string> replaced;
  std::ranges::copy_if(own, std::back_inserter(replaced), isOnDevice);
  std::erase_if(own, isOnDevice);
  own.insert(own.begin(), button);
  if (!owner || replaced.empty() || std::ranges::any_of(buttons(*owner), isOnDevice)) {
    return std::nullopt;
  }
  std::vector<std::string>& others = buttons_[static_cast<std::size_t>(*owner)];
  others.insert(others.begin(), replaced.begin(), replaced.end());
  return owner;
}

std::string Bindings::hint(Action action) const {
  return buttons(action).empty() ? "(no key)" : buttons(action).front();
}

void HeldButton::set(const std::string& button, bool down) {
  // Tapping faster than the ticks would otherwise build up lag without end.
  constexpr std::size_t maxPending = 8;
  const bool wasIdle = down_.empty();
  if (down) {
    down_.insert(button);
  } else {
    down_.erase(button);
  }
  if (down_.empty() != wasIdle) {
    changes_.push_back(down);
  }
  if (changes_.size() > maxPending) {
    changes_.erase(changes_.begin(), changes_.begin() + 2);
  }
}

bool HeldButton::takeTick() {
  if (changes_.empty()) {
    return !down_.empty();
  }
  const bool held = changes_.front();
  changes_.pop_front();
  return held;
}

}  // namespace rexbox::game
