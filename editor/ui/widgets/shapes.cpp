#include "editor/ui/widgets/shapes.hpp"

#include <algorithm>

namespace rexbox::editor {
namespace {

/// The part that can be seen, so that a huge box costs no more than a small one.
Bounds visiblePart(const Bounds& bounds) {
  const ImDrawList& list = *ImGui::GetWindowDrawList();
  const Bounds clip = Bounds{list.GetClipRectMin(), list.GetClipRectMax()}.grown(px(8));
  return {{std::max(bounds.min.x, clip.min.x), std::max(bounds.min.y, clip.min.y)},
          {std::min(bounds.max.x, clip.max.x), std::min(bounds.max.y, clip.max.y)}};
}

bool continuesCharacter(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

void dropFirstCharacter(std::string_view& text) {
  do {
    text.remove_prefix(1);
  } while (!text.empty() && continuesCharacter(text.front()));
}

void dropLastCharacter(std::string_view& text) {
  while (text.size() > 1 && continuesCharacter(text.back())) {
    text.remove_suffix(1);
  }
  text.remove_suffix(1);
}

}  // namespace

void fill(const Bounds& bounds, ImU32 color, float rounding) {
  ImGui::GetWindowDrawList()->AddRectFilled(bounds.min, bounds.max, color, rounding);
}

void outline(const Bounds& bounds, ImU32 color, float thickness) {
  const auto [min, max] = bounds;
  const float t = std::min({thickness, bounds.width() / 2, bounds.height() / 2});
  fill({min, {max.x, min.y + t}}, color);
  fill({{min.x, max.y - t}, max}, color);
  fill({{min.x, min.y + t}, {min.x + t, max.y - t}}, color);
  fill({{max.x - t, min.y + t}, {max.x, max.y - t}}, color);
}

void roundOutline(const Bounds& bounds, ImU32 color, float rounding, float thickness) {
  const Bounds path = bounds.grown(-thickness / 2);
  ImGui::GetWindowDrawList()->PathRect(path.min, path.max, rounding);
  strokePath(color, thickness, true);
}

void dashedOutline(const Bounds& bounds, ImU32 color, float thickness) {
  const Bounds seen = visiblePart(bounds);
  const auto [min, max] = seen;
  const float dash = px(5);
  const float stride = px(9);
  for (int step = 0; real(step) * stride < seen.width(); ++step) {
    const float x = min.x + (real(step) * stride);
    fill({{x, min.y}, {std::min(x + dash, max.x), min.y + thickness}}, color);
    fill({{x, max.y - thickness}, {std::min(x + dash, max.x), max.y}}, color);
  }
  for (int step = 0; real(step) * stride < seen.height(); ++step) {
    const float y = min.y + (real(step) * stride);
    fill({{min.x, y}, {min.x + thickness, std::min(y + dash, max.y)}}, color);
    fill({{max.x - thickness, y}, {max.x, std::min(y + dash, max.y)}}, color);
  }
}

void hatch(const Bounds& bounds, ImU32 color) {
  const Bounds seen = visiblePart(bounds);
  if (seen.width() <= 0 || seen.height() <= 0) {
    return;
  }
  const Clip clip(seen);
  const float stride = px(6);
  // The lines keep to one screen-wide pattern, so that neighbouring parts join up.
  const auto first = static_cast<int>((seen.min.x + seen.min.y) / stride);
  for (int step = first; real(step) * stride < seen.max.x + seen.max.y; ++step) {
    const float sum = real(step) * stride;
    line({sum - seen.min.y + 1, seen.min.y - 1}, {sum - seen.max.y - 1, seen.max.y + 1}, color,
         uiScale() * 1.5F);
  }
}

void line(ImVec2 from, ImVec2 to, ImU32 color, float thickness) {
  ImGui::GetWindowDrawList()->AddLine(from, to, color, thickness);
}

void drawDot(ImVec2 centre, float radius, ImU32 color) {
  ImGui::GetWindowDrawList()->AddCircleFilled(centre, radius, color);
}

ImVec2 sizeOfText(std::string_view text, Font font) {
  const UseFont use(font);
  requireGlyphs(text);
  return ImGui::CalcTextSize(text.data(), text.data() + text.size());
}

void drawText(ImVec2 at, ImVec2 anchor, std::string_view text, ImU32 color, Font font) {
  const ImVec2 size = sizeOfText(text, font);
  const UseFont use(font);
  ImGui::GetWindowDrawList()->AddText(rounded(at - ImVec2{size.x * anchor.x, size.y * anchor.y}),
                                      color, text.data(), text.data() + text.size());
}

void drawTextLeft(const Bounds& row, float inset, std::string_view text, ImU32 color, Font font) {
  drawText({row.min.x + px(inset), row.centre().y}, {0, 0.5F}, text, color, font);
}

void drawTextRight(const Bounds& row, float inset, std::string_view text, ImU32 color, Font font) {
  drawText({row.max.x - px(inset), row.centre().y}, {1, 0.5F}, text, color, font);
}

std::string fitted(std::string text, float width, Font font, bool keepEnd) {
  if (sizeOfText(text, font).x <= width) {
    return text;
  }
  constexpr std::size_t maxShown = 400;
  std::string_view kept = text;
  const float room = width - sizeOfText("…", font).x;
  while (!kept.empty() && (kept.size() > maxShown || sizeOfText(kept, font).x > room)) {
    if (keepEnd) {
      dropFirstCharacter(kept);
    } else {
      dropLastCharacter(kept);
    }
  }
  return keepEnd ? "…" + std::string(kept) : std::string(kept) + "…";
}

void drawTag(ImVec2 at, ImVec2 anchor, std::string_view text, ImU32 color, ImU32 plate) {
  const ImVec2 size = sizeOfText(text, Font::Small) + px(12, 6);
  const Bounds bounds =
      Bounds::at(rounded(at - ImVec2{size.x * anchor.x, size.y * anchor.y}), size);
  fill(bounds, plate, px(5));
  drawText(bounds.centre(), {0.5F, 0.5F}, text, color, Font::Small);
}

}  // namespace rexbox::editor
