#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "editor/runner/model/pack_draft.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/pack/write/save.hpp"
#include "runner/pack/write/write.hpp"
#include "sprite/formats/sheet_file.hpp"

namespace rexbox::editor {

/// What came of looking at the disk.
struct DiskNews {
  /// Images that were read again.
  std::vector<io::Path> art;
  /// The pack's files changed, and the document has followed: with unsaved edits, by merging.
  bool reloaded = false;
  bool merged = false;
  /// Project::conflicts has something new to ask about.
  bool conflict = false;
  /// Why something that changed cannot be read. The document keeps what it had.
  std::string problem;

  bool any() const { return !art.empty() || reloaded || merged || conflict || !problem.empty(); }
};

/// What a document's unsaved edits are changes to.
struct Baseline {
  /// The pack as it was last taken from the disk. Absent where that is not known.
  std::optional<pack::Pack> pack;
  /// The fingerprints of files whose outside changes the document goes against.
  std::set<std::uint64_t> overruled;
};

/// A document and its folder: saving, and following changes that other programs make.
class Project {
 public:
  /// `loaded` must hold a pack. A template is a bundled pack or a zip, whose edits should become a
  /// mod.
  Project(const pack::Loaded& loaded, bool isTemplate);

  Document document;

  const io::Path& folder() const { return packOf(document).folder; }
  bool isTemplate() const { return template_; }
  Baseline baseline() const;
  /// The findings about the files as the disk has them, which the validator cannot see in a value.
  const json::Diagnostics& fileFindings() const { return fileFindings_; }
  /// Whether one of the pack's files cannot be read as it is now.
  bool brokenOnDisk() const;
  /// What the disk and the unsaved edits change in different ways. `resolve` settles them.
  const std::vector<std::string>& conflicts() const { return conflicts_; }

  // A failure leaves the document, and the disk, as they were.

  /// Without `overwrite`, fails with Cause::WouldOverwrite if the disk has changes that the
  /// document has not taken in. With it, they are kept in copies.
  io::Result<pack::SaveReport> save(bool overwrite = false);
  /// Into a new folder, where editing continues: as a whole copy, or as a mod of this pack.
  io::Result<pack::SaveReport> saveAs(const io::Path& folder, const std::string& name, bool asMod);

  DiskNews pollDisk();
  /// Merges the disk's changes, as a step that can be undone.
  void resolve(pack::Side winner);
  /// Brings back unsaved work, merged with whatever the disk has gained since.
  void recover(const pack::Pack& work, const Baseline& baseline);
  /// Follows the file that an image of the pack was cut from.
  void followArt(const io::Path& source, const std::string& image,
                 const sprite::ReadOptions& reading);

 private:
  DiskNews readDisk();
  void takeIn(const pack::Pack& disk, const pack::Pack& merged, DiskNews& news);
  void noteSaved(const pack::SaveReport& report);
  void updateCopiedArt(DiskNews& news);

  bool template_;
  /// The pack as it was last taken from the disk.
  pack::Pack onDisk_;
  /// A later reading, which waits for `resolve`.
  std::optional<pack::Pack> contested_;
  std::vector<std::string> conflicts_;
  bool unreadable_ = false;
  /// Recovered work does not say what it was based on, so the disk may hold later changes.
  bool baseUnknown_ = false;
  /// The fingerprints of the texts that others wrote, and of the files that lost a conflict.
  std::set<std::uint64_t> outside_;
  std::set<std::uint64_t> overruled_;
  json::Diagnostics fileFindings_;
  io::FileWatch files_;
  std::map<io::Path, std::pair<std::string, sprite::ReadOptions>> artSources_;
  io::FileWatch sources_;
};

/// Whether `reference` names a bundled pack, as opposed to giving a path to one.
bool namesBundledPack(const std::string& reference);
/// Why a new pack cannot go into this folder.
io::Failure checkNewFolder(const io::Path& folder);
/// Writes a mod that changes nothing yet.
io::Failure createMod(const std::string& parent, const io::Path& folder, const std::string& name);

}  // namespace rexbox::editor
