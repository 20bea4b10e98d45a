#include "cli/commands.hpp"

#include <atomic>
#include <charconv>
#include <chrono>

#include "base/io/text.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/pack/write/save.hpp"
#include "sprite/character/file.hpp"
#include "sprite/formats/project.hpp"

namespace rexbox::cli {

std::unique_ptr<sprite::Model> loadOrReport(const documents::DocumentRef& document) {
  sprite::LoadedDocument loaded = document.load();
  if (!loaded.ok()) {
    io::printText(stderr, json::describe(loaded.findings));
    return nullptr;
  }
  return std::move(loaded.model);
}

std::optional<pack::Pack> loadOrReport(const std::string& reference) {
  if (const auto document = documents::findDocument(reference);
      document.format != &pack::packFormat()) {
    args::fault(
        fmt::format("{} is a {}, and this needs a pack. Make it a pack's hero with: rexbox import "
                    "{} --into my-mod --as trex",
                    reference, document.format->noun(), io::forDisplay(document.place)));
    return std::nullopt;
  }
  pack::Loaded loaded = pack::loadPack(reference);
  if (!loaded.ok()) {
    io::printText(stderr, json::describe(loaded.diagnostics));
    return std::nullopt;
  }
  return std::move(loaded.pack);
}

std::optional<sprite::Character> loadCharacterOrReport(const std::string& reference) {
  const documents::DocumentRef document = documents::findDocument(reference);
  if (document.format != &sprite::characterFormat()) {
    args::fault(fmt::format("{} is no character. Name a NAME.hitboxes.json file.", reference));
    return std::nullopt;
  }
  const std::unique_ptr<sprite::Model> model = loadOrReport(document);
  return model ? std::optional(sprite::asCharacter(*model)) : std::nullopt;
}

io::Result<sprite::SaveReport> saveAndTell(const sprite::DocumentFormat& format,
                                           const sprite::Model& model,
                                           const sprite::SaveOptions& options) {
  io::Result<sprite::SaveReport> saved = save(format, model, options);
  if (saved) {
    for (const io::Path& copy : saved->keptOriginals) {
      io::printLine(stderr, "The old version is kept in {}", io::forDisplay(copy));
    }
  }
  return saved;
}

std::vector<int> parseNumbers(std::string_view text, std::string_view separators) {
  std::vector<int> numbers;
  for (const char* at = text.data();; ++at) {
    const auto [next, error] = std::from_chars(at, text.end(), numbers.emplace_back());
    at = next;
    const bool last = at == text.end();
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

std::string nameFromAnywhere(const pack::Pack& pack, io::Path from) {
  const io::Path folder = io::resolved(pack.folder);
  for (const pack::CatalogEntry& known : pack::knownPacks()) {
    if (io::resolved(known.folder) == folder && pack::referenceTo(known.folder, {}) == known.id) {
      return known.id;
    }
  }
  // A replay's pack is looked for from the replay's own folder, and then from the working folder.
  if (from.empty()) {
    const io::Path output = io::resolved("/dev/stdout");
    from = io::isFile(output) ? output.parent_path() : io::resolved(".");
  }
  const bool isNear = io::isInside(folder, sprite::projectFolderOf(from / "replay.json")) ||
                      io::isInside(folder, from);
  return isNear ? pack::referenceTo(folder, from) : folder.generic_string();
}

tasks::Progress printedProgress() {
  using Clock = std::chrono::steady_clock;
  const auto last = std::make_shared<std::atomic<Clock::time_point>>(Clock::now());
  return {[last](const std::string& stage, std::size_t done, std::size_t total) {
    Clock::time_point before = *last;
    if (Clock::now() - before >= std::chrono::seconds(2) &&
        last->compare_exchange_strong(before, Clock::now())) {
      io::printLine(stderr, "{}{}", stage,
                    total > 0 ? fmt::format(": {} of {}", done, total) : "...");
    }
  }};
}

}  // namespace rexbox::cli
