// The JSON that Aseprite exports with a sheet.

#include <fmt/format.h>

#include "sprite/formats/aseprite/frame_names.hpp"
#include "sprite/formats/aseprite/layers.hpp"
#include "sprite/formats/aseprite/sprite.hpp"
#include "sprite/formats/importers.hpp"
#include "sprite/import/masks.hpp"

namespace rexbox::sprite {
namespace {

/// The tag that a frame is named after. One that is not listed gets frame numbers of its own.
const AsepriteTag& tagCalled(Reader& reader, AsepriteSprite& sprite, const std::string& name) {
  constexpr int room = 1 << 16;
  if (const auto found = std::ranges::find(sprite.tags, name, &AsepriteTag::name);
      found != sprite.tags.end()) {
    return *found;
  }
  if (sprite.tags.size() >= maxEntities ||
      std::ranges::any_of(sprite.slices, [](const json::Value* slice) {
        return (*slice)["keys"].items().size() > 1;
      })) {
    reader.fail(reader.root(), "the frames are split by tag, but the tags are not listed",
                "Export it again with Tags on.");
    static const AsepriteTag none;
    return none;
  }
  const int from = room * static_cast<int>(sprite.tags.size() + 1);
  return sprite.tags.emplace_back(AsepriteTag{name, from, from, &reader.root()});
}

/// The user data of each cel, by its frame's number and its layer's name.
using CelTexts = std::map<int, std::map<std::string, std::string>>;

CelTexts celTextsIn(const json::Value& meta) {
  CelTexts texts;
  for (const json::Value& layer : meta["layers"].items()) {
    for (const json::Value& cel : layer["cels"].items()) {
      texts[cel["frame"].integer()][layer["name"].text()] = cel["data"].text();
    }
  }
  return texts;
}

std::map<std::string, LayerUse> usesOfLayers(const Atlas& atlas,
                                             const std::vector<AsepriteSample>& samples,
                                             const json::Value& meta) {
  std::map<std::string, LayerUse> uses;
  for (const json::Value& layer : meta["layers"].items()) {
    const std::string& name = layer["name"].text();
    uses[name] = useOfLayer(name, layer["group"].text(), [&] {
      return std::ranges::all_of(atlas.all(), [&](int index) {
        const SourceFrame& cel = atlas.frames[index].art;
        return samples[index].layer != name || (isFlat(cel) && isBlocky(cel));
      });
    });
  }
  return uses;
}

/// What the sheet's meta data says about its layers.
struct LayerFacts {
  std::map<std::string, LayerUse> uses;
  CelTexts texts;
};

/// Later layers lie on top.
AtlasFrame flattened(Reader& reader, const Atlas& atlas, const std::vector<AsepriteSample>& samples,
                     const std::vector<int>& layers, int number, LayerFacts& facts) {
  AtlasFrame frame = atlas.frames[layers.front()];
  std::vector<PaintedLayer> art;
  for (const int index : layers) {
    if (facts.uses[samples[index].layer].kind == LayerUse::Kind::Art) {
      art.push_back({atlas.frames[index].art});
    }
  }
  if (layers.size() > 1 || art.empty()) {
    const std::optional<double> duration = frame.art.duration;
    frame.art = flattenLayers(reader, art);
    frame.art.duration = duration;
  }
  for (const int index : layers) {
    const std::string& layer = samples[index].layer;
    if (facts.uses[layer].kind != LayerUse::Kind::Art) {
      addLayerMarks(frame, facts.uses[layer], atlas.frames[index].art, facts.texts[number][layer]);
    }
  }
  return frame;
}

void addEventsOfCels(Atlas& atlas, const AsepriteSprite& sprite, LayerFacts& facts) {
  for (const auto& [number, index] : sprite.frames) {
    for (const auto& [layer, text] : facts.texts[number]) {
      if (facts.uses[layer].kind == LayerUse::Kind::Art) {
        addCelEvents(atlas.frames[index].art, text);
      }
    }
  }
}

void placeSamples(Reader& reader, Atlas& atlas, const std::vector<AsepriteSample>& samples,
                  const std::vector<int>& own, LayerFacts& facts, AsepriteSprite& sprite) {
  std::map<int, std::vector<int>> layersOfFrame;
  std::set<std::pair<int, std::string>> seen;
  std::map<std::string, int> lastOfTag;
  for (const int index : own) {
    const AsepriteSample& sample = samples[index];
    int number = sample.number.value_or(0);
    if (sample.tag) {
      number += tagCalled(reader, sprite, *sample.tag).from;
      lastOfTag[*sample.tag] = std::max(lastOfTag[*sample.tag], number);
    }
    // Tags that overlap export a frame twice.
    if (seen.emplace(number, sample.layer).second) {
      layersOfFrame[number].push_back(index);
    }
  }
  std::erase_if(sprite.tags, [&](const AsepriteTag& tag) {
    return !lastOfTag.empty() && !lastOfTag.contains(tag.name);
  });
  for (AsepriteTag& tag : sprite.tags) {
    if (tag.entry == &reader.root()) {
      tag.to = lastOfTag[tag.name];
    } else if (!lastOfTag.empty() && lastOfTag[tag.name] > tag.to) {
      reader.fail(*tag.entry,
                  fmt::format("the frames named after the tag \"{}\" do not count from its start",
                              tag.name),
                  "Export it again with the Item Filename left empty, or import the .aseprite file "
                  "itself.");
    }
  }
  std::vector<int> placed;
  for (const auto& [number, layers] : layersOfFrame) {
    sprite.frames[number] = placed.emplace_back(static_cast<int>(atlas.frames.size()));
    atlas.frames.push_back(flattened(reader, atlas, samples, layers, number, facts));
    atlas.frames.back().name = sprite.title;
    if (layers.size() > 1) {
      addNote(reader.source().notes, "the frames were split by layer, and have been flattened");
    }
  }
  atlas.holdPivots(placed);
}

/// Some versions of Aseprite counted tags by the frames that Ignore Empty kept, which shows in a
/// tag that ends before it starts.
void renumberShrunkenTags(AsepriteSprite& sprite) {
  if (std::ranges::none_of(sprite.tags, [](const AsepriteTag& tag) { return tag.to < tag.from; })) {
    return;
  }
  std::vector<int> numbers;
  numbers.reserve(sprite.frames.size());
  for (const auto& [number, index] : sprite.frames) {
    numbers.push_back(number);
  }
  for (AsepriteTag& tag : sprite.tags) {
    if (tag.from >= 0 && tag.from <= tag.to && tag.to < std::ssize(numbers)) {
      tag = {tag.name, numbers[tag.from], numbers[tag.to], tag.entry};
    }
  }
}

/// Tells from the frames' names what an export holds. Frames that were split by layer are put
/// together again, at the end of the atlas.
std::vector<AsepriteSprite> exportedSprites(Reader& reader, Atlas& atlas, const json::Value& meta) {
  constexpr std::size_t maxSprites = 1000;
  const AsepriteSprite whole = wholeSprite(reader, atlas, meta);
  const std::vector<AsepriteSample> samples = samplesOf(atlas, whole, meta);
  std::vector<AsepriteSprite> sprites;
  std::map<std::string, std::vector<int>> byTitle;
  for (const int index : atlas.all()) {
    const std::string& title = samples[index].title;
    if (byTitle[title].empty()) {
      sprites.push_back({title});
    }
    byTitle[title].push_back(index);
  }
  LayerFacts facts{usesOfLayers(atlas, samples, meta), celTextsIn(meta)};
  if (reader.failed() || sprites.size() > maxSprites || !namesTell(samples, whole)) {
    addEventsOfCels(atlas, whole, facts);
    checkUnfiltered(reader, atlas, whole, meta);
    return {whole};
  }
  if (sprites.size() > 1) {
    shareOut(reader, sprites, whole);
  } else {
    sprites.front() = {sprites.front().title, {}, whole.tags, whole.slices};
  }
  for (AsepriteSprite& sprite : sprites) {
    placeSamples(reader, atlas, samples, byTitle[sprite.title], facts, sprite);
    renumberShrunkenTags(sprite);
    if (sprites.size() == 1) {
      sprite.title = whole.title;
      addEventsOfCels(atlas, sprite, facts);
    }
  }
  const bool byLayer =
      std::ranges::any_of(samples, [](const AsepriteSample& each) { return !each.layer.empty(); });
  for (const json::Value& layer : meta["layers"].items()) {
    if (const std::string& mode = layer["blendMode"].text();
        byLayer && !mode.empty() && mode != "normal") {
      addNote(reader.source().notes,
              fmt::format("the layer \"{}\" was drawn in Normal mode, not {}. For the exact look, "
                          "export with Split Layers off",
                          layer["name"].text(), mode));
    }
  }
  return sprites;
}

bool isAsepriteSheet(const json::Value& root) {
  const json::Value& meta = root["meta"];
  return meta["app"].text().find("sprite.org") != std::string::npos ||
         meta["app"].text().find("libresprite") != std::string::npos ||
         meta.find("frameTags") != nullptr || meta.find("slices") != nullptr;
}

void readAsepriteSheet(Reader& reader) {
  SheetFile& source = reader.source();
  source.format = Format::Aseprite;
  source.description = "Aseprite sheet";
  const json::Value& meta = reader.root()["meta"];
  Atlas atlas;
  atlas.read(reader, reader.root(), meta, true);
  if (reader.failed()) {
    return;
  }
  const std::vector<AsepriteSprite> sprites = exportedSprites(reader, atlas, meta);
  if (sprites.size() > 1) {
    source.format = Format::Collection;
  }
  for (const AsepriteSprite& sprite : sprites) {
    addSprite(reader, atlas, sprite, sprites.size() > 1);
  }
}

}  // namespace

Importer asepriteSheetImporter() {
  return {.endings = {".json"}, .ownsTree = isAsepriteSheet, .read = readAsepriteSheet};
}

}  // namespace rexbox::sprite
