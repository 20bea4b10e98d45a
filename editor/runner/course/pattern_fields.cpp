#include <fmt/format.h>
#include <fmt/ranges.h>

#include "editor/runner/course/course.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "runner/pack/model/course.hpp"
#include "runner/pack/model/fields.hpp"

namespace rexbox::editor {
namespace {

void drawPatternName(CoursePanel& panel) {
  std::string name = panel.shownPack().patterns[panel.pattern].name;
  formRow("Name", 60);
  if (std::exchange(panel.wantsName, false)) {
    ImGui::SetKeyboardFocusHere();
  }
  const bool typed = textField("##name", name, "Name");
  std::ranges::replace(name, ' ', '_');
  const auto checked = checkTypeName(panel.shownPack(), name, panel.spawnable());
  if (!checked && ImGui::IsItemActive()) {
    paragraph(checked.error().message, ink::error, Font::Small);
  }
  if (typed) {
    // Renaming may reorder the patterns, so it must wait until this frame has been drawn.
    panel.shell.later([&panel, name] {
      panel.work.document.amend("Rename a pattern", [&](Draft& draft) {
        panel.pattern = renamePattern(packOf(draft), panel.pattern, name);
      });
    });
  }
}

void drawPalette(CoursePanel& panel) {
  const pack::Pack& pack = panel.shownPack();
  const ImVec2 tile = px(40, 34);
  const int across =
      std::max(1, static_cast<int>((ImGui::GetContentRegionAvail().x - px(10)) / (tile.x + px(3))));
  const auto rows = static_cast<int>((pack.types.size() + across - 1) / across);
  const int shownRows = ImGui::GetContentRegionAvail().y > px(560) ? 5 : 3;
  ImGui::BeginChild("palette", {0, real(std::clamp(rows, 1, shownRows)) * (tile.y + px(3))});
  forEachRow(static_cast<std::size_t>(rows), tile.y + px(3), [&](int row) {
    const int end = std::min((row + 1) * across, static_cast<int>(pack.types.size()));
    for (int type = row * across; type < end; ++type) {
      ImGui::PushID(type);
      if (type % across > 0) {
        ImGui::SameLine(0, px(3));
      }
      if (listRow("type", false, tile.y + px(3), tile.x)) {
        panel.change("Add a part", [&](pack::Pack& edited) {
          panel.part = std::max(panel.part, addPart(edited, panel.pattern, type));
        });
        panel.work.camera.reset();
      }
      tooltip("Add " + pack.type(type).name);
      drawSpawnableTile(panel, type, Bounds::ofItem().grown(-px(2)));
      ImGui::PopID();
    }
  });
  ImGui::EndChild();
}

void drawPartFields(const CoursePanel& panel, const pack::PatternDef& pattern, int index) {
  const pack::PartDef& part = pattern.parts[index];
  section(fmt::format("Part {} of {}: {}", index + 1, pattern.parts.size(), part.type));
  const int y = heightOf(panel.shownPack(), part).value_or(0);
  int newX = part.x;
  int newY = y;
  const float side = ImGui::GetFrameHeight();
  const float width = std::floor((ImGui::GetContentRegionAvail().x - (2 * side) - px(12)) / 2);
  ImGui::SetNextItemWidth(width);
  numberField("##x", newX, {0, sprite::maxCoordinate, true, 0.3F, "", "x"});
  ImGui::SameLine(0, px(4));
  ImGui::SetNextItemWidth(width);
  numberField("##y", newY, {-sprite::maxCoordinate, sprite::maxCoordinate, true, 0.3F, "", "y"});
  if (newX != part.x || newY != y) {
    panel.work.document.amend("Move a part", [&](Draft& draft) {
      movePart(packOf(draft), panel.pattern, index, newX - part.x, newY - y);
    });
  }
  ImGui::SameLine(0, px(4));
  commandIcon(panel.shell, "duplicate-part", icon::copy);
  ImGui::SameLine(0, 0);
  commandIcon(panel.shell, "remove-part", icon::trash);
}

/// A weight holds until a later level changes it, which is easy to overlook.
std::string whereItSpawns(const pack::Pack& pack, int spawnable) {
  const std::vector<std::string> titles = levelTitlesOf(pack);
  std::vector<std::string> used;
  for (int level = firstLevelOf(pack); level < std::ssize(titles); ++level) {
    if (pack::weightIn(pack, level, spawnable) > 0) {
      used.push_back("“" + titles[level] + "”");
    }
  }
  const std::string where = used.size() + firstLevelOf(pack) == titles.size()
                                ? "every level"
                                : fmt::to_string(fmt::join(used, ", "));
  return fmt::format("At the start, and until a level gives it another. It spawns in {}.",
                     used.empty() ? "no level" : where);
}

void drawSpawning(const CoursePanel& panel, const pack::PatternDef& pattern) {
  section("Spawning");
  for (const pack::Field<pack::PatternDef>& field : pack::fieldsOf<pack::PatternDef>()) {
    if (!field.isNumber()) {
      continue;
    }
    const pack::FieldInfo info = pack::fieldInfo(pack::Section::Pattern, field.key);
    const bool isWeight = std::holds_alternative<int pack::PatternDef::*>(field.member);
    double value = field.get(pattern).number();
    ImGui::PushID(field.key);
    // Hiding the row would slide the button that removes the pattern under the pointer.
    ImGui::BeginDisabled(std::string_view(field.key) == "minGap" && !pattern.gap.empty());
    beginRow(info.title);
    if (numberField("##value", value,
                    {info.minimum, info.maximum, isWeight, info.unit == "px" ? 1 : 0.05F,
                     info.unit == "px/tick" ? "px/t" : info.unit})) {
      panel.change(fmt::format("Set “{}”", info.title),
                   [&](pack::Pack& edited) { field.set(edited.patterns[panel.pattern], value); });
    }
    endRow(isWeight && !panel.shownPack().levels.empty()
               ? whereItSpawns(panel.shownPack(), panel.spawnable())
               : info.description);
    ImGui::EndDisabled();
    ImGui::PopID();
  }
  const pack::FieldInfo info = pack::fieldInfo(pack::Section::Pattern, "gap");
  std::vector<int> gap = pattern.gap;
  beginRow(info.title);
  gapControl(gap, ImGui::GetContentRegionAvail().x);
  endRow(info.description);
  if (gap != pattern.gap) {
    panel.change("Set the gap",
                 [&](pack::Pack& edited) { edited.patterns[panel.pattern].gap = gap; });
  }
}

}  // namespace

void drawPatternFields(CoursePanel& panel) {
  const pack::PatternDef& pattern = panel.shownPack().patterns[panel.pattern];
  const int part = panel.part;
  ImGui::BeginChild("pattern");
  drawPatternName(panel);
  commandButton(panel.shell, "play-course", "Play it", {.icon = icon::play});
  ImGui::SameLine();
  passageSpeedRow(panel.study.passage(), panel.speed);
  section("Add a part");
  drawPalette(panel);
  if (!pattern.parts.empty()) {
    drawPartFields(panel, pattern, part);
  }
  drawSpawning(panel, pattern);
  commandButton(panel.shell, "remove-course-item", "Remove this pattern",
                {.width = ImGui::GetContentRegionAvail().x});
  ImGui::EndChild();
}

}  // namespace rexbox::editor
