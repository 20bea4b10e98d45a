#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "editor/core/draft.hpp"

namespace rexbox::editor {

using Edit = std::function<void(Draft&)>;

/// The draft being edited, with its history. Undo restores snapshots, so an edit needs no inverse.
class Document {
 public:
  struct Step {
    std::string label;
    Draft after;
    /// Where the edit began, which is where undoing it returns to.
    Selection before;
  };

  explicit Document(const sprite::Model& model);

  /// Includes the gesture in progress.
  const Draft& draft() const { return draft_; }
  const Selection& selection() const { return draft_.selection; }
  /// Without the gesture in progress.
  const sprite::Model& committed() const { return steps_[position_].after.model(); }
  /// Differs whenever the model may.
  std::uint64_t revision() const { return revision_; }

  void select(Selection selection);
  void show(sprite::EntityRef entity);
  void showFrame(int frame);
  /// From the one on show.
  void selectFramesTo(int frame);
  void selectBoxes(Indices boxes);

  /// Runs after each change and as part of it, for what must follow from it.
  std::function<void(const Draft& before, Draft& after)> followUp;

  /// One undo step, or none if nothing changes.
  void edit(const std::string& label, const Edit& change);
  /// Adds to the gesture with this label, beginning it if need be.
  void amend(const std::string& label, const Edit& change);
  /// As `amend`, but replaces what the gesture has done so far.
  void preview(const std::string& label, const Edit& change);
  bool inGesture() const { return gesture_.has_value(); }
  void commit();
  void cancel();

  /// The first step is the model as it was opened.
  const std::vector<Step>& steps() const { return steps_; }
  std::size_t position() const { return position_; }
  bool canUndo() const { return position_ > 0; }
  bool canRedo() const { return position_ + 1 < steps_.size(); }
  void undo();
  void redo();
  void goTo(std::size_t position);

  bool modified() const { return saved_ != position_; }
  std::optional<std::size_t> savedPosition() const { return saved_; }
  void markSaved() { saved_ = position_; }
  /// The disk no longer matches any step.
  void markUnsaved() { saved_.reset(); }
  /// Changes the model throughout its history, for what is not an edit: a move, or reloaded art.
  void rewrite(const std::function<void(sprite::Model&)>& change);
  /// Makes a step of a model that was read from disk, even if it differs only in its formatting.
  void reload(std::string label, const Draft& draft);

 private:
  struct Gesture {
    std::string label;
    Selection before;
  };
  void begin(const std::string& label);
  void addStep(std::string label, Selection before);

  Draft draft_;
  std::vector<Step> steps_;
  std::size_t position_ = 0;
  std::optional<std::size_t> saved_ = 0;
  std::optional<Gesture> gesture_;
  std::uint64_t revision_ = 1;
};

}  // namespace rexbox::editor
