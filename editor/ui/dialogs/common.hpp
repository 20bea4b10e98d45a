#pragma once

#include "editor/ui/shell/shell.hpp"
#include "editor/ui/shell/watched_job.hpp"
#include "sprite/formats/export.hpp"
#include "sprite/formats/sheet_file.hpp"
#include "sprite/import/boxes.hpp"

// The dialogs, and parts of dialogs, that packs and characters share.
namespace rexbox::editor {

struct FileRequest {
  /// `Files` may also be a folder of them, and `Pack` a character.
  enum class Wants : std::uint8_t { File, Files, Pack, Folder };
  std::string title;
  Wants wants = Wants::File;
  /// The kinds of file to list, such as ".png".
  std::vector<std::string> extensions;
  /// Never given none.
  std::function<void(const std::vector<io::Path>&)> chosen;
};
/// file_browser.cpp
void browse(Shell& shell, FileRequest request);
/// A dialog's field for a folder, with a button that browses. True when the user touches either.
bool folderField(Shell& shell, std::string& folder);
/// What a typed path means, from `base` or with ~ for the home folder.
io::Path typedPath(const std::string& text, const io::Path& base = ".");

/// read_choices.cpp: a control for each flag of `rexbox import` that is about reading.
struct ReadChoices {
  sprite::ReadOptions& reading;
  sprite::BoxPolicy& boxes;
  int& maxBoxes;
  /// The first that was read, or null.
  const sprite::SourceAnimation* sample = nullptr;
  sprite::Format format = sprite::Format::Image;
  /// Further ways to cut an image, and the one chosen, counting from 1.
  std::vector<std::string> layouts;
  int layout = 0;
  /// Absent where art keeps its size.
  std::optional<NumberStyle> scales;
};

/// True if the files must be read again.
bool drawReadChoices(Shell& shell, ReadChoices& choices);
/// Starts a labelled control in the left or right half of a line.
void half(const char* title, bool right, float width = 170);
/// A ChoiceNamer for those controls.
std::string controlFor(const std::string& flag, const std::string& value);

/// source_row.cpp: something that a file offers, playing, with a switch that takes it.
/// `destination` draws the controls at the right.
void drawSourceRow(Shell& shell, sprite::SourceAnimation& offered, Kind usual, float height,
                   const Action& destination);

/// reading_dialog.cpp: lists what files offer, and reads them again when a choice changes.
class ReadingDialog : public Dialog {
 public:
  bool deliver() override { return job.deliver(); }
  bool busy() const override { return job.busy(); }

 protected:
  ReadingDialog(Shell& owner, const std::vector<io::Path>& files);

  /// Starts `job`, whose outcome calls `noteReading`.
  virtual void read() = 0;
  /// Closes the dialog if the `first` reading failed in a way that no choice can mend.
  void noteReading(const io::Result<void>& read, bool first);
  /// `drawRow` gets a position and a height.
  void drawOffers(const std::string& description, std::vector<std::string> notes,
                  const std::vector<sprite::SourceAnimation*>& offers,
                  const std::function<void(int, float)>& drawRow);
  void readAgainIf(bool changed);
  /// The problem and the buttons. Returns 0 for Import, N for the Nth of `more`, or -1.
  int finish(const std::vector<std::string>& more);

  std::string problem;
  bool showsAll = false;
  WatchedJob job;

 private:
  std::size_t chosen_ = 0;
  float listHeight_ = 1;
  bool readable_ = false;
  bool stale_ = false;
};

struct ExportTarget {
  std::string title;
  std::string description;
  std::function<io::Result<sprite::Export>()> render;
  std::function<io::Result<sprite::Export>(const io::Path& folder, bool force)> write;
};

/// Aseprite's JSON and Tiled's. `model` must outlive the dialog.
std::vector<ExportTarget> sheetTargets(const sprite::Model& model,
                                       const std::vector<sprite::ExportedEntity>& entities,
                                       const std::string& description);
/// `name` suggests the folder or, on a page, the zip.
void showExportDialog(Shell& shell, const std::string& name, std::vector<ExportTarget> targets);

}  // namespace rexbox::editor
