// Carrying a sheet's splits, joins and names over to a version with more frames or fewer.

#include <algorithm>

#include "sprite/slicing/sheet_cut.hpp"

namespace rexbox::sprite {
namespace {

using Outlines = std::vector<std::uint32_t>;

/// For each old cell, the new one that it is in their longest common sequence, or -1.
std::vector<int> lineUpCells(const Outlines& old, const Outlines& fresh) {
  const std::size_t stride = fresh.size() + 1;
  std::vector<std::uint16_t> common((old.size() + 1) * stride);
  const auto at = [&](std::size_t row, std::size_t column) -> std::uint16_t& {
    return common[(row * stride) + column];
  };
  for (std::size_t row = old.size(); row-- > 0;) {
    for (std::size_t column = fresh.size(); column-- > 0;) {
      at(row, column) = old[row] == fresh[column]
                            ? static_cast<std::uint16_t>(at(row + 1, column + 1) + 1)
                            : std::max(at(row + 1, column), at(row, column + 1));
    }
  }
  std::vector<int> found(old.size(), -1);
  for (std::size_t row = 0, column = 0; row < old.size() && column < fresh.size();) {
    if (old[row] == fresh[column]) {
      found[row++] = static_cast<int>(column++);
    } else if (at(row + 1, column) >= at(row, column + 1)) {
      ++row;
    } else {
      ++column;
    }
  }
  return found;
}

/// Where the old cells from `cells.first` up to `cells.end` begin now, or -1 if they are gone.
int startOf(Span cells, const std::vector<int>& found, int count) {
  int before = cells.first - 1;
  while (before >= 0 && found[before] < 0) {
    --before;
  }
  int after = cells.first;
  while (after < std::ssize(found) && found[after] < 0) {
    ++after;
  }
  const int last = before < 0 ? -1 : found[before];
  const int next = after < std::ssize(found) ? found[after] : count;
  // Cells that were redrawn are counted from the nearest that was not.
  if (after < cells.end) {
    return std::max(last + 1, next - (after - cells.first));
  }
  const int counted = last + cells.first - before;
  return counted < next ? counted : -1;
}

/// A picked cell is followed even if it was redrawn. A redrawn cell that was left out comes back,
/// because the artist may have put a frame in its place.
void followSingleCells(const std::vector<int>& found, int count, SheetChoice& choice) {
  const auto wasThere = [&](int position) { return position >= 0 && position < std::ssize(found); };
  std::set<int> leftOut;
  for (const int position : choice.leftOut) {
    if (wasThere(position) && found[position] >= 0) {
      leftOut.insert(found[position]);
    }
  }
  choice.leftOut = std::move(leftOut);
  for (PickedCells& pick : choice.picks) {
    for (int& position : pick.positions) {
      position = wasThere(position) ? startOf({position, position + 1}, found, count) : -1;
    }
    std::erase(pick.positions, -1);
  }
  std::erase_if(choice.picks, [](const PickedCells& pick) { return pick.positions.empty(); });
}

}  // namespace

std::optional<std::map<int, std::string>> followEarlierCut(
    const std::vector<std::uint32_t>& outlines, SheetCut& cut, SheetChoice& choice) {
  const EarlierCut& earlier = choice.earlier;
  const std::vector<int> found = lineUpCells(earlier.outlines, outlines);
  if (outlines.size() != found.size() && 2 * std::ranges::count(found, -1) > std::ssize(found)) {
    return std::nullopt;
  }
  // A sheet that was redrawn cell for cell is divided as it was.
  const bool keepsPlaces =
      outlines.size() == found.size() && 2 * std::ranges::count(found, -1) > std::ssize(found);
  std::map<int, std::string> names;
  choice.toggled.clear();
  for (auto mark = earlier.marks.begin(); mark != earlier.marks.end(); ++mark) {
    const int end =
        mark + 1 == earlier.marks.end() ? static_cast<int>(found.size()) : (mark + 1)->position;
    int position = keepsPlaces
                       ? mark->position
                       : startOf({mark->position, end}, found, static_cast<int>(outlines.size()));
    if (position < 0) {
      continue;
    }
    const bool isJoin = mark->name.empty();
    while (isJoin && !cut.divisionStartsAt(position)) {
      --position;
    }
    const CellPlace place = cut.cells[position].place;
    if (mark->isToggled && cut.divisionStartsAt(position) == isJoin &&
        std::ranges::count(choice.toggled, place) == 0) {
      choice.toggled.push_back(place);
    }
    if (!isJoin) {
      names.emplace(position, mark->name);
    }
  }
  if (!keepsPlaces) {
    followSingleCells(found, static_cast<int>(outlines.size()), choice);
  }
  divide(cut, choice);
  return names;
}

EarlierCut asEarlierCut(const SheetCut& cut, std::vector<std::uint32_t> outlines,
                        const std::vector<std::string>& names) {
  EarlierCut earlier{std::move(outlines)};
  std::size_t run = 0;
  for (int position = 0; position < std::ssize(cut.cells); ++position) {
    const bool starts = run < cut.starts.size() && cut.starts[run] == position;
    if (starts || cut.divisionStartsAt(position)) {
      earlier.marks.push_back(
          {position, starts != cut.divisionStartsAt(position), starts ? names[run++] : ""});
    }
  }
  return earlier;
}

}  // namespace rexbox::sprite
