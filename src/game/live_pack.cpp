#include "game/live_pack.hpp"

#include <fmt/core.h>

#include "base/io/text.hpp"
#include "base/zip/zip.hpp"
#include "runner/exchange/apply.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/pack/read/load.hpp"

namespace rexbox::game {

io::Result<LivePack> LivePack::open(const std::string& reference) {
  LivePack live;
  live.source_ = pack::findPack(reference).value_or(reference).string();
  if (auto failure = live.load()) {
    return *failure;
  }
  return live;
}

LivePack LivePack::holding(pack::Pack pack) {
  LivePack live;
  live.pack_ = std::move(pack);
  return live;
}

io::Failure LivePack::load() {
  const bool sheet = io::isFile(source_) && !io::isZip(source_) &&
                     !json::sameName(io::Path(source_).extension().string(), ".json");
  pack::Loaded loaded;
  io::Failure failure;
  if (sheet) {
    loaded.files.add(source_);
    auto dressed = exchange::packFromChromeSheet(source_);
    if (dressed) {
      loaded.pack = std::move(*dressed);
      loaded.pack->folder = io::resolved(source_);  // Gives each sheet its own high score.
    } else {
      problem_ = dressed.error().message;
      failure = io::Error{.message = "error: " + problem_,
                          .details = "error: " + io::printable(problem_) + "\n"};
    }
  } else if (loaded = pack_.folder.empty() ? pack::loadPack(source_)
                                           : pack::loadPack(source_, {}, &pack_);
             !loaded.ok()) {
    problem_ = briefly(*json::firstError(loaded.diagnostics));
    failure = io::Error{.message = json::headline(*json::firstError(loaded.diagnostics)),
                        .details = json::describe(loaded.diagnostics)};
  }
  if (!loaded.files.empty()) {
    watch_ = std::move(loaded.files);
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
    io::printText(stderr, failure->details);
  }
  return !failure;
}

std::string briefly(const json::Diagnostic& diagnostic) {
  return io::printable(
      fmt::format("{}:{}:{}: {}{} {}", io::Path(diagnostic.file).filename().string(),
                  diagnostic.line, diagnostic.column, diagnostic.message,
                  diagnostic.message.ends_with('?') ? "" : ".", diagnostic.remedy));
}

}  // namespace rexbox::game
