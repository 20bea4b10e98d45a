#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

// The public library: validate a pack, check its fairness, run a replay. It needs no display.
// A pack is named by its folder, its pack.json, or the name of a bundled or installed pack.
namespace rexbox {

/// Such as "1.0.0".
std::string version();

struct Finding {
  /// False for a warning.
  bool isError = false;
  /// Stable between releases.
  std::string code;
  std::string message;
  std::string remedy;
  std::string file;
  int line = 0;
  int column = 0;
};

struct Report {
  std::vector<Finding> findings;
  int errors = 0;
  int warnings = 0;
  /// The findings as the command line prints them.
  std::string text;
};

/// As `rexbox validate`.
Report validatePack(const std::filesystem::path& pack);

/// As `rexbox validate`, for a NAME.hitboxes.json or a folder with such files below it.
Report validateCharacter(const std::filesystem::path& file);

/// As `rexbox frame-data CHARACTER --check SAVED`: each difference is an error.
Report compareFrameData(const std::filesystem::path& character, const std::filesystem::path& saved);

/// As `rexbox check`. For a pack that does not validate, the validator's report.
Report checkPackFairness(const std::filesystem::path& pack);

/// As `rexbox check --require-proof`: a proof that is unknown adds the error `not-proved`.
Report provePack(const std::filesystem::path& pack);

struct ReplayResult {
  /// False if the replay or its pack could not be read.
  bool played = false;
  bool crashed = false;
  /// It reached its recorded final state or, if it records none, survived.
  bool asRecorded = false;
  std::uint32_t ticks = 0;
  std::int64_t score = 0;
  /// The outcome in words, or why there is none.
  std::string text;
};

/// As `rexbox replay`. Without a pack, it runs on the one that the file names.
ReplayResult runReplay(const std::filesystem::path& file, const std::filesystem::path& pack = {});

namespace detail {
bool useShareFolder(const char* folder);
#ifdef REXBOX_SHARE_DIR
// find_package(rexbox) defines the macro, to say where the bundled packs are now.
inline const bool shareFolderKnown = useShareFolder(REXBOX_SHARE_DIR);
#endif
}  // namespace detail

}  // namespace rexbox
