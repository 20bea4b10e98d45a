#include <fmt/format.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "runner/exchange/apply.hpp"
#include "runner/exchange/plan.hpp"

namespace rexbox::exchange {
namespace {

bool needsFitting(const Imported& item) {
  return item.boxes == BoxOutcome::Kept && item.match && item.match->poor;
}

}  // namespace

bool Report::suggestsFitting() const {
  return std::ranges::any_of(items, needsFitting);
}

std::string summaryOf(const Imported& item) {
  std::string text = toText(item.target) + (item.created && isBase(item.target) ? ": new, " : ": ");
  text += item.frames == 0
              ? "no art"
              : fmt::format("{} x {}, {}", item.width, item.height,
                            io::counted(static_cast<std::size_t>(item.frames), "frame"));
  if (item.boxes != BoxOutcome::None) {
    text += item.boxes == BoxOutcome::Kept     ? "; boxes kept"
            : item.boxes == BoxOutcome::Fitted ? "; boxes fitted"
                                               : "; boxes from the file";
  }
  if (item.match) {
    text +=
        fmt::format(", covering {:.0f}% of the art with {:.0f}% air{}", item.match->covered * 100,
                    item.match->air * 100, needsFitting(item) ? " (a poor match)" : "");
  }
  return text;
}

std::string describe(const Report& report) {
  std::string text;
  for (const Imported& item : report.items) {
    text += fmt::format("  {}\n", io::printable(summaryOf(item)));
    for (const std::string& note : item.notes) {
      text += fmt::format("    note: {}\n", io::printable(note));
    }
  }
  for (const std::string& note : report.notes) {
    text += fmt::format("  note: {}\n", io::printable(note));
  }
  return text;
}

}  // namespace rexbox::exchange
