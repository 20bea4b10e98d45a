#include "editor/ui/panels.hpp"

namespace rexbox::editor {
namespace {

void drawHistoryRow(App& app, std::size_t position, float height) {
  const Document& document = app.work->document;
  const Document::Step& step = document.steps()[position];
  if (listRow("row", position == document.position(), height)) {
    app.later([position](App& each) { each.work->document.goTo(position); });
  }
  const Bounds row = Bounds::ofItem();
  const float middle = row.centre().y;
  const bool undone = position > document.position();
  drawText({row.min.x + px(34), middle}, {1, 0.5F}, std::to_string(position), ink::faint,
           Font::Small);
  drawText({row.min.x + px(46), middle}, {0, 0.5F}, fitted(step.label, px(260)),
           undone ? ink::faint : ink::text);
  const pack::EntityRef entity = step.after.selection.entity;
  if (position > 0 && entity.type < std::ssize(step.after.pack.types)) {
    drawText({row.min.x + px(320), middle}, {0, 0.5F}, titleOf(step.after.pack, entity),
             undone ? ink::faint : ink::muted, Font::Small);
  }
  if (position == document.savedPosition()) {
    drawText({row.max.x - px(10), middle}, {1, 0.5F}, "on disk", ink::good, Font::Small);
  }
}

}  // namespace

void drawHistoryList(App& app) {
  const auto count = static_cast<int>(app.work->document.steps().size());
  if (count == 1) {
    emptyState(icon::undo, "No edits yet", "Each will be listed here. Click one to go back to it.");
    return;
  }
  const float height = px(26);
  ImGui::BeginChild("steps");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  ImGuiListClipper clipper;
  clipper.Begin(count, height);
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      ImGui::PushID(row);
      drawHistoryRow(app, count - 1 - row, height);
      ImGui::PopID();
    }
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

}  // namespace rexbox::editor
