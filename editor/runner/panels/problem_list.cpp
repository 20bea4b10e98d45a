#include <fmt/format.h>

#include <cctype>

#include "editor/runner/panels/panels.hpp"

namespace rexbox::editor {
namespace {

/// A message that was worded for a terminal.
std::string asSentence(std::string text) {
  std::erase(text, '`');
  if (!text.empty()) {
    text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
  }
  return text;
}

bool drawProblemRow(const json::Diagnostic& diagnostic, const std::string& place, float height) {
  const bool clicked = listRow("row", false, height);
  const Bounds row = Bounds::ofItem();
  const float room = row.width() - sizeOfText(place, Font::Small).x - px(56);
  drawIcon(iconOf(diagnostic.severity), row.min + px(16, 14), px(15), colorOf(diagnostic.severity));
  drawText(row.min + px(34, 5), {0, 0}, fitted(asSentence(diagnostic.message), room), ink::text);
  drawText(row.min + px(34, 23), {0, 0},
           fitted(asSentence(diagnostic.remedy), row.width() - px(44), Font::Small), ink::muted,
           Font::Small);
  drawText({row.max.x - px(10), row.min.y + px(6)}, {1, 0}, place, ink::faint, Font::Small);
  tooltip(fmt::format("{}\n{}\n[{}]", diagnostic.message, diagnostic.remedy, diagnostic.code));
  return clicked;
}

}  // namespace

const pack::Subject* drawProblemList(const std::vector<pack::Finding>& findings,
                                     const json::Diagnostics& fileFindings) {
  const pack::Subject* clicked = nullptr;
  const auto live = static_cast<int>(findings.size());
  if (findings.empty() && fileFindings.empty()) {
    emptyState(icon::check, "No problems", "The validator checks the pack after every edit.");
    return nullptr;
  }
  const float height = px(42);
  ImGui::BeginChild("problems");
  forEachRow(live + fileFindings.size(), height, [&](int index) {
    if (index >= live) {
      const json::Diagnostic& found = fileFindings[index - live];
      drawProblemRow(found,
                     fmt::format("{}:{}", io::Path(found.file).filename().string(), found.line),
                     height);
    } else if (drawProblemRow(findings[index].diagnostic, findings[index].diagnostic.code,
                              height)) {
      clicked = &findings[index].subject;
    }
  });
  ImGui::EndChild();
  return clicked;
}

}  // namespace rexbox::editor
