#pragma once

#include <string>
#include <vector>

#include "sprite/formats/reader.hpp"

// The list of frames that Aseprite and TexturePacker both write.
namespace rexbox::sprite {

struct AtlasFrame {
  std::string name;
  SourceFrame art;
  int canvasWidth = 0;
  int canvasHeight = 0;
  /// Its entry in the file.
  const json::Value* place = nullptr;
};

struct Atlas {
  std::vector<AtlasFrame> frames;
  double scale = 1;

  /// Appends `owner.frames`, a list or an object, cut from the image that `meta` names.
  void read(Reader& reader, const json::Value& owner, const json::Value& meta, bool isOnlyImage);
  /// The frames at these indices as one animation, on a canvas that holds each of them.
  SourceAnimation animation(Reader& reader, std::string name,
                            const std::vector<int>& indices) const;
};

struct FrameGroup {
  std::string name;
  std::vector<int> indices;
};
/// Those of the frames whose names differ only by their last number, in the order of that number.
std::vector<FrameGroup> groupByName(const Atlas& atlas, const std::vector<int>& indices);

}  // namespace rexbox::sprite
