#include "editor/ui/dialogs/cut_view.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

#include "base/images/pictures.hpp"
#include "base/io/text.hpp"
#include "editor/core/cut_edits.hpp"
#include "editor/ui/widgets/painter.hpp"

namespace rexbox::editor {
namespace {

using sprite::Lattice;
using sprite::Ruling;
using sprite::SheetChoice;
using sprite::SheetCut;

bool drawOrder(const sprite::CutImage& sheet, SheetChoice& choice) {
  const SheetCut& cut = sheet.cut;
  auto division = static_cast<int>(cut.division);
  bool isBackwards = sheet.choice.isBackwards;
  bool changed = false;
  if (cut.hasSeveralRows()) {
    changed = segmented("division", {"One", "Rows", "Columns"}, division, px(204));
    tooltip("All cells are one animation, or each row is one, or each column. This undoes splits.");
    ImGui::SameLine(0, px(6));
  }
  if (iconButton(icon::leftwards, "Read from right to left", isBackwards,
                 cut.cells.size() > 1 && cut.division != sprite::Division::Columns)) {
    isBackwards = !isBackwards;
    changed = true;
  }
  if (changed) {
    setOrder(cut, static_cast<sprite::Division>(division), isBackwards, choice);
  }
  return changed;
}

}  // namespace

void CutView::load(const sprite::CutImage& sheet) {
  if (std::exchange(file_, sheet.file) != sheet.file) {
    io::Result<io::Image> image = io::readImage(sheet.file);
    pixels_ = image ? std::make_shared<const io::Image>(std::move(*image)) : nullptr;
    deselect();
    camera_.reset();
  }
  if (!selection_.empty() && std::ranges::max(selection_) >= std::ssize(sheet.cut.cells)) {
    deselect();
  }
}

bool CutView::deselect() {
  isPicking_ = false;
  return !std::exchange(selection_, {}).empty();
}

/// The same cell twice running would only be a longer frame, so a second click takes it back.
void CutView::pick(int cell) {
  if (!selection_.empty() && selection_.back() == cell) {
    selection_.pop_back();
  } else {
    selection_.push_back(cell);
  }
  isPicking_ = !selection_.empty();
}

std::optional<CutView::Line> CutView::lineAtPointer(const Lattice& lattice) const {
  const Viewport& view = camera_.view();
  const ImVec2 pointer = ImGui::GetMousePos();
  if (!view.toScreen(sprite::wholeOf(*pixels_)).grown(px(6)).contains(pointer)) {
    return std::nullopt;
  }
  const Point at = view.toField(pointer);
  for (const bool isUpright : {true, false}) {
    const Ruling& ruling = isUpright ? lattice.across : lattice.down;
    const double along = isUpright ? at.x : at.y;
    const auto index = static_cast<int>(std::round((along - ruling.start) / ruling.pitch));
    // Small cells must still have a middle that can be clicked.
    const double reach = std::min<double>(px(4) / view.zoom, ruling.pitch / 5);
    if (index >= 0 && std::abs(along - ruling.edge(index)) <= reach) {
      return Line{isUpright, index};
    }
  }
  return std::nullopt;
}

void CutView::dragLine() {
  const Point at = camera_.view().toField(ImGui::GetMousePos());
  Ruling& ruling = grip_->isUpright ? dragged_.across : dragged_.down;
  const double along = grip_->isUpright ? at.x : at.y;
  const double length = grip_->isUpright ? pixels_->width : pixels_->height;
  if (grip_->index == 0) {
    ruling.start =
        std::round(std::clamp(along, -ruling.pitch / 2, std::max(0.0, length - ruling.pitch)));
    return;
  }
  constexpr double smallestCell = 4;
  const double room = length - ruling.start;
  const double pitch =
      std::max(smallestCell, std::min((along - ruling.start) / grip_->index, room));
  // Most sheets are a whole number of cells, so such a size pulls the line.
  const double even = room / std::max(1.0, std::round(room / pitch));
  const bool snaps = std::abs(even - pitch) * grip_->index * camera_.view().zoom <= px(5);
  ruling.pitch = snaps && !ImGui::GetIO().KeyCtrl ? even : std::round(pitch);
}

void CutView::beginSelecting(int cell) {
  const ImGuiIO& keys = ImGui::GetIO();
  if (keys.KeyCtrl) {
    anchor_ = -1;
    if (cell >= 0) {
      pick(cell);
    }
  } else if (selection_.empty() || isPicking_ || !keys.KeyShift) {
    anchor_ = cell;
    deselect();
  }
}

void CutView::usePointer(const sprite::CutImage& sheet, SheetChoice& choice, Outcome& outcome) {
  const SheetCut& cut = sheet.cut;
  focusesName_ = focusesName_ || (ImGui::IsItemDeactivated() && !selection_.empty() && !grip_);
  const std::optional<Line> line =
      cut.lattice && ImGui::IsItemHovered() ? lineAtPointer(*cut.lattice) : std::nullopt;
  const Point at = camera_.view().toField(ImGui::GetMousePos());
  const auto under = std::ranges::find_if(
      cut.cells, [&](const sprite::Cell& cell) { return covers(cell.rect, at); });
  const auto position = static_cast<int>(under - cut.cells.begin());
  if (ImGui::IsItemActivated() && !camera_.panning()) {
    grip_ = line;
    dragged_ = cut.lattice.value_or(Lattice{});
    if (!line) {
      beginSelecting(under == cut.cells.end() ? -1 : position);
    }
  }
  if (const std::optional<Line> shown = grip_ ? grip_ : line) {
    ImGui::SetMouseCursor(shown->isUpright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  }
  const bool isPressed = ImGui::IsItemActive() && !camera_.panning();
  if (grip_ && isPressed) {
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(2))) {
      dragLine();
    }
  } else if (grip_) {
    grip_.reset();
    if (dragged_ != cut.lattice) {
      setLattice(sheet, dragged_, choice);
      deselect();
      outcome.changedChoice = true;
    }
  } else if (isPressed && anchor_ >= 0 && anchor_ < std::ssize(cut.cells) &&
             under != cut.cells.end()) {
    selection_.resize(std::abs(position - anchor_) + 1);
    std::iota(selection_.begin(), selection_.end(), std::min(anchor_, position));
    outcome.pickedRun = cut.runHolding(anchor_);
  }
}

void CutView::drawLattice(const Lattice& lattice, ImU32 color) const {
  const Viewport& view = camera_.view();
  const int columns = lattice.across.countWithin(pixels_->width);
  const int rows = lattice.down.countWithin(pixels_->height);
  const Bounds all =
      view.toScreen(enclosing(lattice.cellAt(0, 0), lattice.cellAt(columns - 1, rows - 1)));
  for (int column = 0; column <= columns; ++column) {
    const float x = view.toScreen(lattice.across.edge(column), 0).x;
    fill(Bounds::at({x, all.min.y}, {1, all.height()}), color);
  }
  for (int row = 0; row <= rows; ++row) {
    const float y = view.toScreen(0, lattice.down.edge(row)).y;
    fill(Bounds::at({all.min.x, y}, {all.width(), 1}), color);
  }
}

void CutView::drawRuns(const sprite::CutImage& sheet, const Offers& offers, int shown) const {
  const SheetCut& cut = sheet.cut;
  const bool startsAtTheRight =
      sheet.choice.isBackwards && cut.division != sprite::Division::Columns;
  // Neighbouring animations take turns with these.
  constexpr std::array colors{ink::accentLight, ink::good};
  const Viewport& view = camera_.view();
  std::vector<ImU32> colorsOfCells(cut.cells.size());
  // A cell of several animations has the colour of the first.
  for (auto run = static_cast<int>(offers.size()); run-- > 0;) {
    if (offers[run] != nullptr && offers[run]->chosen) {
      for (const int cell : cut.animations[run]) {
        colorsOfCells[cell] = colors[run % colors.size()];
      }
    }
  }
  const std::set<int> shownCells(cut.animations[shown].begin(), cut.animations[shown].end());
  for (int cell = 0; cell < std::ssize(cut.cells); ++cell) {
    const Bounds bounds = view.toScreen(cut.cells[cell].rect);
    const bool isTaken = colorsOfCells[cell] != 0;
    const ImU32 color = isTaken ? colorsOfCells[cell] : ink::faint;
    fill(bounds,
         isTaken ? faded(color, shownCells.contains(cell) ? 0.2F : 0.07F) : faded(ink::desk, 0.6F));
    outline(bounds, faded(color, 0.8F), 1);
    if (std::ranges::binary_search(cut.starts, cell)) {
      const float left = startsAtTheRight ? bounds.max.x - px(3) : bounds.min.x;
      fill(Bounds::at({left, bounds.min.y}, {px(3), bounds.height()}), color);
    }
  }
}

void CutView::drawSelection(const SheetCut& cut) const {
  std::map<int, std::vector<int>> turnsOfCells;
  for (int turn = 0; turn < std::ssize(selection_); ++turn) {
    turnsOfCells[selection_[turn]].push_back(turn + 1);
  }
  for (const auto& [cell, turns] : turnsOfCells) {
    const Bounds bounds = camera_.view().toScreen(cut.cells[cell].rect);
    fill(bounds, faded(ink::accent, 0.45F));
    outline(bounds, ink::white, 1);
    if (isPicking_) {
      // The tag stands above its cell, since it would hide a small one.
      drawTag({bounds.centre().x, bounds.min.y + px(4)}, {0.5F, 1},
              fmt::format("{}", fmt::join(turns, ", ")));
    }
  }
}

sprite::SourceFrame CutView::frameOfCell(const SheetCut& cut, const Offers& offers,
                                         int cell) const {
  // An offer has the cell as it will be imported, without its background.
  const int run = cut.runHolding(cell);
  const std::vector<int>& cells = cut.animations[run];
  const auto found = std::ranges::lower_bound(cells, cell);
  if (offers[run] != nullptr && found != cells.end() && *found == cell) {
    sprite::SourceFrame frame = offers[run]->frames[found - cells.begin()];
    moveFrame(frame, -offers[run]->canvasWidth / 2, -offers[run]->canvasHeight);
    return frame;
  }
  const Rect& rect = cut.cells[cell].rect;
  const Rect inside = intersection(rect, sprite::wholeOf(*pixels_));
  return {pixels_, inside, inside.x - rect.x - (rect.width / 2), inside.y - rect.bottom()};
}

void CutView::drawPlayback(Shell& shell, const SheetCut& cut, const Offers& offers,
                           const std::vector<int>& cells, ImVec2 size) const {
  constexpr int framesASecond = 10;
  ImGui::Dummy(size);
  const Bounds room = Bounds::ofItem();
  fill(room, rgb(0xC9CBD6), px(6));
  const Clip clip(room);
  const auto frameAt = [&](std::size_t at) { return frameOfCell(cut, offers, cells[at]); };
  const Rect figure = figureIn(shell.graphics, cells.size(), frameAt);
  const std::size_t at = static_cast<std::size_t>(shell.now * framesASecond) % cells.size();
  const sprite::SourceFrame frame = frameAt(at);
  const Viewport view = Viewport::framing(figure, room.grown(-px(12)), px(6));
  drawImage(shell.graphics, frame.image, frame.rect, view.toScreen(placeOf(frame)));
  drawTag(room.max - px(6, 6), {1, 1}, fmt::format("{} of {}", at + 1, cells.size()));
}

bool CutView::drawCellSize(const sprite::CutImage& sheet, SheetChoice& choice) {
  const SheetCut& cut = sheet.cut;
  const Rect& first = cut.cells.front().rect;
  const Lattice own =
      cut.lattice.value_or(Lattice{{0, 1.0 * first.width}, {0, 1.0 * first.height}});
  Lattice lattice = choice.lattice.value_or(own);
  const auto field = [&](const char* id, Ruling& ruling, int length, const char* unit) {
    auto pitch = static_cast<int>(roundHalfUp(ruling.pitch));
    ImGui::SetNextItemWidth(px(100));
    const bool changed = numberField(
        id, pitch, {.minimum = 1, .maximum = std::max(2.0, 1.0 * length), .unit = unit});
    tooltip("The size of a cell. You can also drag the lines on the sheet.");
    ImGui::SameLine(0, px(6));
    if (changed) {
      ruling.pitch = pitch;
    }
    return changed;
  };
  const bool isWider = field("##cellWidth", lattice.across, pixels_->width, "wide");
  const bool isHigher = field("##cellHeight", lattice.down, pixels_->height, "high");
  if (isWider || isHigher) {
    setLattice(sheet, lattice, choice);
  }
  return isWider || isHigher;
}

bool CutView::drawSelectionButtons(const SheetCut& cut, SheetChoice& choice) {
  const int first = selection_.front();
  const bool joins = std::ranges::binary_search(cut.starts, first);
  const bool movesStart =
      button(joins ? "Join" : "Split", {.width = px(56), .enabled = first > 0 && !isPicking_});
  tooltip(joins ? "Makes this animation the end of the one before it."
                : "Starts another animation at the selection.");
  if (movesStart) {
    setStart(cut, first, !joins, choice);
  }
  ImGui::SameLine(0, px(6));
  const bool takesBack = areLeftOut(selection_, choice);
  SheetChoice changed = choice;
  setLeftOut(selection_, !takesBack, changed);
  const bool changesCells =
      button(takesBack ? "Take back" : "Leave out",
             {.width = px(88), .enabled = changed.leftOut.size() < cut.cells.size()});
  tooltip("Use it for credits, portraits and frames that you do not want.");
  if (changesCells) {
    choice = std::move(changed);
    deselect();
  }
  return movesStart || changesCells;
}

void CutView::drawNaming(const Shell& shell, const SheetCut& cut, SheetChoice& choice,
                         Outcome& outcome) {
  ImGui::SetNextItemWidth(std::max(px(60), ImGui::GetContentRegionAvail().x - px(66)));
  if (std::exchange(focusesName_, false)) {
    ImGui::SetKeyboardFocusHere();
  }
  const std::string prompt =
      fmt::format("Name {}, or Ctrl+click more", io::counted(selection_.size(), "frame"));
  textField("##selection", name_, prompt.c_str());
  const bool isEntered = shell.pressed(GLFW_KEY_ENTER) && shell.typing();
  ImGui::SameLine(0, px(6));
  const bool isPressed = button("Name", {.width = px(60), .enabled = !name_.empty()});
  tooltip("Makes the selected frames an animation of this name.");
  if ((!isEntered && !isPressed) || name_.empty()) {
    return;
  }
  outcome = {.changedChoice = true, .name = std::exchange(name_, {})};
  if (isPicking_) {
    addPick(selection_, choice);
  } else {
    makeRun(cut, selection_, choice);
    outcome.namedFrom = selection_.front();
  }
  deselect();
}

CutView::Outcome CutView::draw(Shell& shell, const sprite::CutImage& sheet, const Offers& offers,
                               int shown, SheetChoice& choice, float height) {
  load(sheet);
  Outcome outcome;
  if (!pixels_) {
    return outcome;
  }
  const SheetCut& cut = sheet.cut;
  const float playerWidth = px(150);
  const ImVec2 size{ImGui::GetContentRegionAvail().x - playerWidth - px(8), height};
  showSheet(
      shell.graphics, camera_, pixels_, size, [&] { usePointer(sheet, choice, outcome); },
      [&] {
        if (grip_) {
          drawLattice(dragged_, ink::white);
          const Rect cell = dragged_.cellAt(0, 0);
          drawTag(camera_.bounds().max - px(6, 6), {1, 1},
                  fmt::format("{} × {}", cell.width, cell.height));
          return;
        }
        if (cut.lattice) {
          drawLattice(*cut.lattice, faded(ink::white, 0.2F));
        }
        drawRuns(sheet, offers, shown);
        drawSelection(cut);
      });
  ImGui::SameLine(0, px(8));
  ImGui::BeginGroup();
  const float buttons = selection_.empty() ? 0 : ImGui::GetFrameHeightWithSpacing();
  drawPlayback(shell, cut, offers, selection_.size() > 1 ? selection_ : cut.animations[shown],
               {playerWidth, height - buttons});
  if (!selection_.empty() && drawSelectionButtons(cut, choice)) {
    outcome.changedChoice = true;
  }
  ImGui::EndGroup();

  const bool isResized = drawCellSize(sheet, choice);
  if (drawOrder(sheet, choice) || isResized) {
    deselect();
    outcome.changedChoice = true;
  }
  ImGui::SameLine(0, px(14));
  if (selection_.empty()) {
    ImGui::AlignTextToFramePadding();
    label("Drag a line, or across frames. Scroll to zoom.", ink::muted, Font::Small);
  } else {
    drawNaming(shell, cut, choice, outcome);
  }
  return outcome;
}

}  // namespace rexbox::editor
