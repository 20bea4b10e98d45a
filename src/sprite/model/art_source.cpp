#include "sprite/model/art_source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace rexbox::sprite {
namespace {

/// A frame is [x, y, width, height, offsetX, offsetY], and then its duration if the art has one.
constexpr std::size_t numbersInAFrame = 6;

int coordinateIn(const json::Value& value) {
  return std::clamp(value.integer(), -maxCoordinate, maxCoordinate);
}

std::uint64_t fingerprintIn(const json::Value& value) {
  const std::string& hex = value.text();
  std::uint64_t fingerprint = 0;
  std::from_chars(hex.data(), hex.data() + hex.size(), fingerprint, 16);
  return fingerprint;
}

SourcedAnimation readSourcedAnimation(const json::Value& value) {
  SourcedAnimation animation{value["name"].text(), value["into"].text(),
                             coordinateIn(value["width"]), coordinateIn(value["height"])};
  for (const json::Value& item : value["frames"].items()) {
    const json::Array& numbers = item.items();
    if (numbers.size() < numbersInAFrame || animation.frames.size() == maxFrames) {
      animation.frames.clear();
      break;
    }
    const auto at = [&](std::size_t index) { return coordinateIn(numbers[index]); };
    Frame frame{value["image"].text(), {at(0), at(1), at(2), at(3)}, at(4), at(5)};
    if (numbers.size() > numbersInAFrame) {
      frame.duration = numbers.back().number();
    }
    if (const json::Array& events = value["events"].items();
        animation.frames.size() < events.size()) {
      frame.events = events[animation.frames.size()].texts();
    }
    animation.frames.push_back(std::move(frame));
  }
  animation.asImported = fingerprintIn(value["asImported"]);
  animation.marks = fingerprintIn(value["marks"]);
  return animation;
}

json::Value sourcedAnimationToJson(const SourcedAnimation& animation) {
  json::Value value = json::object({{"name", animation.name}});
  if (animation.frames.empty()) {
    return value;
  }
  value.set("into", animation.into);
  value.set("width", animation.canvasWidth);
  value.set("height", animation.canvasHeight);
  value.set("image", animation.frames.front().image);
  if (animation.asImported != 0) {
    value.set("asImported", fmt::format("{:016x}", animation.asImported));
  }
  if (animation.marks != 0) {
    value.set("marks", fmt::format("{:016x}", animation.marks));
  }
  json::Array frames;
  json::Array events;
  for (const Frame& frame : animation.frames) {
    events.emplace_back(json::Array(frame.events.begin(), frame.events.end()));
    const auto& [x, y, width, height] = frame.rect;
    json::Array numbers{x, y, width, height, frame.offsetX, frame.offsetY};
    if (frame.duration) {
      numbers.push_back(json::plainNumber(*frame.duration));
    }
    frames.emplace_back(std::move(numbers));
  }
  value.set("frames", std::move(frames));
  if (!std::ranges::all_of(events, &json::Array::empty, &json::Value::items)) {
    value.set("events", std::move(events));
  }
  return value;
}

}  // namespace

bool SourcedAnimation::isShownBy(const Sprite& sprite) const {
  return std::ranges::any_of(sprite.frames, [&](const Frame& shown) {
    return !frames.empty() && shown.image == frames.front().image &&
           std::ranges::count(frames, shown.rect, &Frame::rect) > 0;
  });
}

const SourcedAnimation* ArtSource::find(const std::string& name) const {
  const auto found = std::ranges::find(animations, name, &SourcedAnimation::name);
  return found == animations.end() ? nullptr : &*found;
}

ArtSources readSources(const json::Value& list, const io::Path& folder) {
  ArtSources sources;
  for (const json::Value& value : list.items()) {
    ArtSource source{.reading = value["reading"].members()};
    for (const std::string& path : value["paths"].texts()) {
      source.paths.push_back((folder / path).lexically_normal());
      // "art/.." becomes a path with a slash at its end.
      if (!source.paths.back().has_filename()) {
        source.paths.back() = source.paths.back().parent_path();
      }
    }
    for (const json::Value& animation : value["animations"].items()) {
      source.animations.push_back(readSourcedAnimation(animation));
    }
    if (!source.paths.empty()) {
      sources.push_back(std::move(source));
    }
  }
  return sources;
}

json::Array sourcesToJson(const ArtSources& sources, const io::Path& folder) {
  json::Array list;
  for (const ArtSource& source : sources) {
    json::Array paths;
    for (const io::Path& path : source.paths) {
      paths.emplace_back(path.lexically_relative(folder).generic_string());
    }
    json::Array animations;
    for (const SourcedAnimation& animation : source.animations) {
      animations.push_back(sourcedAnimationToJson(animation));
    }
    list.push_back(json::object({{"paths", std::move(paths)},
                                 {"reading", source.reading.members()},
                                 {"animations", std::move(animations)}}));
  }
  return list;
}

void renameImage(ArtSources& sources, const std::string& from, const std::string& to) {
  for (ArtSource& source : sources) {
    for (SourcedAnimation& animation : source.animations) {
      for (Frame& frame : animation.frames) {
        if (frame.image == from) {
          frame.image = to;
        }
      }
    }
  }
}

}  // namespace rexbox::sprite
