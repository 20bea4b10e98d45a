#include "editor/character/panels/track_cells.hpp"

#include <numeric>

namespace rexbox::editor {

TrackCells::TrackCells(const CharacterWorkbench& bench, float left, float width) {
  std::vector<double> lengths;
  for (const sprite::Frame& frame : shownAnimation(bench.shown).frames()) {
    lengths.push_back(*frame.duration);
  }
  // One frame that lasts for minutes must leave room for the others.
  std::vector<double> sorted = lengths;
  std::ranges::sort(sorted);
  const double longest = 30 * sorted[(sorted.size() - 1) / 2];
  for (double& length : lengths) {
    length = std::min(length, longest);
  }
  // The spare room lets the last edge be dragged.
  const float room = std::max(width - px(trackTitleWidth + 40), px(40));
  const auto total = real(std::accumulate(lengths.begin(), lengths.end(), 0.0));
  scale_ = bench.retiming ? bench.retiming->pixelsPerMillisecond : std::min(px(1.6F), room / total);
  double time = 0;
  edges_.push_back(std::round(left + px(trackTitleWidth)));
  for (const double length : lengths) {
    time += length;
    edges_.push_back(edges_.front() + std::round(real(time) * scale_));
  }
}

int TrackCells::underPointer() const {
  const auto after = std::ranges::upper_bound(edges_, ImGui::GetMousePos().x);
  return std::clamp(static_cast<int>(after - edges_.begin()) - 1, 0, count() - 1);
}

void drawTrackGround(const TrackCells& cells, const Bounds& row, FrameSpan selected,
                     const std::string& title, ImU32 color) {
  fill(row, faded(ink::raised, ImGui::IsItemHovered() ? 0.5F : 0), px(5));
  fill(cells.of(selected, row), faded(ink::accent, 0.18F));
  const bool hasRoomForLines =
      cells.edge(cells.count()) - cells.edge(0) >= px(8) * real(cells.count());
  for (int frame = 0; hasRoomForLines && frame <= cells.count(); ++frame) {
    fill(Bounds::at({cells.edge(frame), row.min.y}, {1, row.height()}), ink::line);
  }
  drawTextLeft(row, 27, fitted(title, px(trackTitleWidth - 50)), color);
}

}  // namespace rexbox::editor
