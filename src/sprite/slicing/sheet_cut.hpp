#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "sprite/slicing/ruling.hpp"

// How an image is cut into cells, and how the cells make up animations.
namespace rexbox::sprite {

struct Lattice {
  Ruling across;
  Ruling down;

  /// It may reach beyond the image.
  Rect cellAt(int column, int row) const;
  bool operator==(const Lattice&) const = default;
};

struct CellPlace {
  int column = 0;
  int row = 0;
  auto operator<=>(const CellPlace&) const = default;
};

struct Cell {
  /// It may reach beyond the image.
  Rect rect;
  CellPlace place;
};

enum class Division : std::uint8_t { Together, Rows, Columns };

/// The most cells that are guessed at, or followed from one version of a sheet to the next.
inline constexpr std::size_t maxGuessedCells = 4096;

/// How a sheet was divided when it was last imported, in terms of its pictures.
struct EarlierCut {
  /// A cell at which an animation started or, without a name, a row that was joined to the last.
  struct Mark {
    int position = 0;
    bool isToggled = false;
    std::string name;
    bool operator==(const Mark&) const = default;
  };

  /// A fingerprint of each cell's outline, in playing order. Empty if nothing is known.
  std::vector<std::uint32_t> outlines;
  /// In ascending order, and within the outlines.
  std::vector<Mark> marks;

  bool operator==(const EarlierCut&) const = default;
};

/// An animation of cells that need not be neighbours, and that others may show too.
struct PickedCells {
  std::string name;
  /// In playing order.
  std::vector<int> positions;
  bool operator==(const PickedCells&) const = default;
};

/// What the user has decided about one image. The rest is guessed.
struct SheetChoice {
  std::optional<Lattice> lattice;
  std::optional<Division> division;
  /// The cells at which an animation starts though the division has none start there, or the
  /// reverse.
  std::vector<CellPlace> toggled;
  /// Whether the rows are read from right to left.
  bool isBackwards = false;
  /// The positions of the cells that their row or column does without.
  std::set<int> leftOut;
  std::vector<PickedCells> picks;
  /// It counts for more than `toggled`, because the artist may have added frames or rows.
  EarlierCut earlier;

  /// Whether its animations differ from what the division alone would make.
  bool isCorrected() const { return !toggled.empty() || !leftOut.empty() || !picks.empty(); }
  bool operator==(const SheetChoice&) const = default;
};

struct SheetCut {
  /// Absent where the cells are not evenly spaced.
  std::optional<Lattice> lattice;
  /// In playing order.
  std::vector<Cell> cells;
  Division division = Division::Together;
  /// The cells fall into runs, such as rows. For each, the position of its first cell.
  std::vector<int> starts;
  /// The positions of each animation's cells: one for each run, and then one for each pick. It is
  /// empty if all of its cells are left out.
  std::vector<std::vector<int>> animations;
  /// Whether the picture changes much more from one row to the next than it does along the rows.
  bool rowsDiffer = false;
  /// Whether a row ends much as it began. One long animation gets further from its start.
  bool rowsComeRound = false;
  /// Whether a picture is clearly more like the one beside it than the one below it.
  bool runsAcross = false;
  /// The rows whose first picture follows from the last of a full row above, which does not lead
  /// back to its own first. For each, whether that is beyond doubt.
  std::map<int, bool> rowsThatGoOn;

  /// The positions of one run's cells.
  Span runAt(int index) const;
  int runHolding(int position) const;
  bool hasSeveralRows() const;
  /// Whether rows of unequal length all end in one column.
  bool endsRowsAtTheRight() const;
  /// Whether the division alone would start an animation at this position.
  bool divisionStartsAt(int position) const;
};

/// Cuts along a lattice, and stops after `limit` cells. It leaves out blank cells, except those
/// between the frames of a single row.
SheetCut cutByLattice(const io::Image& image, const Lattice& lattice, std::size_t limit);
/// A cut of rectangles that are in reading order.
SheetCut cutOfRects(const std::vector<Rect>& rects);
/// Puts the cells into playing order, and starts the animations. Without a chosen division, rows of
/// unequal length are animations, unless only the last is short, and so are full rows that differ.
void divide(SheetCut& cut, const SheetChoice& choice);

// layout_hints.cpp

/// The splits and joins that the layout of a sheet's rows suggests, as in `SheetChoice::toggled`:
/// a wide gap within a row, a row without a label below a long one, and a row that evidently goes
/// on. `labels` are the words that were on the sheet.
std::vector<CellPlace> togglesInLayout(const SheetCut& cut, const std::vector<Rect>& labels);

/// Whether so many rows are short at the left that the whole sheet must have been mirrored.
bool isMirrored(const SheetCut& cut);

// likeness.cpp

/// How little two cells have in common, from 0 to 1.
double differenceBetween(const io::Image& image, const Rect& a, const Rect& b);
/// Notes in a grid's cut what its pictures say of the way in which it is to be read.
void compareNeighbours(const io::Image& image, SheetCut& cut);

// facings.cpp

/// The cells at which a run turns round, and shows its move again in a mirror.
std::vector<CellPlace> splitsBetweenFacings(const io::Image& image, const SheetCut& cut);

// earlier_cut.cpp

/// `names` has one for each of the cut's runs.
EarlierCut asEarlierCut(const SheetCut& cut, std::vector<std::uint32_t> outlines,
                        const std::vector<std::string>& names);
/// Divides a cut anew so that each choice applies to the same pictures as earlier, and returns the
/// old runs' names by where they begin now. Nothing if it cannot tell.
std::optional<std::map<int, std::string>> followEarlierCut(
    const std::vector<std::uint32_t>& outlines, SheetCut& cut, SheetChoice& choice);

// guess_cut.cpp

struct CutHints {
  /// The width of the cells in the character's other files of this height.
  std::optional<double> usualWidth;
  /// Whether its name speaks of movement, so that frames are to be expected.
  bool namesAnAction = false;
};

struct CutGuess {
  SheetCut cut;
  bool isSure = true;
  /// For an image that was taken whole without being sure: how else it might be cut.
  std::optional<Lattice> otherwise;
};

/// The cells of an image that evidently holds frames, or else one cell for all of it.
CutGuess guessCut(const io::Image& image, const CutHints& hints = {});

}  // namespace rexbox::sprite
