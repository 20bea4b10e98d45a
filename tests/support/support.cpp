#include "support/support.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

namespace rexbox::test {
namespace {

/// Keeps every test, and every program that it starts, away from the user's files and speakers.
const TempFolder& scratchHome() {
  static const TempFolder home;
  return home;
}

[[maybe_unused]] const bool isolated = [] {
  setenv("XDG_DATA_HOME", (scratchHome() / "data").c_str(), 1);
  setenv("XDG_CONFIG_HOME", (scratchHome() / "config").c_str(), 1);
  setenv("XDG_STATE_HOME", (scratchHome() / "state").c_str(), 1);
  setenv("ALSOFT_DRIVERS", "null", 1);
  setenv("REXBOX_FILE_DIALOG", "own", 1);
  // A property that fails must fail on every machine. RC_PARAMS can still choose another seed.
  setenv("RC_PARAMS", "seed=1", 0);
  unsetenv("REXBOX_SHARE_DIR");
  unsetenv("WAYLAND_DISPLAY");
  return true;
}();

}  // namespace

int trialCount(int usual) {
  const char* given = std::getenv("REXBOX_TRIALS");
  return given != nullptr ? std::stoi(given) : usual;
}

io::Path sourceFolder() {
  return REXBOX_CHECKOUT;
}

io::Path binFolder() {
  return REXBOX_BIN;
}

io::Path fixture(const std::string& relative) {
  return sourceFolder() / "tests/fixtures" / relative;
}

TempFolder::TempFolder() {
  std::string pattern = (std::filesystem::temp_directory_path() / "rexbox-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) {
    throw std::runtime_error("cannot create " + pattern);
  }
  path_ = io::resolved(pattern);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

io::Path TempFolder::write(const std::string& relative, const std::string& bytes) const {
  io::Path file = path_ / relative;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

io::Path TempFolder::writeMod(const std::string& name, const std::string& obstacles,
                              const std::string& trex, const std::string& rules) const {
  write(
      name + "/pack.json",
      fmt::format(R"({{"format": 1, "name": "Test", "extends": "classic", "rules": {}}})", rules));
  if (!obstacles.empty()) {
    write(name + "/obstacles.json", obstacles);
  }
  if (!trex.empty()) {
    write(name + "/trex.json", trex);
  }
  return path_ / name;
}

io::Path TempFolder::writeModInFormat(int format, const std::string& name,
                                      const std::string& manifest, const std::string& obstacles,
                                      const std::string& trex) const {
  writeMod(name, obstacles, trex);
  write(name + "/pack.json",
        fmt::format(R"({{"format": {}, "name": "Test", "extends": "classic", {}}})", format,
                    manifest));
  return path_ / name;
}

io::Path TempFolder::copyPack(const std::string& name) const {
  std::filesystem::copy(sourceFolder() / "data" / name, path_ / io::Path(name).filename(),
                        std::filesystem::copy_options::recursive);
  return path_ / io::Path(name).filename();
}

std::string contentOf(const io::Path& file) {
  auto bytes = io::readFile(file, io::maxImageBytes);
  if (!bytes) {
    throw std::runtime_error(bytes.error().message);
  }
  return std::move(*bytes);
}

json::Value parseJson(const std::string& text) {
  json::Diagnostics diagnostics;
  const auto document = json::parse(text, "text", diagnostics);
  if (!document) {
    throw std::runtime_error(json::describe(diagnostics));
  }
  return document->root;
}

pack::Pack loadGood(const std::string& reference) {
  pack::Loaded loaded = pack::loadPack(reference);
  if (!loaded.ok()) {
    throw std::runtime_error(json::describe(loaded.diagnostics));
  }
  return std::move(*loaded.pack);
}

pack::Pack modOfClassic(const std::string& obstacles, const std::string& trex,
                        const std::string& rules) {
  return loadGood(TempFolder().writeMod("mod", obstacles, trex, rules));
}

pack::Pack format2Mod(const std::string& manifest, const std::string& obstacles,
                      const std::string& trex) {
  return loadGood(TempFolder().writeModInFormat(2, "mod", manifest, obstacles, trex));
}

pack::Pack format3Mod(const std::string& manifest, const std::string& obstacles,
                      const std::string& trex) {
  return loadGood(TempFolder().writeModInFormat(3, "mod", manifest, obstacles, trex));
}

std::map<std::string, std::string> snapshotOf(const io::Path& folder) {
  std::map<std::string, std::string> files;
  if (!io::isFolder(folder)) {
    return files;
  }
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) {
      files[entry.path().lexically_relative(folder).generic_string()] = contentOf(entry.path());
    }
  }
  return files;
}

bool isPrintable(const std::string& text) {
  const auto control = [](char byte) {
    return byte != '\n' && (static_cast<unsigned char>(byte) < ' ' || byte == 0x7F);
  };
  return std::ranges::none_of(text, control) && text.find("\xC2\x9B") == std::string::npos &&
         text.find("\xE2\x80\xAE") == std::string::npos;
}

io::Image imageFromRows(const std::vector<std::string>& rows) {
  io::Image image(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      image.at(x, y) = rows[y][x] == '#' ? io::Color{40, 40, 40, 255} : io::Color{};
    }
  }
  return image;
}

}  // namespace rexbox::test
