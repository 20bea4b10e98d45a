#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "editor/core/open_document.hpp"
#include "editor/runner/model/pack_draft.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/pack/write/save.hpp"
#include "runner/pack/write/write.hpp"
#include "sprite/formats/sheet_file.hpp"

namespace rexbox::editor {

/// What a document's unsaved edits are changes to.
struct Baseline {
  /// The pack as it was last taken from the disk. Absent where that is not known.
  std::optional<pack::Pack> pack;
  /// The fingerprints of files whose outside changes the document goes against.
  std::set<std::uint64_t> overruled;
};

/// A pack that is being edited.
class Project : public OpenDocument {
 public:
  /// `loaded` must hold a pack. A template is a bundled pack or a zip, whose edits should become a
  /// mod.
  Project(const pack::Loaded& loaded, bool isTemplate);

  const io::Path& folder() const { return packOf(document).folder; }
  const char* noun() const override { return "pack"; }
  std::string name() const override { return packOf(document).name; }
  io::Path place() const override { return folder(); }
  bool isTemplate() const override { return template_; }
  Baseline baseline() const;
  /// The findings about the files as the disk has them, which the validator cannot see in a value.
  const json::Diagnostics& fileFindings() const { return fileFindings_; }
  bool brokenOnDisk() const override;
  const std::vector<std::string>& conflicts() const override { return conflicts_; }

  io::Result<SaveOutcome> write(bool overwrite) override;
  /// The same, with all that there is to tell.
  io::Result<pack::SaveReport> save(bool overwrite = false);
  /// Into a new folder, where editing continues: as a whole copy, or as a mod of this pack.
  io::Result<pack::SaveReport> saveAs(const io::Path& folder, const std::string& name, bool asMod);

  DiskNews pollDisk() override;
  void settle(bool mineWins) override;
  std::function<RecoveryData()> recoveryJob() const override;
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
  /// A later reading, which waits for `settle`.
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

inline SaveOutcome outcomeOf(const pack::SaveReport& report) {
  return {!report.written.empty(), report.keptOriginals};
}

/// Whether `reference` names a bundled pack, as opposed to giving a path to one.
bool namesBundledPack(const std::string& reference);
/// Why a new pack cannot go into this folder.
io::Result<void> checkNewFolder(const io::Path& folder);
/// Writes a mod that changes nothing yet.
io::Result<void> createMod(const std::string& parent, const io::Path& folder,
                           const std::string& name);

}  // namespace rexbox::editor
