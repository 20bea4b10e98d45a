#include <fmt/format.h>
#include <fmt/ranges.h>

#include "editor/character/panels/panels.hpp"

namespace rexbox::editor {
namespace {

constexpr float trackTitleWidth = 150;

/// A row's cells, one for each frame.
struct TrackCells {
  TrackCells(const Bounds& row, int frames)
      : count(frames),
        left(row.min.x + px(trackTitleWidth)),
        top(row.min.y),
        bottom(row.max.y),
        width(std::min(px(130), std::max(row.max.x - left, px(40)) / real(frames))) {}

  Bounds of(FrameSpan span) const {
    return {{std::round(left + (real(span.first) * width)), top},
            {std::round(left + (real(span.last + 1) * width)), bottom}};
  }
  int underPointer() const {
    return static_cast<int>(
        std::clamp((ImGui::GetMousePos().x - left) / width, 0.0F, real(count - 1)));
  }

  int count;
  float left;
  float top;
  float bottom;
  float width;
};

std::optional<SpanGrip> gripAtPointer(const Track& track, const TrackCells& cells) {
  const ImVec2 pointer = ImGui::GetMousePos();
  for (const FrameSpan span : track.spans()) {
    const Bounds bar = cells.of(span);
    if (pointer.x >= bar.min.x && pointer.x < bar.max.x) {
      const float reach = std::min(px(14), bar.width() / 3);
      const bool atFirst = pointer.x < bar.min.x + reach;
      const bool atLast = pointer.x >= bar.max.x - reach;
      return SpanGrip{track, span, atFirst, atLast, cells.underPointer()};
    }
  }
  return std::nullopt;
}

void dragSpan(CharacterWorkbench& bench, const TrackCells& cells) {
  const auto& [track, from, atFirst, atLast, held] = *bench.grip;
  const int frame = cells.underPointer();
  const int shift = std::clamp(frame - held, -from.first, cells.count - 1 - from.last);
  FrameSpan to{from.first + shift, from.last + shift};
  if (atFirst) {
    to = {std::min(frame, from.last), from.last};
  } else if (atLast) {
    to = {from.first, std::max(frame, from.first)};
  }
  if (to == from && !bench.document.inGesture()) {
    return;
  }
  bench.document.preview("Set active frames", [&](Draft& draft) {
    const int shown = std::clamp(frame, to.first, to.last);
    draft.selection = {draft.selection.entity, shown, {track.boxes[shown]}};
    reshapeSpan(draft, track, from, to);
  });
  bench.update();
}

/// Each gap between two spans offers to be filled.
void offerFill(CharacterWorkbench& bench, const Track& track, const TrackCells& cells) {
  for (const FrameSpan ends : track.gaps()) {
    const Bounds hole = cells.of({ends.first + 1, ends.last - 1}).grown(-px(3));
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

void drawSpans(const CharacterWorkbench& bench, const Track& track, const TrackCells& cells,
               bool selected) {
  const ImU32 color = colorOf(bench.shown.model(), track.kind);
  const ImVec2 inset{cells.width > px(6) ? px(2) : 0, px(4)};
  for (const FrameSpan span : track.spans()) {
    const Bounds bar{cells.of(span).min + inset, cells.of(span).max - inset};
    fill(bar, faded(color, selected ? 0.85F : 0.5F), px(5));
    roundOutline(bar, selected ? ink::white : color, px(5));
    for (const float x : {bar.min.x + px(5), bar.max.x - px(7)}) {
      fill(Bounds::at({x, bar.min.y + px(5)}, {px(2), bar.height() - px(10)}),
           faded(ink::white, bar.width() > px(20) ? 0.8F : 0));
    }
  }
}

/// Returns whether it was clicked with the right button.
bool drawTrackRow(CharacterWorkbench& bench, const Track& track, ImVec2 size) {
  const Selection& selection = bench.shown.selection;
  ImGui::InvisibleButton("track", size);
  const Bounds row = Bounds::ofItem();
  const TrackCells cells(row, bench.shown.frameCount());
  const bool menu = ImGui::IsItemClicked(ImGuiMouseButton_Right);
  const bool selected = has(selection.boxes, track.boxes[selection.frame]);
  const auto grip =
      ImGui::IsItemHovered() && !bench.grip ? gripAtPointer(track, cells) : std::nullopt;
  if (ImGui::IsItemActivated() || menu) {
    const bool onCell = ImGui::GetMousePos().x >= cells.left && (grip || !menu);
    const int frameWithBox =
        track.boxes[selection.frame] >= 0 ? selection.frame : track.spans().front().first;
    const int frame = onCell ? cells.underPointer() : frameWithBox;
    bench.reveal({selection.entity, frame, {track.boxes[frame]}});
    bench.grip = menu ? std::nullopt : grip;
  }
  fill(row, faded(ink::raised, ImGui::IsItemHovered() ? 0.5F : 0), px(5));
  fill(cells.of({selection.firstFrame(), selection.lastFrame()}), faded(ink::accent, 0.18F));
  for (int frame = 0; cells.width >= px(8) && frame <= cells.count; ++frame) {
    fill(Bounds::at(cells.of({frame, frame}).min, {1, size.y}), ink::line);
  }
  drawIcon(iconOf(track.kind), {row.min.x + px(13), row.centre().y}, px(12),
           colorOf(bench.shown.model(), track.kind));
  drawText({row.min.x + px(27), row.centre().y}, {0, 0.5F},
           fitted(track.title, px(trackTitleWidth - 34)), track.named ? ink::text : ink::muted);
  drawSpans(bench, track, cells, selected);
  if (grip) {
    ImGui::SetMouseCursor(grip->atFirst || grip->atLast ? ImGuiMouseCursor_ResizeEW
                                                        : ImGuiMouseCursor_Hand);
  }
  offerFill(bench, track, cells);
  return menu;
}

/// The frames' numbers over their phases.
void drawTrackHead(CharacterWorkbench& bench, float width) {
  const sprite::NamedAnimation& animation = shownAnimation(bench.shown);
  const sprite::FrameData data = frameDataOf(animation);
  ImGui::InvisibleButton("head", {width, px(24)});
  const Bounds head = Bounds::ofItem();
  const TrackCells cells(head, bench.shown.frameCount());
  if (ImGui::IsItemActive() && ImGui::GetMousePos().x >= cells.left) {
    bench.pickFrame(cells.underPointer());
  }
  for (int frame = 0; frame < cells.count; ++frame) {
    const Bounds cell = cells.of({frame, frame});
    const bool current = frame == bench.shown.selection.frame;
    fill({{cell.min.x + (cells.width >= px(8) ? 1.0F : 0), cell.max.y - px(4)}, cell.max},
         phaseColor(animation, data, frame));
    if (cells.width >= px(22) || current) {
      const std::vector<std::string>& events = animation.frames()[frame].events;
      const std::string title =
          fmt::format("{}{}{}", frame + 1, events.empty() ? "" : " · ", fmt::join(events, ", "));
      drawText(cell.centre() - px(0, 3), {0.5F, 0.5F},
               events.empty() ? title : fitted(title, cell.width(), Font::Small),
               current ? ink::text : ink::faint, Font::Small);
    }
  }
}

}  // namespace

void drawTracks(CharacterWorkbench& bench) {
  const float width = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(8, 2));
  drawTrackHead(bench, width);
  ImGui::PopStyleVar();
  const TrackCells cells(Bounds::ofItem(), bench.shown.frameCount());
  // Not tied to a row, which may move while its track is dragged.
  if (bench.grip && ImGui::IsMouseDown(ImGuiMouseButton_Left) && ImGui::IsAnyItemActive()) {
    dragSpan(bench, cells);
  } else {
    bench.grip.reset();
  }
  const std::vector<Track> tracks = tracksOf(bench.shown);
  if (tracks.empty()) {
    emptyState(icon::boxes, "No boxes yet",
               "Each box that you draw gets a track here, to drag across the frames.");
    return;
  }
  const float height = px(26);
  bool menu = false;
  ImGui::BeginChild("tracks");
  bench.trackCells = Bounds::at({cells.left, ImGui::GetCursorScreenPos().y},
                                {cells.width * real(cells.count), height * real(tracks.size())});
  forEachRow(tracks.size(), height, [&](int index) {
    menu = drawTrackRow(bench, tracks[index], {width, height}) || menu;
  });
  if (ImGui::IsWindowHovered()) {
    bench.shell.advice =
        "Drag the end of a bar to set the frames on which its box is active.   Drag its middle to "
        "move it.";
  }
  ImGui::EndChild();
  commandMenu(bench.shell, "track", menu,
              {"fill-between", "carry-on", "carry-back", "", "delete", "remove-tracks"});
}

}  // namespace rexbox::editor
