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
  if (const auto done = live.load(); !done) {
    return done.error();
  }
  return live;
}

LivePack LivePack::holding(pack::Pack pack) {
  LivePack live;
  live.pack_ = std::move(pack);
  return live;
}

io::Result<void> LivePack::load() {
  const bool isSheet = io::isFile(source_) && !io::isZip(source_) &&
                       !json::sameName(io::Path(source_).extension().string(), ".json");
  if (isSheet) {
    watch_ = {};
    watch_.add(source_);
    auto fromSheet = exchange::packFromChromeSheet(source_);
    if (!fromSheet) {
      problem_ = fromSheet.error().message;
      return io::Error{.message = problem_, .details = "error: " + io::printable(problem_) + "\n"};
    }
    pack_ = std::move(*fromSheet);
    pack_.folder = io::resolved(source_);  // Gives each sheet its own high score.
  } else {
    pack::Loaded loaded =
        pack_.folder.empty() ? pack::loadPack(source_) : pack::loadPack(source_, {}, &pack_);
    if (!loaded.files.empty()) {
      watch_ = std::move(loaded.files);
    }
    if (!loaded.ok()) {
      const json::Diagnostic& error = *json::firstError(loaded.diagnostics);
      problem_ = briefly(error);
      return io::Error{.message = json::headline(error),
                       .details = json::describe(loaded.diagnostics)};
    }
    pack_ = std::move(*loaded.pack);
  }
  problem_.clear();
  return {};
}

bool LivePack::refresh() {
  if (watch_.poll().empty()) {
    return false;
  }
  if (const auto loaded = load(); !loaded) {
    io::printText(stderr, loaded.error().details);
    return false;
  }
  return true;
}

std::string briefly(const json::Diagnostic& diagnostic) {
  return io::printable(
      fmt::format("{}:{}:{}: {}{} {}", io::Path(diagnostic.file).filename().string(),
                  diagnostic.line, diagnostic.column, diagnostic.message,
                  diagnostic.message.ends_with('?') ? "" : ".", diagnostic.remedy));
}

}  // namespace rexbox::game
