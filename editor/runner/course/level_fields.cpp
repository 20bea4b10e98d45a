#include <fmt/format.h>

#include <numeric>

#include "base/io/text.hpp"
#include "editor/runner/course/course.hpp"
#include "runner/pack/model/fields.hpp"

namespace rexbox::editor {
namespace {

NumberStyle scoreStyle() {
  return {0, pack::fieldInfo(pack::Section::Level, "from").maximum, true, 2};
}

void drawLevelStart(CoursePanel& panel) {
  const pack::Pack& pack = panel.shownPack();
  const pack::LevelDef& level = pack.levels[panel.level - 1];
  formRow("Name", 60);
  if (std::exchange(panel.wantsName, false)) {
    ImGui::SetKeyboardFocusHere();
  }
  if (std::string name = level.name; textField("##name", name, "Shown as it begins")) {
    panel.change("Rename a level", [&](pack::Pack& edited) {
      edited.levels[panel.level - 1].name = io::printable(name);
    });
  }
  beginRow("Begins at");
  if (int from = level.from; numberField("##from", from, scoreStyle())) {
    panel.change("Move a level", [&](pack::Pack& edited) { moveLevel(edited, panel.level, from); });
  }
  endRow(fmt::format("{} into the run, at speed {:.1f}. Bonuses do not count.",
                     clockOf(secondsTo(pack.rules, level.from)),
                     pack.rules.speedAfter(sim::distanceBefore(level.from))));
}

void drawDifficulty(const CoursePanel& panel) {
  const pack::Pack& pack = panel.shownPack();
  const int from = startOfLevel(pack, panel.level);
  const std::vector<analysis::LevelReport>& reports = panel.audit.levels();
  // Its room is kept, so that the weights stay under the pointer when the report comes.
  ImGui::BeginChild("difficulty", {0, 2 * sizeOfText("A", Font::Small).y}, {},
                    ImGuiWindowFlags_NoScrollbar);
  if (const auto report = std::ranges::find(reports, from, &analysis::LevelReport::from);
      report != reports.end()) {
    paragraph(report->tightest
                  ? fmt::format(
                        "A player has {:.0f} ms to act on average, and {:.0f} ms at the tightest.",
                        report->meanMs, report->tightest->milliseconds())
                  : "There is nothing to avoid here.",
              panel.audit.state() == FairnessAudit::State::Done ? ink::muted : ink::faint,
              Font::Small);
  }
  ImGui::EndChild();
}

void drawFinishRow(const CoursePanel& panel) {
  const pack::Pack& pack = panel.shownPack();
  if (bool ends = pack.rules.finish > 0; toggleSwitch("The run has a finish", ends)) {
    panel.change("Set the finish", [&](pack::Pack& edited) {
      const auto lastLevel = static_cast<int>(edited.levels.size());
      setFinish(edited, ends ? std::max(1000, scoreAfter(edited, lastLevel)) : 0);
    });
  }
  if (int finish = pack.rules.finish; finish > 0) {
    alignRight(px(100));
    ImGui::SetNextItemWidth(px(100));
    if (numberField("##finish", finish, scoreStyle())) {
      panel.change("Move the finish",
                   [&](pack::Pack& edited) { setFinish(edited, std::max(finish, 1)); });
    }
  }
}

void orderWeights(CoursePanel& panel) {
  const pack::Pack& pack = panel.shownPack();
  std::vector<int>& order = panel.weightOrder;
  if (panel.orderedLevel != panel.level || std::ssize(order) != countSpawnables(pack)) {
    panel.orderedLevel = panel.level;
    order.resize(static_cast<std::size_t>(countSpawnables(pack)));
    std::iota(order.begin(), order.end(), 0);
    // Where there are patterns, most types are only their parts.
    std::ranges::rotate(order, order.begin() + std::ssize(pack.types));
    std::ranges::stable_partition(order,
                                  [&](int each) { return weightIn(pack, panel.level, each) > 0; });
  }
}

void drawWeightRow(const CoursePanel& panel, int spawnable, float height) {
  const pack::Pack& pack = panel.shownPack();
  static const double maxWeight = pack::fieldInfo(pack::Section::Obstacle, "weight").maximum;
  int weight = weightIn(pack, panel.level, spawnable);
  const bool changes = panel.level > 0 && weight != weightIn(pack, panel.level - 1, spawnable);
  const Bounds row =
      Bounds::at(ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, height});
  drawSpawnableTile(panel, spawnable, Bounds::at(row.min + px(0, 1), {px(36), height - px(4)}));
  const ImU32 color = changes ? ink::accentLight : ink::text;
  drawText({row.min.x + px(44), row.centre().y - px(1)}, {0, 0.5F},
           fitted(nameOfSpawnable(pack, spawnable), row.width() - px(116)),
           weight == 0 ? ink::faint : color);
  ImGui::SetCursorScreenPos({row.max.x - px(64), row.min.y});
  ImGui::SetNextItemWidth(px(64));
  if (numberField("##weight", weight, {0, maxWeight, true, 0.05F})) {
    panel.change("Set a weight",
                 [&](pack::Pack& edited) { setWeight(edited, panel.level, spawnable, weight); });
  }
  ImGui::SetCursorScreenPos(row.min);
  ImGui::Dummy({1, height});
}

}  // namespace

void drawLevelFields(CoursePanel& panel) {
  const pack::Pack& pack = panel.shownPack();
  orderWeights(panel);
  if (panel.level > 0) {
    drawLevelStart(panel);
  } else {
    hint(pack.levels.empty()
             ? "The run is one stretch. Add a level to change what comes, the scenery or the music."
             : "What comes until the first level begins.");
  }
  const float half = halfWidth();
  commandButton(panel.shell, "play-course", "Play from here", {.icon = icon::play, .width = half});
  ImGui::SameLine();
  commandButton(panel.shell, "level-scenery", "Scenery, music",
                {.icon = icon::image, .width = half});
  drawFinishRow(panel);
  section("What comes, and how often");
  drawDifficulty(panel);
  ImGui::BeginChild("weights", {0, panel.level > 0 ? -ImGui::GetFrameHeightWithSpacing() : 0});
  const float height = ImGui::GetFrameHeight() + px(4);
  forEachRow(panel.weightOrder.size(), height,
             [&](int row) { drawWeightRow(panel, panel.weightOrder[row], height); });
  ImGui::EndChild();
  if (panel.level > 0) {
    commandButton(panel.shell, "remove-course-item", "Remove this level",
                  {.width = ImGui::GetContentRegionAvail().x});
  }
}

}  // namespace rexbox::editor
