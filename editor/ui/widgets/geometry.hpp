#pragma once

#include <imgui.h>

#include <cmath>

namespace rexbox::editor {

inline ImVec2 operator+(ImVec2 a, ImVec2 b) {
  return {a.x + b.x, a.y + b.y};
}
inline ImVec2 operator-(ImVec2 a, ImVec2 b) {
  return {a.x - b.x, a.y - b.y};
}
inline ImVec2 operator*(ImVec2 a, float factor) {
  return {a.x * factor, a.y * factor};
}
inline ImVec2 rounded(ImVec2 a) {
  return {std::round(a.x), std::round(a.y)};
}

template <class Number>
constexpr float real(Number number) {
  return static_cast<float>(number);
}

/// A rectangle on the screen.
struct Bounds {
  ImVec2 min;
  ImVec2 max;

  static Bounds at(ImVec2 corner, ImVec2 size) { return {corner, corner + size}; }
  static Bounds around(ImVec2 middle, float radius) { return Bounds{middle, middle}.grown(radius); }
  static Bounds ofItem() { return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}; }
  static Bounds ofWindow() { return at(ImGui::GetWindowPos(), ImGui::GetWindowSize()); }
  float width() const { return max.x - min.x; }
  float height() const { return max.y - min.y; }
  ImVec2 size() const { return max - min; }
  ImVec2 centre() const { return (min + max) * 0.5F; }
  Bounds grown(float by) const { return {min - ImVec2{by, by}, max + ImVec2{by, by}}; }
  bool contains(ImVec2 point) const {
    return point.x >= min.x && point.x < max.x && point.y >= min.y && point.y < max.y;
  }
};

}  // namespace rexbox::editor
