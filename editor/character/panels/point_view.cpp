#include <fmt/format.h>

#include "editor/character/model/point_edits.hpp"
#include "editor/character/panels/panels.hpp"

namespace rexbox::editor {
namespace {

/// The origin, then the points of the frame on show.
std::vector<sprite::NamedPoint> marksOf(const Draft& draft) {
  std::vector<sprite::NamedPoint> marks{{"", characterOf(draft).origin}};
  std::ranges::copy(shownFrame(draft).points, std::back_inserter(marks));
  return marks;
}

std::optional<std::string> markAtPointer(const CharacterWorkbench& bench) {
  std::optional<std::string> found;
  float nearest = px(12);
  for (const auto& [name, at] : marksOf(bench.shown)) {
    const ImVec2 away = ImGui::GetMousePos() - bench.camera.view().toScreen(at.x, at.y);
    // Of two in one place, the selected one.
    const float distance = std::hypot(away.x, away.y) - (name == bench.point ? 0.5F : 0);
    if (distance <= nearest) {
      nearest = distance;
      found = name;
    }
  }
  return found;
}

void drawMark(const CharacterWorkbench& bench, const sprite::NamedPoint& mark, bool editable) {
  const ImVec2 at = bench.camera.view().toScreen(mark.at.x, mark.at.y);
  const ImU32 color = mark.name.empty() ? ink::accentLight : pointColor;
  const bool selected = bench.editsPoint() && mark.name == bench.point;
  drawDot(at, px(editable ? 10 : 4), faded(ink::desk, 0.75F));
  if (!editable) {
    drawDot(at, px(2.5F), color);
    return;
  }
  drawIcon(icon::point, at, px(18), color);
  if (selected) {
    ImGui::GetWindowDrawList()->AddCircle(at, px(11), ink::white, 0, px(2));
  }
  const std::string title = mark.name.empty() ? "Origin" : fitted(mark.name, px(160), Font::Small);
  drawTag(at + px(15, 0), {0, 0.5F},
          selected ? fmt::format("{}   {}, {}", title, mark.at.x, mark.at.y) : title, color);
}

/// Where the selected point is on the other frames.
void drawTrail(const CharacterWorkbench& bench) {
  std::optional<ImVec2> last;
  for (int frame = 0; !bench.point.empty() && frame < bench.shown.frameCount(); ++frame) {
    const auto found = findPoint(bench.shown, bench.point, frame);
    const auto at =
        found ? std::optional(bench.camera.view().toScreen(found->x, found->y)) : std::nullopt;
    if (at && last) {
      line(*last, *at, faded(pointColor, 0.5F), px(1));
    }
    if (at) {
      drawDot(*at, px(3), faded(pointColor, 0.7F));
    }
    last = at;
  }
}

void drawPointRow(CharacterWorkbench& bench, const std::string& name, float height) {
  if (listRow("row", name == bench.point && bench.editsPoint(), height)) {
    bench.showPoint(name);
  }
  const Bounds row = Bounds::ofItem();
  const auto at = findPoint(bench.shown, name, bench.shown.selection.frame);
  drawIcon(icon::point, {row.min.x + px(14), row.centre().y}, px(14),
           name.empty() ? ink::accentLight : faded(pointColor, at ? 1 : 0.4F));
  drawTextLeft(row, 30, fitted(name.empty() ? "Origin" : name, row.width() - px(140)),
               at ? ink::text : ink::faint);
  drawTextRight(row, 8, at ? fmt::format("{}, {}", at->x, at->y) : "not on this frame", ink::muted,
                Font::Small);
}

void drawArtRow(CharacterWorkbench& bench, float height) {
  if (listRow("art", bench.artMover.isOn, height)) {
    bench.artMover.isOn = true;
  }
  const Bounds row = Bounds::ofItem();
  drawIcon(icon::person, {row.min.x + px(14), row.centre().y}, px(14), ink::accentLight);
  drawTextLeft(row, 30, "Art", ink::text);
  drawTextRight(row, 8, "move it against the origin", ink::muted, Font::Small);
}

void drawPosition(CharacterWorkbench& bench, sprite::Position at) {
  const float width = std::floor((ImGui::GetContentRegionAvail().x - px(4)) / 2);
  const auto number = [&](const char* id, const char* prefix, int& value) {
    ImGui::SetNextItemWidth(width);
    return numberField(
        id, value,
        {.minimum = -sprite::maxCoordinate, .maximum = sprite::maxCoordinate, .prefix = prefix});
  };
  bool changed = number("##x", "X", at.x);
  ImGui::SameLine(0, px(4));
  changed = number("##y", "Y", at.y) || changed;
  if (changed) {
    bench.document.amend("Place point", [&](Draft& draft) { placePoint(draft, bench.point, at); });
  }
}

void drawNamedPoint(CharacterWorkbench& bench, int index) {
  const auto at = findPoint(bench.shown, bench.point, bench.shown.selection.frame);
  alignRight(ImGui::GetFrameHeight());
  commandIcon(bench.shell, "remove-point", icon::trash);
  ImGui::SetNextItemWidth(-1);
  if (std::string name = bench.point; textField("##name", name, "Its name")) {
    bench.document.preview("Rename point", [&](Draft& draft) {
      bench.point = renamePoint(draft, pointNamesOf(shownAnimation(draft)).at(index), name);
    });
  }
  if (at) {
    drawPosition(bench, *at);
  }
  if (bool present = at.has_value(); toggleSwitch(
          bench.shown.selection.hasRange() ? "On the selected frames" : "On this frame", present)) {
    bench.document.edit(present ? "Place point" : "Remove point", [&](Draft& draft) {
      const Rect canvas = extentOf(draft.model(), {});
      if (present) {
        placePoint(draft, bench.point, {canvas.width / 2, canvas.height / 2});
      } else {
        removeNamedPoint(draft, bench.point, false);
      }
    });
  }
}

}  // namespace

void dragPoints(CharacterWorkbench& bench) {
  frameTheArt(bench.panel);
  const Point pointer = bench.camera.view().toField(ImGui::GetMousePos());
  const std::optional<std::string> hovered =
      ImGui::IsItemHovered() ? markAtPointer(bench) : std::nullopt;
  if (hovered || (bench.artMover.isOn && ImGui::IsItemHovered())) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  }
  if (!ImGui::IsItemActive() || bench.camera.panning()) {
    bench.heldAt.reset();
  } else if (ImGui::IsItemActivated() && (hovered || bench.artMover.isOn)) {
    if (!bench.artMover.isOn) {
      bench.point = *hovered;
    }
    bench.heldAt = pointer;
    bench.animationStart.reset();
  } else if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    bench.document.edit("Add a point", [&](Draft& draft) {
      bench.point = addPoint(draft, {wholePixels(pointer.x), wholePixels(pointer.y)});
    });
  } else if (bench.heldAt) {
    const int dx = wholePixels(pointer.x - bench.heldAt->x);
    const int dy = wholePixels(pointer.y - bench.heldAt->y);
    if (bench.artMover.isOn) {
      bench.document.preview("Move art", [&](Draft& draft) { moveShownArt(bench, draft, dx, dy); });
    } else {
      bench.document.preview(bench.point.empty() ? "Move origin" : "Move point",
                             [&](Draft& draft) { movePoint(draft, bench.point, dx, dy); });
    }
  }
}

void drawPointMarks(const CharacterWorkbench& bench) {
  const Bounds& canvas = bench.camera.bounds();
  const sprite::Position origin = characterOf(bench.shown).origin;
  fill(Bounds::at({canvas.min.x, bench.camera.view().toScreen(origin.x, origin.y).y},
                  {canvas.width(), 1}),
       faded(ink::accentLight, 0.3F));
  for (const sprite::NamedPoint& mark : marksOf(bench.shown)) {
    drawMark(bench, mark, bench.editsPoint());
  }
}

void drawPointView(const CharacterWorkbench& bench) {
  const Selection& selection = bench.shown.selection;
  drawArtLayers(bench.boxView, drawBackdrop(bench.panel));
  bench.panel.painter().boxes(bench.camera.view(), selection.entity, selection.frame, 0.35F);
  if (bench.artMover.isOn) {
    drawArtGuide(bench);
    bench.shell.advice = "Drag to move the art against the origin.   Arrows nudge.";
  } else {
    drawTrail(bench);
    bench.shell.advice =
        "Drag a point to place it on the selected frames.   Double-click adds one.   Arrows nudge.";
  }
  drawPointMarks(bench);
}

void drawPointList(CharacterWorkbench& bench) {
  std::vector<std::string> names = pointNamesOf(shownAnimation(bench.shown));
  names.insert(names.begin(), "");
  const float row = ImGui::GetFrameHeight();
  ImGui::BeginChild("points", {0, std::min(real(names.size() + 1), 9.5F) * row});
  forEachRow(names.size() + 1, row, [&](int index) {
    if (index == 0) {
      drawArtRow(bench, row);
    } else {
      drawPointRow(bench, names[index - 1], row);
    }
  });
  ImGui::EndChild();
  commandButton(bench.shell, "add-point", "Add a point",
                {.icon = icon::plus, .width = ImGui::GetContentRegionAvail().x});
  const auto index = static_cast<int>(std::ranges::find(names, bench.point) - names.begin());
  ImGui::PushID(index);
  if (bench.artMover.isOn) {
    drawArtMover(bench);
  } else if (bench.point.empty()) {
    section("Origin");
    drawPosition(bench, characterOf(bench.shown).origin);
    hint(
        "A game puts this where the character stands, and turns the character round it. All "
        "animations share it.");
  } else if (index < std::ssize(names)) {
    section("Point");
    drawNamedPoint(bench, index - 1);
    hint(
        "It can be elsewhere on each frame. A game asks for it by name, to attach a weapon or "
        "start a shot.");
  }
  ImGui::PopID();
}

}  // namespace rexbox::editor
