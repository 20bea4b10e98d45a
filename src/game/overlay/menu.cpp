#include "game/overlay/menu.hpp"

#include <cmath>

#include "base/draw/palette.hpp"
#include "runner/scene/text.hpp"

namespace rexbox::game {
namespace {

constexpr float panelWidth = 360;
constexpr float padding = 8;
constexpr float textRow = 13;
constexpr float pictureRow = 34;
constexpr float textHead = 22;
constexpr int minRowsWithFoot = 5;
constexpr std::size_t detailLines = 2;
constexpr float footHeight = (detailLines * scene::lineHeight) + 12;

/// Returns the x at which the row's text begins.
float drawPicture(scene::Painter& painter, const MenuPicture& picture, const scene::Area& row) {
  constexpr io::ImageSize size = MenuPicture::size;
  const float height = row.height - 2;
  const scene::Area area{row.x + 1, row.y + 1, height * size.width / size.height, height};
  painter.add({area,
               picture.image,
               {0, 0, size.width, size.height},
               picture.image ? scene::white : theme::shade});
  return area.right() + padding;
}

void drawItem(scene::Painter& painter, const MenuItem& item, const scene::Area& row, bool chosen,
              const std::string& prompt) {
  if (chosen) {
    const io::Color usual = item.choose ? theme::accent : theme::quiet;
    painter.fill(row, item.broken ? theme::fault : usual);
  }
  const io::Color usual = item.choose ? theme::text : theme::quiet;
  const io::Color ink = item.broken ? theme::fault : usual;
  const io::Color quiet = chosen ? theme::panel : theme::quiet;
  const float left = item.picture ? drawPicture(painter, *item.picture, row) : row.x + 4;
  const float right = row.right() - 4;
  const float lines = item.byline.empty() ? 1 : 2;
  const float y = row.y + 1 + std::floor((row.height - (lines * textRow)) / 2);
  const std::string value = cutTo(chosen && !prompt.empty() ? prompt : item.value, 240);
  const float valueWidth = scene::textWidth(value);
  scene::drawText(painter, cutTo(item.label, right - left - valueWidth - padding), left, y,
                  chosen ? theme::panel : ink);
  scene::drawText(painter, value, right - valueWidth, y, quiet);
  scene::drawText(painter, cutTo(item.byline, right - left), left, y + textRow, quiet);
}

}  // namespace

std::string cutTo(const std::string& text, float width) {
  const std::vector<std::string> lines = scene::wrapText(text, width, 1);
  return lines.empty() ? "" : lines.front();
}

Menu::Menu(std::string title, std::function<std::vector<MenuItem>()> build, int selected)
    : title_(std::move(title)), build_(std::move(build)), items_(build_()), selected_(selected) {}

scene::Area Menu::Layout::row(int index) const {
  return {panel.x + 4, panel.y + textHead + (static_cast<float>(index) * rowHeight),
          panel.width - 8, rowHeight};
}

Menu::Layout Menu::layOut(const scene::Area& visible) const {
  const float rowHeight =
      std::max(items_.front().picture ? pictureRow : textRow, std::ceil(fingerHeight));
  const float room = visible.height - 8 - textHead;
  // Under a finger, a phone held sideways has more need of another row than of the explanation.
  const bool hasFoot = fingerHeight == 0 || room - footHeight > minRowsWithFoot * rowHeight;
  const float foot = hasFoot ? footHeight : 4;
  const auto fitting = static_cast<int>((room - foot) / rowHeight);
  const int rows = std::clamp(static_cast<int>(items_.size()), 1, std::max(fitting, 1));
  const float height = textHead + (static_cast<float>(rows) * rowHeight) + foot;
  return {{(sim::fieldWidth - panelWidth) / 2,
           std::round(visible.y + ((visible.height - height) / 2)), panelWidth, height},
          rows,
          rowHeight,
          hasFoot};
}

void Menu::drag(const scene::Area& visible, float down) {
  const Layout layout = layOut(visible);
  firstShown_ = std::clamp(firstAtTouch_ - static_cast<int>(std::round(down / layout.rowHeight)), 0,
                           static_cast<int>(items_.size()) - layout.rows);
  selected_ = std::clamp(selected_, firstShown_, firstShown_ + layout.rows - 1);
}

void Menu::move(int steps) {
  const auto count = static_cast<int>(items_.size());
  selected_ = (selected_ + steps + count) % count;
}

bool Menu::point(const scene::Area& visible, float x, float y) {
  const Layout layout = layOut(visible);
  for (int row = 0; row < layout.rows; ++row) {
    if (layout.row(row).contains(x, y)) {
      selected_ = std::min(firstShown_ + row, static_cast<int>(items_.size()) - 1);
      return true;
    }
  }
  return false;
}

void Menu::makeOnePicture(int rows) {
  for (int row = 0; row < rows; ++row) {
    if (const auto& picture = items_[firstShown_ + row].picture; picture && picture->make) {
      const auto make = std::exchange(picture->make, nullptr);
      picture->image = make();
      return;
    }
  }
}

void Menu::draw(scene::Painter& painter, const std::string& prompt) {
  const Layout layout = layOut(painter.visible());
  const scene::Area& panel = layout.panel;
  const auto count = static_cast<int>(items_.size());
  firstShown_ = std::min(std::clamp(firstShown_, selected_ - layout.rows + 1, selected_),
                         count - layout.rows);
  painter.fill(painter.visible(), theme::shade);
  painter.fill(panel, theme::panel);
  const float left = panel.x + padding;
  const float right = panel.right() - padding;
  scene::drawText(painter, cutTo(title_, 200), left, panel.y + 5, theme::accent);
  const char* back = fingerHeight > 0 ? "Tap outside to go back" : "Esc back";
  scene::drawText(painter, back, right - scene::textWidth(back), panel.y + 5, theme::quiet);

  makeOnePicture(layout.rows);
  for (int row = 0; row < layout.rows; ++row) {
    drawItem(painter, items_[firstShown_ + row], layout.row(row), firstShown_ + row == selected_,
             prompt);
  }
  const float listTop = layout.row(0).y;
  const float listBottom = layout.row(layout.rows).y;
  if (layout.rows < count) {
    const float share = (listBottom - listTop) / static_cast<float>(count);
    painter.fill({panel.right() - 3, listTop + (share * static_cast<float>(firstShown_)), 2,
                  share * static_cast<float>(layout.rows)},
                 theme::quiet);
  }
  if (!layout.hasFoot) {
    return;
  }
  painter.fill({left, listBottom + 3, right - left, 1}, scene::withAlpha(theme::quiet, 0.3F));
  float y = listBottom + 7;
  for (const std::string& line : scene::wrapText(selected().detail, right - left, detailLines)) {
    scene::drawText(painter, line, left, y, selected().broken ? theme::fault : theme::quiet);
    y += scene::lineHeight;
  }
}

}  // namespace rexbox::game
