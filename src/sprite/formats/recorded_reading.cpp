// The choices of a reading, as a document's record of its sources keeps them.

#include <algorithm>

#include "sprite/formats/sheet_file.hpp"

namespace rexbox::sprite {
namespace {

// By Anchor, and by SliceUse.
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
  return source;
}

ReadOptions withRecordedChoices(ReadOptions options, const ArtSource& source) {
  const json::Value& reading = source.reading;
  options.recorded = reading;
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
