#pragma once

#include <set>

#include "editor/core/document.hpp"
#include "sprite/storage/save.hpp"

namespace rexbox::editor {

/// What came of looking at the disk.
struct DiskNews {
  /// Images that were read again.
  std::vector<io::Path> art;
  /// The files changed, and the document has followed: by reloading, or by merging with its edits.
  bool reloaded = false;
  bool merged = false;
  /// `conflicts` has something new to ask about.
  bool conflict = false;
  /// Why something that changed was not taken in. The document keeps what it had.
  std::string problem;

  bool any() const { return !art.empty() || reloaded || merged || conflict || !problem.empty(); }
};

/// Unsaved work, in the form that outlives the editor.
struct RecoveryData {
  std::vector<io::FileContent> files;
  /// The version that the work started from, where that is known, and its images' fingerprints.
  std::optional<std::vector<io::FileContent>> baseFiles;
  std::map<std::string, std::uint64_t> baseImages;
  /// The fingerprints of files whose outside changes the work goes against.
  std::set<std::uint64_t> overruled;
};

/// Where a document came from. Only one of the user's own can be saved in place.
enum class Home : std::uint8_t { Own, Bundled, Zip, Nowhere };

/// A pack or a character and its place on disk: saving it, and following the changes that other
/// programs make. A failure leaves both the document and the disk as they were.
class OpenDocument {
 public:
  /// `loaded` must hold a model. A zip is recognised by itself.
  OpenDocument(const sprite::DocumentFormat& kind, sprite::LoadedDocument loaded,
               Home home = Home::Own);
  /// Unsaved work, merged with whatever the disk has gained since.
  static io::Result<std::unique_ptr<OpenDocument>> recovered(const sprite::DocumentFormat& kind,
                                                             const io::Path& place, Home home,
                                                             const RecoveryData& data);

  const sprite::DocumentFormat& format;
  Document document;

  const std::string& name() const { return document.draft().model().name; }
  /// What opens it again.
  io::Path place() const;
  Home home() const { return home_; }
  /// Whether edits must be saved somewhere else.
  bool isTemplate() const { return home_ != Home::Own; }
  /// The document as it was last taken from the disk.
  const sprite::Model& onDisk() const { return *onDisk_; }
  /// Whether one of its files is now missing or cannot be read.
  bool brokenOnDisk() const { return disk_ != Disk::Whole; }
  /// The findings about the files on disk that a check of the document cannot make.
  const json::Diagnostics& textFindings() const { return textFindings_; }
  /// What the disk and the unsaved edits change in different ways, until `settle` is called.
  const std::vector<std::string>& conflicts() const { return conflicts_; }

  DiskNews pollDisk();
  /// Merges the disk's changes, as a step that can be undone.
  void settle(sprite::Side winner);
  /// Without `overwrite`, fails with Cause::WouldOverwrite if the disk has changes that the
  /// document has not taken in. With it, they are kept in copies.
  io::Result<sprite::SaveReport> save(bool overwrite = false);
  /// Saves in a new place, where editing continues. `move` takes each step of the history there.
  io::Result<sprite::SaveReport> saveAs(const std::function<void(sprite::Model&)>& move);
  /// Work for any thread, on the document as it is now.
  std::function<RecoveryData()> recoveryJob() const;

 private:
  enum class Disk : std::uint8_t { Whole, Missing, Damaged };
  using ModelPtr = std::shared_ptr<const sprite::Model>;

  DiskNews readDisk();
  /// Sets `disk_` for what has just been loaded, and returns why that cannot be used, or nothing.
  std::string judge(const sprite::LoadedDocument& loaded);
  void takeIn(const ModelPtr& disk, const sprite::Model& merged, DiskNews& news);
  void noteSaved(const sprite::SaveReport& report);
  /// Adds the fingerprints of the files that `disk` has changed since the last reading.
  void addChangedFiles(const sprite::Model& disk, std::set<std::uint64_t>& into) const;
  /// The fingerprints of files with outside changes that saving would undo.
  std::set<std::uint64_t> overruled() const;

  ModelPtr onDisk_;
  io::Path place_;
  Home home_;
  Disk disk_ = Disk::Whole;
  /// A later reading, which waits for `settle`.
  ModelPtr contested_;
  std::vector<std::string> conflicts_;
  /// Recovered work may not say what it started from, and then the disk may hold later changes.
  bool baseUnknown_ = false;
  /// The fingerprints of the files that others wrote, and of those that lost a conflict.
  std::set<std::uint64_t> outside_;
  std::set<std::uint64_t> overruled_;
  json::Diagnostics textFindings_;
  io::FileWatch files_;
};

}  // namespace rexbox::editor
