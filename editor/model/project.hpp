#pragma once

#include <map>
#include <string>
#include <vector>

#include "editor/model/document.hpp"
#include "pack/load.hpp"
#include "pack/save.hpp"

namespace rexbox::editor {

/// What came of looking at the disk.
struct DiskNews {
  /// Images that were read again.
  std::vector<io::Path> art;
  bool reloaded = false;
  /// The pack's files changed under unsaved edits. The user must choose which to keep.
  bool conflict = false;
  /// Why something that changed cannot be read. The document keeps what it had.
  std::string problem;
  bool any() const { return !art.empty() || reloaded || conflict || !problem.empty(); }
};

/// A document and its folder: saving, and following changes that other programs make.
class Project {
 public:
  /// `loaded` must hold a pack. A template is a bundled pack, whose edits should become a mod.
  Project(const pack::Loaded& loaded, bool isTemplate);

  Document document;

  const io::Path& folder() const { return document.pack().folder; }
  bool isTemplate() const { return template_; }
  /// Whether saving would overwrite changes on disk that the document has not taken in.
  bool diskDiffers() const { return diskDiffers_; }
  /// What loading noticed in the files' text, which the validator cannot see in a value.
  const json::Diagnostics& fileFindings() const { return fileFindings_; }

  // A failure leaves the document, and the disk, as they were.
  io::Result<pack::SaveReport> save();
  /// Into a new folder, where editing continues: as a whole copy, or as a mod of this pack.
  io::Result<pack::SaveReport> saveAs(const io::Path& folder, const std::string& name, bool asMod);
  /// Takes the pack on disk, as a step that can be undone.
  io::Failure reload();

  DiskNews pollDisk();
  /// Follows the file that an image of the pack was copied from.
  void followArt(const io::Path& source, const std::string& image);

 private:
  void watch(const pack::Loaded& loaded);
  bool reloadImage(const io::Path& file, DiskNews& news);
  void updateCopiedArt(DiskNews& news);
  void followData(DiskNews& news);

  bool template_;
  bool diskDiffers_ = false;
  json::Diagnostics fileFindings_;
  /// The pack as the disk has it.
  pack::Pack onDisk_;
  io::FileWatch files_;
  std::map<io::Path, std::string> artSources_;
  io::FileWatch sources_;
};

/// Whether `reference` names a bundled pack, as opposed to giving a path to one.
bool namesBundledPack(const std::string& reference);
/// Why a new pack cannot go into this folder.
io::Failure checkNewFolder(const io::Path& folder);
/// Writes a mod that changes nothing yet.
io::Failure createMod(const std::string& parent, const io::Path& folder, const std::string& name);

}  // namespace rexbox::editor
