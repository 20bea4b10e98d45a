#include <fmt/format.h>

#include "editor/runner/world/world.hpp"
#include "runner/scene/world.hpp"

namespace rexbox::editor {
namespace {

scene::Run previewRun(const WorldPanel& panel) {
  scene::Run run = previewOf(packOf(panel.work.shown), panel.level);
  run.state.player.runner.poseAge = static_cast<std::uint32_t>(panel.scroll / 6);
  run.ambience.scroll = static_cast<std::int64_t>(panel.scroll);
  run.ambience.nights = 1;
  run.ambience.darkness = panel.night && panel.scenery().night.duration > 0 ? 1 : 0;
  return run;
}

/// The part whose art shows at a point of the field.
WorldPart partAt(const WorldPanel& panel, const scene::Scene& scene, Point at) {
  const std::vector<WorldPart> parts = partsOf(panel.scenery());
  for (auto quad = scene.quads.rbegin(); quad != scene.quads.rend(); ++quad) {
    const scene::Area& area = quad->area;
    const Rect& source = quad->source;
    if (!quad->image || !area.contains(at.x, at.y) ||
        !quad->image->opaqueAt(
            source.x + static_cast<int>((at.x - area.x) / area.width * real(source.width)),
            source.y + static_cast<int>((at.y - area.y) / area.height * real(source.height)))) {
      continue;
    }
    const auto drewIt = [&](const sprite::Frame& frame) {
      return frame.rect == source && packOf(panel.work.shown).image(frame.image) == quad->image;
    };
    const auto found = std::find_if(parts.rbegin(), parts.rend(), [&](WorldPart part) {
      return part.place() && covers(bandOf(panel.scenery(), *part.place()), at) &&
             std::ranges::any_of(pictureAt(panel.scenery(), *part.place()).frames, drewIt);
    });
    if (found != parts.rend()) {
      return *found;
    }
  }
  // Clouds and thin strips are hard to hit, so the selection can be gripped anywhere in its band.
  const bool inBand =
      panel.part.place() && covers(bandOf(panel.scenery(), *panel.part.place()), at);
  const WorldPart sky{panel.night ? WorldPart::Kind::Night : WorldPart::Kind::Sky};
  return inBand ? panel.part : sky;
}

void usePointer(WorldPanel& panel, const scene::Scene& scene, Point at) {
  if (ImGui::IsItemActivated()) {
    const bool night = panel.night;
    panel.select(partAt(panel, scene, at));
    panel.night = night;
    panel.grip = panel.part.place() ? std::optional(at.y) : std::nullopt;
  }
  if (!ImGui::IsItemActive()) {
    panel.grip.reset();
  }
  if (panel.grip && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3))) {
    panel.change("Set height", [&](pack::Scenery& scenery) {
      lowerPicture(scenery, *panel.part.place(), wholePixels(at.y - *panel.grip));
    });
  }
  if (panel.grip || (ImGui::IsItemHovered() && partAt(panel, scene, at).place())) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
  }
}

}  // namespace

scene::Run previewOf(const pack::Pack& pack, int level) {
  constexpr std::size_t maxShown = 4;
  pack::Pack shown = pack;
  shown.scenery = sceneryIn(pack, level);
  shown.levels.clear();
  shown.patterns.clear();
  shown.types.clear();
  for (int type = static_cast<int>(pack.types.size()) - 1;
       type >= 0 && shown.types.size() < maxShown; --type) {
    if (pack.levels.empty() || weightIn(pack, level, type) > 0) {
      shown.types.insert(shown.types.begin(), pack.types[type]);
    }
  }
  const auto playable = std::make_shared<const scene::CompiledPack>(shown, pack::Mode{});
  sim::Stage stage{pack.rules.speed};
  for (int type = 0; type < std::ssize(shown.types); ++type) {
    const sim::ObstacleType& own = playable->game.type(type);
    const int x = 190 + (100 * type);
    // How far along its path the obstacle is when it reaches x.
    const int along = own.motion.by == sim::PathClock::Distance ? spawnX(own) - x : 0;
    stage.obstacles.push_back({.type = type, .x = x, .y = own.yPos.front(), .along = along});
  }
  return {playable, sim::start(playable->game, stage)};
}

void drawWorldView(WorldPanel& panel) {
  const ImVec2 size = ImGui::GetContentRegionAvail();
  ImGui::InvisibleButton("world", size);
  const Bounds bounds = Bounds::ofItem();
  if (panel.moving) {
    const float seconds = std::min(ImGui::GetIO().DeltaTime, 0.1F);
    panel.scroll += packOf(panel.work.shown).rules.speed * sim::ticksPerSecond * seconds;
  }
  const scene::View field = scene::fitField(static_cast<int>(size.x), static_cast<int>(size.y));
  panel.view = {bounds.min + ImVec2{field.originX, field.originY}, field.scale};
  const scene::Scene scene = scene::drawWorld(previewRun(panel), field, {});
  usePointer(panel, scene, panel.view.toField(ImGui::GetMousePos()));
  drawTexture(panel.shell.graphics.textureOf(scene), bounds, {0, 1}, {1, 0}, ink::white);

  const std::optional<PicturePlace> place = panel.part.place();
  if (const Rect band = place ? bandOf(panel.scenery(), *place) : Rect{}; !band.empty()) {
    const Bounds marked = panel.view.toScreen(band);
    outline(marked, faded(ink::white, 0.6F), px(1));
    dashedOutline(marked, ink::accent, px(2));
    drawTag({marked.centre().x,
             std::max(bounds.min.y + px(24), std::min(marked.min.y - px(4), bounds.max.y))},
            {0.5F, 1}, fmt::format("y {}", band.y), ink::white, ink::accent);
  }
  if (panel.night && panel.scenery().night.duration == 0) {
    drawTag({bounds.centre().x, bounds.min.y + px(8)}, {0.5F, 0},
            "Night never falls in this pack.");
  }
  panel.shell.advice = fmt::format(
      "Drop a picture to {}, or a sound.   Drag a layer, the clouds or the ground to its height.",
      place && place->slot ? "make it the " + json::folded(titleOf(*place)) : "add a layer");
}

void drawWorldToolbar(WorldPanel& panel) {
  if (const pack::Pack& pack = packOf(panel.work.shown); !pack.levels.empty()) {
    ImGui::SetNextItemWidth(px(170));
    dropdown("##level", levelTitlesOf(pack), panel.level);
    tooltip("The level to edit. What it does not change stays as the level before has it.");
    ImGui::SameLine(0, px(16));
  }
  int time = panel.night ? 1 : 0;
  segmented("time", {"Day", "Night"}, time);
  tooltip("The time of day in this preview");
  panel.night = time == 1;
  ImGui::SameLine(0, px(16));
  toggleSwitch("Scroll", panel.moving);
  tooltip("Moves the preview, to show each layer's parallax.");
}

}  // namespace rexbox::editor
