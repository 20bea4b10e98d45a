#include <fmt/format.h>

#include <charconv>

#include "sprite/formats/aseprite/layers.hpp"
#include "sprite/formats/aseprite/sprite.hpp"
#include "sprite/formats/importers.hpp"
#include "sprite/import/masks.hpp"

// Aseprite lists every tag and slice by its sprite's frame numbers, whatever was exported. Only the
// frames' names tell which those are: "{title} ({layer}) #{tag} {frame}.{extension}" by default,
// where the frame counts from the start of the tag if there is one, and skips those left out.

namespace rexbox::sprite {
namespace {

constexpr const char* resetNames =
    "Export it again with the Item Filename left empty, or import the .aseprite file itself.";

struct Sample {
  std::string title;
  std::string layer;
  std::optional<std::string> tag;
  std::optional<int> number;
};

struct Listed {
  std::set<std::string> tags;
  std::set<std::string> layers;
};

Sample parseSample(const std::string& name, const Listed& listed) {
  Sample sample{withoutEnding(name)};
  std::string& text = sample.title;
  const std::size_t hash = text.find(" #");
  const std::size_t space = text.rfind(' ');
  const bool endsInTag = hash != std::string::npos && listed.tags.contains(text.substr(hash + 2));
  std::uint16_t number = 0;
  const char* end = text.data() + text.size();
  if (!endsInTag && space != std::string::npos && space + 1 < text.size() &&
      std::from_chars(text.data() + space + 1, end, number).ptr == end) {
    sample.number = number;
    text.erase(space);
  }
  if (hash != std::string::npos) {
    sample.tag = text.substr(hash + 2);
    text.erase(hash);
  }
  for (std::size_t open = text.find(" ("); open != std::string::npos && text.ends_with(')');
       open = text.find(" (", open + 1)) {
    if (std::string layer = text.substr(open + 2, text.size() - open - 3);
        listed.layers.empty() || listed.layers.contains(layer)) {
      sample.layer = std::move(layer);
      text.erase(open);
    }
  }
  return sample;
}

int lastTagged(const AsepriteSprite& sprite) {
  return sprite.tags.empty() ? -1 : std::ranges::max(sprite.tags, {}, &AsepriteTag::to).to;
}

/// Whether the names follow the default pattern, and mean by it what the default does.
bool namesTell(const std::vector<Sample>& samples, const AsepriteSprite& whole) {
  std::map<std::tuple<std::string, std::string, std::optional<std::string>>, int> lastOfItem;
  std::set<std::string> titles;
  bool split = false;
  bool numbered = false;
  int highest = 0;
  for (const auto& [title, layer, tag, number] : samples) {
    int& last = lastOfItem.try_emplace({title, layer, tag}, -1).first->second;
    if (number.value_or(0) <= last) {
      return false;
    }
    highest = std::max(highest, last = number.value_or(0));
    titles.insert(title);
    split = split || tag || !layer.empty();
    numbered = numbered || number;
  }
  const int lastTag = lastTagged(whole);
  const auto count = static_cast<int>(samples.size());
  // "{tag} {tagframe}" looks like several sprites, but its tags reach beyond each.
  if (!numbered && !split) {
    return titles.size() > 1 && lastTag <= 0 && !(whole.tags.empty() && whole.slices.empty());
  }
  if (titles.size() > 1) {
    return split || lastTag <= highest || lastTag >= count;
  }
  // The 2 of a lone "rock 2" is its title's, and "{frame1}" counts from 1.
  const bool fromOne = samples.front().number == 1 && highest == count && lastTag == count - 1 &&
                       whole.tags.front().from == 0;
  return split || !(fromOne || (count == 1 && lastTag < highest));
}

void checkUnfiltered(Reader& reader, const Atlas& atlas, const AsepriteSprite& whole,
                     const Listed& listed) {
  const auto count = static_cast<int>(atlas.frames.size());
  for (const AsepriteTag& tag : whole.tags) {
    if (tag.to >= count) {
      reader.fail(*tag.entry,
                  fmt::format("the tag \"{}\" ends after the sheet's last frame, and the frames' "
                              "names do not tell which were left out",
                              tag.name),
                  "Export all frames, with Ignore Empty off, or import the .aseprite file itself.");
    }
  }
  const auto namesLayer = [&](const std::string& layer) {
    return std::ranges::any_of(atlas.frames, [&](const AtlasFrame& frame) {
      return frame.name.find(layer) != std::string::npos;
    });
  };
  if (listed.layers.size() > 1 && count == std::ssize(listed.layers) * (lastTagged(whole) + 1) &&
      std::ranges::all_of(listed.layers, namesLayer)) {
    reader.fail(*atlas.frames.front().place,
                "the frames seem to be split by layer, under names of your own",
                "Export it again with Split Layers off.");
  }
}

/// Each sprite's tags are listed together, in the order of their first frames.
bool shareOutTags(std::vector<AsepriteSprite>& sprites, const std::vector<AsepriteTag>& tags) {
  for (const bool equalStartsAnother : {false, true}) {
    std::vector<std::vector<AsepriteTag>> runs;
    for (const AsepriteTag& tag : tags) {
      if (runs.empty() || tag.from < runs.back().back().from + (equalStartsAnother ? 1 : 0)) {
        runs.emplace_back();
      }
      runs.back().push_back(tag);
    }
    if (runs.size() == sprites.size() || runs.empty()) {
      for (std::size_t at = 0; at < runs.size(); ++at) {
        sprites[at].tags = runs[at];
      }
      return true;
    }
  }
  return false;
}

/// Gives each item to the sprite whose title begins its name. Changes nothing unless all have one.
template <class Item>
bool shareOutByTitle(std::vector<AsepriteSprite>& sprites, std::vector<Item> AsepriteSprite::* list,
                     const std::vector<Item>& items, auto nameOf) {
  std::vector<AsepriteSprite*> owners;
  for (const Item& item : items) {
    AsepriteSprite*& owner = owners.emplace_back(nullptr);
    for (AsepriteSprite& sprite : sprites) {
      const bool better = owner == nullptr || sprite.title.size() > owner->title.size();
      if (better && nameOf(item).starts_with(sprite.title)) {
        owner = &sprite;
      }
    }
    if (owner == nullptr) {
      return false;
    }
  }
  for (std::size_t at = 0; at < items.size(); ++at) {
    (owners[at]->*list).push_back(items[at]);
  }
  return true;
}

void shareOut(Reader& reader, std::vector<AsepriteSprite>& sprites, const AsepriteSprite& whole) {
  const auto refuse = [&](const json::Value& place, const char* what) {
    reader.fail(
        place,
        fmt::format("the sheet holds several sprites, and does not say whose {} these are", what),
        "Export each sprite on its own, or import the .aseprite files themselves.");
  };
  if (!shareOutByTitle(sprites, &AsepriteSprite::tags, whole.tags,
                       [](const AsepriteTag& tag) { return tag.name; }) &&
      !shareOutTags(sprites, whole.tags)) {
    refuse(*whole.tags.front().entry, "tags");
  }
  const auto nameOf = [](const json::Value* slice) { return (*slice)["name"].text(); };
  if (shareOutByTitle(sprites, &AsepriteSprite::slices, whole.slices, nameOf)) {
    return;
  }
  // Only the same names over again tell where one sprite's end.
  const std::size_t each = whole.slices.size() / sprites.size();
  for (std::size_t at = 0; at < whole.slices.size(); ++at) {
    if (each * sprites.size() != whole.slices.size() ||
        nameOf(whole.slices[at]) != nameOf(whole.slices[at % each])) {
      refuse(*whole.slices[at], "slices");
      return;
    }
    sprites[at / each].slices.push_back(whole.slices[at]);
  }
}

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

std::map<std::string, LayerUse> usesOfLayers(const Atlas& atlas, const std::vector<Sample>& samples,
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
AtlasFrame flattened(Reader& reader, const Atlas& atlas, const std::vector<Sample>& samples,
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

void placeSamples(Reader& reader, Atlas& atlas, const std::vector<Sample>& samples,
                  const std::vector<int>& own, LayerFacts& facts, AsepriteSprite& sprite) {
  std::map<int, std::vector<int>> layersOfFrame;
  std::set<std::pair<int, std::string>> seen;
  std::map<std::string, int> lastOfTag;
  for (const int index : own) {
    const Sample& sample = samples[index];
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
                  resetNames);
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

}  // namespace

std::vector<AsepriteSprite> exportedSprites(Reader& reader, Atlas& atlas, const json::Value& meta) {
  constexpr std::size_t maxSprites = 1000;
  const AsepriteSprite whole = wholeSprite(reader, atlas, meta);
  Listed listed;
  for (const AsepriteTag& tag : whole.tags) {
    listed.tags.insert(tag.name);
  }
  for (const json::Value& layer : meta["layers"].items()) {
    listed.layers.insert(layer["name"].text());
  }
  std::vector<Sample> samples;
  std::vector<AsepriteSprite> sprites;
  std::map<std::string, std::vector<int>> byTitle;
  for (const int index : atlas.all()) {
    const std::string& title =
        samples.emplace_back(parseSample(atlas.frames[index].name, listed)).title;
    if (byTitle[title].empty()) {
      sprites.push_back({title});
    }
    byTitle[title].push_back(index);
  }
  LayerFacts facts{usesOfLayers(atlas, samples, meta), celTextsIn(meta)};
  if (reader.failed() || sprites.size() > maxSprites || !namesTell(samples, whole)) {
    addEventsOfCels(atlas, whole, facts);
    checkUnfiltered(reader, atlas, whole, listed);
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
      std::ranges::any_of(samples, [](const Sample& each) { return !each.layer.empty(); });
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

namespace {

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
