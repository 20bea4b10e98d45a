#pragma once

#include "editor/ui/canvas/sheet_view.hpp"
#include "editor/ui/shell/shell.hpp"

namespace rexbox::editor {

/// An image that is being imported, with its cut drawn on it for the user to correct.
class CutView {
 public:
  /// What the user did in one frame of the window.
  struct Outcome {
    bool changedChoice = false;
    /// The animation that was clicked, by its position in the cut.
    std::optional<int> pickedRun;
    /// Set when the selected cells were given a name. They are the run that starts at `namedFrom`,
    /// or else the last pick.
    std::string name;
    std::optional<int> namedFrom;
  };
  /// Each of the cut's animations, or null for one that is not on offer.
  using Offers = std::vector<const sprite::SourceAnimation*>;

  /// The animation `shown` plays unless several cells are selected.
  Outcome draw(Shell& shell, const sprite::CutImage& sheet, const Offers& offers, int shown,
               sprite::SheetChoice& choice, float height);
  /// Positions among the cut's cells, in playing order.
  const std::vector<int>& selection() const { return selection_; }
  /// False if nothing was selected.
  bool deselect();

  /// Where a pixel of the image is in the window.
  ImVec2 onScreen(Point at) const { return camera_.view().toScreen(at); }

 private:
  /// A line of the lattice. Line 0 moves them all, and any other sets the size of the cells.
  struct Line {
    bool isUpright = false;
    int index = 0;
  };

  void load(const sprite::CutImage& sheet);
  std::optional<Line> lineAtPointer(const sprite::Lattice& lattice) const;
  void dragLine();
  void pick(int cell);
  /// `cell` is the one that was pressed, or -1.
  void beginSelecting(int cell);
  void usePointer(const sprite::CutImage& sheet, sprite::SheetChoice& choice, Outcome& outcome);
  void drawLattice(const sprite::Lattice& lattice, ImU32 color) const;
  void drawRuns(const sprite::CutImage& sheet, const Offers& offers, int shown) const;
  void drawSelection(const sprite::SheetCut& cut) const;
  /// Its offset is from the middle of its lower edge, so that cells of any size line up.
  sprite::SourceFrame frameOfCell(const sprite::SheetCut& cut, const Offers& offers,
                                  int cell) const;
  void drawPlayback(Shell& shell, const sprite::SheetCut& cut, const Offers& offers,
                    const std::vector<int>& cells, ImVec2 size) const;
  bool drawCellSize(const sprite::CutImage& sheet, sprite::SheetChoice& choice);
  bool drawSelectionButtons(const sprite::SheetCut& cut, sprite::SheetChoice& choice);
  void drawNaming(const Shell& shell, const sprite::SheetCut& cut, sprite::SheetChoice& choice,
                  Outcome& outcome);

  io::Path file_;
  /// Null if the file cannot be read any more.
  std::shared_ptr<const io::Image> pixels_;
  Camera camera_;
  std::vector<int> selection_;
  /// Whether cells were added to the selection one by one. If not, they are neighbours.
  bool isPicking_ = false;
  /// The cell at which a drag across cells began, or -1.
  int anchor_ = 0;
  /// The line that is being dragged, and the lattice as the drag has it.
  std::optional<Line> grip_;
  sprite::Lattice dragged_;
  std::string name_;
  bool focusesName_ = false;
};

}  // namespace rexbox::editor
