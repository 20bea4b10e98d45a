#pragma once

#include <set>

#include "base/io/transaction.hpp"
#include "editor/core/document.hpp"

namespace rexbox::editor {

/// What came of looking at the disk.
struct DiskNews {
  /// Images that were read again.
  std::vector<io::Path> art;
  /// Its files changed, and the document has followed: with unsaved edits, by merging.
  bool reloaded = false;
  bool merged = false;
  /// `conflicts` has something new to ask about.
  bool conflict = false;
  /// Why something that changed cannot be read. The document keeps what it had.
  std::string problem;

  bool any() const { return !art.empty() || reloaded || merged || conflict || !problem.empty(); }
};

struct SaveOutcome {
  bool wroteAny = false;
  /// Copies of files whose content would otherwise have been lost.
  std::vector<io::Path> keptOriginals;
};

/// Unsaved work, in the form that outlives the editor.
struct RecoveryData {
  std::vector<io::FileContent> files;
  /// What the work is changes to, where that is known, and the fingerprints of its images.
  std::optional<std::vector<io::FileContent>> baseFiles;
  std::map<std::string, std::uint64_t> baseImages;
  /// The fingerprints of files whose outside changes the work goes against.
  std::set<std::uint64_t> overruled;
};

/// A document and its place on disk: saving, and following changes that other programs make. A
/// failure leaves both as they were.
class OpenDocument {
 public:
  explicit OpenDocument(const sprite::Model& model) : document(model) {}
  OpenDocument(OpenDocument&&) = default;
  virtual ~OpenDocument() = default;

  Document document;

  /// "pack" or "character".
  virtual const char* noun() const = 0;
  virtual std::string name() const = 0;
  /// What opens it again.
  virtual io::Path place() const = 0;
  /// Whether it is bundled or in a zip, so that edits must be saved elsewhere.
  virtual bool isTemplate() const = 0;
  /// Whether one of its files cannot be read as it is now.
  virtual bool brokenOnDisk() const = 0;
  /// What the disk and the unsaved edits change in different ways. `settle` settles them.
  virtual const std::vector<std::string>& conflicts() const = 0;

  virtual DiskNews pollDisk() = 0;
  /// Merges the disk's changes, as a step that can be undone.
  virtual void settle(bool mineWins) = 0;
  /// Without `overwrite`, fails with Cause::WouldOverwrite if the disk has changes that the
  /// document has not taken in. With it, they are kept in copies.
  virtual io::Result<SaveOutcome> write(bool overwrite) = 0;
  /// Work for any thread, on the document as it is now.
  virtual std::function<RecoveryData()> recoveryJob() const = 0;
};

}  // namespace rexbox::editor
