#include <algorithm>

#include "runner/pack/read/read.hpp"
#include "runner/pack/write/write.hpp"

namespace rexbox::pack {
namespace {

void setRect(json::Value& object, const Rect& rect) {
  object.set("x", rect.x);
  object.set("y", rect.y);
  object.set("width", rect.width);
  object.set("height", rect.height);
}

void setImage(json::Value& object, const std::string& path) {
  if (normalAssetPath(object["image"].text()) != path) {
    object.set("image", path);
  }
}

json::Value boxToJson(const BoxDef& box, Kind defaultKind) {
  const Rect& rect = box.rect;
  if (box.origin.value != nullptr && box.origin.value->isArray() && box.name.empty() &&
      box.kind == defaultKind && !box.locked) {
    json::Value list = json::Array{rect.x, rect.y, rect.width, rect.height};
    list.offset = box.origin.value->offset;
    return list;
  }
  json::Value object = objectAt(box.origin);
  setRect(object, rect);
  setOptional(object, "name", box.name, box.name.empty());
  if (!json::sameName(object["kind"].text(), nameOf(box.kind))) {
    setOptional(object, "kind", nameOf(box.kind), box.kind == defaultKind);
  }
  setOptional(object, "locked", box.locked, !box.locked);
  return object;
}

json::Value frameToJson(const Frame& frame, const std::string& spriteImage, Kind defaultKind) {
  json::Value object = objectAt(frame.origin);
  setRect(object, frame.rect);
  if (frame.image != spriteImage || object.mentions("image")) {
    setImage(object, frame.image);
  }
  setOptional(object, "offsetX", frame.offsetX, frame.offsetX == 0);
  setOptional(object, "offsetY", frame.offsetY, frame.offsetY == 0);
  if (frame.duration) {
    object.set("duration", json::plainNumber(*frame.duration));
  } else {
    object.erase("duration");
  }
  if (frame.boxes) {
    object.set("collisionBoxes", boxesToJson(*frame.boxes, defaultKind));
  } else {
    object.erase("collisionBoxes");
  }
  return object;
}

}  // namespace

json::Value objectAt(const Origin& origin) {
  return origin.value != nullptr && origin.value->isObject() ? *origin.value : json::Object{};
}

void setOptional(json::Value& object, const char* key, json::Value value, bool isDefault) {
  if (!isDefault || object.mentions(key)) {
    object.set(key, std::move(value));
  }
}

json::Value boxesToJson(const Boxes& boxes, Kind defaultKind) {
  json::Array list;
  for (const BoxDef& box : boxes) {
    list.push_back(boxToJson(box, defaultKind));
  }
  return list;
}

json::Value spriteToJson(const Sprite& sprite, Kind defaultKind) {
  if (sprite.empty()) {
    return {};
  }
  json::Value object = objectAt(sprite.origin);
  std::string image = normalAssetPath(object["image"].text());
  if (std::ranges::count(sprite.frames, image, &Frame::image) == 0) {
    image = sprite.frames.front().image;
  }
  setImage(object, image);
  setOptional(object, "scale", json::plainNumber(sprite.scale), sprite.scale == 1);
  for (const char* stripKey : {"x", "y", "width", "height"}) {
    object.erase(stripKey);
  }
  json::Array frames;
  for (const Frame& frame : sprite.frames) {
    frames.push_back(frameToJson(frame, image, defaultKind));
  }
  object.set("frames", std::move(frames));
  return object;
}

}  // namespace rexbox::pack
