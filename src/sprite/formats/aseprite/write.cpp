#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/io/text.hpp"
#include "sprite/formats/atlas.hpp"
#include "sprite/formats/export/export.hpp"
#include "sprite/formats/sheet_file.hpp"

namespace rexbox::sprite {
namespace {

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
      const SourceBox identity{.name = box.name,
                               .kind = box.kind,
                               .locked = box.locked,
                               .role = box.role,
                               .data = box.data};
      while (next < slices.size() && slices[next].identity != identity) {
        ++next;
      }
      if (next == slices.size()) {
        slices.push_back({identity});
      }
      slices[next++].rects[frame] =
          box.isPoint() ? Rect{wholeRectOf(box).x, wholeRectOf(box).y, 1, 1} : wholeRectOf(box);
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
        if (roleOf(slice.identity).empty()) {
          keys.back().set("pivot", json::object({{"x", 0}, {"y", 0}}));
        }
      }
      held = now;
    }
    const SourceBox& box = slice.identity;
    const std::string base = fmt::format(
        "{}{}{}", roleOf(box), box.name.empty() || roleOf(box).empty() ? "" : ":", box.name);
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
    // Phaser finds the frames of a tag only if their names are plain numbers.
    entries.push_back(
        json::object({{"filename", std::to_string(index)},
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
