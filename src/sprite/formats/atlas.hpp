#pragma once

#include "sprite/formats/names.hpp"
#include "sprite/formats/reader.hpp"

// Named frames, which every format but Tiled's comes down to.

namespace rexbox::sprite {

struct AtlasFrame {
  std::string name;
  SourceFrame art;
  int canvasWidth = 0;
  int canvasHeight = 0;
  /// Its entry in the file.
  const json::Value* place = nullptr;
  /// On its canvas.
  std::optional<std::pair<double, double>> pivot;
};

/// How a packer turned a frame.
enum class Stored : std::uint8_t { Upright, Clockwise, Anticlockwise };

/// Upright, on a canvas of its own size. `rect` is what it covers in the image.
AtlasFrame cutFrame(Reader& reader, const json::Value& place,
                    const std::shared_ptr<const io::Image>& image, const Rect& rect, Stored stored);

struct Atlas {
  std::vector<AtlasFrame> frames;
  double scale = 1;

  /// Appends `owner.frames`, a list or an object, cut from the image that `meta` names.
  void read(Reader& reader, const json::Value& owner, const json::Value& meta, bool isOnlyImage);
  std::vector<int> all() const;
  /// The frames at these indices as one animation, lined up on a canvas that holds each of them.
  SourceAnimation animation(Reader& reader, std::string name,
                            const std::vector<int>& indices) const;
  /// Those of the frames whose names differ only by a number.
  std::vector<FrameGroup> groups(const std::vector<int>& indices) const;
  /// Adds a candidate for each such group.
  void addByName(Reader& reader, const std::vector<int>& indices) const;
};

}  // namespace rexbox::sprite
