#include "sprite/formats/aseprite/sprite.hpp"

#include <fmt/format.h>

#include <cmath>

#include "sprite/formats/export/sheet.hpp"
#include "sprite/slicing/align.hpp"

namespace rexbox::sprite {
namespace {

SourceBox boundsOfKey(Reader& reader, const json::Value& key) {
  const json::Value& bounds = reader.object(key, "bounds");
  return {reader.coordinate(bounds, "x"), reader.coordinate(bounds, "y"),
          reader.number(bounds, "w", 0, maxCoordinate),
          reader.number(bounds, "h", 0, maxCoordinate)};
}

/// Calls `visit(frame, key)` for each frame that a key holds on, which is until the next key.
void forEachKeyed(Reader& reader, const json::Value& slice, const AsepriteSprite& sprite,
                  auto visit) {
  const auto dataLength =
      std::ssize(slice["data"].text()) + std::ssize(oneLine(slice["properties"]));
  std::map<int, const json::Value*> keys;
  for (const json::Value& key : reader.list(slice, "keys")) {
    keys[reader.whole(key, "frame", 0, INT32_MAX, 0)] = &key;
  }
  for (auto key = keys.begin(); key != keys.end(); ++key) {
    const SourceBox bounds = boundsOfKey(reader, *key->second);
    const auto end = std::next(key) == keys.end()
                         ? sprite.frames.end()
                         : sprite.frames.lower_bound(std::next(key)->first);
    for (auto frame = sprite.frames.lower_bound(key->first);
         frame != end && bounds.width > 0 && bounds.height > 0; ++frame) {
      if (!reader.spend(*key->second, (2 * std::int64_t{sizeof bounds}) +
                                          std::ssize(slice["name"].text()) + (64 * dataLength))) {
        return;
      }
      visit(frame->second, *key->second, bounds);
    }
  }
}

void readSlice(Reader& reader, const json::Value& slice, const AsepriteSprite& sprite,
               Atlas& atlas) {
  std::vector<std::string>& notes = reader.source().notes;
  const std::string& name = slice["name"].text();
  SourceBox identity{.name = name, .kind = roleFrom(name)};
  const auto anyKeyHas = [&](const char* field) {
    return std::ranges::any_of(slice["keys"].items(),
                               [&](const json::Value& key) { return key.mentions(field); });
  };
  const bool marksPoint = readBoxExtras(slice["data"].text(), identity);
  for (const json::Member& property : slice["properties"].members()) {
    identity.data.set(property.key, property.value);
  }
  const bool hasRole = identity.kind || !identity.role.empty();
  const auto pointOf = [&](const json::Value& key, const SourceBox& at) {
    // So that a slice of one pixel has the position that Aseprite shows for it.
    const auto half = [&](double side) { return std::floor(side / 2); };
    return std::pair(at.x + reader.coordinate(key["pivot"], "x", half(at.width)),
                     at.y + reader.coordinate(key["pivot"], "y", half(at.height)));
  };
  const bool namesPivot = !hasRole && mentions(name, {"pivot", "origin", "anchor"});
  // A lone slice that still has the name that Aseprite gave it is there for its pivot.
  const bool isOnlyPivot = sprite.slices.size() == 1 && name == "Slice 1" && anyKeyHas("pivot");
  const bool isOrigin =
      marksPoint ? name == "origin" : (namesPivot && namesTheOrigin(name)) || isOnlyPivot;
  if (isOrigin) {
    forEachKeyed(reader, slice, sprite,
                 [&](int frame, const json::Value& key, const SourceBox& at) {
                   atlas.frames[frame].pivot = pointOf(key, at);
                 });
    return;
  }
  if (anyKeyHas("center")) {
    addNote(notes, fmt::format("the slice \"{}\" is a nine-patch and was left out", name));
    return;
  }
  const bool tiny = std::ranges::all_of(slice["keys"].items(), [](const json::Value& key) {
    return key["bounds"]["w"].number() <= 2 && key["bounds"]["h"].number() <= 2;
  });
  if (marksPoint || namesPivot) {
    if (!marksPoint) {
      addNote(notes, fmt::format("the slice \"{}\" became a point", name));
    }
    forEachKeyed(reader, slice, sprite,
                 [&](int frame, const json::Value& key, const SourceBox& at) {
                   const auto [x, y] = pointOf(key, at);
                   atlas.frames[frame].art.boxes.push_back(
                       {std::floor(x), std::floor(y), 0, 0, identity.name});
                 });
    return;
  }
  const bool mayBePoint = !hasRole && (tiny || anyKeyHas("pivot"));
  if (anyKeyHas("pivot") && !mayBePoint) {
    addNote(
        notes,
        fmt::format(
            "the pivot of the slice \"{}\" was left out; a slice called \"pivot\" lines frames up",
            name));
  }
  if (!hasRole && !mayBePoint) {
    addNote(notes, fmt::format("the slice \"{}\" names no role, so it is a hurt box, or a hit box "
                               "on an obstacle; {} makes pictures of such slices",
                               name, reader.options().howTo(ImportChoice::SlicesAsSprites)));
  }
  forEachKeyed(reader, slice, sprite, [&](int frame, const json::Value& key, const SourceBox& at) {
    SourceBox box = identity;
    std::tie(box.x, box.y, box.width, box.height) = std::tie(at.x, at.y, at.width, at.height);
    if (mayBePoint) {
      const auto [x, y] = pointOf(key, at);
      box.spot = {static_cast<int>(std::floor(x - at.x)), static_cast<int>(std::floor(y - at.y))};
    }
    atlas.frames[frame].art.boxes.push_back(std::move(box));
  });
}

/// Whether slices without a role are the pictures of a sheet, and not the parts of one body.
bool slicesArePictures(Reader& reader, const Atlas& atlas, const AsepriteSprite& sprite,
                       const std::vector<const json::Value*>& unnamed) {
  if (unnamed.size() < 2 || unnamed.size() > maxEntities || !sprite.tags.empty()) {
    return false;
  }
  const SourceFrame& first = atlas.frames[sprite.frames.begin()->second].art;
  std::vector<Rect> rects;
  for (const json::Value* slice : unnamed) {
    const json::Array& keys = (*slice)["keys"].items();
    if (keys.size() != 1 ||
        mentions((*slice)["name"].text(), {"head", "body", "torso", "feet", "foot", "leg", "legs",
                                           "tail", "top", "bottom", "left", "right", "collision",
                                           "collider", "bounds", "pivot", "origin", "anchor"})) {
      return false;
    }
    const Rect rect = wholeRectOf(boundsOfKey(reader, keys.front()))
                          .moved(first.rect.x - first.offsetX, first.rect.y - first.offsetY);
    if (std::ranges::any_of(rects, [&](const Rect& other) { return overlap(rect, other); })) {
      return false;
    }
    rects.push_back(rect);
  }
  // Tiles touch, but are of one size.
  return cutsAlong(*first.image, rects) == 0 ||
         (rects.size() > 2 &&
          std::ranges::count(rects, rects.front().area(), &Rect::area) == std::ssize(rects));
}

/// What a slice shows on each frame, with the boxes that lie inside it.
void addPicture(Reader& reader, const Atlas& atlas, const AsepriteSprite& sprite,
                const json::Value& slice) {
  Atlas part{.scale = atlas.scale};
  forEachKeyed(reader, slice, sprite, [&](int index, const json::Value& key, const SourceBox& at) {
    const Rect window = wholeRectOf(at);
    SourceFrame art = atlas.frames[index].art;
    std::erase_if(art.boxes,
                  [&](const SourceBox& box) { return !window.contains(wholeRectOf(box)); });
    const Rect seen = intersection(placeOf(art), window);
    art.rect = seen.moved(art.rect.x - art.offsetX, art.rect.y - art.offsetY);
    art.offsetX = seen.x;
    art.offsetY = seen.y;
    moveFrame(art, -window.x, -window.y);
    part.frames.push_back(
        {{}, seen.empty() ? frameOf(io::Image(1, 1)) : art, window.width, window.height, &key});
  });
  if (!part.frames.empty()) {
    reader.add(slice, part.animation(reader, slice["name"].text(), part.all()));
  }
}

bool goesToAndFro(const AsepriteTag& tag) {
  return json::folded((*tag.entry)["direction"].text()).starts_with("pingpong");
}

/// Each way counts as one of the `repeats`. The frames at the ends do not show twice in a row, also
/// where it loops, which 0 stands for.
std::vector<int> toAndFro(std::vector<int> way, int repeats) {
  std::vector<int> order = way;
  const int ways = repeats == 0 ? 2 : repeats;
  for (int done = 1; done < ways && way.size() > 1 && order.size() <= maxFrames; ++done) {
    std::ranges::reverse(way);
    order.insert(order.end(), way.begin() + 1, way.end());
  }
  if (repeats == 0 && order.size() > 1) {
    order.pop_back();
  }
  return order;
}

/// A tag's frames in playing order.
std::vector<int> framesOfTag(const AsepriteSprite& sprite, const AsepriteTag& tag, int repeats,
                             std::vector<std::string>& notes) {
  std::vector<int> order;
  for (auto frame = sprite.frames.lower_bound(tag.from);
       frame != sprite.frames.end() && frame->first <= tag.to; ++frame) {
    order.push_back(frame->second);
  }
  if (std::ssize(order) <= tag.to - tag.from || order.empty()) {
    addNote(notes, fmt::format("the sheet has {} of the frames of the tag \"{}\". If a range of "
                               "frames was exported, export them all instead",
                               order.empty() ? "none" : "only some", tag.name));
  }
  const std::string direction = json::folded((*tag.entry)["direction"].text());
  if (direction.ends_with("reverse")) {
    std::ranges::reverse(order);
  }
  if (goesToAndFro(tag)) {
    return toAndFro(order, repeats);
  }
  if (!direction.empty() && direction != "forward" && direction != "reverse") {
    addNote(notes, fmt::format("the tag \"{}\" has the unknown direction \"{}\" and plays forward",
                               tag.name, direction));
  }
  return order;
}

/// Tags such as "idle" recur from file to file, so their types carry the file's name too.
std::string typeNameOfTag(const std::string& title, const std::string& tag) {
  const std::string own = typeNameFrom(tag);
  const bool standsAlone = own == tag || own.starts_with(typeNameFrom(title));
  return standsAlone ? own : typeNameFrom(title + " " + tag);
}

void addTags(Reader& reader, const Atlas& atlas, const AsepriteSprite& sprite,
             bool isOneOfSeveral) {
  std::set<int> tagged;
  for (const AsepriteTag& tag : sprite.tags) {
    const int repeats = reader.whole(*tag.entry, "repeat", 0, INT32_MAX, 0);
    const std::vector<int> order = reader.failed()
                                       ? std::vector<int>{}
                                       : framesOfTag(sprite, tag, repeats, reader.source().notes);
    if (order.empty()) {
      continue;
    }
    tagged.insert(order.begin(), order.end());
    const bool needsTitle = isOneOfSeveral && !tag.name.starts_with(sprite.title);
    SourceAnimation candidate =
        atlas.animation(reader, needsTitle ? sprite.title + " " + tag.name : tag.name, order);
    candidate.entity = typeNameOfTag(sprite.title, tag.name);
    // A tag repeats without end unless the artist has looked into it, so that says nothing.
    if (repeats > 0) {
      candidate.repeats = goesToAndFro(tag) ? 1 : repeats;
    }
    readExtras((*tag.entry)["data"].text(), candidate);
    reader.add(*tag.entry, std::move(candidate));
  }
  std::vector<int> untagged;
  for (const auto& [number, index] : sprite.frames) {
    if (!tagged.contains(index)) {
      untagged.push_back(index);
    }
  }
  std::vector<FrameGroup> groups = atlas.groups(untagged);
  for (FrameGroup& group : groups) {
    std::ranges::sort(group.indices);
    SourceAnimation candidate =
        atlas.animation(reader, groups.size() == 1 ? sprite.title : group.name, group.indices);
    // A few frames outside the tags are sketches. If most are, the artist has hardly used tags.
    if (tagged.size() >= untagged.size()) {
      candidate.chosen = false;
      candidate.notes.emplace_back("these frames belong to no tag");
    }
    reader.add(reader.root(), std::move(candidate));
  }
}

}  // namespace

AsepriteSprite wholeSprite(Reader& reader, const Atlas& atlas, const json::Value& meta) {
  constexpr int maxSpriteFrames = 65'535;
  AsepriteSprite sprite{titleOf(reader.source().file)};
  for (const int index : atlas.all()) {
    sprite.frames[index] = index;
  }
  for (const json::Value& tag : reader.list(meta, "frameTags")) {
    sprite.tags.push_back({tag["name"].text(), reader.whole(tag, "from", -1, maxSpriteFrames),
                           reader.whole(tag, "to", -1, maxSpriteFrames), &tag});
  }
  for (const json::Value& slice : reader.list(meta, "slices")) {
    sprite.slices.push_back(&slice);
  }
  if (sprite.tags.size() > maxEntities) {
    reader.fail(meta, fmt::format("the file holds more than {} tags", maxEntities),
                "Split the file.");
  }
  return sprite;
}

void addSprite(Reader& reader, Atlas& atlas, const AsepriteSprite& sprite, bool isOneOfSeveral) {
  if (reader.failed()) {
    return;
  }
  std::vector<const json::Value*> pictures = sprite.slices;
  std::erase_if(pictures,
                [](const json::Value* slice) { return roleFrom((*slice)["name"].text()); });
  const std::optional<SliceUse> wanted = reader.options().slices;
  if (wanted ? wanted == SliceUse::AsBoxes : !slicesArePictures(reader, atlas, sprite, pictures)) {
    pictures.clear();
  }
  for (const json::Value* slice : sprite.slices) {
    if (pictures.empty() || roleFrom((*slice)["name"].text())) {
      readSlice(reader, *slice, sprite, atlas);
    }
  }
  for (const json::Value* slice : pictures) {
    addPicture(reader, atlas, sprite, *slice);
  }
  if (pictures.empty()) {
    addTags(reader, atlas, sprite, isOneOfSeveral);
    return;
  }
  reader.source().format = Format::Collection;
  if (!wanted) {
    addNote(reader.source().notes,
            fmt::format("each slice became a sprite; {} makes them the boxes of one",
                        reader.options().howTo(ImportChoice::SlicesAsBoxes)));
  }
}

}  // namespace rexbox::sprite
