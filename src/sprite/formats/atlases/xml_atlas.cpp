#include "sprite/formats/atlas.hpp"
#include "sprite/formats/formats.hpp"

namespace rexbox::sprite {
namespace {

constexpr int maxAtlasSide = io::maxImageSide;

/// Starling's, which Kenney's packs use too. Its size is as the frame is stored.
AtlasFrame readSubTexture(Reader& reader, const json::Value& entry,
                          const std::shared_ptr<const io::Image>& image) {
  const auto pixels = [&](const char* key, int least, std::optional<double> fallback = {}) {
    return static_cast<int>(roundHalfUp(reader.number(entry, key, least, maxAtlasSide, fallback)));
  };
  AtlasFrame frame =
      cutFrame(reader, entry, image,
               {pixels("x", 0), pixels("y", 0), pixels("width", 0), pixels("height", 0)},
               entry["rotated"].text() == "true" ? Stored::Clockwise : Stored::Upright);
  frame.name = entry["name"].text();
  frame.art.offsetX = -pixels("frameX", -maxAtlasSide, 0);
  frame.art.offsetY = -pixels("frameY", -maxAtlasSide, 0);
  frame.canvasWidth = pixels("frameWidth", 0, frame.canvasWidth);
  frame.canvasHeight = pixels("frameHeight", 0, frame.canvasHeight);
  if (entry.mentions("pivotX")) {
    frame.pivot = {reader.coordinate(entry, "pivotX"), reader.coordinate(entry, "pivotY", 0)};
  }
  return frame;
}

/// TexturePacker's generic XML. Its size is as the frame is stored, too.
AtlasFrame readGenericSprite(Reader& reader, const json::Value& entry,
                             const std::shared_ptr<const io::Image>& image) {
  const auto pixels = [&](const char* key, std::optional<int> fallback = {}) {
    return reader.whole(entry, key, 0, maxAtlasSide, fallback);
  };
  AtlasFrame frame =
      cutFrame(reader, entry, image, {pixels("x"), pixels("y"), pixels("w"), pixels("h")},
               entry["r"].text() == "y" ? Stored::Clockwise : Stored::Upright);
  frame.name = entry["n"].text();
  frame.art.offsetX = pixels("oX", 0);
  frame.art.offsetY = pixels("oY", 0);
  frame.canvasWidth = pixels("oW", frame.canvasWidth);
  frame.canvasHeight = pixels("oH", frame.canvasHeight);
  if (entry.mentions("pX")) {
    frame.pivot = {reader.coordinate(entry, "pX") * frame.canvasWidth,
                   reader.coordinate(entry, "pY", 0) * frame.canvasHeight};
  }
  return frame;
}

bool isXmlAtlas(const json::Value& root) {
  return root["#tag"].text() == "TextureAtlas";
}

void readXmlAtlas(Reader& reader) {
  reader.source().format = Format::Atlas;
  reader.source().description = "XML atlas";
  json::Value owner = json::object({{"image", reader.root()["imagePath"]}});
  const std::shared_ptr<const io::Image> image = reader.image(owner, true);
  Atlas atlas;
  atlas.scale = reader.number(reader.root(), "scale", 0.001, 1000, 1);
  for (const json::Value& entry : reader.root()["#children"].items()) {
    if (const std::string& tag = entry["#tag"].text();
        !reader.failed() && (tag == "SubTexture" || tag == "sprite")) {
      atlas.frames.push_back(
          (tag == "sprite" ? readGenericSprite : readSubTexture)(reader, entry, image));
    }
  }
  // Adobe Animate writes a pivot only where it changes.
  for (const FrameGroup& group : atlas.groups(atlas.all())) {
    atlas.holdPivots(group.indices);
  }
  atlas.addByName(reader, atlas.all());
}

}  // namespace

Importer xmlAtlasImporter() {
  return {.title = "Starling atlases",
          .endings = {".xml"},
          .ownsTree = isXmlAtlas,
          .read = readXmlAtlas};
}

}  // namespace rexbox::sprite
