#include <fmt/core.h>

#include "editor/character/model/frame_marks.hpp"
#include "editor/character/panels/panels.hpp"
#include "editor/character/panels/track_cells.hpp"
#include "editor/core/frame_edits.hpp"

namespace rexbox::editor {
namespace {

/// The frame whose end the pointer is at, or -1.
int frameEndingAtPointer(const TrackCells& cells) {
  const float x = ImGui::GetMousePos().x;
  const int under = cells.underPointer();
  const float reach = std::min(px(5), (cells.edge(under + 1) - cells.edge(under)) / 4);
  if (x >= cells.edge(under + 1) - reach && x <= cells.edge(under + 1) + px(5)) {
    return under;
  }
  return x <= cells.edge(under) + reach ? under - 1 : -1;
}

void dragFrameEnd(CharacterWorkbench& bench) {
  const Retiming& held = *bench.retiming;
  const double wanted =
      held.duration + ((ImGui::GetMousePos().x - held.x) / held.pixelsPerMillisecond);
  constexpr double millisecondStep = 10;
  const double snapped =
      bench.shell.settings.ticks
          ? sprite::durationOfTicks(std::max(1.0, std::round(sprite::ticksIn(wanted))))
          : std::max(1.0, std::round(wanted / millisecondStep)) * millisecondStep;
  bench.document.preview("Set frame duration", [&](Draft& draft) {
    setFrameDuration(draft, std::min(snapped, sprite::maxDuration));
  });
  bench.update();
}

/// A press on the last item picks a frame, and a drag from there selects a range.
void selectFramesByPointer(CharacterWorkbench& bench, const TrackCells& cells) {
  if (ImGui::IsItemActivated()) {
    bench.pickFrame(cells.underPointer());
  } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    bench.document.selectFramesTo(cells.underPointer());
  }
}

void useTrackHead(CharacterWorkbench& bench, const TrackCells& cells) {
  const int ending = ImGui::IsItemHovered() ? frameEndingAtPointer(cells) : -1;
  const bool isOnCells = ImGui::GetMousePos().x >= cells.edge(0);
  if (ending >= 0 || bench.retiming) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  }
  if (!ImGui::IsItemActive()) {
    bench.retiming.reset();
  } else if (ImGui::IsItemActivated() && ending >= 0) {
    bench.animationStart.reset();
    if (!bench.shown.selection.frames().contains(ending)) {
      bench.document.showFrame(ending);
    }
    bench.retiming = {ImGui::GetMousePos().x,
                      *shownAnimation(bench.shown).frames()[ending].duration,
                      cells.pixelsPerMillisecond()};
  } else if (bench.retiming) {
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(2))) {
      dragFrameEnd(bench);
    }
  } else if (isOnCells && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    bench.marksField = Field::Opening;
  } else if (isOnCells && bench.marksField == Field::Closed) {
    selectFramesByPointer(bench, cells);
  }
  if (ImGui::IsItemHovered()) {
    bench.shell.advice =
        "Drag across the numbers to select frames, and an edge to retime them.   Double-click for "
        "events and data.";
  }
}

void drawMarksField(CharacterWorkbench& bench, const TrackCells& cells, const Bounds& row) {
  const float width = std::min(px(340), row.max.x - cells.edge(0));
  const ImVec2 after = ImGui::GetCursorScreenPos();
  ImGui::SetCursorScreenPos(
      {std::min(cells.edge(bench.shown.selection.firstFrame()), row.max.x - width), row.min.y});
  ImGui::SetNextItemWidth(width);
  // The click that opened the field must be over, or its release would take the keyboard away.
  if (bench.marksField == Field::Opening && !ImGui::IsAnyMouseDown()) {
    bench.marksField = Field::Focusing;
    ImGui::SetKeyboardFocusHere();
  }
  if (std::string text = selectedMarksText(bench.shown);
      textField("##marks", text, "Events and data: whoosh, lunge=4")) {
    bench.document.preview("Set events and data", [&](Draft& draft) { setMarks(draft, text); });
  }
  if (ImGui::IsItemActive()) {
    bench.marksField = Field::Open;
  } else if (bench.marksField == Field::Open) {
    bench.marksField = Field::Closed;
  }
  ImGui::SetCursorScreenPos(after);
}

}  // namespace

void drawTrackHead(CharacterWorkbench& bench, const TrackCells& cells, float width) {
  ImGui::InvisibleButton("head", {width, px(24)});
  const Bounds head = Bounds::ofItem();
  bench.trackHead = cells.of({0, cells.count() - 1}, head);
  useTrackHead(bench, cells);
  const sprite::NamedAnimation& animation = shownAnimation(bench.shown);
  const sprite::FrameData data = frameDataOf(animation);
  for (int frame = 0; frame < cells.count(); ++frame) {
    const Bounds cell = cells.of({frame, frame}, head);
    const bool current = frame == bench.shown.selection.frame;
    fill({{cell.min.x + (cell.width() >= px(8) ? 1.0F : 0), cell.max.y - px(4)}, cell.max},
         phaseColor(animation, data, frame));
    if (cell.width() < px(22) && !current) {
      continue;
    }
    const std::string number = std::to_string(frame + 1);
    const std::string lasts =
        durationText(*animation.frames()[frame].duration, bench.shell.settings.ticks);
    const std::string brief =
        lasts.substr(0, lasts.find(' ')) + (bench.shell.settings.ticks ? "t" : "");
    std::string title = number;
    for (const std::string& longer :
         {fmt::format("{} · {}", number, brief), fmt::format("{}  ·  {}", number, lasts)}) {
      if (sizeOfText(longer, Font::Small).x + px(6) < cell.width()) {
        title = longer;
      }
    }
    drawText(cell.centre() - px(0, 3), {0.5F, 0.5F}, title, current ? ink::text : ink::faint,
             Font::Small);
  }
}

void drawMarksRow(CharacterWorkbench& bench, const TrackCells& cells, float width) {
  const std::vector<sprite::Frame>& frames = shownAnimation(bench.shown).frames();
  const auto isMarked = [](const sprite::Frame& frame) {
    return !frame.events.empty() || !frame.data.isNull();
  };
  if (bench.marksField == Field::Closed && std::ranges::none_of(frames, isMarked)) {
    return;
  }
  const Bounds row = Bounds::at(ImGui::GetCursorScreenPos(), {width, ImGui::GetFrameHeight()});
  if (bench.marksField != Field::Closed) {
    ImGui::Dummy({width, row.height()});
  } else if (ImGui::InvisibleButton("marks", {width, row.height()})) {
    bench.marksField = Field::Opening;
  } else if (ImGui::IsItemActive()) {
    selectFramesByPointer(bench, cells);
  }
  tooltip(marksText(frames[cells.underPointer()]) +
          "\nClick to type events, and data as key=value.");
  drawTrackGround(cells, row, bench.shown.selection.frames(), "Events, data", ink::muted);
  drawIcon(icon::flag, {row.min.x + px(13), row.centre().y}, px(12), ink::accentLight);
  for (int frame = 0; frame < cells.count(); ++frame) {
    if (isMarked(frames[frame])) {
      const Bounds cell = cells.of({frame, frame}, row);
      fill({cell.min + px(1, 4),
            {std::max(cell.max.x - px(1), cell.min.x + px(3)), cell.max.y - px(4)}},
           faded(ink::accent, 0.55F), px(4));
      drawTextLeft(cell, 6,
                   cell.width() < px(30)
                       ? ""
                       : fitted(marksText(frames[frame]), cell.width() - px(10), Font::Small),
                   ink::text, Font::Small);
    }
  }
  if (bench.marksField != Field::Closed) {
    drawMarksField(bench, cells, row);
  }
}

}  // namespace rexbox::editor
