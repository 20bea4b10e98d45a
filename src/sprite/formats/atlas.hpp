#pragma once

#include <span>

#include "sprite/formats/reader.hpp"
#include "sprite/import/names.hpp"

// Named frames, which every format but Tiled's comes down to.

namespace rexbox::sprite {

/// How a packer turned a frame.
enum class Stored : std::uint8_t { Upright, Clockwise, Anticlockwise };

/// Upright, on a canvas of its own size. `rect` is what it covers in the image.
AtlasFrame cutFrame(Reader& reader, const json::Value& place,
                    const std::shared_ptr<const io::Image>& image, const Rect& rect, Stored stored);

struct PaintedLayer {
  SourceFrame art;
  /// From 0 to 255.
  int opacity = 255;
};

/// One trimmed picture of these layers, of which the first lies at the back.
SourceFrame flattenLayers(Reader& reader, const std::vector<PaintedLayer>& layers);

struct Atlas {
  std::vector<AtlasFrame> frames;
  double scale = 1;
  /// How the format itself lines up frames without pivots, if it does.
  std::optional<Anchor> usualAnchor;

  /// Appends `owner.frames`, a list or an object, cut from the image that `meta` names.
  void read(Reader& reader, const json::Value& owner, const json::Value& meta, bool isOnlyImage);
  std::vector<int> all() const;
  /// Gives each of these frames that has no pivot the one before it, or else the first there is.
  void holdPivots(const std::vector<int>& indices);
  /// The frames at these indices as one animation, lined up on a canvas that holds each of them.
  SourceAnimation animation(Reader& reader, std::string name,
                            const std::vector<int>& indices) const;
  /// Those of the frames whose names differ only by a number.
  std::vector<FrameGroup> groups(const std::vector<int>& indices) const;
  /// Adds a candidate for each such group.
  void addByName(Reader& reader, const std::vector<int>& indices) const;
};

/// packed_strips.cpp: where an atlas holds whole strips, cuts each into its frames.
void cutPackedStrips(std::span<SourceAnimation> regions);

}  // namespace rexbox::sprite
