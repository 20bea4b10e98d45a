#include <algorithm>
#include <cmath>

#include "runner/pack/model/schemas.hpp"
#include "runner/pack/read/read.hpp"

namespace rexbox::pack {
namespace {

/// Empty if any part is missing or rejected.
Rect readRect(const json::Value& value) {
  constexpr std::array keys{"x", "y", "width", "height"};
  std::array<int, keys.size()> parts{};
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const json::Value* part =
        value.items().size() == keys.size() ? &value.items()[index] : value.find(keys[index]);
    if (value.rejected || part == nullptr || part->rejected) {
      return {};
    }
    parts[index] = part->integer();
  }
  return {parts[0], parts[1], parts[2], parts[3]};
}

Frame readFrame(const Origin& source, const std::string& spriteImage, Kind defaultKind) {
  const json::Value& value = *source.value;
  Frame frame{.image = value.find("image") != nullptr ? normalAssetPath(value["image"].text())
                                                      : spriteImage,
              .rect = readRect(value),
              .offsetX = value["offsetX"].integer(),
              .offsetY = value["offsetY"].integer(),
              .origin = source};
  if (const json::Value* duration = value.find("duration")) {
    frame.duration = duration->number();
  }
  if (const Origin boxes = childOf(source, "collisionBoxes"); boxes.value != nullptr) {
    frame.boxes = readBoxes(boxes, defaultKind);
  }
  return frame;
}

std::vector<Frame> readStrip(const json::Value& value, const std::string& image, double scale,
                             Strip strip, const ImageLookup& images) {
  Rect rect{value["x"].integer(), value["y"].integer(),
            static_cast<int>(std::ceil(strip.width * scale)),
            static_cast<int>(std::ceil(strip.height * scale))};
  if (const io::ImageSize size = images ? images(image) : io::ImageSize{}; size.width > 0) {
    rect.width = std::max(1, (size.width - rect.x) / strip.frames);
    rect.height = std::max(1, size.height - rect.y);
  }
  if (value.mentions("width")) {
    rect.width = value["width"].integer();
  }
  if (value.mentions("height")) {
    rect.height = value["height"].integer();
  }
  std::vector<Frame> frames;
  frames.reserve(static_cast<std::size_t>(strip.frames));
  for (int index = 0; index < strip.frames; ++index) {
    frames.push_back({.image = image, .rect = rect.moved(index * rect.width, 0)});
  }
  return frames;
}

}  // namespace

std::string normalAssetPath(std::string path) {
  std::replace(path.begin(), path.end(), '\\', '/');
  return io::Path(path).lexically_normal().generic_string();
}

ImageLookup imageSizesOf(const Pack& pack) {
  return [&pack](const std::string& path) {
    return pack.images->contains(path) ? pack.images->at(path).size : io::ImageSize{};
  };
}

Boxes readBoxes(const Origin& list, Kind defaultKind) {
  Boxes boxes;
  for (const json::Value& value : list.value->items()) {
    BoxDef box{readRect(value), defaultKind, value["name"].text(), value["locked"].flag(),
               Origin{list.document, &value}};
    for (const Kind kind : allKinds) {
      if (json::sameName(value["kind"].text(), nameOf(kind))) {
        box.kind = kind;
      }
    }
    boxes.push_back(std::move(box));
  }
  return boxes;
}

Sprite readSprite(const Origin& source, Kind defaultKind, Strip strip, const ImageLookup& images) {
  if (source.value == nullptr || source.value->find("image") == nullptr) {
    return {};
  }
  const json::Value& value = *source.value;
  const std::string image = normalAssetPath(value["image"].text());
  Sprite sprite{.scale = schemaOf(Section::Sprite).valueIn(value, "scale").number(),
                .origin = source};
  if (!value.mentions("frames")) {
    sprite.frames = readStrip(value, image, sprite.scale, strip, images);
  }
  for (const json::Value& frame : value["frames"].items()) {
    sprite.frames.push_back(readFrame({source.document, &frame}, image, defaultKind));
  }
  return sprite;
}

}  // namespace rexbox::pack
