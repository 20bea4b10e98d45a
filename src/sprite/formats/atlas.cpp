#include "sprite/formats/atlas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {
namespace {

AtlasFrame readAtlasFrame(Reader& reader, const json::Value& entry, std::string name,
                          const std::shared_ptr<const io::Image>& image) {
  constexpr int side = io::maxImageSide;
  const json::Value& place = reader.object(entry, "frame");
  const int width = reader.whole(place, "w", 0, side);
  const int height = reader.whole(place, "h", 0, side);
  // A rotated frame lies on its side, but its size is given upright.
  const bool rotated = entry["rotated"].flag() || entry["rotated"].text() == "true";
  const Rect stored{reader.whole(place, "x", 0, side), reader.whole(place, "y", 0, side),
                    rotated ? height : width, rotated ? width : height};
  if (!stored.empty() && !wholeOf(*image).contains(stored)) {
    reader.fail(place,
                fmt::format("the frame reaches ({}, {}), outside the image of {} x {}",
                            stored.right(), stored.bottom(), image->width, image->height),
                "Export the image and this file together.");
  }
  AtlasFrame frame{std::move(name), {image, stored}};
  if (stored.empty()) {
    frame.art = frameOf(io::Image(1, 1));
  } else if (rotated && reader.spend(place, stored.area() * 4)) {
    frame.art = frameOf(turnedAnticlockwise(cropped(*image, stored)));
  }
  frame.art.offsetX = reader.whole(entry["spriteSourceSize"], "x", -side, side, 0);
  frame.art.offsetY = reader.whole(entry["spriteSourceSize"], "y", -side, side, 0);
  frame.art.duration = reader.duration(entry);
  frame.canvasWidth = reader.whole(entry["sourceSize"], "w", 0, side, frame.art.offsetX + width);
  frame.canvasHeight = reader.whole(entry["sourceSize"], "h", 0, side, frame.art.offsetY + height);
  frame.place = &entry;
  return frame;
}

/// "walk_02.png" gives "walk" and 2.
std::pair<std::string, std::uint64_t> splitNumber(std::string name) {
  constexpr const char* digits = "0123456789";
  if (const std::size_t dot = name.rfind('.');
      dot != std::string::npos && name.find_first_of(digits, dot) == std::string::npos) {
    name.erase(dot);
  }
  std::uint64_t number = 0;
  const std::size_t end = name.find_last_of(digits) + 1;
  if (end > 0) {
    const std::size_t start = name.find_last_not_of(digits, end - 1) + 1;
    std::from_chars(name.data() + start, name.data() + end, number);
    name.erase(start, end - start);
  }
  name.erase(name.find_last_not_of(" _-./:#()") + 1);
  return {name, number};
}

}  // namespace

void Atlas::read(Reader& reader, const json::Value& owner, const json::Value& meta,
                 bool isOnlyImage) {
  const json::Value& list = owner["frames"];
  if (list.items().empty() && list.members().empty()) {
    reader.fail(list.isNull() ? owner : list, "there are no frames", "Export at least one.");
  }
  scale = reader.number(meta, "scale", 0.001, 1000, 1);
  const std::shared_ptr<const io::Image> image = reader.image(meta, isOnlyImage);
  if (!image) {
    return;
  }
  const int width = reader.whole(meta["size"], "w", 0, INT32_MAX, image->width);
  const int height = reader.whole(meta["size"], "h", 0, INT32_MAX, image->height);
  if (width != image->width || height != image->height) {
    addNote(reader.source().notes,
            fmt::format("the image is {} x {} but the file expects {} x {}; check the frames",
                        image->width, image->height, width, height));
  }
  for (const json::Value& entry : list.items()) {
    frames.push_back(readAtlasFrame(reader, entry, entry["filename"].text(), image));
  }
  for (const json::Member& member : list.members()) {
    frames.push_back(readAtlasFrame(reader, member.value, member.key, image));
  }
}

SourceAnimation Atlas::animation(Reader& reader, std::string name,
                                 const std::vector<int>& indices) const {
  SourceAnimation candidate{
      .name = std::move(name), .canvasWidth = 1, .canvasHeight = 1, .scale = scale};
  for (const int index : indices) {
    const AtlasFrame& frame = frames[index];
    reader.addFrame(*frame.place, candidate, frame.art);
    candidate.canvasWidth = std::max(candidate.canvasWidth, frame.canvasWidth);
    candidate.canvasHeight = std::max(candidate.canvasHeight, frame.canvasHeight);
  }
  for (std::size_t at = 0; at < candidate.frames.size() && !reader.failed(); ++at) {
    const int spare = candidate.canvasHeight - frames[indices[at]].canvasHeight;
    if (spare > 0) {
      moveFrame(candidate.frames[at], 0, spare);
      addNote(candidate.notes, "its frames differ in height, and were lined up at the bottom");
    }
  }
  return candidate;
}

std::vector<FrameGroup> groupByName(const Atlas& atlas, const std::vector<int>& indices) {
  std::vector<FrameGroup> groups;
  std::map<std::string, std::size_t> byName;
  std::vector<std::uint64_t> numbers(atlas.frames.size());
  for (const int index : indices) {
    const auto [name, number] = splitNumber(atlas.frames[index].name);
    const auto [entry, isNew] = byName.emplace(name, groups.size());
    if (isNew) {
      groups.push_back({name});
    }
    groups[entry->second].indices.push_back(index);
    numbers[index] = number;
  }
  for (FrameGroup& group : groups) {
    std::ranges::sort(group.indices, {},
                      [&](int index) { return std::pair(numbers[index], index); });
  }
  return groups;
}

}  // namespace rexbox::sprite
