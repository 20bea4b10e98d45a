#pragma once

#include <vector>

#include "pack/entity.hpp"

namespace rexbox::editor {

/// Positions in a list of boxes, ascending.
using Indices = std::vector<int>;
bool has(const Indices& indices, int index);
void toggle(Indices& indices, int index);

struct Selection {
  pack::EntityRef entity;
  int frame = 0;
  /// Both refer to Draft::boxes.
  Indices boxes;
  Indices hidden;
  bool operator==(const Selection&) const = default;
};

/// A pack and the place in it that is being edited. Every edit is a function on this value.
struct Draft {
  pack::Pack pack;
  Selection selection;

  /// False for the poses that are only drawn.
  bool collides() const;
  /// The boxes that collide on the selected frame, spread over the group.
  pack::Boxes boxes() const;
  /// Whether they belong to the running pose or the single obstacle, and not to the selection.
  bool borrowsBoxes() const;
  /// Whether they are the selected frame's own.
  bool frameOwnsBoxes() const;
  /// How many frames have boxes of their own.
  int framesOwningBoxes() const;
  /// Whether the selected entity has a sprite of its own.
  bool ownsArt() const;
  int frameCount() const;
  const pack::ObstacleDef& type() const { return pack.type(selection.entity.type); }
  pack::ObstacleDef& editType() { return pack.editType(selection.entity.type); }

  /// Replaces `boxes()`. An entity that borrows its boxes gets these as its own.
  void setBoxes(pack::Boxes list);
  /// Shows another entity, from its first frame and with no box selected.
  void show(pack::EntityRef entity);
  /// Brings the selection back within the pack.
  void settle();
};

/// The boxes that collide on any frame of any entity, spread over the group.
pack::Boxes shownBoxes(const pack::Pack& pack, pack::EntityRef entity, int frame);
/// The outer box that goes with them.
sim::Rect outerBoxOf(const pack::Pack& pack, pack::EntityRef entity, int frame);
/// The largest group of a type that can spawn or has a look of its own.
int largestShownGroup(const pack::Pack& pack, int type);

}  // namespace rexbox::editor
