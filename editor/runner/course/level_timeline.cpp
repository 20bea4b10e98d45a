#include <fmt/format.h>

#include "editor/runner/course/course.hpp"
#include "editor/runner/world/world.hpp"
#include "runner/scene/world.hpp"

namespace rexbox::editor {
namespace {

/// The run from left to right, by distance score.
struct Ruler {
  Bounds bar;
  float span;

  float xOf(int score) const {
    return std::round(bar.min.x + (bar.width() * std::min(real(score) / span, 1.0F)));
  }
  /// In round numbers, unless Ctrl is held.
  int scoreAt(float x) const {
    const float stride = ImGui::GetIO().KeyCtrl ? 1 : 10;
    return static_cast<int>(
        std::clamp(std::round((x - bar.min.x) / bar.width() * span / stride) * stride, 0.0F, 1e9F));
  }
};

/// Where each level after the start begins, and then the finish if there is one.
std::vector<int> marksOf(const pack::Pack& pack) {
  std::vector<int> marks;
  std::ranges::transform(pack.levels, std::back_inserter(marks), &pack::LevelDef::from);
  if (pack.rules.finish > 0) {
    marks.push_back(pack.rules.finish);
  }
  return marks;
}

void useTimeline(CoursePanel& panel, const Ruler& ruler) {
  const pack::Pack& pack = panel.shownPack();
  const std::vector<int> marks = marksOf(pack);
  const float x = ImGui::GetMousePos().x;
  const auto nearest =
      std::ranges::min_element(marks, {}, [&](int mark) { return std::abs(ruler.xOf(mark) - x); });
  const bool onMark =
      ImGui::IsItemHovered() && nearest != marks.end() && std::abs(ruler.xOf(*nearest) - x) < px(7);
  if (ImGui::IsItemActivated()) {
    panel.heldMark =
        onMark ? std::optional(static_cast<int>(nearest - marks.begin()) + 1) : std::nullopt;
    const auto levelAtPointer = std::ranges::count_if(
        pack.levels, [&](const pack::LevelDef& level) { return ruler.xOf(level.from) <= x; });
    panel.showLevel(panel.heldMark.value_or(static_cast<int>(levelAtPointer)));
  }
  if (ImGui::IsItemHovered() && !onMark && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    panel.work.document.edit("Add a level", [&](Draft& draft) {
      panel.level = std::max(panel.level, addLevel(packOf(draft), ruler.scoreAt(x)));
    });
  }
  if (!ImGui::IsItemActive()) {
    panel.heldMark.reset();
  }
  if (panel.heldMark && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(2))) {
    const bool isFinish = *panel.heldMark > std::ssize(pack.levels);
    panel.change(isFinish ? "Move the finish" : "Move a level", [&](pack::Pack& edited) {
      if (isFinish) {
        setFinish(edited, std::max(1, ruler.scoreAt(x)));
      } else {
        moveLevel(edited, *panel.heldMark, ruler.scoreAt(x));
      }
    });
  }
  if (onMark || panel.heldMark) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  }
  if (ImGui::IsItemHovered() || !panel.showsPattern()) {
    panel.shell.advice =
        "Double-click the timeline to begin a level there.   Drag a level's start or the finish.";
  }
}

void drawStretches(const CoursePanel& panel, const Ruler& ruler) {
  const pack::Pack& pack = panel.shownPack();
  const std::vector<int> marks = marksOf(pack);
  const std::vector<std::string> titles = levelTitlesOf(pack);
  for (int level = firstLevelOf(pack); level <= std::ssize(pack.levels); ++level) {
    const float left = ruler.xOf(startOfLevel(pack, level));
    const float right = level < std::ssize(marks) ? ruler.xOf(marks[level]) : ruler.bar.max.x;
    const Bounds stretch{{left + px(1), ruler.bar.min.y},
                         {std::max(left + px(3), right - px(1)), ruler.bar.max.y}};
    const pack::Scenery scenery = sceneryIn(pack, level);
    const bool chosen = level == panel.level && !panel.showsPattern();
    fill(stretch, packed(scenery.sky), px(5));
    roundOutline(stretch, chosen ? ink::accentLight : ink::line, px(5), px(chosen ? 2 : 1));
    if (stretch.width() > px(36)) {
      drawText({stretch.min.x + px(10), stretch.centre().y}, {0, 0.5F},
               fitted(titles[level], stretch.width() - px(16)), inkOn(scenery.sky));
    }
  }
}

void drawMarks(const CoursePanel& panel, const Ruler& ruler) {
  const pack::Pack& pack = panel.shownPack();
  const std::vector<int> marks = marksOf(pack);
  // From the right, so that the finish keeps its label where they crowd.
  float free = ruler.bar.max.x + px(40);
  for (int mark = static_cast<int>(marks.size()); mark > 0; --mark) {
    const int score = marks[mark - 1];
    const float x = ruler.xOf(score);
    const std::string text = fmt::format("{}  ·  {}", score, clockOf(secondsTo(pack.rules, score)));
    const float half = sizeOfText(text, Font::Small).x / 2;
    const bool held = panel.heldMark == mark;
    fill({{x - px(2), ruler.bar.min.y - px(3)}, {x + px(2), ruler.bar.max.y + px(3)}},
         held ? ink::white : ink::accentLight, px(2));
    if (score > 0 && (panel.heldMark ? held : x + half < free)) {
      drawText({x, ruler.bar.max.y + px(5)}, {0.5F, 0}, text, ink::muted, Font::Small);
      free = x - half - px(8);
    }
  }
  if (pack.rules.finish > 0) {
    drawIcon(icon::flag, {ruler.xOf(pack.rules.finish) + px(14), ruler.bar.centre().y}, px(16),
             ink::text);
  } else {
    drawText({ruler.bar.max.x, ruler.bar.max.y + px(5)}, {1, 0}, "endless", ink::faint,
             Font::Small);
  }
}

}  // namespace

std::string clockOf(double seconds) {
  const auto whole = static_cast<std::int64_t>(std::round(std::min(seconds, 1e12)));
  return std::isinf(seconds) ? "never" : fmt::format("{}:{:02}", whole / 60, whole % 60);
}

void drawLevelTimeline(CoursePanel& panel) {
  const pack::Pack& pack = panel.shownPack();
  if (!panel.heldMark) {
    const float last = pack.levels.empty() ? 0 : real(pack.levels.back().from);
    panel.span = pack.rules.finish > 0 ? std::max(real(pack.rules.finish), last) * 1.08F
                                       : std::max(2000.0F, last * 1.4F);
  }
  ImGui::InvisibleButton("timeline", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), px(54)});
  const Bounds room = Bounds::ofItem();
  const Ruler ruler{{room.min + px(4, 4), {room.max.x - px(4), room.min.y + px(34)}}, panel.span};
  useTimeline(panel, ruler);
  drawStretches(panel, ruler);
  drawMarks(panel, ruler);
}

void drawLevelPreview(const CoursePanel& panel) {
  const ImVec2 size = ImGui::GetContentRegionAvail();
  ImGui::Dummy(size);
  const scene::View field = scene::fitField(static_cast<int>(size.x), static_cast<int>(size.y));
  const scene::Scene scene =
      scene::drawWorld(previewOf(panel.shownPack(), panel.level), field, {.score = false});
  drawTexture(panel.shell.graphics.textureOf(scene), Bounds::ofItem(), {0, 1}, {1, 0}, ink::white);
}

}  // namespace rexbox::editor
