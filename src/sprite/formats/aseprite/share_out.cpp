// Whose tags and slices are whose, in a sheet that holds several sprites.

#include <fmt/format.h>

#include "sprite/formats/aseprite/sprite.hpp"

namespace rexbox::sprite {
namespace {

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

}  // namespace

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

}  // namespace rexbox::sprite
