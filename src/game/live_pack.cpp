#include "game/live_pack.hpp"

#include <fmt/core.h>

#include "exchange/apply.hpp"
#include "pack/catalog.hpp"
#include "pack/load.hpp"

namespace rexbox::game {

io::Result<LivePack> LivePack::open(const std::string& reference) {
  LivePack live;
  live.source_ = pack::findPack(reference).value_or(reference).string();
  if (auto failure = live.load()) {
    return *failure;
  }
  return live;
}

io::Failure LivePack::load() {
  const bool sheet =
      io::isFile(source_) && !json::sameName(io::Path(source_).extension().string(), ".json");
  pack::Loaded loaded;
  io::Failure failure;
  if (sheet) {
    auto dressed = exchange::packFromChromeSheet(source_);
    loaded.files = {source_};
    if (dressed) {
      loaded.pack = std::move(*dressed);
      loaded.pack->folder = io::resolved(source_);  // Gives each sheet its own high score.
    } else {
      problem_ = dressed.error().message;
      failure = io::Error{"error: " + problem_ + "\n"};
    }
  } else if (loaded = pack::loadPack(source_); !loaded.ok()) {
    problem_ = briefly(*json::firstError(loaded.diagnostics));
    failure = io::Error{json::describe(loaded.diagnostics)};
  }
  // Keeping the old watch catches a save that lands while the files are being read.
  if (!loaded.files.empty() && loaded.files != files_) {
    files_ = loaded.files;
    watch_ = io::FileWatch(files_);
  }
  if (!failure) {
    pack_ = std::move(*loaded.pack);
    problem_.clear();
  }
  return failure;
}

bool LivePack::refresh() {
  if (watch_.poll().empty()) {
    return false;
  }
  const io::Failure failure = load();
  if (failure) {
    fmt::print(stderr, "{}", failure->message);
  }
  return !failure;
}

std::string briefly(const json::Diagnostic& diagnostic) {
  return json::printable(
      fmt::format("{}:{}:{}: {}{} {}", io::Path(diagnostic.file).filename().string(),
                  diagnostic.line, diagnostic.column, diagnostic.message,
                  diagnostic.message.ends_with('?') ? "" : ".", diagnostic.remedy));
}

}  // namespace rexbox::game
