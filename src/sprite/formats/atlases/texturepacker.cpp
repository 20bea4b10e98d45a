#include <fmt/format.h>

#include <map>

#include "sprite/formats/atlas.hpp"
#include "sprite/formats/formats.hpp"

namespace rexbox::sprite {
namespace {

/// Adds the animations that the file lists, and returns the frames that none of them uses.
std::vector<int> addListedAnimations(Reader& reader, const Atlas& atlas) {
  std::map<std::string_view, int> byName;
  for (int index = 0; index < std::ssize(atlas.frames); ++index) {
    byName.emplace(atlas.frames[index].name, index);
  }
  std::vector<bool> used(atlas.frames.size());
  for (const json::Member& animation : reader.root()["animations"].members()) {
    std::vector<int> indices;
    for (const json::Value& name : animation.value.items()) {
      if (const auto found = byName.find(name.text()); found != byName.end()) {
        indices.push_back(found->second);
        used[found->second] = true;
      } else {
        addNote(reader.source().notes,
                fmt::format("the animation \"{}\" lists \"{}\", which is not on this sheet and was "
                            "left out",
                            animation.key, name.text()));
      }
    }
    if (!indices.empty()) {
      reader.add(animation.value, atlas.animation(reader, animation.key, indices));
    }
  }
  std::vector<int> rest;
  for (int index = 0; index < std::ssize(used); ++index) {
    if (!used[index]) {
      rest.push_back(index);
    }
  }
  return rest;
}

void noteWhatIsLeftOut(Reader& reader, const Atlas& atlas) {
  std::vector<std::string>& notes = reader.source().notes;
  for (const AtlasFrame& frame : atlas.frames) {
    const json::Value& entry = *frame.place;

    if (entry.find("vertices") != nullptr) {
      addNote(notes,
              "polygon outlines were left out: each frame is its whole rectangle, and may "
              "show parts of its neighbours");
    }
  }
  if (!reader.root()["meta"]["related_multi_packs"].items().empty()) {
    addNote(notes, "this is one sheet of several; import the others too");
  }
}

bool isTexturePacker(const json::Value& root) {
  return root["frames"].isArray() || root["frames"].isObject() || root["textures"].isArray();
}

void readTexturePacker(Reader& reader) {
  reader.source().format = Format::Atlas;
  reader.source().description = "TexturePacker atlas";
  const json::Value& root = reader.root();
  Atlas atlas;
  // Phaser's flavour has a list of sheets, each with its own image and frames.
  const json::Array& sheets = root["textures"].items();
  for (const json::Value& sheet : sheets) {
    atlas.read(reader, sheet, sheet, sheets.size() == 1);
  }
  if (sheets.empty()) {
    atlas.read(reader, root, root["meta"], true);
  }
  if (reader.failed()) {
    return;
  }
  atlas.addByName(reader, addListedAnimations(reader, atlas));
  noteWhatIsLeftOut(reader, atlas);
}

}  // namespace

Importer texturePackerImporter() {
  return {.title = "TexturePacker atlases",
          .endings = {".json"},
          .ownsTree = isTexturePacker,
          .read = readTexturePacker};
}

}  // namespace rexbox::sprite
