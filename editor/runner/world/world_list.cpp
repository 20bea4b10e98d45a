#include "editor/runner/world/world.hpp"
#include "runner/scene/backdrop.hpp"

namespace rexbox::editor {
namespace {

using exchange::Slot;
using Part = WorldPart::Kind;

void drawPartTile(const WorldPanel& panel, WorldPart part, const Bounds& tile) {
  const pack::Scenery& scenery = panel.scenery();
  if (part.kind == Part::About || part.kind == Part::Sounds) {
    drawIcon(part.kind == Part::About ? icon::info : icon::sound, tile.centre(), px(17),
             ink::muted);
    return;
  }
  const bool isNight = part.kind == Part::Night;
  fill(tile, packed(scene::Lighting(scenery, isNight && scenery.night.duration > 0 ? 1 : 0).sky),
       px(4));
  const Bounds room = tile.grown(-px(2));
  if (part.place()) {
    drawPicture(panel, pictureAt(scenery, *part.place()), room);
  } else if (part.kind != Part::Sky) {
    drawPicture(panel, isNight ? scenery.night.moon : scenery.restart, room);
  }
}

void drawPartRow(WorldPanel& panel, WorldPart part, float height) {
  if (listRow(part.kind == Part::Layer ? "layer" : "part", part == panel.part, height)) {
    panel.select(part);
  }
  const Bounds row = Bounds::ofItem();
  drawPartTile(panel, part, Bounds::at(row.min + px(3, 2), {px(36), height - px(4)}));
  const bool absent = part.place()
                          ? pictureAt(panel.scenery(), *part.place()).empty()
                          : part.kind == Part::Night && panel.scenery().night.duration == 0;
  drawText({row.min.x + px(48), row.centre().y}, {0, 0.5F},
           fitted(titleOf(panel, part), row.width() - px(54)), absent ? ink::faint : ink::text);
  if (part.kind != Part::Layer) {
    return;
  }
  tooltip("A layer. Drag it up the list to move it back.");
  if (const std::optional<int> from = dragToReorder("layer", part.layer)) {
    panel.change("Reorder layers",
                 [&](pack::Scenery& scenery) { moveItem(scenery.layers, *from, part.layer); });
    panel.select(part);
  }
}

}  // namespace

WorldPart WorldPart::showing(const PicturePlace& place) {
  if (!place.slot) {
    return {Kind::Layer, place.layer};
  }
  if (place.slot == Slot::Ground) {
    return {Kind::Ground};
  }
  if (place.slot == Slot::Clouds) {
    return {Kind::Clouds};
  }
  return {place.slot == Slot::Moon || place.slot == Slot::Stars ? Kind::Night : Kind::Signs};
}

std::optional<PicturePlace> WorldPart::place() const {
  if (kind == Kind::Ground || kind == Kind::Clouds) {
    return PicturePlace{kind == Kind::Ground ? Slot::Ground : Slot::Clouds};
  }
  return kind == Kind::Layer ? std::optional(PicturePlace{std::nullopt, layer}) : std::nullopt;
}

void WorldPanel::select(WorldPart chosen) {
  if (chosen.kind == Part::Night || part.kind == Part::Night || chosen.kind == Part::Sky) {
    night = chosen.kind == Part::Night;
  }
  part = chosen;
  work.previewHasKeys = false;
}

void WorldPanel::change(const std::string& label,
                        const std::function<void(pack::Scenery&)>& edit) const {
  work.document.preview(label, [&](Draft& draft) { editScenery(draft, level, edit); });
}

void WorldPanel::update() {
  level = std::min(level, static_cast<int>(packOf(work.shown).levels.size()));
  shownScenery = sceneryIn(packOf(work.shown), level);
  if (const auto layers = static_cast<int>(shownScenery.layers.size()); part.layer >= layers) {
    part = layers > 0 ? WorldPart{Part::Layer, layers - 1} : WorldPart{};
  }
  hearsMusic = hearsMusic && part.kind == Part::Sounds;
}

void editScenery(Draft& draft, int level, const std::function<void(pack::Scenery&)>& edit) {
  pack::Scenery scenery = sceneryIn(packOf(draft), level);
  edit(scenery);
  setSceneryIn(packOf(draft), level, scenery);
}

std::vector<WorldPart> partsOf(const pack::Scenery& scenery) {
  std::vector<WorldPart> parts{
      {Part::About}, {Part::Sounds}, {Part::Sky}, {Part::Night}, {Part::Clouds}};
  for (int layer = 0; layer < std::ssize(scenery.layers); ++layer) {
    parts.push_back({Part::Layer, layer});
  }
  parts.insert(parts.end(), {{Part::Ground}, {Part::Signs}});
  return parts;
}

WorldPart partAbout(const pack::Scenery& scenery, const std::string& pointer) {
  static constexpr std::array places{"/name",
                                     "/sounds/",
                                     "/scenery/sky",
                                     "/scenery/night/",
                                     "/scenery/clouds/",
                                     "/scenery/layers/",
                                     "/scenery/ground/",
                                     "/scenery/"};
  for (const WorldPart part : partsOf(scenery)) {
    if (pointer.starts_with(places[static_cast<std::size_t>(part.kind)] +
                            (part.layer < 0 ? "" : std::to_string(part.layer) + "/"))) {
      return part;
    }
  }
  return {};
}

std::string titleOf(const WorldPanel& panel, WorldPart part) {
  static constexpr std::array titles{"Name and author", "Sounds and music", "Sky, soil and ink",
                                     "Night",           "Clouds",           "",
                                     "Ground",          "Score and signs"};
  return part.kind == Part::Layer ? stemOf(panel.scenery().layers[part.layer].sprite)
                                  : titles[static_cast<std::size_t>(part.kind)];
}

std::string stemOf(const sprite::Sprite& picture) {
  return picture.empty() ? "No picture" : io::Path(picture.frames.front().image).stem().string();
}

void drawPicture(const WorldPanel& panel, const sprite::Sprite& picture, const Bounds& room) {
  const auto image =
      picture.empty() ? nullptr : packOf(panel.work.shown).image(picture.frames.front().image);
  if (!image) {
    return;
  }
  // A long strip would shrink to a line, so only its start shows.
  Rect part = picture.frames.front().rect;
  part.width = std::min(part.width, std::max(3 * part.height, static_cast<int>(room.width())));
  const Rect whole{0, 0, part.width, part.height};
  drawImage(panel.shell.graphics, image, part, miniature(whole, room).toScreen(whole));
}

void drawWorldList(WorldPanel& panel) {
  const std::vector<WorldPart> parts = partsOf(panel.scenery());
  const float height = px(34);
  ImGui::BeginChild("parts", {0, -ImGui::GetFrameHeightWithSpacing()});
  followRow(static_cast<int>(std::ranges::find(parts, panel.part) - parts.begin()), height);
  forEachRow(parts.size(), height, [&](int index) { drawPartRow(panel, parts[index], height); });
  ImGui::EndChild();
  commandButton(panel.shell, "add-layer", "Add a layer",
                {.icon = icon::plus, .width = ImGui::GetContentRegionAvail().x});
}

}  // namespace rexbox::editor
