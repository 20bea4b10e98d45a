#include "sprite/storage/merger.hpp"

#include <fmt/core.h>

#include "base/json/pairing.hpp"

namespace rexbox::sprite {
using json::Pairing;

std::string keyOfRect(const Rect& rect) {
  return fmt::format("{} {} {} {};", rect.x, rect.y, rect.width, rect.height);
}

bool Merger::mineWins(const std::string& name) {
  conflicts.push_back(name);
  return winner_ == Side::Mine;
}

/// Every item of two lists, in the order of `lead`. Those that only `other` has follow the item
/// that they follow there.
std::vector<Merger::Places> Merger::interleave(const std::vector<Places>& lead,
                                               const std::vector<Places>& other) {
  std::map<std::pair<int, int>, std::vector<Places>> following;
  std::optional<std::pair<int, int>> anchor;
  std::vector<Places> all;
  for (const Places& item : other) {
    if (item.mine >= 0 && item.theirs >= 0) {
      anchor = std::pair(item.mine, item.theirs);
    } else if (anchor) {
      following[*anchor].push_back(item);
    } else {
      all.push_back(item);
    }
  }
  for (const Places& item : lead) {
    const std::vector<Places>& after = following[{item.mine, item.theirs}];
    all.push_back(item);
    all.insert(all.end(), after.begin(), after.end());
  }
  return all;
}

std::optional<std::vector<Merger::Places>> Merger::align(const ListView& base, const ListView& mine,
                                                         const ListView& theirs, bool byName,
                                                         const std::string& name) {
  const auto pairWithBase = [&](const ListView& side) {
    Pairing pairing(base.size, side.size);
    pairing.matchKeys(base.firstKey, side.firstKey);
    pairing.matchKeys(base.secondKey, side.secondKey);
    if (!byName) {
      pairing.matchPlaces();
    }
    return pairing;
  };
  const Pairing myPairs = pairWithBase(mine);
  const Pairing theirPairs = pairWithBase(theirs);

  if (!byName) {
    // Without names, an item that seems removed may only have been changed a lot.
    bool bothReplace = base.size == 0;
    for (int index = 0; index < static_cast<int>(base.size); ++index) {
      const int myPlace = myPairs.newOf(index);
      const int theirPlace = theirPairs.newOf(index);
      if ((myPlace < 0 && theirPlace >= 0 && theirs.differs(theirPlace, index)) ||
          (theirPlace < 0 && myPlace >= 0 && mine.differs(myPlace, index))) {
        return std::nullopt;
      }
      bothReplace = bothReplace || (myPlace < 0 && theirPlace < 0);
    }
    if (bothReplace && myPairs.addsAny() && theirPairs.addsAny()) {
      return std::nullopt;
    }
  }

  // What both sides added is added once.
  Pairing added(mine.size, theirs.size);
  added.matchKeys(
      [&](std::size_t index) { return myPairs.oldOf(index) < 0 ? mine.firstKey(index) : ""; },
      [&](std::size_t index) { return theirPairs.oldOf(index) < 0 ? theirs.firstKey(index) : ""; });
  std::vector<Places> mineInOrder;
  std::vector<Places> theirsInOrder;
  for (int index = 0; index < static_cast<int>(mine.size); ++index) {
    const int old = myPairs.oldOf(index);
    mineInOrder.push_back({old, index, old < 0 ? added.newOf(index) : theirPairs.newOf(old)});
  }
  for (int index = 0; index < static_cast<int>(theirs.size); ++index) {
    const int old = theirPairs.oldOf(index);
    theirsInOrder.push_back({old, old < 0 ? added.oldOf(index) : myPairs.newOf(old), index});
  }
  const bool mineLeads =
      !myPairs.keepsOrder() && (theirPairs.keepsOrder() || mineWins(name + " order"));
  return mineLeads ? interleave(mineInOrder, theirsInOrder)
                   : interleave(theirsInOrder, mineInOrder);
}

void Merger::rect(const Versions<Rect>& rect) {
  whole(rect.part(&Rect::x, "x"));
  whole(rect.part(&Rect::y, "y"));
  whole(rect.part(&Rect::width, "width"));
  whole(rect.part(&Rect::height, "height"));
}

void Merger::data(const Versions<json::Value>& data) {
  if (data.mine == data.base) {
    return;
  }
  json::Object members = data.result.members();
  list<json::Member>(
      {data.base.members(), data.mine.members(), members, data.name},
      {.firstKey = [](const json::Member& member) { return "key " + member.key; },
       .mergeItem = [this](const auto& member) { whole(member.part(&json::Member::value)); },
       .nameOf = [&](const json::Member& member) { return data.name + " " + member.key; }});
  data.result = members.empty() ? json::Value() : std::move(members);
}

void Merger::boxes(const Versions<std::optional<Boxes>>& boxes) {
  if (!boxes.base || !boxes.mine || !boxes.result) {
    whole(boxes);
    return;
  }
  const auto mergeBox = [this](const Versions<BoxDef>& box) {
    rect(box.part(&BoxDef::rect));
    whole(box.part(&BoxDef::kind, "role"));
    whole(box.part(&BoxDef::name, "name"));
    whole(box.part(&BoxDef::locked, "lock"));
    data(box.part(&BoxDef::data, "data"));
  };
  list<BoxDef>({*boxes.base, *boxes.mine, *boxes.result, boxes.name},
               {.firstKey = [](const BoxDef& box) { return keyOfRect(box.rect); },
                .secondKey = [](const BoxDef& box) { return box.name; },
                .mergeItem = mergeBox});
}

void Merger::frame(const Versions<Frame>& frame) {
  whole(frame.part(&Frame::image, "image"));
  rect(frame.part(&Frame::rect));
  whole(frame.part(&Frame::offsetX, "offsetX"));
  whole(frame.part(&Frame::offsetY, "offsetY"));
  if (whole(frame.part(&Frame::duration, "duration"))) {
    frame.result.artDuration = frame.mine.artDuration;
  }
  boxes(frame.part(&Frame::boxes, "box"));
  whole(frame.part(&Frame::events, "events"));
  data(frame.part(&Frame::data, "data"));
  list<NamedPoint>(
      frame.part(&Frame::points, "point"),
      {.firstKey = [](const NamedPoint& point) { return point.name; },
       .mergeItem = [this](const auto& point) { whole(point.part(&NamedPoint::at)); },
       .nameOf = [&](const NamedPoint& point) { return frame.name + ", point " + point.name; },
       // No point is this far out, so two that differ always conflict.
       .blankFor =
           [](const NamedPoint& point) { return NamedPoint{point.name, {2 * maxCoordinate}}; }});
}

ListRules<Frame> Merger::frameRules() {
  return {.firstKey = [](const Frame& each) { return each.image + keyOfRect(each.rect); },
          .secondKey = [](const Frame& each) { return keyOfRect(each.rect); },
          .mergeItem = [this](const Versions<Frame>& each) { frame(each); }};
}

void Merger::animation(const Versions<Animation>& animation) {
  const Versions<Sprite> sprite = animation.part(&Animation::sprite);
  whole(sprite.part(&Sprite::scale, "scale"));
  list(sprite.part(&Sprite::frames, "frame"), frameRules());
  boxes(animation.part(&Animation::boxes, "box"));
}

void Merger::images(const Model& base, const Model& mine, Model& result) {
  for (const auto& [path, image] : *mine.images) {
    const std::uint64_t old = base.fingerprintOf(path);
    std::uint64_t theirs = result.fingerprintOf(path);
    if (!result.images->contains(path) ||
        whole<std::uint64_t>({old, image.fingerprint, theirs, "the image " + path})) {
      result.images.edit()[path] = image;
    }
  }
}

}  // namespace rexbox::sprite
