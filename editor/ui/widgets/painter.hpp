#pragma once

#include "editor/core/draft.hpp"
#include "editor/ui/widgets/graphics.hpp"
#include "editor/ui/widgets/shapes.hpp"
#include "editor/ui/widgets/viewport.hpp"
#include "sprite/import/source_animation.hpp"

// Art and boxes, as every view draws them.
namespace rexbox::editor {

ImU32 colorOf(Kind kind);
/// "Hit", "Hurt", "Push" or "Pickup".
const char* titleOf(Kind kind);
// The colour and the title of any role, including the model's own.
ImU32 colorOf(const sprite::Model& model, Kind kind);
std::string titleOf(const sprite::Model& model, Kind kind);
/// In the order of allKinds.
const std::vector<std::string>& roleTitles();
/// The box's name, or else "Box 2".
std::string titleOf(const sprite::BoxDef& box, int index);

/// Draws the entities of one model.
struct Painter {
  Graphics& graphics;
  const sprite::Model& model;

  void art(const Viewport& view, sprite::EntityRef entity, int frame,
           ImU32 tint = ink::white) const;
  /// Thin outlines.
  void boxes(const Viewport& view, sprite::EntityRef entity, int frame, float alpha = 1) const;
  /// What a view of an entity should frame: its rectangle, or its art where the rest is padding.
  Rect subjectOf(sprite::EntityRef entity) const;
  /// What a canvas should frame if it goes on to show the model's other animations.
  Rect subjectOfAll(sprite::EntityRef entity) const;
  /// Centred on a tile of the model's backdrop. An entity without art always shows its boxes.
  void thumbnail(const Bounds& room, sprite::EntityRef entity, int frame, bool withBoxes) const;
};

/// Part of an image.
void drawImage(Graphics& graphics, const std::shared_ptr<const io::Image>& image,
               const Rect& source, const Bounds& target, ImU32 tint = ink::white);
/// Around the art of some frames on their canvas. Of very many, it goes by a sample.
Rect figureIn(Graphics& graphics, std::size_t count,
              const std::function<sprite::SourceFrame(std::size_t)>& frameAt);
/// A view that fits the subject in the middle of `room`, for small previews.
Viewport miniature(const Rect& subject, const Bounds& room);

enum class Emphasis : std::uint8_t { Plain, Hovered, Selected };
/// An outline in its role's colour with, where there is room, its role's shape.
void drawBox(const Bounds& bounds, Kind kind, ImU32 color, Emphasis emphasis);
void drawHandles(const Bounds& bounds, ImU32 color);
void showResizeCursor(Handle handle);
void drawChecker(const Bounds& bounds);

}  // namespace rexbox::editor
