#include "sprite/formats/aseprite/frame_names.hpp"

#include <fmt/format.h>

#include <charconv>

#include "sprite/import/names.hpp"

namespace rexbox::sprite {
namespace {

struct Listed {
  std::set<std::string> tags;
  std::set<std::string> layers;
};

Listed listedIn(const AsepriteSprite& whole, const json::Value& meta) {
  Listed listed;
  for (const AsepriteTag& tag : whole.tags) {
    listed.tags.insert(tag.name);
  }
  for (const json::Value& layer : meta["layers"].items()) {
    listed.layers.insert(layer["name"].text());
  }
  return listed;
}

AsepriteSample parseSample(const std::string& name, const Listed& listed) {
  AsepriteSample sample{withoutEnding(name)};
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

}  // namespace

std::vector<AsepriteSample> samplesOf(const Atlas& atlas, const AsepriteSprite& whole,
                                      const json::Value& meta) {
  const Listed listed = listedIn(whole, meta);
  std::vector<AsepriteSample> samples;
  samples.reserve(atlas.frames.size());
  for (const AtlasFrame& frame : atlas.frames) {
    samples.push_back(parseSample(frame.name, listed));
  }
  return samples;
}

bool namesTell(const std::vector<AsepriteSample>& samples, const AsepriteSprite& whole) {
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
                     const json::Value& meta) {
  const Listed listed = listedIn(whole, meta);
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

}  // namespace rexbox::sprite
