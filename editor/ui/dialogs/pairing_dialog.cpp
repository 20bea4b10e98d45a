// Old and new frames side by side, where the user says which is which and where the boxes go.

#include <fmt/core.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "editor/ui/dialogs/import_dialog.hpp"
#include "editor/ui/widgets/focus.hpp"
#include "editor/ui/widgets/painter.hpp"
#include "sprite/update/drawing.hpp"
#include "sprite/update/match_art.hpp"

namespace rexbox::editor {
namespace {

using sprite::SourceFrame;

constexpr float tileSize = 72;
constexpr float rowLabelWidth = 44;

class PairingDialog : public Dialog {
 public:
  PairingDialog(Workbench& bench, std::vector<Pairing> pairings,
                std::function<void(const std::vector<Pairing>&)> answered)
      : Dialog(bench.shell, "Where do your boxes belong?", 860),
        bench_(bench),
        pairings_(std::move(pairings)),
        answered_(std::move(answered)) {
    enterSubmits = false;
    turnTo(0);
  }

 private:
  const sprite::ArtVersions& versions() const { return pairings_[shown_].versions; }
  sprite::ArtMatch& match() { return pairings_[shown_].match; }
  sprite::FramePair& pair() { return match().frames[fresh_]; }

  /// Turns to an animation, at the first frame that has changed.
  void turnTo(int index) {
    shown_ = index;
    // Frames that were recognised are in place, and must not move with one that is not.
    movesAll_ = !match().recognised;
    const std::vector<sprite::FramePair>& frames = match().frames;
    const auto changed = std::ranges::find_if(
        frames, [](const sprite::FramePair& each) { return each.old < 0 || each.redrawn; });
    fresh_ = changed == frames.end() ? 0 : static_cast<int>(changed - frames.begin());
    const auto areaOf = [](const std::vector<SourceFrame>& art) {
      Rect area = sprite::visibleBounds({.frames = art});
      for (const SourceFrame& frame : art) {
        for (const sprite::SourceBox& box : frame.boxes) {
          area = enclosing(area, rectOf(box));
        }
      }
      return Rect{area.x - 2, area.y - 2, area.width + 4, area.height + 4};
    };
    oldArea_ = areaOf(versions().old);
    newArea_ = areaOf(versions().fresh);
    // Both are shown at one size, so that a picture which has not changed looks the same.
    const Rect moved =
        sprite::movedWithArt(oldArea_, match().change, versions().oldCanvas.width, match().shift);
    newArea_ = enclosing(newArea_, moved);
    const double scale = match().change.scale;
    const int width = static_cast<int>(newArea_.width / scale);
    const int height = static_cast<int>(newArea_.height / scale);
    const int left = static_cast<int>((moved.x - newArea_.x) / scale);
    const int top = static_cast<int>((moved.y - newArea_.y) / scale);
    oldArea_ = {match().change.mirrored ? oldArea_.right() + left - width : oldArea_.x - left,
                oldArea_.y - top, width, height};
  }

  /// Sets each new frame's old frame. Those that keep theirs also keep their shift.
  void setPairs(const std::vector<int>& oldOf) {
    sprite::ArtMatch next = withPairs(versions(), match(), oldOf);
    for (std::size_t fresh = 0; fresh < oldOf.size(); ++fresh) {
      if (match().frames[fresh].old == oldOf[fresh]) {
        next.frames[fresh].shift = match().frames[fresh].shift;
      }
    }
    next.doubt = match().doubt;
    match() = std::move(next);
  }

  /// The frame that was that old frame takes this one's place, so that no work is used twice.
  void pairWith(int fresh, int old) {
    std::vector<int> oldOf(match().frames.size());
    std::ranges::transform(match().frames, oldOf.begin(), &sprite::FramePair::old);
    if (old >= 0) {
      std::ranges::replace(oldOf, old, int{oldOf[fresh]});
    }
    oldOf[fresh] = old;
    setPairs(oldOf);
    fresh_ = fresh;
  }

  sprite::SourceBoxes workOn(int fresh) {
    const sprite::FramePair& each = match().frames[fresh];
    sprite::SourceBoxes boxes =
        each.old < 0 ? sprite::SourceBoxes{} : versions().old[each.old].boxes;
    for (sprite::SourceBox& box : boxes) {
      box = movedWithArt(box, match().change, versions().oldCanvas.width, each.shift);
    }
    return boxes;
  }

  Viewport drawFrame(const SourceFrame& frame, const sprite::SourceBoxes& boxes, const Rect& area,
                     const Bounds& room) const {
    fill(room, rgb(0xC9CBD6), px(6));
    const Clip clip(room);
    const Viewport view =
        Viewport::framing(area, room.grown(-px(3)), 16, room.height() > px(tileSize));
    drawImage(shell.graphics, frame.image, frame.rect, view.toScreen(placeOf(frame)));
    for (const sprite::SourceBox& box : boxes) {
      const Bounds place = view.toScreen(rectOf(box));
      if (box.isPoint()) {
        drawDot(place.min, px(3.5F), ink::desk);
        drawDot(place.min, px(2), ink::white);
      } else {
        outline(place, colorOf(bench_.shown.model(), box.kind.value_or(Kind::Hurt)), px(1.5F));
      }
    }
    return view;
  }

  /// A frame in one of the two rows. True if it was clicked.
  bool drawTile(const char* id, const SourceFrame& frame, const sprite::SourceBoxes& boxes,
                const Rect& area, bool isSelected) const {
    const bool clicked = listRow(id, false, px(tileSize), px(tileSize));
    const Bounds tile = Bounds::ofItem();
    if (ImGui::IsItemVisible()) {
      drawFrame(frame, boxes, area, tile);
    }
    if (isSelected) {
      roundOutline(tile, ink::accent, px(6), px(3));
    }
    return clicked;
  }

  static void drawCaption(const std::string& text, ImU32 color) {
    drawTag(Bounds::ofItem().min + px(3, 3), {0, 0}, text, color);
  }

  void drawOldRow() {
    for (int old = 0; old < std::ssize(versions().old); ++old) {
      ImGui::PushID(old);
      const SourceFrame& frame = versions().old[old];
      const auto user = std::ranges::find(match().frames, old, &sprite::FramePair::old);
      if (drawTile("old frame", frame, frame.boxes, oldArea_, pair().old == old) &&
          user != match().frames.end()) {
        fresh_ = static_cast<int>(user - match().frames.begin());
      }
      const bool isLost = user == match().frames.end();
      drawCaption(fmt::format("{}{}", old + 1, isLost ? " lost" : ""),
                  isLost ? ink::error : ink::text);
      // The two rows share their drags, and the new frames count down from -1.
      if (const std::optional<int> dropped = dragToReorder("pair", old); dropped && *dropped < 0) {
        pairWith(-1 - *dropped, old);
      }
      ImGui::PopID();
      ImGui::SameLine(0, px(6));
    }
    ImGui::NewLine();
  }

  void drawNewRow() {
    for (int fresh = 0; fresh < std::ssize(versions().fresh); ++fresh) {
      ImGui::PushID(-1 - fresh);
      if (drawTile("new frame", versions().fresh[fresh], workOn(fresh), newArea_,
                   fresh == fresh_)) {
        fresh_ = fresh;
      }
      const int old = match().frames[fresh].old;
      drawCaption(old < 0 ? "new" : fmt::format("was {}", old + 1),
                  old < 0 ? ink::good : ink::text);
      if (const std::optional<int> dropped = dragToReorder("pair", -1 - fresh)) {
        pairWith(fresh, *dropped >= 0 ? *dropped : match().frames[-1 - *dropped].old);
      }
      ImGui::PopID();
      ImGui::SameLine(0, px(6));
    }
    ImGui::NewLine();
  }

  void drawRows() {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float rowHeight = px(tileSize) + ImGui::GetStyle().ItemSpacing.y;
    drawText(corner + ImVec2{0, rowHeight / 2}, {0, 0.5F}, "Old", ink::muted);
    drawText(corner + ImVec2{0, 1.5F * rowHeight}, {0, 0.5F}, "New", ink::muted);
    ImGui::SetCursorScreenPos(corner + px(rowLabelWidth, 0));
    ImGui::BeginChild("frames", {0, (2 * rowHeight) + px(12)}, false,
                      ImGuiWindowFlags_HorizontalScrollbar);
    drawOldRow();
    drawNewRow();
    ImGui::EndChild();
  }

  void shiftBy(int dx, int dy) {
    const auto move = [&](sprite::Position& shift) { shift = {shift.x + dx, shift.y + dy}; };
    if (!movesAll_) {
      move(pair().shift);
      return;
    }
    move(match().shift);
    match().sheetShift = match().shift;
    for (sprite::FramePair& each : match().frames) {
      move(each.shift);
    }
  }

  void drawCloseUps(float height) {
    const ImVec2 size{px(290), height};
    ImGui::Dummy(size);
    if (pair().old >= 0) {
      const SourceFrame& old = versions().old[pair().old];
      drawFrame(old, old.boxes, oldArea_, Bounds::ofItem());
      drawCaption(fmt::format("Old frame {}", pair().old + 1), ink::text);
    } else {
      fill(Bounds::ofItem(), ink::well, px(6));
      drawText(Bounds::ofItem().centre(), {0.5F, 0.5F}, "It takes its neighbours' boxes.",
               ink::muted);
    }
    ImGui::SameLine(0, px(8));
    ImGui::InvisibleButton("boxes", size);
    takeFocus("new boxes", Control::Button);
    const Viewport view =
        drawFrame(versions().fresh[fresh_], workOn(fresh_), newArea_, Bounds::ofItem());
    drawCaption(fmt::format("New frame {}", fresh_ + 1), ink::text);
    if (ImGui::IsItemActivated()) {
      dragged_ = {};
    }
    if (ImGui::IsItemActive() && pair().old >= 0) {
      const ImVec2 moved =
          rounded(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0) * (1 / view.zoom));
      shiftBy(static_cast<int>(moved.x - dragged_.x), static_cast<int>(moved.y - dragged_.y));
      dragged_ = moved;
    }
  }

  void drawControls(float height) {
    ImGui::BeginChild("controls", {0, height});
    label(fmt::format("New frame {} is", fresh_ + 1), ink::muted);
    std::vector<std::string> choices{"A new frame"};
    for (std::size_t old = 0; old < versions().old.size(); ++old) {
      choices.push_back(fmt::format("Old frame {}", old + 1));
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (int chosen = pair().old + 1; dropdown("##old", choices, chosen)) {
      pairWith(fresh_, chosen - 1);
    }
    if (pair().old >= 0) {
      label("Its boxes move by", ink::muted);
      sprite::Position shift = pair().shift;
      NumberStyle style{
          .minimum = -sprite::maxCoordinate, .maximum = sprite::maxCoordinate, .prefix = "x"};
      const float width = halfWidth();
      ImGui::SetNextItemWidth(width);
      numberField("##x", shift.x, style);
      ImGui::SameLine(0, px(8));
      ImGui::SetNextItemWidth(width);
      style.prefix = "y";
      numberField("##y", shift.y, style);
      if (shift != pair().shift) {
        shiftBy(shift.x - pair().shift.x, shift.y - pair().shift.y);
      }
      toggleSwitch("On all frames", movesAll_);
    }
    ImGui::EndChild();
  }

  void draw() override {
    const auto count = static_cast<int>(pairings_.size());
    const std::string place = count > 1 ? fmt::format("  ({} of {})", shown_ + 1, count) : "";
    label(io::printable(versions().name) + place, ink::text, Font::Strong);
    if (!match().doubt.empty()) {
      paragraph(io::asSentence(match().doubt) + ".", ink::warning);
    }
    drawRows();
    const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(430), px(150), px(280));
    drawCloseUps(height);
    ImGui::SameLine(0, px(14));
    drawControls(height);
    hint(
        "Drag an old frame onto a new one to pair them. Drag in the large new frame to move its "
        "boxes.");
    std::vector<Choice> choices{
        closing("Cancel"), {"Pair in order", [this] { setPairs(pairsByPosition(versions())); }}};
    if (shown_ > 0) {
      choices.push_back({"Back", [this] { turnTo(shown_ - 1); }});
    }
    if (shown_ + 1 < count) {
      choices.push_back({"Next", [this] { turnTo(shown_ + 1); }});
    } else {
      choices.push_back({"Import", [this] {
                           close();
                           answered_(pairings_);
                         }});
    }
    buttons(choices);
  }

  Workbench& bench_;
  std::vector<Pairing> pairings_;
  std::function<void(const std::vector<Pairing>&)> answered_;
  int shown_ = 0;
  int fresh_ = 0;
  /// The parts of the two canvases that are shown.
  Rect oldArea_;
  Rect newArea_;
  /// How far the present drag has moved the boxes, in the art's pixels.
  ImVec2 dragged_;
  bool movesAll_ = false;
};

}  // namespace

void showPairingDialog(Workbench& bench, std::vector<Pairing> pairings,
                       std::function<void(const std::vector<Pairing>&)> answered) {
  bench.shell.open<PairingDialog>(bench, std::move(pairings), std::move(answered));
}

}  // namespace rexbox::editor
