#include "editor/runner/course/course.hpp"

namespace rexbox::editor {
namespace {

std::optional<json::Severity> worstAbout(const CoursePanel& panel, int pack::Subject::* member,
                                         int index) {
  for (const pack::Finding& finding : panel.background.findings()) {
    if (finding.subject.*member == index) {
      return finding.diagnostic.severity;
    }
  }
  return std::nullopt;
}

/// Draws the title of the last row, and returns the bounds for its tile.
Bounds labelRow(const std::string& title, std::optional<json::Severity> worst) {
  const Bounds row = Bounds::ofItem();
  drawText({row.min.x + px(48), row.centre().y}, {0, 0.5F},
           fitted(title, row.width() - px(worst ? 74 : 54)), ink::text);
  if (worst) {
    drawIcon(iconOf(*worst), {row.max.x - px(14), row.centre().y}, px(15), colorOf(*worst));
  }
  return Bounds::at(row.min + px(3, 2), {px(36), row.height() - px(4)});
}

void drawLevelRow(CoursePanel& panel, int level, const std::string& title, float height) {
  if (listRow("row", !panel.showsPattern() && level == panel.level, height)) {
    panel.showLevel(level);
  }
  const Bounds tile = labelRow(
      title, level == 0 ? std::nullopt : worstAbout(panel, &pack::Subject::level, level - 1));
  const pack::Scenery scenery = sceneryIn(panel.shownPack(), level);
  fill(tile, packed(scenery.sky), px(4));
  fill({{tile.min.x, tile.max.y - px(8)}, tile.max}, packed(scenery.soil), px(4));
}

void drawPatternRow(CoursePanel& panel, int pattern, float height) {
  if (listRow("row", pattern == panel.pattern, height)) {
    panel.showPattern(pattern);
  }
  const std::string& name = panel.shownPack().patterns[pattern].name;
  const std::optional<json::Severity> invalid = worstAbout(panel, &pack::Subject::pattern, pattern);
  drawSpawnableTile(panel, static_cast<int>(panel.shownPack().types.size()) + pattern,
                    labelRow(name, invalid ? invalid : panel.audit.worstAbout(name)));
}

}  // namespace

void CoursePanel::showLevel(int chosen) {
  level = std::max(chosen, 0);
  pattern = -1;
  work.previewHasKeys = false;
}

void CoursePanel::showPattern(int chosen) {
  if (chosen != pattern) {
    pattern = chosen;
    part = 0;
    speed.reset();
    work.camera.reset();
  }
  work.previewHasKeys = false;
}

void CoursePanel::change(const std::string& label,
                         const std::function<void(pack::Pack&)>& edit) const {
  work.document.preview(label, [&](Draft& draft) { edit(packOf(draft)); });
}

void CoursePanel::update() {
  const pack::Pack& pack = shownPack();
  level = std::clamp(level, firstLevelOf(pack), static_cast<int>(pack.levels.size()));
  pattern = std::min(pattern, static_cast<int>(pack.patterns.size()) - 1);
  const auto parts = showsPattern() ? std::ssize(pack.patterns[pattern].parts) : 0;
  part = std::max(0, std::min(part, static_cast<int>(parts) - 1));
}

void drawSpawnableTile(const CoursePanel& panel, int spawnable, const Bounds& tile) {
  const pack::Pack& pack = panel.shownPack();
  const pack::PatternDef* pattern = patternOf(pack, spawnable);
  if (pattern == nullptr) {
    panel.painter().thumbnail(tile, pack::groupOf(spawnable), 0, false);
    return;
  }
  std::vector<std::pair<sprite::EntityRef, Rect>> parts;
  Rect all;
  for (const pack::PartDef& part : pattern->parts) {
    if (const std::optional<int> y = heightOf(pack, part)) {
      const sprite::EntityRef entity = pack::groupOf(pack.findType(part.type));
      const Rect rect = extentOf(pack, entity).moved(part.x, *y);
      parts.emplace_back(entity, rect);
      all = enclosing(all, rect);
    }
  }
  fill(tile, ink::raised, px(4));
  const Viewport view = Viewport::framing(all, tile.grown(-px(2)), 1, false);
  for (const auto& [entity, rect] : parts) {
    panel.painter().art(view.from(rect.x, rect.y), entity, 0);
  }
}

void drawCourseList(CoursePanel& panel) {
  const pack::Pack& pack = panel.shownPack();
  const std::vector<std::string> titles = levelTitlesOf(pack);
  const int first = firstLevelOf(pack);
  const int levels = static_cast<int>(titles.size()) - first;
  const float height = px(34);
  ImGui::BeginChild("course", {0, -ImGui::GetFrameHeightWithSpacing()});
  // The rows are a heading, the levels, and if there are patterns, a heading and the patterns.
  const int firstPatternRow = levels + 2;
  const std::size_t rows =
      pack.patterns.empty() ? levels + 1 : firstPatternRow + pack.patterns.size();
  followRow(panel.showsPattern() ? firstPatternRow + panel.pattern : panel.level - first + 1,
            height);
  forEachRow(rows, height, [&](int row) {
    if (row == 0 || row == levels + 1) {
      listHeading(row == 0 ? "LEVELS" : "PATTERNS", height);
    } else if (row <= levels) {
      drawLevelRow(panel, first + row - 1, titles[first + row - 1], height);
    } else {
      drawPatternRow(panel, row - firstPatternRow, height);
    }
  });
  ImGui::EndChild();
  const bool adds =
      button("Level or pattern", {.icon = icon::plus, .width = ImGui::GetContentRegionAvail().x});
  commandMenu(panel.shell, "add", adds, {"add-level", "add-pattern", "duplicate-pattern"});
}

}  // namespace rexbox::editor
