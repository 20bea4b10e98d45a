#pragma once

#include "editor/ui/workbench/workbench.hpp"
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
  /// Gets at least one path.
  std::function<void(const std::vector<io::Path>&)> chosen;
};
/// file_browser.cpp
void browse(Shell& shell, FileRequest request);
void browseForArt(Shell& shell, std::function<void(const std::vector<io::Path>&)> chosen);
/// A dialog's field for a folder, with a button that browses. True when the user touches either.
bool folderField(Shell& shell, std::string& folder);
/// A page's row for a folder, where `folder` is empty for `otherwise`, such as "Your downloads". It
/// shows only in a browser that can open a real folder. `name` is for a new folder within the
/// chosen one.
void realFolderRow(Shell& shell, std::string& folder, const std::string& name,
                   const char* otherwise, float column);
/// What a typed path means, from `base` or with ~ for the home folder.
io::Path typedPath(const std::string& text, const io::Path& base = ".");

// small_dialogs.cpp
void askForName(Shell& shell, std::string title, std::string name,
                std::function<void(const std::string&)> named);
/// `other` is a further button.
void chooseDocument(Shell& shell, std::string title, std::vector<io::Path> places,
                    std::function<void(const io::Path&)> chosen, Choice other);

/// read_choices.cpp: a control for each flag of `rexbox import` that is about reading.
struct ReadChoices {
  sprite::ReadOptions& reading;
  sprite::BoxPolicy& boxes;
  int& maxBoxes;
  /// The first animation that was read, or null.
  const sprite::SourceAnimation* sample = nullptr;
  sprite::Format format = sprite::Format::Image;
  sprite::LayerOffers layers;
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
/// Names the control that makes a choice, for a `ChoiceNamer`.
std::string controlFor(sprite::ImportChoice choice, const std::string& value);

/// source_row.cpp: something that a file offers, playing, with a switch that takes it.
/// `destination` draws the controls at the right. True if its picture or name was clicked.
bool drawSourceRow(Shell& shell, sprite::SourceAnimation& offered, Kind usual, float height,
                   bool isCurrent, const Action& destination);

/// Draws nothing for an empty one.
void drawDoubt(const std::string& doubt);
void drawNotes(const std::vector<std::string>& notes);

/// import_report.cpp: reads the document's sources again, and imports what has changed.
void updateArt(Workbench& bench);

// export_dialog.cpp
void showExportDialog(Workbench& bench);
/// Looks a document over before it is shared, and calls `goOn` unless the user turns back.
using ShareCheck = std::function<void(const Action& goOn)>;
/// `pageHint` is shown while a page is chosen, unless it is empty.
void showShareDialog(Workbench& bench, const std::string& pageHint, const ShareCheck& check);

/// repair_dialog.cpp: a document's faults beside the text of its files, starting at `first`. Once
/// the document loads again, the dialog closes and calls `mended`.
void showRepair(Shell& shell, const sprite::DocumentFormat& format, const io::Path& place,
                Action mended, const std::optional<json::Diagnostic>& first = {});

}  // namespace rexbox::editor
