#include <fmt/core.h>

#include "base/io/pattern.hpp"
#include "sprite/formats/atlas.hpp"
#include "sprite/formats/importers.hpp"

namespace rexbox::sprite {
namespace {

/// One frame of the sprite's timeline. It starts and lasts in steps of the playback speed.
struct GameMakerKey {
  const json::Value* id = nullptr;
  double start = 0;
  double length = 1;
};

/// Since version 2.3 a sequence orders and stretches the frames.
std::vector<GameMakerKey> timelineOf(Reader& reader) {
  const json::Value& root = reader.root();
  std::vector<GameMakerKey> keys;
  for (const json::Value& track : root["sequence"]["tracks"].items()) {
    for (const json::Value& key : track["keyframes"]["Keyframes"].items()) {
      keys.push_back({&key["Channels"]["0"]["Id"]["name"], reader.number(key, "Key", 0, 1e6),
                      reader.number(key, "Length", 0, 1e6, 1)});
    }
  }
  std::ranges::sort(keys, {}, &GameMakerKey::start);
  if (keys.empty()) {
    for (const json::Value& frame : reader.list(root, "frames")) {
      keys.push_back(
          {&frame[frame.mentions("name") ? "name" : "id"], 1.0 * static_cast<int>(keys.size())});
    }
  }
  return keys;
}

/// In ms. Absent for a sprite that only the game's code moves on.
std::optional<double> stepLengthOf(Reader& reader, const json::Value& timing) {
  constexpr double usualGameSpeed = 60;
  const double speed = std::abs(reader.number(timing, "playbackSpeed", -1e6, 1e6, 0));
  const bool isPerGameFrame = reader.whole(timing, "playbackSpeedType", 0, 1, 0) == 1;
  if (speed == 0) {
    return std::nullopt;
  }
  return 1000 / (isPerGameFrame ? speed * usualGameSpeed : speed);
}

void addBroadcasts(const json::Value& sequence, const GameMakerKey& key, SourceFrame& frame) {
  for (const json::Value& message : sequence["events"]["Keyframes"].items()) {
    const double at = message["Key"].number();
    if (at >= key.start && at < key.start + key.length) {
      for (const std::string& name : message["Channels"]["0"]["Events"].texts()) {
        addEvent(frame, name);
      }
    }
  }
}

bool isGameMakerSprite(const json::Value& root) {
  return root["resourceType"].text() == "GMSprite" || root["modelName"].text() == "GMSprite";
}

void readGameMakerSprite(Reader& reader) {
  SheetFile& source = reader.source();
  source.format = Format::Atlas;
  source.description = "GameMaker sprite";
  const json::Value& root = reader.root();
  const bool hasSequence = root["sequence"].isObject();
  const json::Value& timing = hasSequence ? root["sequence"] : root;
  const std::optional<double> step = stepLengthOf(reader, timing);
  const std::pair origin{reader.coordinate(timing, hasSequence ? "xorigin" : "xorig", 0),
                         reader.coordinate(timing, hasSequence ? "yorigin" : "yorig", 0)};
  Atlas atlas;
  for (const GameMakerKey& key : timelineOf(reader)) {
    const std::optional<io::Path> file = reader.findNear(key.id->text() + ".png");
    if (!file) {
      reader.fail(*key.id, fmt::format("cannot find the frame \"{}.png\"", key.id->text()),
                  "Keep the sprite's whole folder together.");
    }
    if (reader.failed() || atlas.frames.size() > maxFrames) {
      break;
    }
    AtlasFrame& frame = atlas.frames.emplace_back(reader.frameIn(*key.id, *file));
    frame.pivot = origin;
    frame.art.duration = step ? std::optional(*step * key.length) : std::nullopt;
    addBroadcasts(timing, key, frame.art);
  }
  // Each frame is stored again layer by layer, and frames that were deleted may stay behind.
  static const io::Pattern guid("^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$");
  std::vector<io::Path> folders = io::listFolder(source.file.parent_path() / "layers");
  folders.push_back(source.file.parent_path() / ".");
  for (const io::Path& folder : folders) {
    for (const io::Path& file : io::listFolder(folder)) {
      if (guid.findIn(file.stem().string())) {
        source.parts.insert(io::resolved(file));
      }
    }
  }
  if (!atlas.frames.empty()) {
    const std::string& name = root["name"].text();
    reader.add(root,
               atlas.animation(reader, name.empty() ? titleOf(source.file) : name, atlas.all()));
  }
}

}  // namespace

Importer gameMakerImporter() {
  return {.title = "GameMaker's sprites",
          .endings = {".yy"},
          .ownsTree = isGameMakerSprite,
          .read = readGameMakerSprite};
}

}  // namespace rexbox::sprite
