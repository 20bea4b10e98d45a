#include "cli/commands.hpp"

#include <atomic>
#include <charconv>
#include <chrono>

#include "base/io/text.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/pack/read/load.hpp"

namespace rexbox::cli {

std::optional<pack::Pack> loadOrReport(const std::string& reference) {
  if (pack::findCharacter(reference)) {
    args::fault(
        fmt::format("{0} is a character, and this needs a pack. Make it a pack's hero with: rexbox "
                    "import {1} --into my-mod --as trex",
                    reference, io::forDisplay(*pack::findCharacter(reference))));
    return std::nullopt;
  }
  pack::Loaded loaded = pack::loadPack(reference);
  if (!loaded.ok()) {
    io::printText(stderr, json::describe(loaded.diagnostics));
    return std::nullopt;
  }
  return std::move(loaded.pack);
}

std::vector<int> parseNumbers(std::string_view text, std::string_view separators) {
  std::vector<int> numbers;
  for (const char* at = text.data();; ++at) {
    const auto [next, error] = std::from_chars(at, text.end(), numbers.emplace_back());
    const bool last = (at = next) == text.end();
    if (error != std::errc{} || numbers.back() < 0 ||
        (!last && !separators.substr(numbers.size() - 1).starts_with(*at))) {
      return {};
    }
    if (last) {
      return numbers;
    }
  }
}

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

tasks::Progress printedProgress() {
  using Clock = std::chrono::steady_clock;
  const auto last = std::make_shared<std::atomic<Clock::time_point>>(Clock::now());
  return {[last](const std::string& stage, std::size_t done, std::size_t total) {
    Clock::time_point before = *last;
    if (Clock::now() - before >= std::chrono::seconds(1) &&
        last->compare_exchange_strong(before, Clock::now())) {
      io::printLine(stderr, "{}{}", stage,
                    total > 0 ? fmt::format(": {} of {}", done + 1, total) : "...");
    }
  }};
}

}  // namespace rexbox::cli
