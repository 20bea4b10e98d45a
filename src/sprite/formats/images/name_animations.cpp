// The names of the animations of a cut image, which hold when the artist changes the image.

#include <fmt/format.h>

#include "base/io/text.hpp"
#include "sprite/formats/images/images.hpp"
#include "sprite/update/drawing.hpp"

namespace rexbox::sprite {
namespace {

/// A name that stays the same when other parts of the sheet are divided anew.
std::string nameOfRun(const std::string& title, const SheetCut& cut, int first) {
  if (cut.starts.size() == 1) {
    return title;
  }
  const auto [column, row] = cut.cells[first].place;
  if (!cut.hasSeveralRows()) {
    return fmt::format("{} part {}", title, column + 1);
  }
  const bool byColumns = cut.division == Division::Columns;
  std::string name =
      fmt::format("{} {} {}", title, byColumns ? "column" : "row", 1 + (byColumns ? column : row));
  const CellPlace before = first == 0 ? CellPlace{-1, -1} : cut.cells[first - 1].place;
  if (byColumns ? before.column == column : before.row == row) {
    name += fmt::format(" from {}", 1 + (byColumns ? row : column));
  }
  return name;
}

std::vector<std::uint32_t> outlinesOfCells(const std::shared_ptr<const io::Image>& image,
                                           const SheetCut& cut) {
  std::vector<std::uint32_t> outlines;
  outlines.reserve(cut.cells.size());
  for (const Cell& cell : cut.cells) {
    const Drawing drawing(SourceFrame{image, intersection(cell.rect, wholeOf(*image))});
    outlines.push_back(static_cast<std::uint32_t>(drawing.outline));
  }
  return outlines;
}

}  // namespace

std::vector<std::string> nameAnimations(const std::shared_ptr<const io::Image>& image,
                                        const std::string& title, SheetCut& cut,
                                        SheetChoice& choice, std::vector<std::string>& notes) {
  const bool isDivided =
      cut.starts.size() > 1 || choice.isCorrected() || !choice.earlier.marks.empty();
  std::vector<std::uint32_t> outlines;
  if (isDivided && cut.cells.size() <= maxGuessedCells) {
    outlines = outlinesOfCells(image, cut);
  }
  std::map<int, std::string> oldNames;
  std::set<std::string> taken;
  if (!outlines.empty() && !choice.earlier.outlines.empty()) {
    if (const auto followed = followEarlierCut(outlines, cut, choice)) {
      oldNames = *followed;
      std::ranges::transform(choice.earlier.marks, std::inserter(taken, taken.end()),
                             &EarlierCut::Mark::name);
    } else if (choice.isCorrected()) {
      choice.leftOut.clear();
      divide(cut, choice);
      notes.emplace_back(
          "it is redrawn and has another number of frames, so it was split at the old positions; "
          "check each animation's first frame");
    }
  }
  std::vector<std::string> names;
  for (int run = 0; run < std::ssize(cut.starts); ++run) {
    const auto old = oldNames.lower_bound(cut.starts[run]);
    if (old != oldNames.end() && old->first < cut.runAt(run).end) {
      names.push_back(old->second);
    } else {
      names.push_back(
          io::firstFree(nameOfRun(title, cut, cut.starts[run]), " new ",
                        [&](const std::string& name) { return !taken.insert(name).second; }));
    }
  }
  choice.earlier = outlines.empty() ? EarlierCut{} : asEarlierCut(cut, outlines, names);
  for (const PickedCells& pick : choice.picks) {
    names.push_back(fmt::format("{} {}", title, pick.name));
  }
  return names;
}

}  // namespace rexbox::sprite
