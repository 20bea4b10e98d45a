#include "cli/searching.hpp"

#include "base/io/text.hpp"
#include "runner/pack/read/catalog.hpp"

namespace rexbox::cli {

void addModeFlags(args::Command& command, pack::Mode& mode) {
  command.arguments.push_back({"--slow", "Use slow mode", &mode.slow});
  command.arguments.push_back(
      {"--audio-cues", "Use the wider gaps of audio cues", &mode.audioCues});
}

std::string nameFromAnywhere(const pack::Pack& pack) {
  const io::Path folder = io::resolved(pack.folder);
  for (const pack::CatalogEntry& known : pack::knownPacks()) {
    if (io::resolved(known.folder) == folder && pack::referenceTo(known.folder, {}) == known.id) {
      return known.id;
    }
  }
  return folder.generic_string();
}

void Progress::show(const std::string& phase, std::size_t done, std::size_t total) {
  if (const auto now = std::chrono::steady_clock::now(); now - last_ > std::chrono::seconds(2)) {
    last_ = now;
    io::printLine(stderr, "{}: {} of {}", phase, done, total);
  }
}

}  // namespace rexbox::cli
