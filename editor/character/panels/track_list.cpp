#include "editor/character/model/point_edits.hpp"
#include "editor/character/panels/panels.hpp"
#include "editor/character/panels/track_cells.hpp"
#include "sprite/character/shared_boxes.hpp"

namespace rexbox::editor {
namespace {

std::optional<SpanGrip> gripAtPointer(const TrackRow& line, const TrackCells& cells) {
  const float x = ImGui::GetMousePos().x;
  for (const FrameSpan span : line.track.spans()) {
    const float left = cells.edge(span.first);
    const float right = cells.edge(span.last + 1);
    if (x >= left && x < right) {
      const float reach = std::min(px(14), (right - left) / 3);
      return SpanGrip{line, span, x < left + reach, x >= right - reach, cells.underPointer()};
    }
  }
  return std::nullopt;
}

void dragSpan(CharacterWorkbench& bench, const TrackCells& cells) {
  const SpanGrip& grip = *bench.grip;
  const Track& track = grip.row.track;
  const FrameSpan from = grip.span;
  const int frame = cells.underPointer();
  const int shift = std::clamp(frame - grip.frame, -from.first, cells.count() - 1 - from.last);
  FrameSpan to{from.first + shift, from.last + shift};
  if (grip.atFirst) {
    to = {std::min(frame, from.last), from.last};
  } else if (grip.atLast) {
    to = {from.first, std::max(frame, from.first)};
  }
  if (to == from && !bench.document.inGesture()) {
    return;
  }
  bench.document.preview("Set its frames", [&](Draft& draft) {
    const int shown = std::clamp(frame, to.first, to.last);
    draft.selection = {draft.selection.entity, shown};
    if (grip.row.isPoint) {
      reshapePointSpan(draft, track.title, from, to);
    } else {
      draft.selection.boxes = {track.boxes[shown]};
      reshapeSpan(draft, track, from, to);
    }
  });
  bench.update();
}

/// Each gap between two spans offers to be filled.
void offerFill(CharacterWorkbench& bench, const Track& track, const TrackCells& cells,
               const Bounds& row) {
  for (const FrameSpan ends : track.gaps()) {
    const Bounds hole = cells.of({ends.first + 1, ends.last - 1}, row).grown(-px(3));
    const Bounds offer = Bounds::at(rounded(hole.centre() - px(24, 10)), px(48, 20));
    const bool near = ImGui::IsItemHovered() && !bench.grip && hole.contains(ImGui::GetMousePos());
    if (!near && hole.width() < offer.width()) {
      continue;
    }
    const bool over = near && offer.contains(ImGui::GetMousePos());
    dashedOutline(hole, faded(colorOf(bench.shown.model(), track.kind), 0.5F), px(1));
    drawTag(offer.centre(), {0.5F, 0.5F}, "Fill in", near ? ink::white : ink::muted,
            over ? ink::accent : ink::raised);
    if (over && ImGui::IsItemActivated()) {
      bench.document.edit("Fill in between", [&](Draft& draft) { fillTrack(draft, track, ends); });
    }
  }
}

/// The part of a bar on the `selected` frames is bright.
void drawSpans(const Track& track, const TrackCells& cells, const Bounds& row, ImU32 color,
               std::optional<FrameSpan> selected) {
  const auto barOf = [&](FrameSpan span) {
    const Bounds all = cells.of(span, row);
    const ImVec2 inset{all.width() > px(6) ? px(2) : 0, px(4)};
    return Bounds{all.min + inset, all.max - inset};
  };
  for (const FrameSpan span : track.spans()) {
    const Bounds bar = barOf(span);
    fill(bar, faded(color, 0.5F), px(5));
    roundOutline(bar, color, px(5));
    if (selected && selected->first <= span.last && selected->last >= span.first) {
      const Bounds part =
          barOf({std::max(span.first, selected->first), std::min(span.last, selected->last)});
      fill(part, faded(color, 0.7F), px(5));
      roundOutline(part, ink::white, px(5));
    }
    for (const float x : {bar.min.x + px(5), bar.max.x - px(7)}) {
      fill(Bounds::at({x, bar.min.y + px(5)}, {px(2), bar.height() - px(10)}),
           faded(ink::white, bar.width() > px(20) ? 0.8F : 0));
    }
  }
}

/// A click on a cell selects the track there, with Shift up to there, and on its name everywhere.
void selectInRow(CharacterWorkbench& bench, const TrackRow& line, std::optional<int> cell) {
  const Selection& was = bench.shown.selection;
  const Track& track = line.track;
  Selection next{was.entity, track.boxes[was.frame] >= 0 ? was.frame : track.spans().front().first};
  if (cell && ImGui::GetIO().KeyShift) {
    next.rangeEnd = *cell;
  } else if (cell) {
    next.frame = *cell;
  } else {
    next.allFrames = true;
  }
  if (line.isPoint) {
    bench.document.commit();
    bench.animationStart.reset();
    bench.showPoint(track.title);
    bench.document.select(next);
  } else {
    next.boxes = {track.boxes[next.frame]};
    bench.reveal(next);
  }
}

/// Returns whether it was clicked with the right button.
bool drawTrackRow(CharacterWorkbench& bench, const TrackRow& line, const TrackCells& cells,
                  ImVec2 size) {
  const Track& track = line.track;
  const Selection& selection = bench.shown.selection;
  ImGui::InvisibleButton("track", size);
  const Bounds row = Bounds::ofItem();
  const bool menu = ImGui::IsItemClicked(ImGuiMouseButton_Right);
  const bool shared = !line.isPoint && isShared(characterOf(bench.shown), track.title);
  const auto grip =
      ImGui::IsItemHovered() && !bench.grip ? gripAtPointer(line, cells) : std::nullopt;
  if (ImGui::IsItemActivated() || menu) {
    const bool onCell = ImGui::GetMousePos().x >= cells.edge(0) && (grip || !menu);
    selectInRow(bench, line, onCell ? std::optional(cells.underPointer()) : std::nullopt);
    bench.grip = menu || shared || ImGui::GetIO().KeyShift ? std::nullopt : grip;
  }
  const ImU32 color = line.isPoint ? pointColor : colorOf(bench.shown.model(), track.kind);
  drawTrackGround(cells, row, selection.frames(), track.title,
                  track.named ? ink::text : ink::muted);
  drawIcon(line.isPoint ? icon::point : iconOf(track.kind), {row.min.x + px(13), row.centre().y},
           px(12), color);
  if (shared) {
    drawIcon(icon::link, {cells.edge(0) - px(12), row.centre().y}, px(12), ink::muted);
  }
  const bool selected = line.isPoint ? bench.editsPoint() && bench.point == track.title
                                     : has(selection.boxes, track.boxes[selection.frame]);
  const FrameSpan reach = shared ? FrameSpan{0, cells.count() - 1} : selectedSpan(bench.shown);
  drawSpans(track, cells, row, color, selected ? std::optional(reach) : std::nullopt);
  if (grip && !shared) {
    ImGui::SetMouseCursor(grip->atFirst || grip->atLast ? ImGuiMouseCursor_ResizeEW
                                                        : ImGuiMouseCursor_Hand);
  }
  if (!line.isPoint) {
    offerFill(bench, track, cells, row);
  }
  return menu;
}

std::vector<TrackRow> trackRowsOf(const Draft& draft) {
  std::vector<TrackRow> rows;
  for (Track& track : tracksOf(draft)) {
    rows.push_back({std::move(track)});
  }
  for (Track& track : pointTracksOf(shownAnimation(draft))) {
    rows.push_back({std::move(track), true});
  }
  return rows;
}

}  // namespace

void drawTracks(CharacterWorkbench& bench) {
  const float width = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
  const TrackCells cells(bench, ImGui::GetCursorScreenPos().x, width);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(8, 2));
  drawTrackHead(bench, cells, width);
  drawMarksRow(bench, cells, width);
  ImGui::PopStyleVar();
  // Not tied to a row, which may move while its track is dragged.
  if (bench.grip && ImGui::IsMouseDown(ImGuiMouseButton_Left) && ImGui::IsAnyItemActive()) {
    dragSpan(bench, cells);
  } else {
    bench.grip.reset();
  }
  const std::vector<TrackRow> rows = trackRowsOf(bench.shown);
  if (rows.empty()) {
    emptyState(icon::boxes, "No boxes yet",
               "Each box that you draw gets a track here, to drag across the frames.");
    return;
  }
  const float height = px(trackHeight);
  bool menu = false;
  ImGui::BeginChild("tracks");
  bench.trackCells = cells.of({0, cells.count() - 1}, Bounds::at(ImGui::GetCursorScreenPos(),
                                                                 {0, height * real(rows.size())}));
  forEachRow(rows.size(), height, [&](int index) {
    menu = drawTrackRow(bench, rows[index], cells, {width, height}) || menu;
  });
  if (ImGui::IsWindowHovered()) {
    bench.shell.advice =
        "Click a name to edit its track on all frames.   Drag the end of a bar to set its frames, "
        "or its middle to move it.";
  }
  ImGui::EndChild();
  commandMenu(bench.shell, "track", menu,
              {"everywhere", "fill-between", "carry-on", "carry-back", "", "delete",
               "remove-tracks", "remove-point"});
}

}  // namespace rexbox::editor
