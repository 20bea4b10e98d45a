#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/io/files.hpp"

namespace rexbox::io {

/// Finds files whose paths differ in letter case, as those of packs made on Windows do, or in
/// how accents are stored, as on macOS. It lists each folder once.
class NameIndex {
 public:
  /// Gives the names in a folder, in order.
  using Lister = std::function<Result<std::vector<std::string>>(const Path& folder)>;

  explicit NameIndex(Lister list) : list_(std::move(list)) {}

  /// The path as it is really spelled. Below a folder that cannot be listed it stays as given, so
  /// that reading it tells why.
  std::optional<Path> find(const Path& path);

 private:
  /// The real names in a folder, by their lower-case form.
  using Names = std::multimap<std::string, std::string>;
  std::optional<Names> namesIn(const Path& folder) const;

  Lister list_;
  std::map<std::string, std::optional<Names>> folders_;
};

/// A tree of files to read a pack from. Paths are relative, and none leads out of it.
class Source : NonCopyable {
 public:
  explicit Source(Path root) : root_(std::move(root)) {}
  virtual ~Source() = default;

  /// Where the tree is, for messages.
  const Path& root() const { return root_; }

  virtual Result<std::string> read(const Path& file, std::uintmax_t maxBytes) const = 0;
  /// Reads at most the first `count` bytes.
  virtual Result<std::string> readStart(const Path& file, std::size_t count) const = 0;
  /// The names in a folder, in order.
  virtual Result<std::vector<std::string>> list(const Path& folder) const = 0;
  /// Text that changes whenever the file does.
  virtual std::string stamp(const Path& file) const = 0;

  /// Finds a file, ignoring letter case. Each folder is remembered as it was first listed.
  std::optional<Path> find(const Path& file) const { return names_.find(file); }

 private:
  Path root_;
  mutable NameIndex names_{[this](const Path& folder) { return list(folder); }};
};

using SourcePtr = std::shared_ptr<const Source>;

/// A folder exactly as the disk has it. `root` must be resolved, and need not exist.
SourcePtr folderSource(Path root);

/// Files by their relative paths. Null marks a file as absent.
using Overlay = std::map<Path, std::shared_ptr<const std::string>>;

/// `base` as if these files had been written and removed.
SourcePtr overlaid(SourcePtr base, Overlay files);

/// Notices when any of a set of files changes, appears or goes.
class FileWatch {
 public:
  /// Add a file before reading it, so that no change slips between the two.
  void add(SourcePtr source, Path file);
  void add(const Path& file);

  /// The files that changed since they were added, or since the last call.
  std::vector<Path> poll();
  bool empty() const { return entries_.empty(); }

 private:
  struct Entry {
    SourcePtr source;
    Path file;
    std::string stamp;
  };

  std::vector<Entry> entries_;
};

}  // namespace rexbox::io
