#include "editor/core/document.hpp"

#include <utility>

namespace rexbox::editor {

Document::Document(const sprite::Model& model) : draft_(model, {}) {
  steps_.push_back({"Open", draft_, {}});
}

void Document::select(Selection selection) {
  draft_.selection = std::move(selection);
  draft_.clampSelection();
}

void Document::show(sprite::EntityRef entity) {
  commit();
  draft_.show(entity);
  draft_.clampSelection();
}

void Document::showFrame(int frame) {
  draft_.selection.frame = frame;
  selectFramesTo(-1);
}

void Document::selectFramesTo(int frame) {
  draft_.selection.rangeEnd = frame;
  draft_.clampSelection();
}

void Document::selectBoxes(Indices boxes) {
  draft_.selection.allFrames = draft_.selection.allFrames && boxes == draft_.selection.boxes;
  draft_.selection.boxes = std::move(boxes);
  draft_.clampSelection();
}

void Document::edit(const std::string& label, const Edit& change) {
  commit();
  amend(label, change);
  commit();
}

void Document::begin(const std::string& label) {
  if (!gesture_ || gesture_->label != label) {
    commit();
    gesture_ = Gesture{label, draft_.selection};
  }
}

void Document::amend(const std::string& label, const Edit& change) {
  begin(label);
  try {
    const std::optional<Draft> before = followUp ? std::optional(draft_) : std::nullopt;
    change(draft_);
    if (before) {
      draft_.clampSelection();
      followUp(*before, draft_);
    }
  } catch (...) {
    cancel();
    throw;
  }

  draft_.clampSelection();
  ++revision_;
}

void Document::preview(const std::string& label, const Edit& change) {
  begin(label);
  draft_ = {committed(), gesture_->before};
  amend(label, change);
}

void Document::commit() {
  std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt);
  if (gesture && !draft_.model().equals(committed())) {
    addStep(std::move(gesture->label), std::move(gesture->before));
  } else if (gesture) {
    // An equal model may still differ in what equality ignores, such as the JSON behind a box.
    draft_.model().assign(committed());
  }
}

void Document::addStep(std::string label, Selection before) {
  steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(position_) + 1, steps_.end());
  if (saved_ > position_) {
    saved_.reset();
  }
  steps_.push_back({std::move(label), draft_, std::move(before)});
  ++position_;
}

void Document::cancel() {
  if (const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt)) {
    draft_ = {committed(), gesture->before};
    ++revision_;
  }
}

void Document::undo() {
  commit();
  if (canUndo()) {
    goTo(position_ - 1);
  }
}

void Document::redo() {
  commit();
  if (canRedo()) {
    goTo(position_ + 1);
  }
}

void Document::goTo(std::size_t position) {
  commit();
  if (position == position_ || position >= steps_.size()) {
    return;
  }
  draft_ = steps_[position].after;
  if (position < position_) {
    draft_.selection = steps_[position + 1].before;
  }
  draft_.clampSelection();
  position_ = position;
  ++revision_;
}

void Document::rewrite(const std::function<void(sprite::Model&)>& change) {
  for (Step& step : steps_) {
    change(step.after.model());
  }
  change(draft_.model());
  draft_.clampSelection();
  ++revision_;
}

void Document::reload(std::string label, const Draft& draft) {
  commit();
  Selection before = draft_.selection;
  draft_ = draft;
  draft_.clampSelection();
  addStep(std::move(label), std::move(before));
  ++revision_;
}

}  // namespace rexbox::editor
