#include <fmt/format.h>

#include "editor/core/frame_ranges.hpp"
#include "editor/runner/dialogs/dialogs.hpp"

namespace rexbox::editor {
namespace {

void drawPreview(Shell& shell, const SpriteSlicing& slicing, const std::vector<int>& frames,
                 const Bounds& room, float alpha) {
  fill(room, rgb(0xC9CBD6), px(5));
  if (frames.empty()) {
    return;
  }
  const Rect& rect =
      slicing.sprite.frames[frames[static_cast<std::size_t>(shell.now * 10) % frames.size()]].rect;
  const Rect whole{0, 0, rect.width, rect.height};
  Bounds target = miniature(whole, room.grown(-px(3))).toScreen(whole);
  if (slicing.reading.flip) {
    std::swap(target.min.x, target.max.x);
  }
  drawImage(shell.graphics, slicing.pixels, rect, target, faded(ink::white, alpha));
}

void drawPoseCard(Shell& shell, const SpriteSlicing& slicing, const Indices& picked,
                  Casting& casting, sim::Pose pose, float width) {
  const auto count = static_cast<int>(slicing.sprite.frames.size());
  const std::vector<int> frames = casting.framesOf(pose, count);
  const int key = '1' + static_cast<int>(pose);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float side = (2 * ImGui::GetFrameHeight()) + px(4);
  ImGui::Dummy({side, side});
  drawPreview(shell, slicing, frames.empty() ? casting.framesOf(sim::Pose::Running, count) : frames,
              Bounds::ofItem(), frames.empty() ? 0.35F : 1);
  const float rest = width - side - px(6);
  ImGui::SetCursorScreenPos(corner + ImVec2{side + px(6), 0});
  const bool pressed = button(titleOf(pose), {.width = rest, .enabled = !picked.empty()});
  tooltip(fmt::format("Gives it the selected frames  ({:c})", key));
  if (pressed || (!picked.empty() && !shell.typing() && shell.pressed(key))) {
    casting.give(pose, picked);
  }
  ImGui::SetCursorScreenPos(corner + ImVec2{side + px(6), side - ImGui::GetFrameHeight()});
  ImGui::SetNextItemWidth(rest);
  std::string text = formatRanges(frames);
  // By pose: what it shows without frames of its own.
  static constexpr std::array without{"the others", "as running", "squashed run", "as running",
                                      "as running", "no attack",  "as jumping"};
  const bool typed = textField("##frames", text, without[static_cast<std::size_t>(pose)]);
  if (const auto parsed = parseRanges(text, count); parsed && typed) {
    casting.give(pose, *parsed);
  } else if (!parsed) {
    roundOutline(Bounds::ofItem(), ink::error, px(6));
  }
  tooltip(fmt::format("Its frames, such as 1-4, 7. The sheet has {}.", count));
}

}  // namespace

void drawPoseCards(Shell& shell, const SpriteSlicing& slicing, const Indices& picked,
                   Casting& casting) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  constexpr int inARow = 4;
  const ImVec2 stride{std::floor((ImGui::GetContentRegionAvail().x + px(12)) / inARow),
                      (2 * ImGui::GetFrameHeight()) + px(10)};
  for (const sim::Pose pose : sim::allPoses) {
    const auto index = static_cast<int>(pose);
    const int row = index / inARow;
    ImGui::SetCursorScreenPos(corner +
                              ImVec2{stride.x * real(index % inARow), stride.y * real(row)});
    ImGui::PushID(static_cast<int>(pose));
    drawPoseCard(shell, slicing, picked, casting, pose, stride.x - px(12));
    ImGui::PopID();
  }
}

std::vector<std::string> captionsOf(const Casting& casting, int count) {
  static constexpr std::array words{"run", "jump", "duck", "wait", "crash", "attack", "fall"};
  std::vector<std::string> captions(count);
  for (const sim::Pose pose : sim::allPoses) {
    for (const int frame : casting.framesOf(pose, count)) {
      captions[frame] += captions[frame].empty() ? "" : " ";
      captions[frame] += words[static_cast<std::size_t>(pose)];
    }
  }
  return captions;
}

}  // namespace rexbox::editor
