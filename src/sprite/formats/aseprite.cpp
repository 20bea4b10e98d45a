#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "base/io/text.hpp"
#include "sprite/formats/atlas.hpp"
#include "sprite/formats/formats.hpp"
#include "sprite/formats/names.hpp"
#include "sprite/formats/sheet_file.hpp"

namespace rexbox::sprite {
namespace {

void readSlice(Reader& reader, const json::Value& slice, Atlas& atlas) {
  std::vector<std::string>& notes = reader.source().notes;
  SourceBox box{.name = slice["name"].text(), .kind = roleFrom(slice["name"].text())};
  const int frameCount = static_cast<int>(atlas.frames.size());
  std::map<int, const json::Value*> keys;
  for (const json::Value& key : reader.list(slice, "keys")) {
    if (key.find("center") != nullptr) {
      addNote(notes, fmt::format("the slice \"{}\" is a nine-patch and was left out", box.name));
      return;
    }
    if (key.find("pivot") != nullptr) {
      addNote(notes, fmt::format("the pivot of the slice \"{}\" was left out", box.name));
    }
    keys[reader.whole(key, "frame", 0, INT32_MAX, 0)] = &key;
  }
  if (!box.kind) {
    addNote(notes, fmt::format("the slice \"{}\" names no role, so it is hit on an obstacle and "
                               "hurt on the T-rex",
                               box.name));
  }
  readBoxExtras(slice["data"].text(), box);
  // A key holds until the next one.
  for (auto key = keys.begin(); key != keys.end(); ++key) {
    const json::Value& bounds = reader.object(*key->second, "bounds");
    box.x = reader.coordinate(bounds, "x");
    box.y = reader.coordinate(bounds, "y");
    box.width = reader.number(bounds, "w", 0, maxCoordinate);
    box.height = reader.number(bounds, "h", 0, maxCoordinate);
    const int end = std::next(key) == keys.end() ? frameCount : std::next(key)->first;
    const bool shown = box.width > 0 && box.height > 0;
    if (shown && key->first >= frameCount) {
      addNote(notes, fmt::format("a key of the slice \"{}\" lies after the last frame and was left "
                                 "out",
                                 box.name));
    }
    for (int frame = key->first; shown && frame < std::min(end, frameCount); ++frame) {
      if (!reader.spend(bounds, (2 * std::int64_t{sizeof box}) + std::ssize(box.name))) {
        return;
      }
      atlas.frames[frame].art.boxes.push_back(box);
    }
  }
}

/// A tag's frames in playing order. Ping-pong does not show the frames at its ends twice.
std::vector<int> framesOfTag(Reader& reader, const json::Value& tag, int frameCount) {
  const int from = reader.whole(tag, "from", 0, frameCount - 1);
  const int to = reader.whole(tag, "to", from, INT32_MAX);
  const std::string direction = json::folded(tag["direction"].text());
  std::vector<std::string>& notes = reader.source().notes;
  if (to >= frameCount) {
    addNote(notes, fmt::format("the tag \"{}\" ends after the last frame and was cut short",
                               tag["name"].text()));
  }
  std::vector<int> order(static_cast<std::size_t>(std::min(to, frameCount - 1) - from + 1));
  std::iota(order.begin(), order.end(), from);
  if (direction.ends_with("reverse")) {
    std::ranges::reverse(order);
  }
  if (direction.starts_with("pingpong")) {
    for (auto back = std::ssize(order) - 2; back > 0; --back) {
      order.push_back(order[back]);
    }
  } else if (!direction.empty() && direction != "forward" && direction != "reverse") {
    addNote(notes, fmt::format("the tag \"{}\" has the unknown direction \"{}\" and plays forward",
                               tag["name"].text(), direction));
  }
  return order;
}

/// Tags such as "idle" recur from file to file, so their types carry the file's name too.
std::string typeNameOfTag(const std::string& title, const std::string& tag) {
  const std::string own = typeNameFrom(tag);
  const bool standsAlone = own == tag || own.starts_with(typeNameFrom(title));
  return standsAlone ? own : typeNameFrom(title + " " + tag);
}

SourceAnimation slicedAnimation(Reader& reader, const Atlas& atlas, std::string name,
                                const std::vector<int>& indices) {
  SourceAnimation candidate = atlas.animation(reader, std::move(name), indices);
  candidate.hasBoxes = std::ranges::any_of(
      candidate.frames, [](const SourceFrame& frame) { return !frame.boxes.empty(); });
  return candidate;
}

json::Value rectJson(const Rect& rect) {
  return json::object({{"x", rect.x}, {"y", rect.y}, {"w", rect.width}, {"h", rect.height}});
}

/// One box followed through the frames.
struct Slice {
  SourceBox identity;
  /// By frame. Empty where the box is absent.
  std::map<int, Rect> rects;
};

/// Keeps each frame's boxes in their order, on which stretched groups depend.
std::vector<Slice> slicesOf(const std::vector<SourceFrame>& frames) {
  std::vector<Slice> slices;
  for (int frame = 0; frame < std::ssize(frames); ++frame) {
    std::size_t next = 0;
    for (const SourceBox& box : frames[frame].boxes) {
      const SourceBox identity{.name = box.name, .kind = box.kind, .locked = box.locked};
      while (next < slices.size() && slices[next].identity != identity) {
        ++next;
      }
      if (next == slices.size()) {
        slices.push_back({identity});
      }
      slices[next++].rects[frame] = wholeRectOf(box);
    }
  }
  return slices;
}

json::Array slicesJson(const std::vector<SourceFrame>& frames) {
  json::Array list;
  std::set<std::string> names;
  for (const Slice& slice : slicesOf(frames)) {
    json::Array keys;
    Rect held;
    for (int frame = 0; frame < std::ssize(frames); ++frame) {
      const auto found = slice.rects.find(frame);
      const Rect now = found == slice.rects.end() ? Rect{} : found->second;
      if (now != held) {
        keys.push_back(json::object({{"frame", frame}, {"bounds", rectJson(now)}}));
      }
      held = now;
    }
    const SourceBox& box = slice.identity;
    const std::string base =
        fmt::format("{}{}{}", nameOf(*box.kind), box.name.empty() ? "" : ":", box.name);
    const std::string name =
        io::firstFree(base, " ", [&](auto& n) { return !names.insert(n).second; });
    list.push_back(json::object({{"name", name},
                                 {"color", "#0000ffff"},
                                 {"data", boxExtras(box)},
                                 {"keys", std::move(keys)}}));
  }
  return list;
}

}  // namespace

bool isAseprite(const json::Value& root) {
  const json::Value& meta = root["meta"];
  return meta["app"].text().find("sprite.org") != std::string::npos ||
         meta["app"].text().find("libresprite") != std::string::npos ||
         meta.find("frameTags") != nullptr || meta.find("slices") != nullptr;
}

void readAseprite(Reader& reader) {
  SheetFile& source = reader.source();
  source.format = Format::Aseprite;
  source.description = "Aseprite sheet";
  const json::Value& meta = reader.root()["meta"];
  Atlas atlas;
  atlas.read(reader, reader.root(), meta, true);
  for (const json::Value& slice : reader.list(meta, "slices")) {
    readSlice(reader, slice, atlas);
  }
  const std::string title = titleOf(source.file);
  const json::Array& tags = reader.list(meta, "frameTags");
  std::vector<int> untagged(atlas.frames.size());
  std::iota(untagged.begin(), untagged.end(), 0);
  for (const json::Value& tag : tags) {
    if (reader.failed()) {
      return;
    }
    const std::vector<int> order = framesOfTag(reader, tag, static_cast<int>(atlas.frames.size()));
    for (const int index : order) {
      untagged[index] = -1;
    }
    SourceAnimation candidate = slicedAnimation(reader, atlas, tag["name"].text(), order);
    candidate.entity = typeNameOfTag(title, candidate.name);
    if (tag.find("repeat") != nullptr) {
      candidate.notes.emplace_back("the tag's repeat count was left out: animations always loop");
    }
    readExtras(tag["data"].text(), candidate);
    reader.add(tag, std::move(candidate));
  }
  std::erase(untagged, -1);
  std::vector<FrameGroup> groups = groupByName(atlas, untagged);
  for (FrameGroup& group : groups) {
    std::ranges::sort(group.indices);
    SourceAnimation candidate =
        slicedAnimation(reader, atlas, groups.size() == 1 ? title : group.name, group.indices);
    if (!tags.empty()) {
      candidate.chosen = false;
      candidate.notes.emplace_back("these frames belong to no tag");
    }
    reader.add(reader.root(), std::move(candidate));
  }
}

io::Result<WrittenSheet> writeAseprite(const Sheet& sheet, const std::string& imageName) {
  std::vector<SourceFrame> frames;
  json::Array tags;
  for (const SheetAnimation& take : sheet.takes) {
    const int from = static_cast<int>(frames.size());
    frames.insert(frames.end(), take.frames.begin(), take.frames.end());
    tags.push_back(json::object({{"name", take.name},
                                 {"from", from},
                                 {"to", static_cast<int>(frames.size()) - 1},
                                 {"direction", "forward"},
                                 {"data", take.extras}}));
  }
  io::Result<PackedFrames> packed = packFrames(frames);
  if (!packed) {
    return packed.error();
  }
  json::Array entries;
  for (std::size_t index = 0; index < frames.size(); ++index) {
    const Rect place = placeOf(frames[index]);
    entries.push_back(
        json::object({{"filename", fmt::format("{} {}.aseprite", sheet.name, index)},
                      {"frame", rectJson(packed->rects[index])},
                      {"rotated", false},
                      {"trimmed", place != Rect{0, 0, sheet.width, sheet.height}},
                      {"spriteSourceSize", rectJson(place)},
                      {"sourceSize", json::object({{"w", sheet.width}, {"h", sheet.height}})},
                      {"duration", wholeMilliseconds(*frames[index].duration)}}));
  }
  const json::Value meta = json::object(
      {{"app", "Rexbox"},
       {"version", "1.3"},
       {"image", imageName},
       {"format", "RGBA8888"},
       {"size", json::object({{"w", packed->image.width}, {"h", packed->image.height}})},
       {"scale", fmt::format("{}", sheet.takes.front().scale)},
       {"frameTags", std::move(tags)},
       {"layers", json::Array{}},
       {"slices", slicesJson(frames)}});
  return WrittenSheet{std::move(packed->image),
                      json::object({{"frames", std::move(entries)}, {"meta", meta}})};
}

}  // namespace rexbox::sprite
