#pragma once

#include "sprite/import/source_animation.hpp"

// The user's corrections to the cut of an image. Each changes the choice that gives the next cut.
// Cells are given by their positions in the present one.
namespace rexbox::editor {

/// Makes an animation start at a cell, or go on through it.
void setStart(const sprite::SheetCut& cut, int position, bool starts, sprite::SheetChoice& choice);
/// Makes a run of exactly these neighbouring cells.
void makeRun(const sprite::SheetCut& cut, const std::vector<int>& cells,
             sprite::SheetChoice& choice);
/// Adds an animation of any cells, and leaves the others as they are.
void addPick(const std::vector<int>& cells, sprite::SheetChoice& choice);

bool areLeftOut(const std::vector<int>& cells, const sprite::SheetChoice& choice);
void setLeftOut(const std::vector<int>& cells, bool isLeftOut, sprite::SheetChoice& choice);

/// Corrections were made for the old cells, so they go while there are others.
void setLattice(const sprite::CutImage& sheet, const sprite::Lattice& lattice,
                sprite::SheetChoice& choice);
/// Splits and joins go. Cells that were picked or left out stay so, at their new positions.
void setOrder(const sprite::SheetCut& cut, sprite::Division division, bool isBackwards,
              sprite::SheetChoice& choice);

}  // namespace rexbox::editor
