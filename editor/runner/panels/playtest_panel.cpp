#include <fmt/format.h>

#include <algorithm>

#include "editor/runner/model/edits/course_edits.hpp"
#include "editor/runner/panels/panels.hpp"
#include "runner/replay/replay.hpp"
#include "runner/scene/world.hpp"

namespace rexbox::editor {
namespace {

void drawField(PlaytestPanel& panel, ImVec2 size) {
  const Playtest& playtest = panel.playtest;
  const bool crashed = playtest.run().state.crashed();
  if (ImGui::InvisibleButton("field", size)) {
    runCommand(panel.shell, playtest.crashedBoxes() ? "select-crash" : "play");
  }
  const Bounds bounds = Bounds::ofItem();
  const scene::View view = scene::fitField(static_cast<int>(size.x), static_cast<int>(size.y));
  const scene::Scene world =
      scene::drawWorld(playtest.run(), view,
                       {.blend = playtest.blend(), .boxes = panel.boxes || crashed, .calm = true});
  drawTexture(panel.shell.graphics.textureOf(world), bounds, {0, 1}, {1, 0}, ink::white);
  if (panel.work.previewHasKeys) {
    outline(bounds, ink::accent, px(2));
  }
  const bool attacks = playtest.pack().trex->canAttack();
  const char* prompt = nullptr;
  if (playtest.crashedBoxes()) {
    prompt = "Click to select the boxes that touched. R restarts.";
  } else if (crashed) {
    prompt = "Click to play again";
  } else if (playtest.run().state.finished()) {
    prompt = "Finished. Click to play again";
  } else if (!playtest.running()) {
    const char* start = attacks ? "Click or press P to play. Space jumps, Down ducks, X attacks."
                                : "Click or press P to play. Space jumps, Down ducks.";
    prompt = playtest.tick() == 0 ? start : "Paused";
  }
  if (prompt != nullptr) {
    drawTag({bounds.centre().x, bounds.min.y + px(8)}, {0.5F, 0}, prompt);
  }
  if (ImGui::IsItemHovered() || playtest.running()) {
    panel.shell.advice = fmt::format(
        "Space or Up jumps, Down ducks{}.   P pauses.   R restarts.   Edits take effect at once.",
        attacks ? ", X attacks" : "");
  }
}

void drawTransport(PlaytestPanel& panel) {
  Playtest& playtest = panel.playtest;
  commandButton(panel.shell, "play", playtest.running() ? "Pause###play" : "Play###play",
                {.icon = playtest.running() ? icon::pause : icon::play,
                 .look = ButtonLook::Primary,
                 .width = px(86)});
  ImGui::SameLine(0, px(6));
  commandIcon(panel.shell, "restart", icon::restart);
  ImGui::SameLine(0, 0);
  commandIcon(panel.shell, "step-back", icon::stepBack);
  ImGui::SameLine(0, 0);
  commandIcon(panel.shell, "step-forward", icon::stepOn);
  ImGui::SameLine(0, px(6));
  static constexpr std::array rates{1.0, 0.5, 0.25, 0.1};
  auto rate =
      static_cast<int>(std::find(rates.begin(), rates.end(), playtest.rate) - rates.begin());
  ImGui::SetNextItemWidth(-1);
  if (dropdown("##rate", {"Real time", "Half pace", "Quarter", "Tenth"}, rate)) {
    playtest.rate = rates[rate];
  }
  tooltip("Slow motion. The rules stay the same.");

  const float length = real(std::max(playtest.length(), 1U));
  float share = real(playtest.tick()) / length;
  if (slider("scrub", share, ImGui::GetContentRegionAvail().x - px(74))) {
    playtest.seek(static_cast<std::uint32_t>(std::round(share * length)));
  }
  tooltip("Scrub through the run. A key press carries on from there.");
  const Bounds scrub = Bounds::ofItem();
  drawText({scrub.max.x + px(74), scrub.centre().y}, {1, 0.5F},
           fmt::format("tick {}", playtest.tick()), ink::muted, Font::Small);
}

void drawSetup(PlaytestPanel& panel) {
  Playtest& playtest = panel.playtest;
  PlaySetup setup = playtest.setup();
  const float side = ImGui::GetFrameHeight();
  const float seedWidth = std::floor(ImGui::GetContentRegionAvail().x * 0.38F);
  double speed = setup.speed.value_or(std::round(playtest.run().state.course.speed * 10) / 10);
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - seedWidth - px(6) -
                          (setup.speed ? side : 0));
  if (numberField("##speed", speed,
                  {1, 100, false, 0.1F, setup.speed ? "held" : "rising", "Speed"})) {
    setup.speed = speed;
  }
  tooltip("Drag, or click to type, to hold the game at one speed.");
  if (playtest.setup().speed) {
    ImGui::SameLine(0, 0);
    if (iconButton(icon::close, "Let the speed rise as in the game")) {
      setup.speed.reset();
    }
  }
  ImGui::SameLine(0, px(6));
  auto seed = static_cast<int>(setup.seed);
  ImGui::SetNextItemWidth(seedWidth);
  numberField("##seed", seed, {.maximum = 999'999'999, .prefix = "Seed"});
  tooltip("One seed is one course.");
  setup.seed = static_cast<std::uint64_t>(seed);
  if (setup != playtest.setup()) {
    playtest.change(setup.seeded());
  }

  const auto option = [&](const char* text, const char* id) {
    const Command& command = commandOf(panel.shell, id);
    bool on = command.checked();
    if (toggleSwitch(text, on)) {
      runCommand(panel.shell, id);
    }
    tooltip(fmt::format("{}  ({})", command.label, shortcutOf(command)));
    ImGui::SameLine(0, px(10));
  };
  option("Autoplay", "autoplay");
  option("Selected only", "solo");
  toggleSwitch("Boxes", panel.boxes);
}

/// Draws the choice of starting level in the corner of the field.
void drawLevelChoice(PlaytestPanel& panel, ImVec2 corner) {
  const pack::Pack& pack = packOf(panel.work.shown);
  PlaySetup setup = panel.playtest.setup().seeded();
  if (pack.levels.empty() || panel.playtest.running() || !setup.only.empty()) {
    return;
  }
  const int first = firstLevelOf(pack);
  std::vector<std::string> titles = levelTitlesOf(pack);
  titles.erase(titles.begin(), titles.begin() + first);
  int chosen = std::clamp(setup.level - first, 0, static_cast<int>(titles.size()) - 1);
  // The lives and pickups are above it.
  ImGui::SetCursorScreenPos(corner + px(6, 36));
  ImGui::BeginChild("level", {px(140), ImGui::GetFrameHeight()});
  ImGui::SetNextItemWidth(-1);
  if (dropdown("##level", titles, chosen)) {
    setup.level = chosen + first;
    panel.playtest.change(setup);
  }
  tooltip("The level at which the play-test starts");
  ImGui::EndChild();
}

void culpritButton(PlaytestPanel& panel, const Selection& culprit, float maxWidth) {
  const pack::Pack& pack = panel.playtest.pack();
  const sprite::Boxes boxes = shownBoxes(pack, culprit.entity, culprit.frame);
  if (culprit.boxes.empty()) {
    return;
  }
  const sprite::BoxDef& box = boxes[culprit.boxes.front()];
  const std::string text =
      fmt::format("{}: {}", pack::isTrex(culprit.entity) ? "Hero" : titleOf(pack, culprit.entity),
                  titleOf(box, culprit.boxes.front()));
  ImGui::SameLine(0, px(6));
  if (button(fitted(text, maxWidth - px(42), Font::Body, true),
             {.icon = iconOf(box.kind), .iconColor = colorOf(box.kind)})) {
    panel.work.reveal(culprit);
    panel.work.previewHasKeys = false;
  }
  tooltip(text + "\nSelect this box  (C)");
}

}  // namespace

void drawCrashReport(PlaytestPanel& panel) {
  const Playtest& playtest = panel.playtest;
  const scene::Run& run = playtest.run();
  const bool gone = playtest.verdict() == Playtest::Verdict::Survives;
  if (!gone && !run.state.crashed()) {
    return;
  }
  ImGui::SameLine(0, px(28));
  ImGui::AlignTextToFramePadding();
  if (gone) {
    label("With the same inputs, that crash is gone.", ink::good, Font::Strong);
  } else if (const std::optional<CrashedBoxes> crashedBoxes = playtest.crashedBoxes()) {
    label(playtest.verdict() == Playtest::Verdict::None ? "Crash" : "Still crashes", ink::error,
          Font::Strong);
    ImGui::SameLine();
    const float room = ImGui::GetContentRegionAvail().x - px(114);
    culpritButton(panel, crashedBoxes->trex, room * 0.4F);
    culpritButton(panel, crashedBoxes->obstacle, room * 0.6F);
  } else {
    label(fitted(pack::describeEnding(run.playable->pack, run.playable->game, run.state),
                 ImGui::GetContentRegionAvail().x - px(114)),
          ink::error);
  }
  ImGui::SameLine(0, px(6));
  if (iconButton(icon::restart, "Watch those inputs again")) {
    panel.playtest.replayCrash();
  }
}

void drawPlaytestPanel(PlaytestPanel& panel) {
  const ImVec2 room = ImGui::GetContentRegionAvail() - px(0, 4);
  const float controls = px(300);
  const ImVec2 field{std::max(room.x - controls - px(14), px(100)), std::max(room.y, px(40))};
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  drawField(panel, field);
  ImGui::SameLine(0, px(14));
  ImGui::BeginChild("controls", {0, field.y});
  ImGui::PushStyleVar(
      ImGuiStyleVar_ItemSpacing,
      {px(8), std::clamp(std::floor((field.y - 4 * ImGui::GetFrameHeight()) / 3), 0.0F, px(12))});
  drawTransport(panel);
  drawSetup(panel);
  ImGui::PopStyleVar();
  ImGui::EndChild();
  drawLevelChoice(panel, corner);
}

}  // namespace rexbox::editor
