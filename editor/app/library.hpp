#pragma once

#include "base/tasks/worker.hpp"
#include "editor/core/files/recovery.hpp"
#include "editor/core/files/settings.hpp"

// The user's own packs and characters, as the start screen lists them.
namespace rexbox::editor {

class App;

struct LibraryEntry {
  /// What opens it.
  io::Path place;
  std::string name;
  /// In seconds since 1970. 0 if that is unknown.
  std::int64_t changed = 0;
  bool hasUnsavedWork = false;
  /// Absent until the document has been loaded. Null if it has no picture.
  std::optional<std::shared_ptr<const io::Image>> picture;
  /// Known once it has been loaded. A mod whose parent has gone has errors.
  bool hasErrors = false;
};

class Library {
 public:
  static constexpr io::ImageSize pictureSize{240, 96};

  /// Lists the recent packs and characters, and then the user's others.
  Library(const Settings& settings, std::function<void()> wake);

  const std::vector<LibraryEntry>& entries() const { return entries_; }
  /// All unsaved work, within reach or not.
  const std::vector<RecoveryFile>& recoveries() const { return recoveries_; }
  /// Starts to load an entry's picture, unless it has one or another is being loaded.
  void askForPicture(std::size_t index);
  bool deliver() { return loader_.deliver(); }
  bool busy() const { return loader_.busy(); }

 private:
  std::vector<LibraryEntry> entries_;
  std::vector<RecoveryFile> recoveries_ = findRecoveryFiles();
  tasks::Worker loader_;
};

/// The unsaved work that can be recovered now. On a page, that of a closed folder waits for it.
std::vector<RecoveryFile> recoveriesInReach();

// library_actions.cpp. Call these between frames.
void renameEntry(App& app, const LibraryEntry& entry);
void duplicateEntry(App& app, const LibraryEntry& entry);
void zipEntry(App& app, const LibraryEntry& entry);
/// Whether it is in Rexbox's own folders. Removing any other only takes it off the list.
bool isKeptByRexbox(const io::Path& place);
void removeEntry(App& app, const LibraryEntry& entry);

/// library_view.cpp
void drawLibrary(App& app, Library& library);

}  // namespace rexbox::editor
