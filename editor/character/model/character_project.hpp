#pragma once

#include "editor/character/model/character_draft.hpp"
#include "editor/core/recovery.hpp"
#include "sprite/character/file.hpp"

namespace rexbox::editor {

/// A character that is being edited.
class CharacterProject : public OpenDocument {
 public:
  /// One that has no file yet.
  CharacterProject();
  /// `loaded` must hold a character.
  explicit CharacterProject(sprite::LoadedCharacter loaded);
  /// Unsaved work, merged with whatever the disk has gained since.
  static io::Result<std::unique_ptr<CharacterProject>> recovered(const RecoveryFile& recovery);

  const char* noun() const override { return "character"; }
  std::string name() const override { return characterOf(document).name; }
  io::Path place() const override { return place_; }
  /// Also one that has no file yet.
  bool isTemplate() const override { return template_; }
  bool hasFile() const { return hasFile_; }
  bool brokenOnDisk() const override { return unreadable_; }
  const std::vector<std::string>& conflicts() const override { return conflicts_; }
  /// About the file as the disk has it.
  const json::Diagnostics& textFindings() const { return textFindings_; }

  DiskNews pollDisk() override;
  void settle(bool mineWins) override;
  io::Result<SaveOutcome> write(bool overwrite) override;
  /// As a new file, where editing continues.
  io::Result<SaveOutcome> saveAs(const io::Path& file, const std::string& name);
  std::function<RecoveryData()> recoveryJob() const override;

 private:
  /// Once for each place, because it asks the disk and the menu bar wants it on every frame.
  void notePlace();
  DiskNews readDisk();
  void takeIn(const sprite::Character& disk, const sprite::Character& merged, DiskNews& news);
  SaveOutcome noteSaved(const sprite::SavedCharacter& saved);
  /// The fingerprints of files that hold changes which saving would undo.
  std::set<std::uint64_t> overruled() const;

  /// As it was last taken from the disk.
  sprite::Character onDisk_;
  io::Path place_;
  bool hasFile_ = false;
  bool template_ = false;
  /// A later reading, which waits for `settle`.
  std::optional<sprite::Character> contested_;
  std::vector<std::string> conflicts_;
  bool unreadable_ = false;
  /// The fingerprints of the files that others wrote, and of those that lost a conflict.
  std::set<std::uint64_t> outside_;
  std::set<std::uint64_t> outvoted_;
  json::Diagnostics textFindings_;
  io::FileWatch files_;
};

/// Where the user's characters go unless they choose another place: a folder for each.
io::Path userCharacterFolder();
std::vector<io::Path> userCharacters();
/// A file for that name in `folder`, or by default in a new folder of the user's.
io::Path characterFileFor(const std::string& name, const io::Path& folder = {});
/// The character that is meant by files which were dropped or chosen, if one is.
std::optional<io::Path> characterAmong(const std::vector<io::Path>& paths);

}  // namespace rexbox::editor
