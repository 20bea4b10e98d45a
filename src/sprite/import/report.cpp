#include "sprite/import/report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/io/text.hpp"

namespace rexbox::sprite {

bool ImportReport::suggestsFitting() const {
  return std::ranges::any_of(items, &Imported::needsFitting);
}

std::string describe(const ImportReport& report) {
  std::string text;
  for (const Imported& item : report.items) {
    text += fmt::format("  {}\n", io::printable(item.summary));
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
