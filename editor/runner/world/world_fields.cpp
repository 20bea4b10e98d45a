#include <fmt/format.h>

#include "base/draw/palette.hpp"
#include "base/io/text.hpp"
#include "editor/runner/world/world.hpp"
#include "editor/ui/widgets/focus.hpp"
#include "platform/page.hpp"
#include "runner/pack/model/fields.hpp"

namespace rexbox::editor {
namespace {

using exchange::Slot;
using pack::Scenery;
using pack::Section;

/// A number or a colour of the part of the scenery that `partOf` picks out.
template <class PartOf>
void sceneryRow(const WorldPanel& panel, Section section, const char* key, PartOf partOf) {
  const auto& owner = partOf(panel.scenery());
  using Owner = std::remove_cvref_t<decltype(owner)>;
  const auto& field = *std::ranges::find_if(
      pack::fieldsOf<Owner>(), [&](const auto& each) { return std::string_view(each.key) == key; });
  const pack::FieldInfo info = pack::fieldInfo(section, key);
  const bool whole = std::holds_alternative<int Owner::*>(field.member);
  const float fractionStep = info.unit.empty() ? 0.01F : 100;
  const NumberStyle style{info.minimum, info.maximum, whole, whole ? 0.2F : fractionStep,
                          info.unit};
  double number = field.get(owner).number();
  io::Color color = io::parseColor(field.get(owner).text()).value_or(io::Color{});
  ImGui::PushID(key);
  beginRow(info.title);
  if (field.isNumber() ? numberField("##number", number, style) : colorField("##colour", color)) {
    panel.change("Set " + json::folded(info.title), [&](Scenery& scenery) {
      field.set(partOf(scenery), field.isNumber() ? json::Value(number) : io::hexOf(color));
    });
  }
  endRow(info.description);
  ImGui::PopID();
}

void framesRow(const WorldPanel& panel, const PicturePlace& place) {
  const pack::Pack& pack = packOf(panel.work.shown);
  std::optional<FrameGrid> grid = gridOf(pack, pictureAt(panel.scenery(), place));
  const bool hasFixedFrames =
      place.slot == Slot::Digits || place.slot == Slot::GameOver || place.slot == Slot::Restart;
  if (!grid || hasFixedFrames) {
    return;
  }
  const float half = halfWidth();
  const auto count = [&](const char* id, const char* unit, int& value) {
    ImGui::SetNextItemWidth(half);
    if (numberField(id, value, {.minimum = 1, .maximum = 64, .step = 0.05F, .unit = unit})) {
      panel.change("Cut the picture",
                   [&](Scenery& scenery) { cutPicture(pack, pictureAt(scenery, place), *grid); });
    }
    tooltip(place.slot == Slot::Finish ? "Cuts the picture into frames, which play in turn."
                                       : "Cuts the picture into variations.");
  };
  count("##across", "across", grid->across);
  ImGui::SameLine();
  count("##down", "down", grid->down);
}

void finishTimingRow(const WorldPanel& panel) {
  static const pack::FieldInfo info = pack::fieldInfo(Section::Frame, "duration");
  double duration = panel.scenery().finish.frames.front().duration.value_or(
      packOf(panel.work.shown).infoOf({}).frameDuration);
  beginRow("Each frame lasts");
  if (numberField("##duration", duration, {info.minimum, info.maximum, false, 1, "ms"})) {
    panel.change("Time the finish", [&](Scenery& scenery) {
      for (sprite::Frame& frame : scenery.finish.frames) {
        frame.duration = duration;
      }
    });
  }
}

void pictureRow(WorldPanel& panel, const PicturePlace& place) {
  const sprite::Sprite& picture = pictureAt(panel.scenery(), place);
  const float side = ImGui::GetFrameHeight();
  ImGui::PushID(titleOf(place).c_str());
  ImGui::Dummy({px(56), side});
  const Bounds tile = Bounds::ofItem();
  fill(tile, packed(panel.scenery().sky), px(5));
  drawPicture(panel, picture, tile.grown(-px(2)));
  ImGui::SameLine();
  const float width = ImGui::GetContentRegionAvail().x - side - px(4);
  const std::string text =
      picture.empty() ? "Choose a picture…" : fitted(stemOf(picture), width - px(24));
  if (button(text + "###choose", {.width = width})) {
    choosePicture(panel, place);
  }
  tooltip(picture.empty() ? "" : picture.frames.front().image + "\nClick to choose another.");
  ImGui::SameLine(0, px(4));
  if (iconButton(icon::trash, "Remove this picture", false, !picture.empty())) {
    panel.change("Remove " + io::lowerCase(titleOf(place)),
                 [&](Scenery& scenery) { removePicture(scenery, place); });
  }
  if (double scale = picture.scale; !picture.empty()) {
    static const pack::FieldInfo info = pack::fieldInfo(Section::Sprite, "scale");
    beginRow(info.title);
    if (numberField("##scale", scale, {info.minimum, info.maximum, false, 0.01F, "×"})) {
      panel.change("Scale the picture",
                   [&](Scenery& scenery) { setPictureScale(scenery, place, scale); });
    }
    tooltip("Image pixels for each pixel of the game. More makes it smaller.");
  }
  framesRow(panel, place);
  if (place.slot == Slot::Finish && panel.scenery().finish.frames.size() > 1) {
    finishTimingRow(panel);
  }
  ImGui::PopID();
}

void drawAbout(const WorldPanel& panel) {
  const pack::Pack& pack = packOf(panel.work.shown);
  const auto row = [&](const char* title, const char* step, std::string pack::Pack::* member,
                       const char* use) {
    label(title);
    ImGui::SetNextItemWidth(-1);
    std::string text = pack.*member;
    if (textField(fmt::format("##{}", title).c_str(), text) &&
        (member != &pack::Pack::name || !text.empty())) {
      panel.work.document.amend(step,
                                [&](Draft& draft) { packOf(draft).*member = io::printable(text); });
    }
    endRow(use);
  };
  row("Name", "Rename pack", &pack::Pack::name, "The game's menu and a shared page show it.");
  row("Author", "Name the author", &pack::Pack::author, "The pack menu and a shared page show it.");
  row("Description", "Describe pack", &pack::Pack::description,
      "One sentence, shown before a run.");
  if (!platform::onPage) {
    paragraph(pack.folder.string(), ink::faint, Font::Small);
  }
}

void offerInkedScore(const WorldPanel& panel) {
  if (!panel.scenery().digits.empty() || !panel.scenery().gameOver.empty()) {
    if (button("Write the score in ink too", {.width = ImGui::GetContentRegionAvail().x})) {
      panel.change("Write the score in ink",
                   [](Scenery& scenery) { scenery.digits = scenery.gameOver = {}; });
    }
    hint("The score and “game over” are pictures now, with colours of their own.");
  }
}

void drawSky(const WorldPanel& panel) {
  const auto whole = [](auto& scenery) -> auto& { return scenery; };
  sceneryRow(panel, Section::Scenery, "sky", whole);
  if (bool soil = panel.scenery().soil.a > 0; toggleSwitch("Soil below the ground", soil)) {
    panel.change("Set soil", [&](Scenery& scenery) {
      scenery.soil = soil ? scene::mix(scenery.sky, scenery.ink, 0.15F) : io::Color{};
    });
  }
  if (panel.scenery().soil.a > 0) {
    sceneryRow(panel, Section::Scenery, "soil", whole);
  }
  sceneryRow(panel, Section::Scenery, "ink", whole);
  offerInkedScore(panel);
}

void drawNight(WorldPanel& panel) {
  const auto night = [](auto& scenery) -> auto& { return scenery.night; };
  if (bool falls = panel.scenery().night.duration > 0; toggleSwitch("Night falls", falls)) {
    panel.change("Set night", [&](Scenery& scenery) { setNightFalls(scenery, falls); });
  }
  // A drag through zero must not take its own field away.
  if (sceneryIn(pack::asPack(panel.work.document.committed()), panel.level).night.duration == 0) {
    return;
  }
  constexpr int inverted = 0;
  constexpr int ownColors = 1;
  int look = panel.scenery().night.invert ? inverted : ownColors;
  if (segmented("look", {"Inverted", "Own colours"}, look, ImGui::GetContentRegionAvail().x)) {
    panel.change("Set night", [&](Scenery& scenery) { scenery.night.invert = look == inverted; });
  }
  if (look == ownColors) {
    for (const char* key : {"sky", "ink", "tint", "duration"}) {
      sceneryRow(panel, Section::Night, key, night);
    }
    offerInkedScore(panel);
  } else {
    sceneryRow(panel, Section::Night, "duration", night);
  }
  for (const Slot slot : {Slot::Moon, Slot::Stars}) {
    section(titleOf(PicturePlace{slot}));
    pictureRow(panel, {slot});
  }
}

void drawLayerOrder(WorldPanel& panel) {
  const int layer = panel.part.layer;
  const float half = halfWidth();
  const bool back = button("Further back", {.icon = icon::up, .width = half, .enabled = layer > 0});
  ImGui::SameLine();
  const bool inFront = layer + 1 >= std::ssize(panel.scenery().layers);
  const bool nearer = button("Nearer", {.icon = icon::down, .width = half, .enabled = !inFront});
  if (back || nearer) {
    panel.part.layer += back ? -1 : 1;
    panel.change("Reorder layers",
                 [&](Scenery& scenery) { moveItem(scenery.layers, layer, panel.part.layer); });
  }
}

void drawPlacedPicture(WorldPanel& panel, const PicturePlace& place) {
  pictureRow(panel, place);
  if (pictureAt(panel.scenery(), place).empty()) {
    hint("Or drop one on the window.");
  } else if (place.slot == Slot::Clouds) {
    for (const char* key : {"count", "minY", "maxY", "parallax"}) {
      sceneryRow(panel, Section::Clouds, key,
                 [](auto& scenery) -> auto& { return scenery.clouds; });
    }
    hint("Clouds are drawn behind the layers, so a painted sky hides them.");
  } else {
    for (const char* key : {"y", "parallax"}) {
      sceneryRow(panel, Section::Layer, key, [&](auto& scenery) -> auto& {
        return place.slot ? scenery.ground : scenery.layers[place.layer];
      });
    }
  }
  if (!place.slot) {
    drawLayerOrder(panel);
  }
}

void drawSigns(WorldPanel& panel) {
  hint("Without a picture, each is drawn in the ink colour. Digits are one strip of 0123456789HI.");
  for (const Slot slot : {Slot::Digits, Slot::GameOver, Slot::Restart, Slot::Finish}) {
    if (slot == Slot::Finish && packOf(panel.work.shown).rules.finish == 0 &&
        panel.scenery().finish.empty()) {
      continue;
    }
    section(titleOf(PicturePlace{slot}));
    pictureRow(panel, {slot});
  }
}

}  // namespace

void drawWorldFields(WorldPanel& panel) {
  const WorldPart part = panel.part;
  panelTitle(titleOf(panel, part));
  ImGui::PushID(static_cast<int>(part.kind));
  ImGui::BeginChild("fields");
  if (std::exchange(panel.wantsFocus, false)) {
    focusNext();
  }
  if (part.place()) {
    drawPlacedPicture(panel, *part.place());
  } else if (part.kind == WorldPart::Kind::About) {
    drawAbout(panel);
  } else if (part.kind == WorldPart::Kind::Sounds) {
    drawSoundList(panel);
  } else if (part.kind == WorldPart::Kind::Sky) {
    drawSky(panel);
  } else if (part.kind == WorldPart::Kind::Night) {
    drawNight(panel);
  } else {
    drawSigns(panel);
  }
  ImGui::EndChild();
  ImGui::PopID();
}

}  // namespace rexbox::editor
