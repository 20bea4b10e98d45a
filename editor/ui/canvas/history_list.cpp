#include "editor/ui/canvas/canvas.hpp"

namespace rexbox::editor {
namespace {

void drawHistoryRow(const Panel& panel, std::size_t position, float height,
                    const std::function<std::string(const Draft&)>& titleOf) {
  const Document& document = panel.work.document;
  const Document::Step& step = document.steps()[position];
  if (listRow("row", position == document.position(), height)) {
    panel.shell.later([&edited = panel.work.document, position] { edited.goTo(position); });
  }
  const Bounds row = Bounds::ofItem();
  const float middle = row.centre().y;
  const bool undone = position > document.position();
  drawText({row.min.x + px(34), middle}, {1, 0.5F}, std::to_string(position), ink::faint,
           Font::Small);
  drawText({row.min.x + px(46), middle}, {0, 0.5F}, fitted(step.label, px(260)),
           undone ? ink::faint : ink::text);
  if (position > 0) {
    drawText({row.min.x + px(320), middle}, {0, 0.5F}, titleOf(step.after),
             undone ? ink::faint : ink::muted, Font::Small);
  }
  if (position == document.savedPosition()) {
    drawText({row.max.x - px(10), middle}, {1, 0.5F}, "on disk", ink::good, Font::Small);
  }
}

}  // namespace

void drawHistoryList(const Panel& panel, const std::function<std::string(const Draft&)>& titleOf) {
  const auto count = static_cast<int>(panel.work.document.steps().size());
  if (count == 1) {
    emptyState(icon::undo, "No edits yet", "Each will be listed here. Click one to go back to it.");
    return;
  }
  const float height = px(26);
  ImGui::BeginChild("steps");
  forEachRow(count, height,
             [&](int row) { drawHistoryRow(panel, count - 1 - row, height, titleOf); });
  ImGui::EndChild();
}

}  // namespace rexbox::editor
