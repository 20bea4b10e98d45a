#pragma once

#include <map>
#include <string>
#include <vector>

#include "runner/pack/read/load.hpp"

namespace rexbox::test {

/// The checkout, and the folder with the built programs.
io::Path sourceFolder();
io::Path binFolder();
/// Below tests/fixtures.
io::Path fixture(const std::string& relative);

/// How many cases a seeded trial tries: $REXBOX_TRIALS, or else the usual number.
int trialCount(int usual);

/// A fresh folder that is removed afterwards. The XDG folders of every test program already point
/// at scratch space, so no test touches the user's files.
class TempFolder {
 public:
  TempFolder();
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  const io::Path& path() const { return path_; }
  io::Path operator/(const std::string& relative) const { return path_ / relative; }
  /// Creates folders as needed, and returns the file's path.
  io::Path write(const std::string& relative, const std::string& bytes) const;
  /// Writes a mod of classic with these files (none where empty), and returns its folder.
  io::Path writeMod(const std::string& name, const std::string& obstacles,
                    const std::string& trex = {}, const std::string& rules = "{}") const;
  /// The same in a later format. `manifest` holds further fields of pack.json.
  io::Path writeModInFormat(int format, const std::string& name, const std::string& manifest,
                            const std::string& obstacles = {}, const std::string& trex = {}) const;
  /// Copies a bundled pack here, and returns the copy's folder.
  io::Path copyPack(const std::string& name) const;

 private:
  io::Path path_;
};

// These throw, failing the test, if the file or pack is bad.
std::string contentOf(const io::Path& file);
json::Value parseJson(const std::string& text);
pack::Pack loadGood(const std::string& reference);
/// A mod of classic, from the text of its files.
pack::Pack modOfClassic(const std::string& obstacles, const std::string& trex = {},
                        const std::string& rules = "{}");

pack::Pack format2Mod(const std::string& manifest, const std::string& obstacles = {},
                      const std::string& trex = {});

pack::Pack format3Mod(const std::string& manifest, const std::string& obstacles = {},
                      const std::string& trex = {});

/// Every file below a folder, by relative path.
std::map<std::string, std::string> snapshotOf(const io::Path& folder);

/// Whether it has no control or direction character but line breaks.
bool isPrintable(const std::string& text);

/// '#' is opaque and anything else transparent.
io::Image imageFromRows(const std::vector<std::string>& rows);

}  // namespace rexbox::test
