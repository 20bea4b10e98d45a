#pragma once

#include <array>
#include <map>

#include "base/io/byte_reader.hpp"
#include "sprite/formats/reader.hpp"

// An .aseprite file as it is stored, before anything is drawn.
namespace rexbox::sprite {

struct AsepriteLayer {
  std::string name;
  /// The name of the group that it lies in, if any.
  std::string group;
  bool isGroup = false;
  /// Whether it and all of its groups are visible.
  bool shown = true;
  bool isBackground = false;
  bool isReference = false;
  bool isTilemap = false;
  int opacity = 255;
  int blendMode = 0;
};

/// The pixels of a cel, which linked cels share.
struct AsepritePixels {
  Rect place;
  /// Part of the file, in the file's own depth.
  std::string_view stored;
  bool isDeflated = false;
  /// Set once they have been decoded.
  std::optional<SourceFrame> art;
};

struct AsepriteCel {
  std::shared_ptr<AsepritePixels> pixels;
  int opacity = 255;
  /// Moves it among the layers.
  int lift = 0;
  /// Its user data.
  std::string text;
};

struct AsepriteFrame {
  int duration = 0;
  /// By layer.
  std::map<int, AsepriteCel> cels;
};

struct AsepriteDocument {
  io::ImageSize size;
  /// In bytes.
  int depth = 0;
  std::uint8_t transparent = 0;
  std::array<io::Color, 256> palette{};
  std::vector<AsepriteLayer> layers;
  std::vector<AsepriteFrame> frames;
  /// Its tags and slices, as Aseprite's JSON would list them.
  json::Value meta;
};

/// It refers to the reader's bytes.
AsepriteDocument readAsepriteDocument(Reader& reader);

/// A cel's picture, trimmed and in its place on the canvas. Blank if the file is damaged.
const SourceFrame& pictureOf(Reader& reader, const AsepriteDocument& document, int layer,
                             const AsepriteCel& cel);

// user_data.cpp

std::string takeAsepriteString(io::ByteReader& data);
/// A chunk of user data, as an object with "data" for its text and "properties".
json::Value takeAsepriteUserData(io::ByteReader& data);

}  // namespace rexbox::sprite
