#pragma once

#include "sprite/formats/atlas.hpp"

namespace rexbox::sprite {

struct AsepriteTag {
  std::string name;
  /// Both are included.
  int from = 0;
  int to = 0;
  /// As the JSON has it.
  const json::Value* entry = nullptr;
};

/// One of Aseprite's documents, or as much of it as was exported.
struct AsepriteSprite {
  std::string title;
  /// From the frame numbers that tags and slices use to places in the atlas.
  std::map<int, int> frames;
  std::vector<AsepriteTag> tags;
  std::vector<const json::Value*> slices;
};

/// One sprite that has all of the atlas's frames in order, and all that `meta` lists.
AsepriteSprite wholeSprite(Reader& reader, const Atlas& atlas, const json::Value& meta);

/// In share_out.cpp. Gives the tags and slices of a whole sheet to the several sprites in it.
void shareOut(Reader& reader, std::vector<AsepriteSprite>& sprites, const AsepriteSprite& whole);

/// Adds a candidate for each tag, or for each slice where those are pictures.
void addSprite(Reader& reader, Atlas& atlas, const AsepriteSprite& sprite, bool isOneOfSeveral);

}  // namespace rexbox::sprite
