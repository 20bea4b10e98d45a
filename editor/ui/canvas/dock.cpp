#include <fmt/format.h>

#include "base/io/text.hpp"
#include "editor/ui/canvas/canvas.hpp"

namespace rexbox::editor {
namespace {

void drawHistoryRow(const Panel& panel, std::size_t position, float height,
                    const StepTitle& titleOf) {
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
  drawTextLeft(row, 46, fitted(step.label, px(260)), undone ? ink::faint : ink::text);
  if (position > 0) {
    drawTextLeft(row, 320, titleOf(document.steps()[position - 1].after, step.after),
                 undone ? ink::faint : ink::muted, Font::Small);
  }
  if (position == document.savedPosition()) {
    drawTextRight(row, 10, "on disk", ink::good, Font::Small);
  }
}

}  // namespace

int drawDockTabs(Shell& shell, const char* first, const char* second, int problems, int chosen) {
  const std::string title = problems == 0 ? "Problems" : fmt::format("Problems {}", problems);
  int tab = shell.settings.dockOpen ? chosen : -1;
  tabs("tabs", {first, second, title, "History"}, tab);
  shell.settings.dockOpen = tab >= 0;
  return tab;
}

void drawHistoryList(const Panel& panel, const StepTitle& titleOf) {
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

std::string placeOf(const json::Diagnostic& diagnostic) {
  return fmt::format("{}, line {}", io::Path(diagnostic.file).filename().string(), diagnostic.line);
}

bool findingRow(const json::Diagnostic& diagnostic, const std::string& place, float height,
                float width, bool stale) {
  const bool clicked = listRow("finding", false, height, width);
  const Bounds row = Bounds::ofItem();
  const float alpha = stale ? 0.45F : 1;
  drawIcon(iconOf(diagnostic.severity), row.min + px(16, 14), px(15),
           faded(colorOf(diagnostic.severity), alpha));
  drawText(row.min + px(34, 5), {0, 0},
           fitted(io::asSentence(diagnostic.message), row.width() - px(44)),
           faded(ink::text, alpha));
  drawText(row.min + px(34, 23), {0, 0},
           fitted(io::asSentence(diagnostic.remedy),
                  row.width() - sizeOfText(place, Font::Small).x - px(56), Font::Small),
           faded(ink::muted, alpha), Font::Small);
  drawText({row.max.x - px(10), row.min.y + px(23)}, {1, 0}, place, faded(ink::faint, alpha),
           Font::Small);
  tooltip(fmt::format("{}\n{}\n[{}]", diagnostic.message, diagnostic.remedy, diagnostic.code));
  return clicked;
}

bool findingButton(const std::string& text, const ButtonStyle& style, const std::string& tip) {
  const Bounds row = Bounds::ofItem();
  ImGui::SetCursorScreenPos(
      {row.max.x + px(6), std::round(row.centre().y - (ImGui::GetFrameHeight() / 2))});
  const bool pressed = button(text + "##remedy", style);
  tooltip(tip);
  ImGui::SetCursorScreenPos(row.min);
  ImGui::Dummy({1, row.height()});
  return pressed;
}

}  // namespace rexbox::editor
