#include "base/io/text.hpp"
#include "editor/character/model/character_edits.hpp"
#include "editor/character/panels/panels.hpp"

namespace rexbox::editor {
namespace {

/// Returns whether it was clicked with the right button.
bool drawAnimationRow(CharacterWorkbench& bench, int index, float height) {
  const sprite::NamedAnimation& animation = *characterOf(bench.shown).animations[index];
  const bool clicked = listRow("row", index == shownIndex(bench.shown), height);
  const bool menu = ImGui::IsItemClicked(ImGuiMouseButton_Right);
  if (clicked || menu) {
    bench.document.show(sprite::animationRef(index));
  }
  const Bounds row = Bounds::ofItem();
  const auto finding =
      std::ranges::find(bench.findings, index, &sprite::CharacterFinding::animation);
  const float room = row.width() - px(finding != bench.findings.end() ? 84 : 62);
  bench.panel.painter().thumbnail(Bounds::at(row.min + px(3, 3), {px(44), height - px(6)}),
                                  sprite::animationRef(index), tellingFrameOf(animation), false);
  drawText({row.min.x + px(56), row.centre().y + px(1)}, {0, 1}, fitted(animation.name, room),
           ink::text);
  drawText({row.min.x + px(56), row.centre().y + px(2)}, {0, 0},
           io::counted(animation.frames().size(), "frame"), ink::muted, Font::Small);
  if (finding != bench.findings.end()) {
    const json::Severity severity = finding->diagnostic.severity;
    drawIcon(iconOf(severity), {row.max.x - px(14), row.centre().y}, px(15), colorOf(severity));
  }
  tooltip(animation.name + "\nDrag to reorder. Right-click for more.");
  if (const std::optional<int> from = dragToReorder("animation", index)) {
    bench.document.edit("Reorder animations",
                        [&](Draft& draft) { reorderAnimation(draft, *from, index); });
  }
  return menu;
}

}  // namespace

int tellingFrameOf(const sprite::NamedAnimation& animation) {
  const auto hit = std::ranges::find_if(animation.frames(), sprite::attacks);
  return hit == animation.frames().end() ? 0 : static_cast<int>(hit - animation.frames().begin());
}

void drawAnimationList(CharacterWorkbench& bench) {
  ImGui::Dummy({1, px(18)});
  drawText(ImGui::GetItemRectMin() + px(6, 18), {0, 1}, "ANIMATIONS", ink::faint, Font::Small);
  const float height = px(44);
  bool menu = false;
  ImGui::BeginChild("rows", {0, -ImGui::GetFrameHeightWithSpacing()});
  followRow(shownIndex(bench.shown), height);
  forEachRow(characterOf(bench.shown).animations.size(), height,
             [&](int index) { menu = drawAnimationRow(bench, index, height) || menu; });
  ImGui::EndChild();
  commandMenu(bench.shell, "animation", menu,
              {"rename-animation", "duplicate-animation", "remove-animation"});
  commandButton(bench.shell, "import", "Import art",
                {.icon = icon::plus, .width = ImGui::GetContentRegionAvail().x});
}

}  // namespace rexbox::editor
