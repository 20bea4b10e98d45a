#include <fmt/core.h>

#include <algorithm>

#include "base/json/pairing.hpp"
#include "runner/pack/model/fields.hpp"
#include "runner/pack/write/write.hpp"

namespace rexbox::pack {
namespace {

using json::Pairing;

/// The three versions of something. The result starts as theirs.
template <class T>
struct Versions {
  const T& base;
  const T& mine;
  T& result;
  std::string name;

  template <class Member>
  auto part(Member member, const std::string& label = {}) const {
    using Part = std::remove_reference_t<decltype(result.*member)>;
    return Versions<Part>{base.*member, mine.*member, result.*member,
                          name.empty() || label.empty() ? name + label : name + ", " + label};
  }
};

std::string textOf(const Rect& rect) {
  return fmt::format("{} {} {} {};", rect.x, rect.y, rect.width, rect.height);
}

// What tells that two items are the same one, from the surest sign to the next best.

std::string identityOf(const BoxDef& box, bool surest) {
  return surest ? textOf(box.rect) : box.name;
}

std::string identityOf(const Frame& frame, bool surest) {
  return (surest ? frame.image : "") + textOf(frame.rect);
}

std::string identityOf(const Shared<ObstacleDef>& type, bool surest) {
  if (surest) {
    return json::folded(type->name);
  }
  json::Value entry = json::Object{};
  mergeType(entry, *type, nullptr);
  return json::format(entry);
}

std::string identityOf(const PatternDef& pattern, bool surest) {
  json::Value entry = json::Object{};
  mergePattern(entry, pattern, nullptr);
  return surest ? json::folded(pattern.name) : json::format(entry);
}

std::string identityOf(const PartDef& part, bool surest) {
  return surest ? fmt::format("{} {} {}", part.type, part.x, part.yPos.value_or(0)) : "";
}

std::string identityOf(const LevelDef& level, bool surest) {
  return surest ? level.name : std::to_string(level.from);
}

template <class T>
constexpr bool goesByName = std::is_same_v<T, Shared<ObstacleDef>> || std::is_same_v<T, PatternDef>;

template <class T>
Pairing pairItems(const std::vector<T>& old, const std::vector<T>& now) {
  Pairing pairing(old.size(), now.size());
  for (const bool surest : {true, false}) {
    pairing.matchKeys([&](std::size_t index) { return identityOf(old[index], surest); },
                      [&](std::size_t index) { return identityOf(now[index], surest); });
  }
  if (!goesByName<T>) {
    pairing.matchPlaces();
  }
  return pairing;
}

/// An item's position in each version of its list.
struct Places {
  int base = Pairing::none;
  int mine = Pairing::none;
  int theirs = Pairing::none;
};

/// Every item of two lists, in the order of `lead`. Those that only `other` has follow the item
/// that they follow there.
std::vector<Places> interleave(const std::vector<Places>& lead, const std::vector<Places>& other) {
  std::map<std::pair<int, int>, std::vector<Places>> following;
  std::pair anchor{Pairing::none, Pairing::none};
  std::vector<Places> all;
  for (const Places& item : other) {
    if (item.mine != Pairing::none && item.theirs != Pairing::none) {
      anchor = {item.mine, item.theirs};
    } else {
      (anchor.first == Pairing::none ? all : following[anchor]).push_back(item);
    }
  }
  for (const Places& item : lead) {
    const std::vector<Places>& after = following[{item.mine, item.theirs}];
    all.push_back(item);
    all.insert(all.end(), after.begin(), after.end());
  }
  return all;
}

class Merger {
 public:
  explicit Merger(Side winner) : winner_(winner) {}

  void merge(const Versions<Pack>& pack) {
    whole(pack.part(&Pack::name, "the pack's name"));
    whole(pack.part(&Pack::description, "the pack's description"));
    whole(pack.part(&Pack::author, "the pack's author"));
    whole(pack.part(&Pack::silence, "silence"));
    plainFields(pack.part(&Pack::rules, "rules"));
    merge(pack.part(&Pack::trex, "T-rex"));
    merge(pack.part(&Pack::types));
    merge(pack.part(&Pack::patterns, "pattern"));
    merge(pack.part(&Pack::levels, "level"));
    merge(pack.part(&Pack::scenery, "scenery"));
    whole(pack.part(&Pack::music, "music"));
    whole(pack.part(&Pack::sounds, "sounds"));
    for (const auto& [path, image] : *pack.mine.images) {
      const auto fingerprintIn = [&key = path](const Pack& each) {
        return each.images->contains(key) ? each.images->at(key).fingerprint : 0;
      };
      const std::uint64_t base = fingerprintIn(pack.base);
      std::uint64_t result = fingerprintIn(pack.result);
      if (!pack.result.images->contains(path) ||
          whole<std::uint64_t>({base, image.fingerprint, result, "the image " + path})) {
        pack.result.images.edit()[path] = image;
      }
    }
  }

  std::vector<std::string> conflicts;

 private:
  bool mineWins(const std::string& name) {
    conflicts.push_back(name);
    return winner_ == Side::Mine;
  }

  /// Returns whether mine was taken.
  template <class T>
  bool whole(const Versions<T>& value) {
    const bool takesMine = value.mine != value.base && value.mine != value.result &&
                           (value.result == value.base || mineWins(value.name));
    if (takesMine) {
      value.result = value.mine;
    }
    return takesMine;
  }

  template <class T>
  void plainFields(const Versions<T>& owner) {
    for (const Field<T>& field : fieldsOf<T>()) {
      std::visit([&](auto member) { whole(owner.part(member, field.key)); }, field.member);
    }
  }

  template <class T>
  void merge(const Versions<Shared<T>>& shared) {
    if (shared.mine != shared.base) {
      merge(Versions<T>{*shared.base, *shared.mine, shared.result.edit(), shared.name});
    }
  }

  void merge(const Versions<Rect>& rect) {
    whole(rect.part(&Rect::x, "x"));
    whole(rect.part(&Rect::y, "y"));
    whole(rect.part(&Rect::width, "width"));
    whole(rect.part(&Rect::height, "height"));
  }

  void merge(const Versions<BoxDef>& box) {
    merge(box.part(&BoxDef::rect));
    whole(box.part(&BoxDef::kind, "role"));
    whole(box.part(&BoxDef::name, "name"));
    whole(box.part(&BoxDef::locked, "lock"));
  }

  void merge(const Versions<std::optional<Boxes>>& boxes) {
    if (boxes.base && boxes.mine && boxes.result) {
      merge(Versions<Boxes>{*boxes.base, *boxes.mine, *boxes.result, boxes.name});
    } else {
      whole(boxes);
    }
  }

  void merge(const Versions<Frame>& frame) {
    whole(frame.part(&Frame::image, "image"));
    merge(frame.part(&Frame::rect));
    whole(frame.part(&Frame::offsetX, "offsetX"));
    whole(frame.part(&Frame::offsetY, "offsetY"));
    whole(frame.part(&Frame::duration, "duration"));
    merge(frame.part(&Frame::boxes, "box"));
  }

  void merge(const Versions<Animation>& animation) {
    whole(animation.part(&Animation::sprite).part(&Sprite::scale, "scale"));
    merge(animation.part(&Animation::sprite).part(&Sprite::frames, "frame"));
    merge(animation.part(&Animation::boxes, "box"));
  }

  void merge(const Versions<TrexDef>& trex) {
    plainFields(trex);
    for (const Pose pose : sim::allPoses) {
      merge(Versions<Animation>{trex.base.animation(pose), trex.mine.animation(pose),
                                trex.result.animation(pose), trex.name + " " + nameOf(pose)});
    }
  }

  void merge(const Versions<ObstacleDef>& type) {
    whole(type.part(&ObstacleDef::name, "name"));
    plainFields(type);
    merge(type.part(&ObstacleDef::single));
    merge(type.part(&ObstacleDef::vanish, "vanishing"));
    whole(type.part(&ObstacleDef::motion, "motion"));
    std::map<int, Animation> base = type.base.groups;
    std::map<int, Animation> mine = type.mine.groups;
    for (const auto& [size, animation] : type.mine.groups) {
      base.try_emplace(size);
    }
    for (const auto& [size, animation] : base) {
      merge(Versions<Animation>{animation, mine[size], type.result.groups[size],
                                fmt::format("{} x{}", type.name, size)});
      if (type.result.groups[size] == Animation{}) {
        type.result.groups.erase(size);
      }
    }
  }

  void merge(const Versions<Scenery>& scenery) {
    forEachSceneryKey(
        [&](const char* key, auto member) { this->whole(scenery.part(member, key)); });
  }

  void merge(const Versions<PartDef>& part) {
    whole(part.part(&PartDef::type, "type"));
    whole(part.part(&PartDef::x, "x"));
    whole(part.part(&PartDef::yPos, "yPos"));
  }

  void merge(const Versions<PatternDef>& pattern) {
    whole(pattern.part(&PatternDef::name, "name"));
    plainFields(pattern);
    merge(pattern.part(&PatternDef::parts, "part"));
  }

  void merge(const Versions<LevelDef>& level) {
    whole(level.part(&LevelDef::name, "name"));
    whole(level.part(&LevelDef::from, "from"));
    whole(level.part(&LevelDef::weights, "weights"));
    whole(level.part(&LevelDef::music, "music"));
    forEachSceneryKey([&](const char* key, auto member) {
      const auto pieceOf = [&](const LevelDef& each) {
        return std::pair(each.sceneryKeys.contains(key), *each.scenery.*member);
      };
      auto piece = pieceOf(level.result);
      if (this->whole(Versions<decltype(piece)>{pieceOf(level.base), pieceOf(level.mine), piece,
                                                level.name + ", " + key})) {
        level.result.scenery.edit().*member = piece.second;
        level.result.sceneryKeys.erase(key);
        if (piece.first) {
          level.result.sceneryKeys.insert(key);
        }
      }
    });
  }

  /// Lines the three lists up. Nothing if their changes cannot be told apart item by item.
  template <class T>
  std::optional<std::vector<Places>> align(const Versions<std::vector<T>>& list) {
    const Pairing mine = pairItems(list.base, list.mine);
    const Pairing theirs = pairItems(list.base, list.result);
    // What both sides added is added once.
    Pairing added(list.mine.size(), list.result.size());
    const auto keyIfAdded = [](const Pairing& side, const std::vector<T>& items) {
      return [&](std::size_t index) {
        return side.oldOf(index) == Pairing::none ? identityOf(items[index], true) : "";
      };
    };
    added.matchKeys(keyIfAdded(mine, list.mine), keyIfAdded(theirs, list.result));

    bool bothReplace = list.base.empty();
    for (std::size_t index = 0; index < list.base.size() && !goesByName<T>; ++index) {
      const int myPlace = mine.newOf(index);
      const int theirPlace = theirs.newOf(index);
      if ((myPlace < 0) != (theirPlace < 0) &&
          (myPlace < 0 ? list.result[theirPlace] : list.mine[myPlace]) != list.base[index]) {
        return std::nullopt;
      }
      bothReplace = bothReplace || (myPlace < 0 && theirPlace < 0);
    }
    if (!goesByName<T> && bothReplace && mine.addsAny() && theirs.addsAny()) {
      return std::nullopt;
    }

    std::vector<Places> mineInOrder;
    std::vector<Places> theirsInOrder;
    for (int index = 0; index < std::ssize(list.mine); ++index) {
      const int base = mine.oldOf(index);
      mineInOrder.push_back({base, index, base < 0 ? added.newOf(index) : theirs.newOf(base)});
    }
    for (int index = 0; index < std::ssize(list.result); ++index) {
      const int base = theirs.oldOf(index);
      theirsInOrder.push_back({base, base < 0 ? added.oldOf(index) : mine.newOf(base), index});
    }
    const bool mineLeads =
        !mine.keepsOrder() &&
        (theirs.keepsOrder() ||
         mineWins(list.name.empty() ? "the order of the types" : list.name + " order"));
    return mineLeads ? interleave(mineInOrder, theirsInOrder)
                     : interleave(theirsInOrder, mineInOrder);
  }

  template <class T>
  void merge(const Versions<std::vector<T>>& list) {
    if (list.mine == list.base || list.mine == list.result) {
      return;
    }
    const std::optional<std::vector<Places>> aligned = align(list);
    if (!aligned) {
      whole(Versions<std::vector<T>>{list.base, list.mine, list.result, list.name + " list"});
      return;
    }
    std::vector<T> merged;
    for (const auto& [base, mine, theirs] : *aligned) {
      T item = theirs < 0 ? list.mine[mine] : list.result[theirs];
      std::string name = fmt::format("{} {}", list.name, mine + 1);
      T blank;
      if constexpr (std::is_same_v<T, PatternDef>) {
        name = item.name;
        blank = newPattern(name);
      } else if constexpr (goesByName<T>) {
        name = item->name;
        blank = newType(name);
      }
      if (mine >= 0 && theirs >= 0) {
        merge(Versions<T>{base < 0 ? blank : list.base[base], list.mine[mine], item, name});
      } else if (base >= 0 && (item == list.base[base] ||
                               mineWins(name + ", removed on one side") != (mine >= 0))) {
        continue;
      }
      merged.push_back(std::move(item));
    }
    list.result = std::move(merged);
  }

  Side winner_;
};

}  // namespace

Merged merge(const Pack& base, const Pack& mine, const Pack& theirs, Side winner) {
  Pack result = theirs;
  Merger merger(winner);
  merger.merge({base, mine, result, {}});
  return {std::move(result), std::move(merger.conflicts)};
}

}  // namespace rexbox::pack
