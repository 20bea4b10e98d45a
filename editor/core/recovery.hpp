#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/tasks/worker.hpp"
#include "editor/core/open_document.hpp"

namespace rexbox::editor {

/// Unsaved work that an editor left behind when it died.
struct RecoveryFile {
  /// Where the recovery data is.
  io::Path store;
  /// The pack's folder, or the character's file.
  io::Path folder;
  std::string name;
  /// The label of the last edit.
  std::string lastEdit;
  bool isTemplate = false;
};

/// Keeps a copy of unsaved work in the user's state folder.
class Recovery {
 public:
  /// How long an edit waits for others before it is written, in seconds.
  static constexpr double delay = 1;

  Recovery();

  /// Call regularly. Writes what is due, and removes the copy once nothing is unsaved.
  io::Result<void> update(const OpenDocument& project, double now);
  /// Writes at once.
  io::Result<void> write(const OpenDocument& project);
  /// For work that the user has chosen to discard.
  void clear();

 private:
  void startWriting(const OpenDocument& project);

  io::Path store_;
  std::optional<io::FolderLock> lock_;
  std::unique_ptr<sprite::Model> written_;
  std::optional<double> due_;
  /// How the last write ended, until `update` or `write` has told of it.
  io::Result<void> outcome_;
  /// Dropping it waits for the write to end.
  tasks::Worker writer_;
};

std::vector<RecoveryFile> findRecoveryFiles();
io::Result<RecoveryData> readRecovery(const RecoveryFile& recovery);
void discardRecovery(const RecoveryFile& recovery);

}  // namespace rexbox::editor
