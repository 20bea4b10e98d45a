#pragma once

#include "sprite/formats/import_plan.hpp"

namespace rexbox::editor {

/// The steps that the preview of an import can undo and redo.
class ImportHistory {
 public:
  /// What the user has chosen. It holds no pictures, so the files are read again for it.
  struct Step {
    Step(const sprite::ReadOptions& reading, sprite::ImportPlan& plan);
    /// Sets the switches and the names of a plan that was read with these cuts.
    void applyTo(sprite::ImportPlan& plan) const;
    bool operator==(const Step&) const = default;

    std::map<std::string, sprite::SheetChoice> sheets;
    /// Whether each offer is taken and where it goes, by its own name.
    std::map<std::string, std::pair<bool, std::string>> offers;
  };

  /// Adds a step unless it is the present one, and returns whether it did.
  bool add(Step step);
  /// Gives a plan the present step's choices, after an undo or a redo.
  void restore(const sprite::ReadOptions& reading, sprite::ImportPlan& plan);
  /// Goes one step back or on, and returns the step that it has reached. Null if there is none.
  const Step* undo();
  const Step* redo();
  /// Whether any image is cut otherwise than at the start.
  bool hasCorrections(const sprite::ReadOptions& reading) const;

 private:
  std::vector<Step> steps_;
  std::size_t present_ = 0;
};

}  // namespace rexbox::editor
