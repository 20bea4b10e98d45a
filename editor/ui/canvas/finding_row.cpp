#include <fmt/format.h>

#include "base/io/text.hpp"
#include "editor/ui/canvas/canvas.hpp"

namespace rexbox::editor {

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

}  // namespace rexbox::editor
