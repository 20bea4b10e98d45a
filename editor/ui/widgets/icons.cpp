#include "editor/ui/widgets/icons.hpp"

#include <algorithm>
#include <map>
#include <sstream>
#include <vector>

#include "editor/ui/widgets/compat.hpp"

namespace rexbox::editor {
namespace {

struct Stroke {
  char kind = 'l';
  std::vector<float> numbers;
};

const std::vector<Stroke>& strokesOf(Icon icon) {
  static std::map<Icon, std::vector<Stroke>> parsed;
  const auto [entry, isNew] = parsed.try_emplace(icon);
  if (isNew) {
    std::istringstream strokes(icon);
    for (std::string text; std::getline(strokes, text, ';');) {
      Stroke& stroke = entry->second.emplace_back(Stroke{text.front()});
      std::istringstream numbers(text.substr(1));
      for (float number = 0; numbers >> number;) {
        stroke.numbers.push_back(number);
      }
    }
  }
  return entry->second;
}

}  // namespace

Icon iconOf(Kind kind) {
  switch (kind) {
    case Kind::Hit:
      return "f8 2 14.5 13.5 1.5 13.5";
    case Kind::Hurt:
      return "d8 8 5.8";
    case Kind::Push:
      return "f2.5 2.5 13.5 2.5 13.5 13.5 2.5 13.5";
    case Kind::Pickup:
      return "f8 1 14 8 8 15 2 8";
    default:
      return "f6 2 10 2 10 14 6 14;f2 6 14 6 14 10 2 10";
  }
}

void drawIcon(Icon icon, ImVec2 centre, float size, ImU32 color) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float unit = size / 16;
  const float thickness = std::max(1.0F, unit * 1.4F);
  const ImVec2 corner = rounded(centre - ImVec2{size / 2, size / 2});
  for (const auto& [kind, numbers] : strokesOf(icon)) {
    if (kind == 'o' || kind == 'd') {
      constexpr int sides = 20;
      list.PathArcTo(corner + ImVec2{numbers[0], numbers[1]} * unit, numbers[2] * unit, 0,
                     6.2832F * (sides - 1) / sides, sides - 1);
    } else {
      for (std::size_t at = 0; at + 1 < numbers.size(); at += 2) {
        list.PathLineTo(corner + ImVec2{numbers[at], numbers[at + 1]} * unit);
      }
    }
    if (kind == 'f' || kind == 'd') {
      list.PathFillConvex(color);
    } else {
      strokePath(color, thickness, kind != 'l');
    }
  }
}

}  // namespace rexbox::editor
