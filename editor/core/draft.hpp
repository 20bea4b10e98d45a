#pragma once

#include <algorithm>
#include <vector>

#include "sprite/model/entity.hpp"

namespace rexbox::editor {

/// Positions in a list of boxes, ascending.
using Indices = std::vector<int>;
bool has(const Indices& indices, int index);
void toggle(Indices& indices, int index);

/// Moves the item at position `from` to position `to`. False if either is out of range.
template <class Item>
bool moveItem(std::vector<Item>& items, int from, int to) {
  if (std::min(from, to) < 0 || std::max(from, to) >= std::ssize(items)) {
    return false;
  }
  Item moved = std::move(items[from]);
  items.erase(items.begin() + from);
  items.insert(items.begin() + to, std::move(moved));
  return true;
}

struct FrameSpan {
  int first = 0;
  int last = 0;

  int count() const { return last - first + 1; }
  bool contains(int frame) const { return frame >= first && frame <= last; }
  bool operator==(const FrameSpan&) const = default;
};

struct Selection {
  sprite::EntityRef entity;
  int frame = 0;
  /// The selected and the hidden boxes, as positions in Draft::boxes.
  Indices boxes;
  Indices hidden;
  /// The other end of a range of frames that is selected with `frame`, or -1.
  int rangeEnd = -1;
  /// Whether the selected boxes are selected on every frame of their tracks.
  bool allFrames = false;

  int firstFrame() const { return rangeEnd < 0 ? frame : std::min(frame, rangeEnd); }
  int lastFrame() const { return std::max(frame, rangeEnd); }
  FrameSpan frames() const { return {firstFrame(), lastFrame()}; }
  bool hasRange() const { return firstFrame() < lastFrame(); }
  bool operator==(const Selection&) const = default;
};

/// A model and the place in it that is being edited. Every edit is a function on this value.
struct Draft {
  Draft(const sprite::Model& source, Selection place)
      : selection(std::move(place)), model_(source.clone()) {}
  Draft(const Draft& other) : Draft(other.model(), other.selection) {}
  Draft(Draft&&) noexcept = default;
  /// Assigns in place, so that references to the model stay valid.
  Draft& operator=(const Draft& other);
  ~Draft() = default;

  Selection selection;

  const sprite::Model& model() const { return *model_; }
  sprite::Model& model() { return *model_; }
  sprite::AnimationInfo info() const { return model_->infoOf(selection.entity); }
  sprite::Art art() const { return artOf(*model_, selection.entity); }
  /// False for an animation that is only drawn.
  bool collides() const;
  /// The boxes that collide on the selected frame, spread over the group.
  sprite::Boxes boxes() const;
  sprite::Boxes selectedBoxes() const;
  /// Whether `boxes()` belong to the entity's base, and not to the selection.
  bool borrowsBoxes() const;
  /// Whether `boxes()` are the selected frame's own.
  bool frameOwnsBoxes() const;
  /// How many frames have boxes of their own.
  int framesOwningBoxes() const;
  /// Whether the selected entity has a sprite of its own.
  bool ownsArt() const;
  int frameCount() const;
  FrameSpan everyFrame() const { return {0, frameCount() - 1}; }

  /// Replaces `boxes()`. An entity that borrows its boxes gets these as its own.
  void setBoxes(sprite::Boxes list);
  /// Shows another entity, from its first frame and with no box selected.
  void show(sprite::EntityRef entity);
  /// Brings the selection back within the model.
  void clampSelection();

 private:
  std::unique_ptr<sprite::Model> model_;
};

}  // namespace rexbox::editor
