#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/io/text.hpp"
#include "editor/ui/dialogs/common.hpp"
#include "editor/ui/widgets/painter.hpp"

namespace rexbox::editor {
namespace {

int frameAt(const sprite::SourceAnimation& offered, double seconds) {
  const auto durationOf = [](const sprite::SourceFrame& frame) {
    return std::max(frame.duration.value_or(100), 1.0);
  };
  double left = 0;
  for (const sprite::SourceFrame& frame : offered.frames) {
    left += durationOf(frame);
  }
  left = std::fmod(1000 * seconds, left);
  int frame = 0;
  while (frame + 1 < std::ssize(offered.frames) && left >= durationOf(offered.frames[frame])) {
    left -= durationOf(offered.frames[frame]);
    ++frame;
  }
  return frame;
}

void drawOfferedFrame(Graphics& graphics, const sprite::SourceAnimation& offered, Kind usual,
                      int shown, const Bounds& room) {
  fill(room, rgb(0xC9CBD6), px(6));
  const Clip clip(room);
  const sprite::SourceFrame& frame = offered.frames[shown];
  const Rect figure =
      figureIn(graphics, offered.frames.size(), [&](std::size_t at) { return offered.frames[at]; });
  const Viewport pixels =
      miniature(figure.empty() ? Rect{0, 0, offered.canvasWidth, offered.canvasHeight} : figure,
                room.grown(-px(4)));
  const Viewport view{pixels.origin, pixels.zoom * real(offered.scale)};
  drawImage(graphics, frame.image, frame.rect,
            pixels.toScreen({frame.offsetX, frame.offsetY, frame.rect.width, frame.rect.height}),
            faded(ink::white, offered.chosen ? 1 : 0.3F));
  for (const sprite::BoxDef& box : sprite::boxesOf(offered, shown, usual)) {
    outline(view.toScreen(box.rect), colorOf(box.kind), px(1));
  }
}

}  // namespace

bool drawSourceRow(Shell& shell, sprite::SourceAnimation& offered, Kind usual, float height,
                   bool isCurrent, const Action& destination) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float middle = corner.y + std::round(height / 2);
  const float top = middle - std::round(ImGui::GetFrameHeight() / 2);
  const Bounds picture =
      Bounds::at(corner + px(40, 3), {std::round(height * 1.3F), height - px(6)});
  const float left = picture.max.x + px(12);
  const float controls = corner.x + ImGui::GetContentRegionAvail().x - px(376);
  ImGui::SetCursorScreenPos(picture.min);
  const bool isClicked = ImGui::InvisibleButton(
      "offer", {std::max(1.0F, controls - px(36) - picture.min.x), picture.height()});
  if (isCurrent) {
    fill(Bounds::ofItem().grown(px(2)), ink::selected, px(7));
  }
  ImGui::SetCursorScreenPos({corner.x, top});
  toggleSwitch(" ", offered.chosen);
  drawOfferedFrame(shell.graphics, offered, usual, frameAt(offered, shell.now), picture);
  const Rect size = sprite::extentOf(offered);
  drawText({left, middle}, {0, 1}, fitted(offered.name, controls - left - px(36)),
           offered.chosen ? ink::text : ink::faint);
  drawText({left, middle + px(2)}, {0, 0},
           fmt::format("{} × {}, {}{}", size.width, size.height,
                       io::counted(offered.frames.size(), "frame"),
                       offered.hasBoxes ? ", with boxes" : ""),
           ink::muted, Font::Small);
  if (!offered.notes.empty() || !offered.doubt.empty()) {
    const bool isDoubtful = !offered.doubt.empty();
    ImGui::SetCursorScreenPos({controls - px(32), top});
    ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
    drawIcon(isDoubtful ? icon::warning : icon::info, Bounds::ofItem().centre(), px(15),
             isDoubtful ? ink::warning : ink::faint);
    tooltip(fmt::format("{}{}{}", offered.doubt, isDoubtful && !offered.notes.empty() ? "\n" : "",
                        fmt::join(offered.notes, "\n")));
  }
  ImGui::SetCursorScreenPos({controls, top});
  ImGui::BeginDisabled(!offered.chosen);
  destination();
  ImGui::EndDisabled();
  ImGui::SetCursorScreenPos(corner);
  ImGui::Dummy({1, height - ImGui::GetStyle().ItemSpacing.y});
  return isClicked;
}

void drawDoubt(const std::string& doubt) {
  if (!doubt.empty()) {
    paragraph(io::asSentence(doubt) + ".", ink::warning, Font::Small);
  }
}

void drawNotes(const std::vector<std::string>& notes) {
  for (const std::string& note : notes) {
    paragraph(io::asSentence(note), ink::muted, Font::Small);
  }
}

}  // namespace rexbox::editor
