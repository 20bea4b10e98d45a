#include "editor/ui/widgets/focus.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "editor/ui/widgets/shapes.hpp"

namespace rexbox::editor {
namespace {

struct Stop {
  ImGuiID id = 0;
  ImGuiID panel = 0;
  Control control = Control::Button;
  /// The id as the code spells it.
  std::string name;
  Bounds bounds;
};

struct Focus {
  /// The reachable controls that the last frame drew, and that this frame has drawn so far.
  std::vector<Stop> stops;
  std::vector<Stop> drawn;
  /// The focused control of the panels and of each open popup, so closing a popup restores it.
  std::vector<ImGuiID> byDepth{0};
  /// The stop that Tab goes on from. It may be a field that was clicked, or a control that is gone.
  int origin = -1;
  FocusKeys keys;
  std::optional<ImVec2> ring;
  bool moved = false;
  bool typingWanted = false;
  bool wantsFirst = false;
  bool wantsNext = false;

  const Stop* current() const {
    const auto found = std::ranges::find(stops, byDepth.back(), &Stop::id);
    return found == stops.end() ? nullptr : &*found;
  }

  void goTo(int index) {
    origin = index;
    byDepth.back() = stops[index].id;
    moved = true;
    typingWanted = stops[index].control == Control::Field;
    releaseActiveItem();
  }

  /// Goes to the next or previous stop. With `byPanel`, only the first stop of each panel counts.
  void move(int by, bool byPanel) {
    const auto count = static_cast<int>(stops.size());
    const int beyondEnd = by > 0 ? -1 : count;
    int index = origin < 0 ? beyondEnd : std::min(origin, count);
    for (int tries = 0; tries < count; ++tries) {
      index = (index + by + count) % count;
      if (!byPanel || index == 0 || stops[index - 1].panel != stops[index].panel) {
        goTo(index);
        return;
      }
    }
  }
};

Focus& focus() {
  static Focus state;
  return state;
}

void beginFocusFrame(Focus& state) {
  state.stops = std::exchange(state.drawn, {});
  state.keys = {};
  state.ring.reset();
  if (const std::size_t depth = openPopups() + 1; depth != state.byDepth.size()) {
    state.byDepth.resize(depth);
    state.stops.clear();
    state.origin = -1;
  }
  if (!state.stops.empty() && std::exchange(state.wantsFirst, false)) {
    state.goTo(0);
  }
}

/// Passes a key to the focused control. True if the control takes that key.
bool operate(Focus& state, const Stop& stop, const InputEvent& key) {
  // A field in a dialog leaves Enter to the default button.
  const bool enters =
      key.code == GLFW_KEY_ENTER && (stop.control != Control::Field || openPopups() == 0);
  if (enters || key.code == GLFW_KEY_SPACE) {
    // Space acts when it is let go, or it would be typed into the field that it opens.
    const bool acts = enters ? key.down && !key.repeat : !key.down;
    state.typingWanted = acts && stop.control == Control::Field;
    state.keys.pressed = acts;
    return true;
  }
  const bool sideways = key.code == GLFW_KEY_LEFT || key.code == GLFW_KEY_RIGHT;
  if (!sideways && key.code != GLFW_KEY_UP && key.code != GLFW_KEY_DOWN) {
    return false;
  }
  const int step = key.code == GLFW_KEY_RIGHT || key.code == GLFW_KEY_DOWN ? 1 : -1;
  if (key.down && sideways && stop.control == Control::Stepper) {
    state.keys.step = step;
  } else if (key.down) {
    state.move(step, false);
    // Arrows that land in a field must be able to leave it again.
    state.typingWanted = false;
  }
  return true;
}

}  // namespace

FocusKeys takeFocus(const char* id, Control control) {
  Focus& state = focus();
  const ImGuiID panel = reachablePanel();
  if (panel == 0) {
    return {};
  }
  state.drawn.push_back({ImGui::GetID(id), panel, control, id, Bounds::ofItem()});
  if (std::exchange(state.wantsNext, false)) {
    state.byDepth.back() = state.drawn.back().id;
    state.typingWanted = control == Control::Field;
  }
  const bool focused = state.drawn.back().id == state.byDepth.back();
  if (focused || (control == Control::Field && ImGui::IsItemActive())) {
    state.origin = static_cast<int>(state.drawn.size()) - 1;
  }
  if (!focused) {
    return {};
  }
  const Bounds bounds = Bounds::ofItem();
  const Bounds window = Bounds::ofWindow();
  // A long list draws only the rows in view, so the next must come into view too.
  if (std::exchange(state.moved, false) && bounds.height() < window.height() / 2 &&
      (bounds.min.y - bounds.height() < window.min.y ||
       bounds.max.y + bounds.height() > window.max.y)) {
    ImGui::SetScrollHereY();
  }
  state.ring = bounds.min;
  roundOutline(bounds, ink::accentLight, px(6), px(2));
  return std::exchange(state.keys, {});
}

bool wantsTyping(const char* id) {
  return focus().byDepth.back() == ImGui::GetID(id) && std::exchange(focus().typingWanted, false);
}

bool hasFocusRing(const Bounds& item) {
  return focus().ring && focus().ring->x == item.min.x && focus().ring->y == item.min.y;
}

bool steerFocus(const InputEvent& event, bool typing) {
  Focus& state = focus();
  beginFocusFrame(state);
  if (event.type == InputEvent::Type::Button && event.down) {
    dropFocus();
    state.origin = -1;
  }
  if (event.type != InputEvent::Type::Key ||
      (event.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT)) != 0) {
    return false;
  }
  if (event.code == GLFW_KEY_TAB || event.code == GLFW_KEY_F6) {
    if (event.down && !ImGui::IsAnyMouseDown()) {
      state.move((event.modifiers & GLFW_MOD_SHIFT) != 0 ? -1 : 1, event.code == GLFW_KEY_F6);
    }
    return true;
  }
  const Stop* stop = state.current();
  return !typing && stop != nullptr && operate(state, *stop, event);
}

void focusNext() {
  focus().wantsNext = true;
}

void focusIntoPopup(bool always) {
  const std::vector<ImGuiID>& byDepth = focus().byDepth;
  focus().wantsFirst = always || std::ranges::count(byDepth, 0U) < std::ssize(byDepth);
  focus().drawn.clear();
}

bool dropFocus() {
  Focus& state = focus();
  const bool had = state.current() != nullptr;
  std::ranges::fill(state.byDepth, 0);
  return had;
}

std::vector<Bounds> findControls(std::string_view id) {
  std::vector<Bounds> found;
  for (const Stop& stop : focus().drawn) {
    if (stop.name.ends_with(id)) {
      found.push_back(stop.bounds);
    }
  }
  return found;
}

void resetFocus() {
  focus() = {};
}

}  // namespace rexbox::editor
