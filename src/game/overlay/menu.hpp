#pragma once

#include <functional>
#include <string>
#include <vector>

#include "runner/scene/painter.hpp"

namespace rexbox::game {

// Menus and messages bring their own backing, so that they read over any pack's art.
namespace theme {

inline constexpr io::Color shade{16, 14, 22, 150};
inline constexpr io::Color panel{30, 27, 38, 245};
inline constexpr io::Color text{244, 236, 220, 255};
inline constexpr io::Color quiet{164, 156, 170, 255};
inline constexpr io::Color accent{244, 180, 84, 255};
inline constexpr io::Color fault{255, 138, 118, 255};

}  // namespace theme

/// As much of the text as fits on one line of this width.
std::string cutTo(const std::string& text, float width);

/// An item's picture. It is made only when its row is first seen, because that loads a pack.
struct MenuPicture {
  static constexpr io::ImageSize size{320, 128};
  std::function<std::shared_ptr<const io::Image>()> make;
  std::shared_ptr<const io::Image> image;
};

struct MenuItem {
  std::string label;
  /// Shown at the right of the row, such as "on" or the keys.
  std::string value;
  /// Shown under the list while the item is selected.
  std::string detail;
  /// Empty for an item that cannot be chosen now.
  std::function<void()> choose;
  bool broken = false;
  /// An item with a picture has room for a second line.
  std::shared_ptr<MenuPicture> picture;
  std::string byline;
  bool playsMusic = false;
};

/// A scrolling list over the game, for keys, pointer and gamepad alike.
class Menu {
 public:
  /// `build` runs again after each choice, so that the values shown stay true.
  Menu(std::string title, std::function<std::vector<MenuItem>()> build, int selected = 0);

  void move(int steps);
  /// Selects the item at a point in field pixels, and returns whether there is one.
  bool point(const scene::Area& visible, float x, float y);
  void beginDrag() { firstAtTouch_ = firstShown_; }
  /// Scrolls with a finger that has moved this far down since `beginDrag`.
  void drag(const scene::Area& visible, float down);
  const MenuItem& selected() const { return items_[static_cast<std::size_t>(selected_)]; }
  void rebuild() {
    items_ = build_();
    selected_ = std::min(selected_, static_cast<int>(items_.size()) - 1);
  }
  /// `prompt` replaces the selected item's value, unless it is empty.
  void draw(scene::Painter& painter, const std::string& prompt);

  /// The least height of a row, in field pixels. 0 unless the player uses a finger.
  float fingerHeight = 0;

 private:
  struct Layout {
    scene::Area panel;
    int rows = 0;
    float rowHeight = 0;
    bool hasFoot = true;
    scene::Area row(int index) const;
  };
  Layout layOut(const scene::Area& visible) const;
  void makeOnePicture(int rows);

  std::string title_;
  std::function<std::vector<MenuItem>()> build_;
  std::vector<MenuItem> items_;
  int selected_;
  int firstShown_ = 0;
  int firstAtTouch_ = 0;
};

}  // namespace rexbox::game
