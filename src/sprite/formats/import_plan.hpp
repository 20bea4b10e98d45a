#pragma once

#include "sprite/formats/sheet_file.hpp"
#include "sprite/import/report.hpp"

namespace rexbox::sprite {

/// Art that has been read, with the place that each animation would take in one kind of document.
/// The command and the editor's dialog show a plan, let the user change it, and then apply it.
class ImportPlan {
 public:
  /// The plan takes its description from `sheet`, whose animations are the subclass's business.
  explicit ImportPlan(const auto& sheet)
      : file(sheet.file),
        format(sheet.format),
        description(sheet.description),
        notes(sheet.notes),
        parts(sheet.parts),
        layers(sheet.layers),
        record(sheet.record) {}
  virtual ~ImportPlan() = default;
  virtual std::unique_ptr<ImportPlan> clone() const = 0;

  /// Never empty. The user may change whether each is `chosen`.
  virtual std::vector<SourceAnimation*> offers() = 0;
  /// Where an offer goes, as `--name` spells it.
  virtual std::string destinationOf(const SourceAnimation& offer) const = 0;
  /// Sends an offer somewhere else. Several can go together only if they are parts of one thing.
  virtual io::Result<void> redirect(const std::vector<SourceAnimation*>& together,
                                    const std::string& destination) const = 0;
  /// Where the model now shows the art of an earlier import, as `--name` spells it.
  virtual std::optional<std::string> destinationShowing(const Model& model,
                                                        const SourcedAnimation& art) const = 0;
  /// Finds places for the offers that the model's record of its sources does not account for.
  virtual void placeTheRest(const Model& /*model*/,
                            const std::set<const SourceAnimation*>& /*linked*/) {}
  /// Imports the chosen offers. On failure the model is unchanged. Nothing is written to disk.
  virtual io::Result<ImportReport> applyTo(Model& model, const ImportOptions& options) const = 0;

  // These are as in `SheetFile`.
  io::Path file;
  Format format;
  std::string description;
  std::vector<std::string> notes;
  std::set<io::Path> parts;
  LayerOffers layers;
  ArtSource record;

 protected:
  static io::Error tooManyFor(const std::string& destination, std::size_t count) {
    return {"--name " + destination + " fits " + std::to_string(count) +
            " things. Write --name OLD=NEW for each, or choose one with --only; --list shows the "
            "names."};
  }
};

using ImportPlans = std::vector<std::unique_ptr<ImportPlan>>;
/// Reads files for one kind of document, on any thread.
using PlanReader = std::function<io::Result<std::unique_ptr<ImportPlan>>(
    const std::vector<io::Path>& paths, const ReadOptions& options)>;

}  // namespace rexbox::sprite
