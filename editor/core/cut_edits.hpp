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

/// Sets the grid. If that changes the number of cells, the splits, joins and picks are dropped.
void setLattice(const sprite::CutImage& sheet, const sprite::Lattice& lattice,
                sprite::SheetChoice& choice);
/// Sets the order of the cells, and drops the splits and joins. Picked and left-out cells stay so.
void setOrder(const sprite::SheetCut& cut, sprite::Division division, bool isBackwards,
              sprite::SheetChoice& choice);

}  // namespace rexbox::editor
