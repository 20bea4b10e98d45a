#include "sprite/formats/engines/unity_project.hpp"

#include <fmt/core.h>

#include <deque>

#include "base/io/text.hpp"
#include "sprite/formats/project.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::sprite {
namespace {

/// As shares of the sprite's size, from its bottom left corner.
std::pair<double, double> unityPivotOf(const json::Value& alignment, const json::Value& custom) {
  // The centre, then the top row, the sides and the bottom row. The tenth is the custom one.
  constexpr std::array<std::pair<double, double>, 9> fixed{
      {{0.5, 0.5}, {0, 1}, {0.5, 1}, {1, 1}, {0, 0.5}, {1, 0.5}, {0, 0}, {0.5, 0}, {1, 0}}};
  if (const double index = unityNumber(alignment); index >= 0 && index < fixed.size()) {
    return fixed[static_cast<std::size_t>(index)];
  }
  constexpr double farthest = 100;
  return {std::clamp(unityNumber(custom["x"], 0.5), -farthest, farthest),
          std::clamp(unityNumber(custom["y"], 0.5), -farthest, farthest)};
}

/// Unity has kept the ids in three places over the years.
std::map<std::string, const json::Value*> spritesByIdIn(const UnityTexture& texture) {
  constexpr int firstOldId = 21'300'000;
  std::map<std::string, const json::Value*> byName;
  std::map<std::string, const json::Value*> byId;
  for (const json::Value& sprite : texture.sprites()) {
    byName[sprite["name"].text()] = &sprite;
    byId[sprite["internalID"].text()] = &sprite;
  }
  const auto link = [&](const std::string& id, const json::Value& name) {
    if (byName.contains(name.text())) {
      byId.emplace(id, byName[name.text()]);
    }
  };
  for (const json::Value& row : texture.importer()["internalIDToNameTable"].items()) {
    link(row["first"]["213"].text(), row["second"]);
  }
  for (const json::Member& row : texture.importer()["fileIDToRecycleName"].members()) {
    link(row.key, row.value);
  }
  byId.erase("");
  // Without any table, the ids count up in twos.
  if (byId.empty()) {
    for (int index = 0; index < std::ssize(texture.sprites()); ++index) {
      byId[std::to_string(firstOldId + (2 * index))] = &texture.sprites()[index];
    }
  }
  return byId;
}

}  // namespace

double unityNumber(const json::Value& scalar, double fallback) {
  // Unity 4 and 5 write .5 for 0.5.
  return std::clamp<double>(numberIn(scalar).value_or(fallback), -maxCoordinate, maxCoordinate);
}

DocumentPtr UnityProject::open(const io::Path& file) {
  const io::Result<std::string> bytes = io::readFile(file, json::maxFileBytes);
  const io::Result<DocumentPtr> document = bytes ? parseYaml(*bytes, file) : bytes.error();
  reader_.source().parts.insert(io::resolved(file));
  reader_.check(document.withoutValue());
  return document && reader_.spend(reader_.root(), 16 * std::ssize(*bytes)) ? *document : nullptr;
}

void UnityProject::listFiles() {
  constexpr std::size_t maxEntries = 500'000;
  constexpr std::size_t startOfMeta = 128;
  if (!top_.empty()) {
    return;
  }
  // People pass an Assets folder on without its project. A stranger's clip cannot reach other
  // images through that, since it would have to know their guids.
  top_ = reader_.project();
  bool isInAssets = false;
  for (io::Path folder = io::resolved(reader_.source().file); folder != folder.root_path();
       folder = folder.parent_path()) {
    if (folder.filename() == "Assets" && (!isInAssets || io::isInside(folder, reader_.project()))) {
      top_ = folder;
      isInAssets = true;
    }
  }
  const io::Path& bounds = io::isInside(top_, reader_.project()) ? reader_.project() : top_;
  std::set<io::Path> seen;
  std::size_t entries = 0;
  for (std::deque open{top_}; !open.empty() && entries < maxEntries; open.pop_front()) {
    reader_.options().progress("Looking through the Unity project", 0, 0);
    for (const io::Path& path : io::listFolder(open.front())) {
      ++entries;
      const std::string ending = io::lowerCase(path.stem().extension().string());
      if (path.extension() == ".anim" && isInProject(path, bounds)) {
        clips_.push_back(path);
      } else if (path.extension() == ".meta" &&
                 (ending == ".psd" || std::ranges::count(importEndings(), ending) > 0)) {
        const io::Path asset = io::Path(path).replace_extension();
        const io::Result<std::string> start = io::readStart(path, startOfMeta);
        if (const std::size_t at = start ? start->find("guid: ") : 0;
            start && at != std::string::npos && isInProject(asset, bounds)) {
          assetsByGuid_.emplace(start->substr(at + 6, 32), asset);
        }
      } else if (!path.filename().native().starts_with('.') && io::isFolder(path) &&
                 isInProject(path, bounds) && seen.insert(io::resolved(path)).second) {
        open.push_back(path);
      }
    }
  }
}

const UnityTexture* UnityProject::textureAt(const io::Path& image) {
  UnityTexture& texture = textures_[io::resolved(image)];
  if (!texture.meta) {
    texture = {image, open(image.string() + ".meta")};
    if (texture.meta && texture.isSliced()) {
      texture.spritesById = spritesByIdIn(texture);
    }
  }
  return texture.meta ? &texture : nullptr;
}

const io::Path* UnityProject::assetWith(const std::string& guid) {
  listFiles();
  const auto found = assetsByGuid_.find(guid);
  return found != assetsByGuid_.end() && io::isFile(found->second) ? &found->second : nullptr;
}

const UnityTexture* UnityProject::textureWith(const std::string& guid) {
  const io::Path* image = assetWith(guid);
  if (image != nullptr && mentions(image->extension().string(), {"ase", "aseprite"})) {
    reader_.fail(reader_.root(), "its sprites come from Unity's importer for Aseprite files",
                 "Import that file itself: " + io::forDisplay(*image));
    return nullptr;
  }
  return image == nullptr ? nullptr : textureAt(*image);
}

std::vector<io::Path> UnityProject::clipsPlayedBy(const io::Path& controller) {
  const io::Result<std::string> text = io::readFile(controller, json::maxFileBytes);
  reader_.check(text.withoutValue());
  reader_.source().parts.insert(io::resolved(controller));
  // Its states and blend trees are many YAML documents, of which only this is wanted.
  constexpr std::string_view clipReference = "fileID: 7400000, guid: ";
  std::vector<io::Path> clips;
  for (std::size_t at = 0; text && (at = text->find(clipReference, at)) != std::string::npos;) {
    at += clipReference.size();
    const io::Path* clip = assetWith(text->substr(at, 32));
    if (clip != nullptr && clip->extension() == ".anim") {
      clips.push_back(*clip);
    } else {
      addNote(reader_.source().notes,
              controller.filename().string() + " plays clips that are not in the project");
    }
  }
  return clips;
}

std::vector<io::Path> UnityProject::clipsShowing(const UnityTexture& texture) {
  listFiles();
  const std::string& guid = texture.meta->root["guid"].text();
  std::vector<io::Path> clips;
  std::ranges::copy_if(clips_, std::back_inserter(clips), [&](const io::Path& clip) {
    const io::Result<std::string> text = io::readFile(clip, json::maxFileBytes);
    return text && !guid.empty() && text->find("guid: " + guid) != std::string::npos;
  });
  return clips;
}

AtlasFrame UnityProject::frameOf(const UnityTexture& texture, const json::Value* sprite) {
  AtlasFrame frame;
  if (sprite == nullptr) {
    frame = reader_.frameIn(reader_.root(), texture.image);
  } else if (const auto image = reader_.imageIn(reader_.root(), texture.image)) {
    const auto whole = [&](const char* key) {
      return static_cast<int>(roundHalfUp(unityNumber((*sprite)["rect"][key])));
    };
    // Unity measures upwards, from the bottom of the image.
    const Rect rect{whole("x"), image->height - whole("y") - whole("height"), whole("width"),
                    whole("height")};
    if (!wholeOf(*image).contains(rect)) {
      reader_.fail(
          *texture.meta, *sprite,
          fmt::format("the sprite lies outside its image of {} x {}", image->width, image->height),
          "Slice the image again in Unity.");
    }
    frame = cutFrame(reader_, reader_.root(), image, rect, Stored::Upright);
    frame.name = (*sprite)["name"].text();
  }
  const json::Value& owner = sprite != nullptr ? *sprite : texture.importer();
  const auto [across, up] =
      unityPivotOf(owner["alignment"], owner[sprite != nullptr ? "pivot" : "spritePivot"]);
  frame.pivot = {across * frame.canvasWidth, (1 - up) * frame.canvasHeight};
  return frame;
}

}  // namespace rexbox::sprite
