// The choices of a reading, as a document's record of its sources keeps them.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "sprite/formats/sheet_file.hpp"

namespace rexbox::sprite {
namespace {

// By Division, by Anchor, and by SliceUse.
constexpr std::array<std::string_view, 3> divisionNames{"together", "rows", "columns"};
constexpr std::array<std::string_view, 3> anchorNames{"feet", "centre", "corner"};
constexpr std::array<std::string_view, 2> sliceUseNames{"boxes", "sprites"};

template <class Choice>
std::optional<Choice> choiceNamed(const json::Value& name, const auto& names) {
  const auto found = std::ranges::find(names, name.text());
  return found == names.end() ? std::nullopt
                              : std::optional(static_cast<Choice>(found - names.begin()));
}

/// A grid or a cell. Nothing unless it is four numbers that could lie within an image.
std::optional<std::array<int, 4>> fourNumbers(const json::Value& list) {
  std::array<int, 4> numbers{};
  if (list.items().size() != numbers.size()) {
    return std::nullopt;
  }
  std::ranges::transform(list.items(), numbers.begin(), [](const json::Value& each) {
    return std::clamp(each.integer(), 0, io::maxImageSide);
  });
  return numbers;
}

constexpr std::size_t digitsOfOutline = 8;

json::Value earlierCutToJson(const EarlierCut& earlier) {
  json::Array marks;
  for (const auto& [position, isToggled, name] : earlier.marks) {
    marks.emplace_back(json::Array{position, isToggled, name});
  }
  return json::object({{"outlines", fmt::format("{:08x}", fmt::join(earlier.outlines, ""))},
                       {"starts", std::move(marks)}});
}

EarlierCut earlierCutIn(const json::Value& value) {
  EarlierCut earlier;
  const std::string& text = value["outlines"].text();
  for (std::size_t at = 0; at < std::min(text.size() / digitsOfOutline, maxGuessedCells); ++at) {
    const char* first = &text[at * digitsOfOutline];
    std::from_chars(first, first + digitsOfOutline, earlier.outlines.emplace_back(), 16);
  }
  for (const json::Value& mark : value["starts"].items()) {
    const json::Array& fields = mark.items();
    const int least = earlier.marks.empty() ? 0 : earlier.marks.back().position + 1;
    if (fields.size() != 3 || fields[0].integer() < least ||
        fields[0].integer() >= std::ssize(earlier.outlines)) {
      return {};
    }
    earlier.marks.push_back({fields[0].integer(), fields[1].flag(), fields[2].text()});
  }
  return earlier;
}

void recordSingleCells(json::Value& value, const SheetChoice& choice) {
  if (!choice.leftOut.empty()) {
    value.set("leftOut", json::Array(choice.leftOut.begin(), choice.leftOut.end()));
  }
  json::Object picks;
  for (const auto& [name, positions] : choice.picks) {
    picks.push_back({name, json::Array(positions.begin(), positions.end())});
  }
  if (!picks.empty()) {
    value.set("picks", std::move(picks));
  }
}

std::vector<int> positionsIn(const json::Value& list) {
  std::vector<int> positions(std::min<std::size_t>(list.items().size(), maxFrames));
  for (std::size_t at = 0; at < positions.size(); ++at) {
    positions[at] = list.items()[at].integer();
  }
  return positions;
}

void takeSingleCells(SheetChoice& choice, const json::Value& value) {
  const std::vector<int> leftOut = positionsIn(value["leftOut"]);
  choice.leftOut = {leftOut.begin(), leftOut.end()};
  // A small record could otherwise ask for frames without end.
  std::size_t picked = 0;
  for (const json::Member& pick : value["picks"].members()) {
    picked += pick.value.items().size();
    if (picked <= maxFrames) {
      choice.picks.push_back({pick.key, positionsIn(pick.value)});
    }
  }
}

json::Value sheetChoiceToJson(const SheetChoice& choice) {
  json::Value value = json::Object{};
  if (const std::optional<Lattice>& lattice = choice.lattice) {
    for (const auto& [key, ruling] :
         {std::pair("across", lattice->across), std::pair("down", lattice->down)}) {
      value.set(key, json::Array{json::plainNumber(ruling.start), json::plainNumber(ruling.pitch)});
    }
  }
  if (choice.division) {
    value.set("divide", divisionNames[static_cast<std::size_t>(*choice.division)]);
  }
  json::Array toggled;
  // In order, so that the file does not depend on which was made first.
  for (const auto [column, row] : std::set(choice.toggled.begin(), choice.toggled.end())) {
    toggled.emplace_back(json::Array{column, row});
  }
  if (!toggled.empty()) {
    value.set("toggled", std::move(toggled));
  }
  if (choice.isBackwards) {
    value.set("backwards", true);
  }
  recordSingleCells(value, choice);
  if (!choice.earlier.outlines.empty()) {
    value.set("earlier", earlierCutToJson(choice.earlier));
  }
  return value;
}

SheetChoice sheetChoiceIn(const json::Value& value) {
  constexpr double side = io::maxImageSide;
  const auto rulingIn = [&](const json::Array& pair) {
    const double pitch = std::clamp(pair[1].number(), 1.0, side);
    return Ruling{std::clamp(pair[0].number(), -pitch, side), pitch};
  };
  SheetChoice choice{.division = choiceNamed<Division>(value["divide"], divisionNames),
                     .isBackwards = value["backwards"].flag(),
                     .earlier = earlierCutIn(value["earlier"])};
  takeSingleCells(choice, value);
  if (value["across"].items().size() == 2 && value["down"].items().size() == 2) {
    choice.lattice = {rulingIn(value["across"].items()), rulingIn(value["down"].items())};
  }
  for (const json::Value& cell : value["toggled"].items()) {
    if (cell.items().size() == 2) {
      choice.toggled.push_back({cell.items()[0].integer(), cell.items()[1].integer()});
    }
  }
  return choice;
}

void recordDivisionAndLayers(json::Value& reading, const ReadOptions& options) {
  if (options.division) {
    reading.set("divide", divisionNames[static_cast<std::size_t>(*options.division)]);
  }
  json::Object sheets;
  for (const auto& [key, choice] : options.sheets) {
    sheets.push_back({key, sheetChoiceToJson(choice)});
  }
  if (!sheets.empty()) {
    reading.set("sheets", std::move(sheets));
  }
  if (!options.layers.empty()) {
    reading.set("layers", json::Array(options.layers.begin(), options.layers.end()));
  }
  if (options.eachLayer) {
    reading.set("eachLayer", *options.eachLayer);
  }
}

/// A cut or a division that is chosen now replaces the recorded ones of single images too.
void takeRecordedDivisionAndLayers(ReadOptions& options, const json::Value& reading) {
  const bool isDividedAnew = options.division || options.animation || options.separate;
  for (const json::Member& sheet : reading["sheets"].members()) {
    SheetChoice choice = sheetChoiceIn(sheet.value);
    if (options.cuts()) {
      choice.lattice.reset();
      choice.toggled.clear();
    }
    const auto recorded =
        choice.division ? choice.division : choiceNamed<Division>(reading["divide"], divisionNames);
    if (isDividedAnew && (!options.division || options.division != recorded)) {
      choice = {.lattice = choice.lattice, .isBackwards = choice.isBackwards};
    }
    if (choice != SheetChoice{}) {
      options.sheets.emplace(sheet.key, choice);
    }
  }
  if (!isDividedAnew) {
    options.division = choiceNamed<Division>(reading["divide"], divisionNames);
  }
  if (options.layers.empty()) {
    options.layers = reading["layers"].texts();
  }
  if (!options.eachLayer && reading["eachLayer"].isBool()) {
    options.eachLayer = reading["eachLayer"].flag();
  }
}

void takeRecordedCut(ReadOptions& options, const json::Value& reading) {
  if (const auto grid = fourNumbers(reading["grid"]); grid && (*grid)[0] > 0 && (*grid)[1] > 0) {
    options.grid = Grid{(*grid)[0], (*grid)[1], (*grid)[2], (*grid)[3]};
  }
  if (reading["frames"].integer() > 0) {
    options.stripFrames = reading["frames"].integer();
  }
  for (const json::Value& item : reading["cells"].items()) {
    if (const auto cell = fourNumbers(item); cell && (*cell)[2] > 0 && (*cell)[3] > 0) {
      options.cells.push_back({(*cell)[0], (*cell)[1], (*cell)[2], (*cell)[3]});
    }
  }
  options.regions = reading["regions"].flag();
}

}  // namespace

ArtSource recordOfReading(const std::vector<io::Path>& paths, const ReadOptions& options) {
  ArtSource source{.reading = json::Object{}};
  std::ranges::transform(paths, std::back_inserter(source.paths), io::resolved);
  json::Value& reading = source.reading;
  if (const std::optional<Grid>& grid = options.grid) {
    reading.set("grid", json::Array{grid->width, grid->height, grid->margin, grid->spacing});
  }
  if (options.stripFrames) {
    reading.set("frames", *options.stripFrames);
  }
  json::Array cells;
  for (const Rect& cell : options.cells) {
    cells.emplace_back(json::Array{cell.x, cell.y, cell.width, cell.height});
  }
  if (!cells.empty()) {
    reading.set("cells", std::move(cells));
  }
  for (const auto& [key, isOn] :
       {std::pair("regions", options.regions), std::pair("separate", options.separate),
        std::pair("animation", options.animation), std::pair("flip", options.flip)}) {
    if (isOn) {
      reading.set(key, true);
    }
  }
  if (options.background || options.keepBackground) {
    reading.set("background", options.background ? io::hexOf(*options.background) : "keep");
  }
  if (options.frameDuration) {
    reading.set("duration", json::plainNumber(*options.frameDuration));
  }
  if (!options.image.empty()) {
    const io::Path beside = source.paths.front().parent_path();
    reading.set("image", io::resolved(options.image).lexically_relative(beside).generic_string());
  }
  if (options.anchor) {
    reading.set("align", anchorNames[static_cast<std::size_t>(*options.anchor)]);
  }
  if (options.slices) {
    reading.set("slices", sliceUseNames[static_cast<std::size_t>(*options.slices)]);
  }
  recordDivisionAndLayers(reading, options);
  return source;
}

ReadOptions withGuessedDivisions(ReadOptions options, const SheetFile& sheet) {
  const bool isGuessed =
      !options.division && !options.animation && !options.regions && options.cells.empty();
  const CutImage* image = nullptr;
  for (const SourceAnimation& animation : sheet.animations) {
    if (!animation.cutFrom || animation.cutFrom.get() == image) {
      continue;
    }
    image = animation.cutFrom.get();
    if (image->choice != SheetChoice{}) {
      options.sheets[image->key] = image->choice;
    }
    if (isGuessed && image->cut.hasSeveralRows()) {
      options.sheets[image->key].division = image->cut.division;
    }
  }
  return options;
}

ReadOptions withRecordedChoices(ReadOptions options, const ArtSource& source) {
  const json::Value& reading = source.reading;
  options.recorded = reading;
  takeRecordedDivisionAndLayers(options, reading);
  if (!options.cuts()) {
    takeRecordedCut(options, reading);
  }
  if (!options.separate && !options.animation) {
    options.separate = reading["separate"].flag();
    options.animation = reading["animation"].flag() && !options.separate;
  }
  options.flip = options.flip || reading["flip"].flag();
  if (!options.background && !options.keepBackground) {
    options.keepBackground = reading["background"].text() == "keep";
    options.background = io::parseColor(reading["background"].text());
  }
  if (!options.frameDuration && reading["duration"].number() > 0) {
    options.frameDuration = reading["duration"].number();
  }
  if (options.image.empty() && reading["image"].isString()) {
    options.image =
        (source.paths.front().parent_path() / reading["image"].text()).lexically_normal();
  }
  if (!options.anchor) {
    options.anchor = choiceNamed<Anchor>(reading["align"], anchorNames);
  }
  if (!options.slices) {
    options.slices = choiceNamed<SliceUse>(reading["slices"], sliceUseNames);
  }
  return options;
}

}  // namespace rexbox::sprite
