#pragma once

#include "editor/core/handles.hpp"
#include "editor/ui/widgets/geometry.hpp"

namespace rexbox::editor {

/// Maps field or image pixels to the screen.
struct Viewport {
  /// Where (0, 0) is.
  ImVec2 origin;
  float zoom = 1;

  /// Centres `subject` in `room`, by default at a whole zoom unless that would be below 1.
  static Viewport framing(const Rect& subject, const Bounds& room, float maxZoom = 64,
                          bool whole = true);

  ImVec2 toScreen(Point point) const { return rounded(origin + ImVec2{point.x, point.y} * zoom); }
  ImVec2 toScreen(int x, int y) const { return toScreen(Point{real(x), real(y)}); }
  Bounds toScreen(const Rect& rect) const {
    return {toScreen(rect.x, rect.y), toScreen(rect.right(), rect.bottom())};
  }
  Point toField(ImVec2 screen) const {
    return {(screen.x - origin.x) / zoom, (screen.y - origin.y) / zoom};
  }
  /// This view, with its origin moved to (x, y).
  Viewport from(int x, int y) const { return {toScreen(x, y), zoom}; }
};

/// A viewport that frames its subject until the user zooms or pans.
class Camera {
 public:
  /// Fills what is left of the window with a surface that the wheel zooms and that the middle or
  /// right button pans, as does the left one while `leftPans`. It is the last item afterwards.
  void surface(ImVec2 size, bool leftPans);
  /// Frames the subject if the camera has been reset, or is untouched and has changed size.
  void follow(const Rect& subject, ImVec2 margin, bool whole = true);
  void reset() { framed_ = false; }
  /// Whether `follow` would do nothing, so that a costly subject need not be found.
  bool isFramed() const { return framed_; }
  void zoomBy(int steps, ImVec2 around);

  const Viewport& view() const { return view_; }
  const Bounds& bounds() const { return bounds_; }
  bool panning() const { return panning_; }

 private:
  Viewport view_;
  Bounds bounds_;
  bool framed_ = false;
  bool touched_ = false;
  bool panning_ = false;
  float wheel_ = 0;
};

}  // namespace rexbox::editor
