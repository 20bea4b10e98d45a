#pragma once

#include "editor/model/draft.hpp"
#include "editor/ui/graphics.hpp"
#include "editor/ui/shapes.hpp"
#include "editor/ui/viewport.hpp"

// Art and boxes, as every view draws them.
namespace rexbox::editor {

ImU32 colorOf(sim::Kind kind);
/// "Hit", "Hurt", "Push" or "Pickup".
const char* titleOf(sim::Kind kind);
/// In the order of pack::allKinds.
const std::vector<std::string>& roleTitles();
/// "Running" and so on.
const char* titleOf(pack::Pose pose);
/// "T-rex, ducking" or "CACTUS_SMALL × 3".
std::string titleOf(const pack::Pack& pack, pack::EntityRef entity);
/// Its name, or else "Box 2".
std::string titleOf(const pack::BoxDef& box, int index);

/// Draws the entities of one pack.
struct Painter {
  Graphics& graphics;
  const pack::Pack& pack;

  void art(const Viewport& view, pack::EntityRef entity, int frame, ImU32 tint = ink::white) const;
  /// Thin outlines.
  void boxes(const Viewport& view, pack::EntityRef entity, int frame, float alpha = 1) const;
  /// Centred on a tile of the pack's sky. An entity without art always shows its boxes.
  void thumbnail(const Bounds& room, pack::EntityRef entity, int frame, bool withBoxes) const;
};

/// Part of an image.
void drawImage(Graphics& graphics, const std::shared_ptr<const io::Image>& image,
               const sim::Rect& source, const Bounds& target, ImU32 tint = ink::white);
/// The largest bounds with the subject's shape in the middle of `room`, for small previews.
Viewport miniature(const sim::Rect& subject, const Bounds& room);

enum class Emphasis : std::uint8_t { Plain, Hovered, Selected };
/// An outline in its role's colour with, where there is room, its role's shape.
void drawBox(const Bounds& bounds, sim::Kind kind, Emphasis emphasis);
void drawHandles(const Bounds& bounds, ImU32 color);
void showResizeCursor(Handle handle);
void drawChecker(const Bounds& bounds);

}  // namespace rexbox::editor
