#include "editor/ui/dialogs/cut_view.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include "base/images/pictures.hpp"
#include "base/io/text.hpp"
#include "editor/ui/widgets/painter.hpp"

namespace rexbox::editor {
namespace {

using sprite::Lattice;
using sprite::Ruling;
using sprite::SheetChoice;
using sprite::SheetCut;

bool startsARun(const SheetCut& cut, int position) {
  return std::ranges::binary_search(cut.starts, position);
}

int runHolding(const SheetCut& cut, int position) {
  return static_cast<int>(std::ranges::upper_bound(cut.starts, position) - cut.starts.begin()) - 1;
}

/// Makes an animation start at a cell, or go on through it.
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

/// Splits and joins were made for the old cells, so they go while there are others.
void setLattice(const sprite::CutImage& sheet, const Lattice& lattice, const io::Image& image,
                SheetChoice& choice) {
  const auto counts = [&](const Lattice& each) {
    return std::pair(each.across.countWithin(image.width), each.down.countWithin(image.height));
  };
  choice = sheet.choice;
  if (!sheet.cut.lattice || counts(*sheet.cut.lattice) != counts(lattice)) {
    choice = {};
  }
  choice.lattice = lattice;
}

bool drawDivision(const SheetCut& cut, SheetChoice& choice) {
  auto division = static_cast<int>(cut.division);
  const bool changed = segmented("division", {"One", "Rows", "Columns"}, division, px(204));
  tooltip("All cells are one animation, or each row is one, or each column.");
  if (changed) {
    choice = {.lattice = choice.lattice, .division = static_cast<sprite::Division>(division)};
  }
  return changed;
}

}  // namespace

void CutView::load(const sprite::CutImage& sheet) {
  if (std::exchange(file_, sheet.file) != sheet.file) {
    io::Result<io::Image> image = io::readImage(sheet.file);
    pixels_ = image ? std::make_shared<const io::Image>(std::move(*image)) : nullptr;
    selection_.reset();
    camera_.reset();
  }
  if (selection_ && selection_->end > std::ssize(sheet.cut.cells)) {
    selection_.reset();
  }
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

void CutView::usePointer(const sprite::CutImage& sheet, SheetChoice& choice, Outcome& outcome) {
  const SheetCut& cut = sheet.cut;
  focusesName_ = focusesName_ || (ImGui::IsItemDeactivated() && selection_ && !grip_);
  const std::optional<Line> line =
      cut.lattice && ImGui::IsItemHovered() ? lineAtPointer(*cut.lattice) : std::nullopt;
  const Point at = camera_.view().toField(ImGui::GetMousePos());
  const auto under = std::ranges::find_if(
      cut.cells, [&](const sprite::Cell& cell) { return covers(cell.rect, at); });
  const auto position = static_cast<int>(under - cut.cells.begin());
  if (ImGui::IsItemActivated() && !camera_.panning()) {
    grip_ = line;
    dragged_ = cut.lattice.value_or(Lattice{});
    if (!line && (!selection_ || !ImGui::GetIO().KeyShift)) {
      anchor_ = under == cut.cells.end() ? -1 : position;
      selection_.reset();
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
      setLattice(sheet, dragged_, *pixels_, choice);
      selection_.reset();
      outcome.changedChoice = true;
    }
  } else if (isPressed && anchor_ >= 0 && anchor_ < std::ssize(cut.cells) &&
             under != cut.cells.end()) {
    selection_ = {std::min(anchor_, position), std::max(anchor_, position) + 1};
    outcome.pickedRun = runHolding(cut, anchor_);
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

void CutView::drawRuns(const SheetCut& cut,
                       const std::vector<const sprite::SourceAnimation*>& offers, int shown) const {
  // Neighbouring animations take turns with these.
  constexpr std::array colors{ink::accentLight, ink::good};
  const Viewport& view = camera_.view();
  for (int run = 0; run < std::ssize(cut.starts); ++run) {
    const bool isTaken = offers[run] != nullptr && offers[run]->chosen;
    const ImU32 color = isTaken ? colors[run % colors.size()] : ink::faint;
    const auto [first, end] = cut.runAt(run);
    for (int at = first; at < end; ++at) {
      const Bounds bounds = view.toScreen(cut.cells[at].rect);
      const bool isSelected = selection_ && at >= selection_->first && at < selection_->end;
      if (isSelected) {
        fill(bounds, faded(ink::accent, 0.45F));
      } else {
        fill(bounds, isTaken ? faded(color, run == shown ? 0.2F : 0.07F) : faded(ink::desk, 0.6F));
      }
      outline(bounds, isSelected ? ink::white : faded(color, 0.8F), 1);
    }
    const Bounds start = view.toScreen(cut.cells[first].rect);
    fill(Bounds::at(start.min, {px(3), start.height()}), color);
  }
}

void CutView::drawPlayback(Shell& shell, const SheetCut& cut, sprite::Span cells,
                           ImVec2 size) const {
  constexpr int framesASecond = 10;
  ImGui::Dummy(size);
  const Bounds room = Bounds::ofItem();
  fill(room, rgb(0xC9CBD6), px(6));
  const Clip clip(room);
  Rect figure;
  for (int at = cells.first; at < cells.end; ++at) {
    const Rect& cell = cut.cells[at].rect;
    figure = enclosing(figure, shell.graphics.visiblePartOf(pixels_, cell).moved(-cell.x, -cell.y));
  }
  const int count = cells.end - cells.first;
  const int frame = static_cast<int>(shell.now * framesASecond) % count;
  const Rect& cell = cut.cells[cells.first + frame].rect;
  const Rect inside = intersection(cell, sprite::wholeOf(*pixels_));
  const Viewport view = Viewport::framing(figure, room.grown(-px(12)), px(6));
  drawImage(shell.graphics, pixels_, inside, view.toScreen(inside.moved(-cell.x, -cell.y)));
  drawTag(room.max - px(6, 6), {1, 1}, fmt::format("{} of {}", frame + 1, count));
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
    setLattice(sheet, lattice, *pixels_, choice);
    selection_.reset();
  }
  return isWider || isHigher;
}

void CutView::drawSelectionTools(const Shell& shell, const SheetCut& cut, SheetChoice& choice,
                                 Outcome& outcome) {
  const auto [first, end] = *selection_;
  const bool joins = startsARun(cut, first);
  if (button(joins ? "Join" : "Split", {.width = px(56), .enabled = first > 0})) {
    setStart(cut, first, !joins, choice);
    outcome.changedChoice = true;
  }
  tooltip(joins ? "Makes this animation the end of the one before it."
                : "Starts another animation at the selection.");
  ImGui::SameLine(0, px(6));
  ImGui::SetNextItemWidth(std::max(px(60), ImGui::GetContentRegionAvail().x - px(66)));
  if (std::exchange(focusesName_, false)) {
    ImGui::SetKeyboardFocusHere();
  }
  textField("##selection", name_, ("Name " + io::counted(end - first, "frame")).c_str());
  const bool isEntered = shell.pressed(GLFW_KEY_ENTER) && shell.typing();
  ImGui::SameLine(0, px(6));
  const bool isPressed = button("Name", {.width = px(60), .enabled = !name_.empty()});
  tooltip("Makes the selected frames an animation of this name.");
  if ((isEntered || isPressed) && !name_.empty()) {
    for (int at = first; at <= end; ++at) {
      setStart(cut, at, at == first || at == end, choice);
    }
    outcome = {.changedChoice = true,
               .name = std::exchange(name_, {}),
               .namedFrom = cut.cells[first].place};
  }
}

CutView::Outcome CutView::draw(Shell& shell, const sprite::CutImage& sheet,
                               const std::vector<const sprite::SourceAnimation*>& offers, int shown,
                               SheetChoice& choice, float height) {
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
        drawRuns(cut, offers, shown);
      });
  ImGui::SameLine(0, px(8));
  const bool playsSelection = selection_ && selection_->end - selection_->first > 1;
  drawPlayback(shell, cut, playsSelection ? *selection_ : cut.runAt(shown), {playerWidth, height});

  outcome.changedChoice = drawCellSize(sheet, choice) || outcome.changedChoice;
  if (cut.hasSeveralRows()) {
    outcome.changedChoice = drawDivision(cut, choice) || outcome.changedChoice;
    ImGui::SameLine(0, px(14));
  }
  if (selection_) {
    drawSelectionTools(shell, cut, choice, outcome);
  } else {
    ImGui::AlignTextToFramePadding();
    label("Drag a line, or across frames to name them. Scroll to zoom.", ink::muted, Font::Small);
  }
  return outcome;
}

}  // namespace rexbox::editor
