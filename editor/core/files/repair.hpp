#pragma once

#include <map>
#include <optional>

#include "sprite/storage/format.hpp"

namespace rexbox::editor {

/// Whether the document at a place has a main file at all.
bool canBeRepaired(const sprite::DocumentFormat& format, const io::Path& place);
/// Copies a document's data, art, sounds and credits as they are, however broken.
io::Result<void> copyFiles(const sprite::DocumentFormat& format, const io::Path& place,
                           const io::Path& folder);

/// The text of a document's files while someone mends it, here or in another program.
class Repair {
 public:
  struct Text {
    /// What the user edits.
    std::string shown;
    /// The file as it was when the user began, and as the disk has it now.
    std::string read;
    std::string onDisk;
    /// Whether the user has chosen to replace what another program wrote meanwhile.
    bool overrules = false;

    /// What saving would write.
    std::string bytes() const;
    bool edited() const { return bytes() != read; }
    bool conflicts() const { return edited() && onDisk != read && !overrules; }
    void takeDisk();
  };

  Repair(const sprite::DocumentFormat& format, const io::Path& place);

  /// The file that a finding is in. Null if it is too large, no UTF-8 text, or part of Rexbox.
  Text* textOf(const json::Diagnostic& finding);
  static io::Path fileOf(const json::Diagnostic& finding);
  bool edited() const;
  /// Whether the files on disk open.
  bool loads() const { return loaded_.model != nullptr; }
  /// The findings about the files on disk.
  const json::Diagnostics& findings() const { return loaded_.findings; }
  /// Loads the document as saving would leave it, on any thread. Edits of a parent pack count only
  /// once they are saved.
  std::function<sprite::LoadedDocument()> trial() const;

  /// True if a file has changed on disk.
  bool poll();
  /// Refuses a text that conflicts. One that overrules the disk leaves a copy of what it replaces.
  io::Result<void> save();

 private:
  void reload();

  const sprite::DocumentFormat& format_;
  io::Path place_;
  io::Path folder_;
  sprite::LoadedDocument loaded_;
  std::map<io::Path, std::optional<Text>> texts_;
};

}  // namespace rexbox::editor
