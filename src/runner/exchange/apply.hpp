#pragma once

#include <string>

#include "runner/exchange/target.hpp"
#include "runner/pack/model/pack.hpp"
#include "sprite/import/report.hpp"

// The second half of an import: putting candidates into a pack value. Nothing here writes to disk.
namespace rexbox::exchange {

using sprite::BoxPolicy;

inline constexpr int usualBoxes = 6;

/// The options of any import, as in `ImportOptions`, and those that only a pack has.
struct ApplyOptions {
  BoxPolicy boxes = BoxPolicy::Keep;
  /// An existing type starts afresh, losing its heights, speeds and other settings.
  bool resetTuning = false;
  /// The running art is another character's, so no pose keeps the art or the boxes that it had.
  bool newHero = false;
  /// The most boxes to fit to one frame.
  int maxBoxes = usualBoxes;

  ChoiceNamer howTo;
  tasks::Progress progress;
  MatchDecider decide;
};

/// Applies the chosen candidates. On failure, which includes a result that would not validate,
/// the pack is unchanged. pack::savePack writes the new images.
io::Result<ImportReport> applySource(pack::Pack& pack, const Source& source,
                                     const ApplyOptions& options = {});

// new_mod.cpp

/// An empty mod of the bundled classic pack, not yet on disk.
io::Result<pack::Pack> newModOfClassic(const io::Path& folder, const std::string& name);

/// A mod of classic, in memory only, that wears a Chrome sheet and keeps the stock boxes.
/// Fails for any other kind of file.
io::Result<pack::Pack> packFromChromeSheet(const io::Path& file);

}  // namespace rexbox::exchange
