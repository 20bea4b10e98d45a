#include <fmt/format.h>

#include "editor/character/panels/panels.hpp"

namespace rexbox::editor {
namespace {

constexpr std::array dataColumns{"Start-up", "Active", "Recovery", "Total", "Reach"};
constexpr ImU32 recoveryColor = rgb(0x5E9BF2);

ImU32 columnColor(std::size_t column) {
  return std::array{ink::good, colorOf(Kind::Hit), recoveryColor, ink::muted, ink::muted}[column];
}

float columnAt(const Bounds& row, std::size_t column) {
  return row.min.x + px(190) + (real(column) * px(72));
}

/// `longest` ticks fill the bounds.
void drawMeter(const sprite::NamedAnimation& animation, const sprite::FrameData& data,
               const Bounds& room, int longest) {
  const float step = std::min(px(9), room.width() / real(std::max(longest, 1)));
  const auto at = [&](int tick) { return room.min.x + std::round(real(tick) * step); };
  for (int frame = 0; frame < std::ssize(animation.frames()); ++frame) {
    fill({{at(data.starts[frame]), room.min.y}, {at(data.starts[frame + 1]), room.max.y}},
         phaseColor(animation, data, frame));
  }
  for (int tick = 1; step >= px(4) && tick < data.total(); ++tick) {
    fill(Bounds::at({at(tick), room.min.y}, {1, room.height()}), ink::panel);
  }
}

}  // namespace

ImU32 phaseColor(const sprite::NamedAnimation& animation, const sprite::FrameData& data,
                 int frame) {
  if (data.active.empty()) {
    return ink::hover;
  }
  if (attacks(animation.frames()[frame])) {
    return colorOf(Kind::Hit);
  }
  return data.starts[frame] < data.startup ? ink::good : recoveryColor;
}

void drawFrameDataLine(const sprite::NamedAnimation& animation) {
  const sprite::FrameData data = frameDataOf(animation);
  if (data.active.empty()) {
    return;
  }
  const std::array figures{std::to_string(data.startup), activeText(data),
                           std::to_string(data.recovery)};
  ImGui::SameLine(0, px(18));
  ImGui::BeginGroup();
  ImGui::Dummy({0, ImGui::GetFrameHeight()});
  for (std::size_t column = 0; column < figures.size(); ++column) {
    ImGui::SameLine(0, px(12));
    inlineLabel(
        fitted(fmt::format("{} {}", dataColumns[column], figures[column]), px(110), Font::Small),
        columnColor(column), Font::Small);
  }
  ImGui::EndGroup();
  tooltip("In ticks of 1/60 s.");
}

void drawFrameData(CharacterWorkbench& bench) {
  const sprite::Character& character = characterOf(bench.shown);
  std::vector<std::pair<int, sprite::FrameData>> rows;
  int longest = 0;
  for (int index = 0; index < character.animationCount(); ++index) {
    if (sprite::FrameData data = frameDataOf(*character.animations[index]); !data.active.empty()) {
      longest = std::max(longest, data.total());
      rows.emplace_back(index, std::move(data));
    }
  }
  if (rows.empty()) {
    emptyState(iconOf(Kind::Hit), "No attacks yet",
               "Draw a hit box, and its start-up, active and recovery ticks show here.");
    return;
  }
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(14)});
  tooltip(
      "Start-up counts the first active tick too. A pause between hits is in brackets.\nReach is "
      "in pixels, from the origin to the end of the farthest hit box.");
  const Bounds head = Bounds::ofItem();
  drawText({head.min.x + px(8), head.max.y}, {0, 1}, "In ticks of 1/60 s", ink::faint, Font::Small);
  for (std::size_t column = 0; column < dataColumns.size(); ++column) {
    drawText({columnAt(head, column), head.max.y}, {0.5F, 1}, dataColumns[column],
             columnColor(column), Font::Small);
  }
  const int facing = facingOf(character) * (bench.sparring.setup.turned ? -1 : 1);
  ImGui::BeginChild("rows");
  forEachRow(rows.size(), px(28), [&](int at) {
    const auto& [index, data] = rows[at];
    if (listRow("row", index == shownIndex(bench.shown), px(28))) {
      bench.document.show(sprite::animationRef(index));
    }
    const Bounds row = Bounds::ofItem();
    const float middle = row.centre().y;
    const std::array cells{
        std::to_string(data.startup), activeText(data), std::to_string(data.recovery),
        std::to_string(data.total()),
        fmt::format("{} px", sprite::reachOf({&character, index, facing}).value_or(0))};
    drawTextLeft(row, 8, fitted(character.animations[index]->name, px(140)), ink::text);
    for (std::size_t column = 0; column < cells.size(); ++column) {
      drawText({columnAt(row, column), middle}, {0.5F, 0.5F}, fitted(cells[column], px(70)),
               ink::text);
    }
    drawMeter(*character.animations[index], data,
              {{columnAt(row, cells.size()) - px(20), middle - px(7)},
               {row.max.x - px(8), middle + px(7)}},
              longest);
  });
  ImGui::EndChild();
}

}  // namespace rexbox::editor
