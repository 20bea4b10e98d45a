#include "editor/core/cut_edits.hpp"

#include <algorithm>

#include "base/io/text.hpp"

namespace rexbox::editor {

using sprite::SheetChoice;
using sprite::SheetCut;

void setStart(const SheetCut& cut, int position, bool starts, SheetChoice& choice) {
  if (position <= 0 || position >= std::ssize(cut.cells)) {
    return;
  }
  choice.division = cut.division;
  std::erase(choice.toggled, cut.cells[position].place);
  if (starts != cut.divisionStartsAt(position)) {
    choice.toggled.push_back(cut.cells[position].place);
  }
}

void makeRun(const SheetCut& cut, const std::vector<int>& cells, SheetChoice& choice) {
  for (const int position : cells) {
    setStart(cut, position, position == cells.front(), choice);
  }
  setStart(cut, cells.back() + 1, true, choice);
  if (areLeftOut(cells, choice)) {
    setLeftOut(cells, false, choice);
  }
}

void addPick(const std::vector<int>& cells, SheetChoice& choice) {
  const std::string name = io::firstFree("pick", " ", [&](const std::string& wanted) {
    return std::ranges::count(choice.picks, wanted, &sprite::PickedCells::name) > 0;
  });
  choice.picks.push_back({name, cells});
}

bool areLeftOut(const std::vector<int>& cells, const SheetChoice& choice) {
  return std::ranges::all_of(cells, [&](int cell) { return choice.leftOut.contains(cell); });
}

void setLeftOut(const std::vector<int>& cells, bool isLeftOut, SheetChoice& choice) {
  for (const int cell : cells) {
    if (isLeftOut) {
      choice.leftOut.insert(cell);
    } else {
      choice.leftOut.erase(cell);
    }
  }
}

void setLattice(const sprite::CutImage& sheet, const sprite::Lattice& lattice,
                SheetChoice& choice) {
  const auto counts = [&](const sprite::Lattice& each) {
    return std::pair(each.across.countWithin(sheet.size.width),
                     each.down.countWithin(sheet.size.height));
  };
  choice = sheet.choice;
  if (!sheet.cut.lattice || counts(*sheet.cut.lattice) != counts(lattice)) {
    // Rows stay animations. Any other division may have come of the wrong cells.
    const bool hasRows = sheet.cut.division == sprite::Division::Rows;
    choice = {.division = hasRows ? std::optional(sprite::Division::Rows) : std::nullopt,
              .isBackwards = choice.isBackwards};
  }
  choice.lattice = lattice;
}

void setOrder(const SheetCut& cut, sprite::Division division, bool isBackwards,
              SheetChoice& choice) {
  SheetChoice fresh{.lattice = choice.lattice, .division = division, .isBackwards = isBackwards};
  SheetCut reordered = cut;
  divide(reordered, fresh);
  const auto moved = [&](int position) {
    const auto found =
        std::ranges::find(reordered.cells, cut.cells[position].place, &sprite::Cell::place);
    return static_cast<int>(found - reordered.cells.begin());
  };
  for (int position = 0; position < std::ssize(cut.cells); ++position) {
    if (choice.leftOut.contains(position)) {
      fresh.leftOut.insert(moved(position));
    }
  }
  for (std::size_t at = cut.starts.size(); at < cut.animations.size(); ++at) {
    std::vector<int> cells = cut.animations[at];
    std::ranges::transform(cells, cells.begin(), moved);
    addPick(cells, fresh);
  }
  choice = std::move(fresh);
}

}  // namespace rexbox::editor
