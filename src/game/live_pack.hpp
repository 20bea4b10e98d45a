#pragma once

#include <string>

#include "base/io/source.hpp"
#include "runner/pack/model/pack.hpp"

namespace rexbox::game {

/// The pack being played, kept up to date with its files.
class LivePack {
 public:
  /// Opens a pack or a Chrome sprite sheet. The error's details are the full report.
  static io::Result<LivePack> open(const std::string& reference);
  /// Wraps a pack that has no files to follow. It must be free of errors.
  static LivePack holding(pack::Pack pack);

  /// The last good version.
  const pack::Pack& pack() const { return pack_; }
  /// Why the files do not load as they are now. Empty if they do.
  const std::string& problem() const { return problem_; }

  /// Looks at the files, and returns whether the pack has been replaced.
  bool refresh();

 private:
  /// Reads the files. An error's details are the full report.
  io::Result<void> load();

  /// The pack's folder, or the sheet.
  std::string source_;
  pack::Pack pack_;
  std::string problem_;

  io::FileWatch watch_;
};

/// A diagnostic's place, message and remedy in one short line, for the screen.
std::string briefly(const json::Diagnostic& diagnostic);

}  // namespace rexbox::game
