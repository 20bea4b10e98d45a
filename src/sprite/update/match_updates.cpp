// Matching the updates of one sheet, and asking the user about those that are in doubt.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "sprite/update/art_update.hpp"
#include "sprite/update/match_art.hpp"

namespace rexbox::sprite {
namespace {

/// The value for `--pair`, in quotes if a shell would need them.
std::string pairsText(const std::string& name, const ArtMatch& match) {
  std::vector<std::string> olds;
  olds.reserve(match.frames.size());
  for (const FramePair& pair : match.frames) {
    olds.push_back(pair.old < 0 ? "new" : std::to_string(pair.old + 1));
  }
  const std::string text = fmt::format("{}={}", io::printable(name), fmt::join(olds, ","));
  const bool isPlain = std::ranges::all_of(name, [](unsigned char each) {
    return std::isalnum(each) != 0 || each == '_' || each == '-' || each == ':';
  });
  return isPlain ? text : "'" + io::replaceAll(text, "'", R"('\'')") + "'";
}

}  // namespace

io::Result<void> matchUpdates(const std::vector<ArtUpdate*>& updates,
                              const ImportOptions& options) {
  std::vector<const ArtVersions*> sheet;
  sheet.reserve(updates.size());
  for (const ArtUpdate* update : updates) {
    sheet.push_back(&update->versions);
  }
  if (!updates.empty()) {
    options.progress("Comparing with the old art", 0, 0);
  }
  const std::vector<ArtMatch> matches = matchArt(sheet);
  std::string doubts;
  for (std::size_t index = 0; index < updates.size(); ++index) {
    ArtUpdate& update = *updates[index];
    update.match = matches[index];
    if (!update.mayAsk) {
      continue;
    }
    const bool mustAsk = !update.match.doubt.empty() && !update.isUntouched();
    const std::optional<ArtMatch> answer =
        options.decide ? options.decide(update.versions, update.match, mustAsk) : std::nullopt;
    if (answer) {
      update.match = *answer;
      update.match.doubt.clear();
      update.isAnswered = true;
    } else if (mustAsk) {
      doubts += fmt::format("  {}: {}. The best guess is --pair {}\n",
                            io::printable(update.versions.name), io::printable(update.match.doubt),
                            pairsText(update.versions.name, update.match));
    }
  }
  if (!doubts.empty()) {
    return io::Error{"it is not clear where your boxes belong on the new art.", io::Cause::Unsure,
                     doubts};
  }
  return {};
}

}  // namespace rexbox::sprite
