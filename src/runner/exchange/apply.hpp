#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runner/exchange/target.hpp"
#include "runner/pack/model/pack.hpp"
#include "sprite/import/boxes.hpp"

// The second half of an import: putting candidates into a pack value. Nothing here writes to disk.
namespace rexbox::exchange {

using sprite::BoxPolicy;

struct ApplyOptions {
  BoxPolicy boxes = BoxPolicy::Keep;
  /// An existing type starts afresh, losing its heights, speeds and other settings.
  bool resetTuning = false;
  /// The running art is another character's, so no pose keeps the art or the boxes that it had.
  bool newHero = false;
  /// The most boxes to fit to one frame.
  int maxBoxes = 6;

  ChoiceNamer howTo = asFlag;
  tasks::Progress progress;
};

enum class BoxOutcome : std::uint8_t { None, Kept, FromFile, Fitted };

struct Imported {
  /// The candidate's.
  std::string name;
  Target target;
  bool created = false;
  /// In field pixels.
  int width = 0;
  int height = 0;
  int frames = 0;
  BoxOutcome boxes = BoxOutcome::None;
  /// Absent for art that does not collide.
  std::optional<Match> match;
  /// The candidate's notes, then those from applying it.
  std::vector<std::string> notes;
};

struct Report {
  std::vector<Imported> items;
  std::vector<std::string> notes;
  /// Whether any boxes that were kept match their new art poorly.
  bool suggestsFitting() const;
};

/// Applies the chosen candidates. On failure, which includes a result that would not validate,
/// the pack is unchanged. pack::savePack writes the new images.
io::Result<Report> applySource(pack::Pack& pack, const Source& source,
                               const ApplyOptions& options = {});

/// "BAT: new, 32 x 24, 4 frames; boxes fitted, covering 96% of the art with 8% air"
std::string summaryOf(const Imported& item);
/// Every summary and note, one to a line.
std::string describe(const Report& report);

/// An empty mod of the bundled classic pack, not yet on disk.
io::Result<pack::Pack> newModOfClassic(const io::Path& folder, const std::string& name);

/// A mod of classic, in memory only, that wears a Chrome sheet and keeps the stock boxes.
/// Fails for any other kind of file.
io::Result<pack::Pack> packFromChromeSheet(const io::Path& file);

}  // namespace rexbox::exchange
