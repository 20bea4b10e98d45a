#pragma once

#include "base/tasks/progress.hpp"
#include "sprite/import/boxes.hpp"
#include "sprite/import/choices.hpp"

// The second half of an import, which puts art into a model: its options, and what it did.
namespace rexbox::sprite {

struct ImportOptions {
  BoxPolicy boxes = BoxPolicy::Keep;
  /// The most boxes to fit to one frame. By default, what suits the kind of document.
  std::optional<int> maxBoxes;
  ChoiceNamer howTo;
  tasks::Progress progress;
};

enum class BoxOutcome : std::uint8_t { None, Kept, FromFile, Fitted };

struct Imported {
  /// What the file calls it.
  std::string name;
  /// Absent for art that belongs to no entity, such as scenery.
  std::optional<EntityRef> entity;
  bool created = false;
  int frames = 0;
  BoxOutcome boxes = BoxOutcome::None;
  /// Absent where it was not measured, as for art that does not collide.
  std::optional<Match> match;
  /// A line for a terminal, such as "BAT: new, 32 x 24, 4 frames; boxes fitted".
  std::string summary;
  std::vector<std::string> notes;

  bool needsFitting() const { return boxes == BoxOutcome::Kept && match && match->poor; }
};

struct ImportReport {
  std::vector<Imported> items;
  std::vector<std::string> notes;
  /// Whether frames went, and their boxes with them.
  bool dropsFrames = false;

  /// Whether any boxes that were kept match their new art poorly.
  bool suggestsFitting() const;
};

/// Every summary and note, one to a line.
std::string describe(const ImportReport& report);

}  // namespace rexbox::sprite
