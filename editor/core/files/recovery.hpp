#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/tasks/worker.hpp"
#include "editor/core/files/open_document.hpp"

namespace rexbox::editor {

/// Unsaved work that an editor left behind when it died.
struct RecoveryFile {
  /// Where the recovery data is.
  io::Path store;
  io::Path place;
  std::string name;
  /// The label of the last edit.
  std::string lastEdit;
  bool isTemplate = false;

  /// The Recovery::id of what wrote it.
  std::string id() const { return store.filename().string(); }
};

/// Keeps a copy of unsaved work in the user's state folder.
class Recovery {
 public:
  /// How long an edit waits for others before it is written, in seconds.
  static constexpr double delay = 1;

  Recovery();
  ~Recovery() { writer_.finish(); }

  /// Call regularly. Writes what is due, and removes the copy once nothing is unsaved.
  io::Result<void> update(const OpenDocument& opened, double now);
  /// Writes at once.
  io::Result<void> write(const OpenDocument& opened);
  /// For work that the user has chosen to discard.
  void clear();
  /// Tells this copy from any other, even from one of a document at the same place.
  std::string id() const { return store_.filename().string(); }

 private:
  void startWriting(const OpenDocument& opened);

  io::Path store_;
  std::optional<io::FolderLock> lock_;
  std::unique_ptr<sprite::Model> written_;
  /// What was written leaves out the pictures and sounds on disk, and so is stale once they go.
  bool wasBrokenOnDisk_ = false;
  std::optional<double> due_;
  /// How the last write ended, until `update` or `write` has told of it.
  io::Result<void> outcome_;
  tasks::Worker writer_;
};

std::vector<RecoveryFile> findRecoveryFiles();
/// `format` is that of the document at the recovery's place.
io::Result<std::unique_ptr<OpenDocument>> loadRecovery(const sprite::DocumentFormat& format,
                                                       const RecoveryFile& recovery);
void discardRecovery(const RecoveryFile& recovery);

}  // namespace rexbox::editor
