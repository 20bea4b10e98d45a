#pragma once

#include "base/tasks/progress.hpp"
#include "sprite/import/art_match.hpp"
#include "sprite/import/boxes.hpp"
#include "sprite/import/choices.hpp"

// The second half of an import, which puts art into a model: its options, and what it did.
namespace rexbox::sprite {

/// Sees how each animation's new art was matched with its old, and may return the user's own match.
/// If `isUnsure` and it returns nothing, the import fails with Cause::Unsure.
using MatchDecider = std::function<std::optional<ArtMatch>(const ArtVersions& versions,
                                                           const ArtMatch& guess, bool isUnsure)>;

struct ImportOptions {
  BoxPolicy boxes = BoxPolicy::Keep;
  /// The most boxes to fit to one frame. By default, what suits the kind of document.
  std::optional<int> maxBoxes;
  ChoiceNamer howTo;
  tasks::Progress progress;
  MatchDecider decide;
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
  /// As in `SourceAnimation`.
  std::string doubt;

  bool needsFitting() const { return boxes == BoxOutcome::Kept && match && match->poor; }
};

struct ImportReport {
  std::vector<Imported> items;
  std::vector<std::string> notes;
  /// The designer's work that went with frames that the art no longer has.
  std::vector<std::string> losses;
  /// The attacks whose frame data has changed.
  std::vector<std::string> timingChanges;

  void append(const ImportReport& other);

  /// Whether any boxes that were kept match their new art poorly.
  bool suggestsFitting() const;
};

/// The losses and the changes of frame data, one to a line. They lead a report.
std::string describeLosses(const ImportReport& report);
/// The error with the name of the file before its message.
io::Error locatedIn(const io::Path& file, io::Error error);

/// Every summary and note, one to a line.
std::string describe(const ImportReport& report);

}  // namespace rexbox::sprite
