#pragma once

#include "sprite/formats/import_plan.hpp"

// Reading art with what a document remembers of it.
namespace rexbox::sprite {

/// The record of the files at these paths, or null. Of several, it is the one that most was taken
/// from.
const ArtSource* knownSourceAt(const Model& model, const std::vector<io::Path>& paths);

/// Reads with the recorded choices, wherever `options` leaves them open, and then does what
/// `recall` does. Art at another path is known by its file's name and its pictures.
io::Result<std::unique_ptr<ImportPlan>> readRecalling(const Model& model,
                                                      const std::vector<io::Path>& paths,
                                                      const ReadOptions& options,
                                                      const PlanReader& read);

/// What becomes of the animations that an earlier import of the same files left out.
enum class Unticked : std::uint8_t { StayOut, AreTaken };

/// Sends each offer to where the model has its earlier art.
void recall(ImportPlan& plan, const Model& model, Unticked unticked = Unticked::StayOut);

struct ChangedArt {
  /// Only what differs from the model's art is chosen, and a plan with nothing chosen is left out.
  ImportPlans plans;
  /// Why some sources could not be read.
  std::vector<std::string> problems;
  /// Every file that was read.
  std::set<io::Path> parts;
};

/// Reads every recorded source again. With `all`, art that has not changed is chosen too.
ChangedArt readChangedArt(const Model& model, const ReadOptions& options, const PlanReader& read,
                          bool all = false);

}  // namespace rexbox::sprite
