#pragma once

#include <map>

#include "runner/pack/read/load.hpp"

namespace rexbox::editor {

/// Whether the folder or zip has a pack.json at all.
bool canBeRepaired(const io::Path& place);
/// Copies a pack's data, art, sounds and credits as they are, however broken.
io::Result<void> copyPackFiles(const io::Path& place, const io::Path& folder);

/// The text of a pack's files while someone mends it, here or in another program.
class Repair {
 public:
  struct Text {
    /// What the user edits.
    std::string shown;
    /// What that began as, and what the disk holds now.
    std::string read;
    std::string onDisk;
    bool overrules = false;

    /// What saving would write.
    std::string bytes() const;
    bool edited() const { return bytes() != read; }
    bool conflicts() const { return edited() && onDisk != read && !overrules; }
    void takeDisk();
  };

  explicit Repair(io::Path folder);

  /// The file that a finding is in. Null if it is too large, no UTF-8 text, or part of Rexbox.
  Text* textOf(const json::Diagnostic& finding);
  static io::Path fileOf(const json::Diagnostic& finding);
  bool edited() const;
  /// Whether the files on disk open.
  bool loads() const { return loaded_.pack.has_value(); }
  /// The findings about the files on disk.
  const json::Diagnostics& findings() const { return loaded_.diagnostics; }
  /// Loads the pack as saving would leave it, on any thread. Edits of a parent count once saved.
  std::function<pack::Loaded()> trial() const;

  /// True if a file has changed on disk.
  bool poll();
  /// Refuses a text that conflicts. One that overrules the disk leaves a copy of what it replaces.
  io::Result<void> save();

 private:
  void reload();

  io::Path folder_;
  pack::Loaded loaded_;
  std::map<io::Path, std::optional<Text>> texts_;
};

}  // namespace rexbox::editor
