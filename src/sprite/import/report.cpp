#include "sprite/import/report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/io/text.hpp"

namespace rexbox::sprite {

bool ImportReport::suggestsFitting() const {
  return std::ranges::any_of(items, &Imported::needsFitting);
}

void ImportReport::append(const ImportReport& other) {
  items.insert(items.end(), other.items.begin(), other.items.end());
  for (const auto list :
       {&ImportReport::notes, &ImportReport::losses, &ImportReport::timingChanges}) {
    std::ranges::copy(other.*list, std::back_inserter(this->*list));
  }
}

io::Error locatedIn(const io::Path& file, io::Error error) {
  error.message = fmt::format("{}: {}", file.string(), error.message);
  return error;
}

std::string describeLosses(const ImportReport& report) {
  std::string text;
  for (const std::string& loss : report.losses) {
    text += fmt::format("Lost: {}\n", io::printable(loss));
  }
  for (const std::string& change : report.timingChanges) {
    text += fmt::format("Frame data changed: {}\n", io::printable(change));
  }
  return text;
}

std::string describe(const ImportReport& report) {
  std::string text;
  for (const Imported& item : report.items) {
    text += fmt::format("  {}\n", io::printable(item.summary));
    if (!item.doubt.empty()) {
      text += fmt::format("    check: {}\n", io::printable(item.doubt));
    }
    for (const std::string& note : item.notes) {
      text += fmt::format("    note: {}\n", io::printable(note));
    }
  }
  for (const std::string& note : report.notes) {
    text += fmt::format("  note: {}\n", io::printable(note));
  }
  return text;
}

}  // namespace rexbox::sprite
