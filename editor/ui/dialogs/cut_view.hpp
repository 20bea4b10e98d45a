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
    /// Set when the selected cells were given a name. They start at `namedFrom`.
    std::string name;
    sprite::CellPlace namedFrom;
  };

  /// `offers` has each of the cut's animations, or null for one that is not on offer. `shown` plays
  /// while no cells are selected.
  Outcome draw(Shell& shell, const sprite::CutImage& sheet,
               const std::vector<const sprite::SourceAnimation*>& offers, int shown,
               sprite::SheetChoice& choice, float height);
  /// False if nothing was selected.
  bool deselect() { return std::exchange(selection_, std::nullopt).has_value(); }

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
  void usePointer(const sprite::CutImage& sheet, sprite::SheetChoice& choice, Outcome& outcome);
  void drawLattice(const sprite::Lattice& lattice, ImU32 color) const;
  void drawRuns(const sprite::SheetCut& cut,
                const std::vector<const sprite::SourceAnimation*>& offers, int shown) const;
  void drawPlayback(Shell& shell, const sprite::SheetCut& cut, sprite::Span cells,
                    ImVec2 size) const;
  bool drawCellSize(const sprite::CutImage& sheet, sprite::SheetChoice& choice);
  void drawSelectionTools(const Shell& shell, const sprite::SheetCut& cut,
                          sprite::SheetChoice& choice, Outcome& outcome);

  io::Path file_;
  /// Null if the file cannot be read any more.
  std::shared_ptr<const io::Image> pixels_;
  Camera camera_;
  /// Positions among the cut's cells, and the one at which the selection began.
  std::optional<sprite::Span> selection_;
  int anchor_ = 0;
  /// The line that is being dragged, and the lattice as the drag has it.
  std::optional<Line> grip_;
  sprite::Lattice dragged_;
  std::string name_;
  bool focusesName_ = false;
};

}  // namespace rexbox::editor
