#pragma once

#include "editor/ui/dialogs/common.hpp"
#include "editor/ui/dialogs/cut_view.hpp"
#include "editor/ui/dialogs/import_history.hpp"
#include "editor/ui/shell/watched_job.hpp"
#include "sprite/formats/import_plan.hpp"

namespace rexbox::editor {

/// One animation's old and new art, and how they go together.
struct Pairing {
  sprite::ArtVersions versions;
  sprite::ArtMatch match;
};

/// pairing_dialog.cpp: lets the user correct each match. `answered` is not called if they cancel.
void showPairingDialog(Workbench& bench, std::vector<Pairing> pairings,
                       std::function<void(const std::vector<Pairing>&)> answered);

/// An import that is ready to run.
struct ImportJob {
  std::vector<std::shared_ptr<const sprite::ImportPlan>> plans;
  sprite::ImportOptions options;
  /// The document that the art goes into.
  std::shared_ptr<const sprite::Model> before;
  /// The matches that the user has made, by the names of their animations.
  std::map<std::string, sprite::ArtMatch> answers;
};

/// import_report.cpp: imports in the background, as one undo step, and reports what it did. It asks
/// first where it is unsure. `done` is not called if the user cancels.
void runImport(Workbench& bench, const ImportJob& job,
               const std::function<void(const io::Result<void>&)>& done);

/// Lists what files offer, and reads them again when a choice changes. Each kind of document adds
/// its own controls.
class ImportDialog : public Dialog {
 public:
  bool deliver() override { return job_.deliver(); }
  bool busy() const override { return job_.busy(); }
  bool animated() const override;
  bool holdsWork() const override { return !closed() && history_.hasCorrections(reading); }
  void dismiss() override;
  const CutView& cutView() const { return cutView_; }

 protected:
  /// The subclass calls `read` once it is ready.
  ImportDialog(Workbench& workbench, std::vector<io::Path> paths, sprite::ReadOptions options,
               int maxBoxes);

  /// Reads the files for this kind of document, on any thread.
  virtual sprite::PlanReader reader() const = 0;
  /// Whether art that was imported before goes where it went then.
  virtual bool recalls() const { return true; }
  /// Sets this kind's own controls to the choices of an earlier reading.
  virtual void showRecordedChoices(const json::Value& /*recorded*/) {}
  /// The role that an offer's boxes get where the file names none.
  virtual Kind usualKindOf(const sprite::SourceAnimation& offer) const = 0;
  /// The controls at the right of an offer's row.
  virtual void drawDestination(sprite::SourceAnimation& offer) = 0;
  /// The destination for frames that the user has given this name.
  virtual std::string destinationCalled(const std::string& name) const { return name; }
  /// The controls below the list. True if the files must be read again.
  virtual bool drawChoices(ReadChoices& choices) = 0;
  /// The buttons before Import.
  virtual std::vector<Choice> otherButtons() { return {}; }
  /// A last change to the document before the art goes in.
  virtual void prepare(sprite::Model& /*model*/) {}
  /// Follows an import that succeeded.
  virtual void finish() {}

  void read();

  Workbench& bench;
  std::vector<io::Path> files;
  sprite::ReadOptions reading;
  /// Null until the files have been read.
  std::unique_ptr<sprite::ImportPlan> plan;
  bool showsAll = false;

 private:
  void draw() final;
  void take(io::Result<std::unique_ptr<sprite::ImportPlan>> fresh);
  void applyPendingName();
  /// Notes each finished change as a step, and undoes or redoes one if the user asks.
  void keepHistory();
  void drawHeading();
  /// Of the current offer, which must have been cut from an image.
  void drawCut(float height);
  void drawOffers();
  void startImport();

  WatchedJob job_;
  /// The plan before the user's changes.
  std::unique_ptr<sprite::ImportPlan> suggested_;
  sprite::BoxPolicy boxes_ = sprite::BoxPolicy::Keep;
  int maxBoxes_;
  /// The names that the user has typed, by the offers' own. They outlast another cut.
  std::map<std::string, std::string> typedNames_;
  /// The offer whose image is on show.
  int current_ = 0;
  bool wasPicked_ = false;
  CutView cutView_;
  ImportHistory history_;
  /// Whether the files are being read for an undo or a redo.
  bool isRestoring_ = false;
  /// A name for frames that the next reading will make an animation, and their image's key.
  std::optional<std::pair<std::string, CutView::Outcome>> pendingName_;
  io::Path imageRead_;
  std::string problem_;
  float listHeight_ = 1;
  bool readable_ = false;
  bool stale_ = false;
};

}  // namespace rexbox::editor
