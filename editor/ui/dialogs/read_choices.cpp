#include <fmt/format.h>

#include "base/io/text.hpp"
#include "editor/ui/dialogs/common.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "sprite/character/character.hpp"
#include "sprite/fit/fit.hpp"

namespace rexbox::editor {
namespace {

using sprite::Format;
using sprite::ReadOptions;

bool smallNumber(const char* id, int& value, double minimum, double maximum, const char* unit) {
  ImGui::SameLine();
  ImGui::SetNextItemWidth(px(106));
  return numberField(id, value, {.minimum = minimum, .maximum = maximum, .unit = unit});
}

/// The first choice leaves it to the importer.
template <class Option>
bool chooseOptional(const char* id, const std::vector<std::string>& titles,
                    std::optional<Option>& value) {
  int chosen = value ? static_cast<int>(*value) + 1 : 0;
  const bool changed = dropdown(id, titles, chosen);
  value = chosen == 0 ? std::nullopt : std::optional(static_cast<Option>(chosen - 1));
  return changed;
}

bool optionalNumber(const char* id, const char* unset, std::optional<double>& value, double usual,
                    const NumberStyle& style) {
  int chosen = value ? 1 : 0;
  bool changed = dropdown(id, {unset, "Set"}, chosen);
  value = chosen == 1 ? value.value_or(usual) : std::optional<double>();
  if (value) {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(92));
    const std::string field = fmt::format("{} value", id);
    if (bool inTicks = false; style.unit == "ms") {
      changed = durationField(field.c_str(), *value, inTicks, style) != Typed::Nothing || changed;
    } else {
      changed = numberField(field.c_str(), *value, style) || changed;
    }
  }
  return changed;
}

bool drawCut(ReadChoices& choices) {
  enum Cut : std::uint8_t { Guess, Whole, Strip, Cells, Regions, FirstLayout };
  ReadOptions& reading = choices.reading;
  std::vector<std::string> titles{"Guess", "One picture", "Side by side", "Grid", "Regions"};
  titles.insert(titles.end(), choices.layouts.begin(), choices.layouts.end());
  const auto marked = static_cast<int>(titles.size());
  int cut = Guess;
  if (!reading.cells.empty()) {
    titles.emplace_back("As marked");
    cut = marked;
  } else if (reading.regions) {
    cut = Regions;
  } else if (reading.grid) {
    cut = Cells;
  } else if (reading.stripFrames) {
    cut = reading.stripFrames == 1 ? Whole : Strip;
  }
  if (choices.layout != 0) {
    cut = FirstLayout + choices.layout - 1;
  }
  half("Cut", false);
  bool changed = dropdown("##cut", titles, cut);
  if (changed) {
    const Rect size{0, 0, choices.sample->canvasWidth, choices.sample->canvasHeight};
    reading.cells.clear();
    reading.stripFrames =
        cut == Whole || cut == Strip ? std::optional(cut == Whole ? 1 : 2) : std::nullopt;
    reading.grid =
        cut == Cells ? std::optional(sprite::Grid{size.width, size.height}) : std::nullopt;
    reading.regions = cut == Regions;
    choices.layout = cut >= FirstLayout && cut < marked ? cut - FirstLayout + 1 : 0;
  }
  if (cut == Strip) {
    changed =
        smallNumber("##frames", *reading.stripFrames, 2, sprite::maxFrames, "across") || changed;
  } else if (cut == Cells) {
    changed = smallNumber("##width", reading.grid->width, 1, io::maxImageSide, "wide") || changed;
    changed = smallNumber("##height", reading.grid->height, 1, io::maxImageSide, "high") || changed;
    changed = smallNumber("##margin", reading.grid->margin, 0, io::maxImageSide, "edge") || changed;
    changed =
        smallNumber("##spacing", reading.grid->spacing, 0, io::maxImageSide, "apart") || changed;
  }
  return changed;
}

bool drawLayers(ReadChoices& choices) {
  const auto drawn =
      std::ranges::count(choices.layers.all, true, &sprite::LayerOffers::Layer::isDrawn);
  half("Layers", false);
  if (button(fmt::format("{} of {}##layers", drawn, choices.layers.all.size()),
             {.width = px(170)})) {
    ImGui::OpenPopup("layers");
  }
  bool changed = false;
  if (ImGui::BeginPopup("layers")) {
    // Paint programs list the front layer first.
    for (auto layer = choices.layers.all.rbegin(); layer != choices.layers.all.rend(); ++layer) {
      ImGui::PushID(static_cast<int>(layer - choices.layers.all.rbegin()));
      ImGui::BeginDisabled(layer->isDrawn && drawn == 1);
      changed = toggleSwitch(io::replaceAll(layer->name, "##", "# #"), layer->isDrawn) || changed;
      ImGui::EndDisabled();
      ImGui::PopID();
    }
    ImGui::EndPopup();
  }
  if (changed) {
    choices.reading.layers.clear();
    for (const auto& [name, isDrawn] : choices.layers.all) {
      if (isDrawn) {
        choices.reading.layers.push_back(name);
      }
    }
  }
  if (choices.format == Format::Aseprite) {
    ImGui::SameLine(0, px(16));
    changed = toggleSwitch("Each is an animation", choices.layers.areAnimations) || changed;
  }
  if (changed) {
    choices.reading.eachLayer = choices.layers.areAnimations;
  }
  return changed;
}

bool drawBackground(ReadOptions& reading, const sprite::SourceAnimation* sample) {
  enum Background : std::uint8_t { Guess, Keep, Remove };
  int chosen = reading.keepBackground ? Keep : Guess;
  if (reading.background) {
    chosen = Remove;
  }
  bool changed = dropdown("##background", {"Guess", "Keep", "Remove a colour"}, chosen);
  if (changed) {
    io::Color corner = sample == nullptr ? io::Color{} : sample->frames.front().image->at(0, 0);
    if (corner.a != 255) {
      corner = {255, 255, 255, 255};
    }
    reading.keepBackground = chosen == Keep;
    reading.background = chosen == Remove ? std::optional(corner) : std::nullopt;
  }
  if (reading.background) {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(112));
    changed = colorField("##colour", *reading.background) || changed;
  }
  return changed;
}

void drawImageChoice(Shell& shell, ReadOptions& reading) {
  if (button(reading.image.empty() ? "Choose…" : fitted(reading.image.filename().string(), px(140)),
             {.width = px(170)})) {
    // The dialog that owns `reading` stays open beneath the browser.
    shell.later([&shell, &reading] {
      browse(shell,
             {"Choose the image",
              FileRequest::Wants::File,
              {".png", ".gif", ".jpg", ".jpeg", ".webp", ".bmp"},
              [&reading](const std::vector<io::Path>& paths) { reading.image = paths.front(); }});
    });
  }
}

}  // namespace

void half(const char* title, bool right, float width) {
  const float start = right ? px(410) : px(22);
  if (right) {
    ImGui::SameLine(start);
  }
  inlineLabel(title, ink::muted);
  ImGui::SameLine(start + px(96));
  ImGui::SetNextItemWidth(px(width));
}

bool drawReadChoices(Shell& shell, ReadChoices& choices) {
  ReadOptions& reading = choices.reading;
  const bool hasImages = choices.sample != nullptr &&
                         (choices.format == Format::Image || choices.format == Format::Collection);
  bool changed = hasImages && drawCut(choices);
  if (changed) {
    reading.sheets.clear();
  }
  changed = (choices.layers.all.size() > 1 && drawLayers(choices)) || changed;
  half("Frames", false);
  enum Grouping : std::uint8_t { Guess, Together, Apart };
  int grouping = reading.animation ? Together : Guess;
  if (reading.separate) {
    grouping = Apart;
  }
  if (dropdown("##grouping", {"Guess", "One animation", "Each on its own"}, grouping)) {
    changed = true;
    reading.division.reset();
    for (auto& [key, choice] : reading.sheets) {
      choice = {.lattice = choice.lattice, .isBackwards = choice.isBackwards};
    }
  }
  reading.animation = grouping == Together;
  reading.separate = grouping == Apart;
  half("Line up", true);
  changed =
      chooseOptional("##anchor", {"Pivots, or feet", "Feet", "Centre", "Corner"}, reading.anchor) ||
      changed;
  if (choices.scales) {
    half("Art scale", false);
    changed =
        optionalNumber("##scale", "Guess", reading.scale,
                       choices.sample == nullptr ? 1 : choices.sample->scale, *choices.scales) ||
        changed;
  }
  half("Duration", choices.scales.has_value());
  changed = optionalNumber("##duration", "The usual", reading.frameDuration, sprite::usualDuration,
                           {sprite::minDuration, sprite::maxDuration, true, 1, "ms"}) ||
            changed;
  half("Background", false);
  changed = drawBackground(reading, choices.sample) || changed;
  half("Slices", true);
  changed = chooseOptional("##slices", {"Guess", "Boxes", "Sprites"}, reading.slices) || changed;
  half("Boxes", false);
  auto policy = static_cast<int>(choices.boxes);
  dropdown("##boxes", {"Keep mine", "Take the file's", "Fit new ones"}, policy);
  tooltip("For what is there already. Art with no boxes anywhere always gets fitted ones.");
  choices.boxes = static_cast<sprite::BoxPolicy>(policy);
  smallNumber("##most", choices.maxBoxes, 1, sprite::maxFitBoxes, "max");
  if (!hasImages) {
    half("Image", true);
    drawImageChoice(shell, reading);
  }
  return changed;
}

std::string controlFor(sprite::ImportChoice choice, const std::string& /*value*/) {
  using enum sprite::ImportChoice;
  static const std::map<sprite::ImportChoice, const char*> controls{
      {WholeImage, "Cut: One picture"},
      {Rows, "Rows"},
      {Columns, "Columns"},
      {Strip, "Cut: Side by side"},
      {Regions, "Cut: Regions"},
      {ChromeLayout, "Cut"},
      {NoChromeSheet, "Cut: No Chrome sheet"},
      {Separate, "Frames: Each on its own"},
      {OneAnimation, "Frames: One animation"},
      {AlignFeet, "Line up: Feet"},
      {AlignCentre, "Line up: Centre"},
      {AlignCorner, "Line up: Corner"},
      {Scale, "Art scale"},
      {KeepBackground, "Background: Keep"},
      {RemoveBackground, "Background: Remove a colour"},
      {SlicesAsBoxes, "Slices: Boxes"},
      {SlicesAsSprites, "Slices: Sprites"},
      {ReplaceBoxes, "Boxes: Take the file's"},
      {Image, "Image"},
      {Layer, "Layers"},
      {AsHero, "Use as: The hero"},
      {AsObstacles, "Use as: Obstacles"}};
  if (choice == Grid) {
    return "dragging a line on the sheet";
  }
  return choice == Destination || choice == Only ? "its switch"
                                                 : fmt::format("“{}”", controls.at(choice));
}

}  // namespace rexbox::editor
