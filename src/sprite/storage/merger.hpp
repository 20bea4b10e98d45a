#pragma once

#include <functional>
#include <optional>

#include "sprite/storage/format.hpp"

// A three-way merge by field. It knows the parts of a sprite, and each kind of document walks its
// own fields with it.
namespace rexbox::sprite {

/// The three versions of a value. The result starts as theirs.
template <class T>
struct Versions {
  const T& base;
  const T& mine;
  T& result;
  /// What a conflict calls it.
  std::string name;

  /// The versions of one member. `label` is added to the name.
  template <class Member>
  auto part(Member member, const std::string& label = {}) const {
    using Part = std::remove_reference_t<decltype(result.*member)>;
    const char* separator = name.empty() || label.empty() ? "" : ", ";
    return Versions<Part>{base.*member, mine.*member, result.*member, name + separator + label};
  }
};

/// How the items of a list are told apart, and merged.
template <class T>
struct ListRules {
  using Key = std::function<std::string(const T&)>;

  /// Items with the same key are the same item. Those left over are then tried by `secondKey`.
  Key firstKey;
  Key secondKey;
  std::function<void(const Versions<T>&)> mergeItem;
  /// Set for items that go by name. Any others are also paired by their place in the list.
  Key nameOf;
  /// The base for an item that both sides added. By default, an empty one.
  std::function<T(const T& added)> blankFor;
};

/// A rectangle as a key for `ListRules`.
std::string keyOfRect(const Rect& rect);

class Merger {
 public:
  explicit Merger(Side winner) : winner_(winner) {}

  /// Takes a value as one piece. Returns whether mine was taken.
  template <class T>
  bool whole(const Versions<T>& value) {
    if (value.mine == value.base || value.mine == value.result) {
      return false;
    }
    if (value.result != value.base && !mineWins(value.name)) {
      return false;
    }
    value.result = value.mine;
    return true;
  }

  template <class T>
  void list(const Versions<std::vector<T>>& items, const ListRules<T>& rules);
  /// An object of the user's, key by key.
  void data(const Versions<json::Value>& data);
  void frame(const Versions<Frame>& frame);
  void animation(const Versions<Animation>& animation);
  /// The rules for a list of frames, which go by the part of the image that they show.
  ListRules<Frame> frameRules();
  void images(const Model& base, const Model& mine, Model& result);

  std::vector<std::string> conflicts;

 private:
  /// An item's position in each version of its list, or -1.
  struct Places {
    int base = -1;
    int mine = -1;
    int theirs = -1;
  };
  /// One version of a list, as far as lining lists up needs to know it.
  struct ListView {
    std::size_t size = 0;
    std::function<std::string(std::size_t)> firstKey;
    std::function<std::string(std::size_t)> secondKey;
    /// Whether the item at `index` differs from the base's at `baseIndex`.
    std::function<bool(int index, int baseIndex)> differs;
  };

  /// Notes a conflict, and returns how it is settled.
  bool mineWins(const std::string& name);
  /// Every item of either side, in the merged order. Nothing if the changes of the two sides cannot
  /// be told apart item by item.
  std::optional<std::vector<Places>> align(const ListView& base, const ListView& mine,
                                           const ListView& theirs, bool byName,
                                           const std::string& name);
  static std::vector<Places> interleave(const std::vector<Places>& lead,
                                        const std::vector<Places>& other);
  void rect(const Versions<Rect>& rect);
  void boxes(const Versions<std::optional<Boxes>>& boxes);

  Side winner_;
};

template <class T>
void Merger::list(const Versions<std::vector<T>>& items, const ListRules<T>& rules) {
  if (items.mine == items.base || items.mine == items.result) {
    return;
  }
  const auto viewOf = [&](const std::vector<T>& all) {
    return ListView{
        all.size(), [&](std::size_t index) { return rules.firstKey(all[index]); },
        [&](std::size_t index) { return rules.secondKey ? rules.secondKey(all[index]) : ""; },
        [&](int index, int baseIndex) { return all[index] != items.base[baseIndex]; }};
  };
  const bool byName = rules.nameOf != nullptr;
  const std::optional<std::vector<Places>> aligned =
      align(viewOf(items.base), viewOf(items.mine), viewOf(items.result), byName, items.name);
  if (!aligned) {
    whole(Versions<std::vector<T>>{items.base, items.mine, items.result, items.name + " list"});
    return;
  }
  std::vector<T> merged;
  for (const auto& [base, mine, theirs] : *aligned) {
    T item = theirs < 0 ? items.mine[mine] : items.result[theirs];
    const std::string name =
        byName ? rules.nameOf(item) : items.name + " " + std::to_string(mine + 1);
    if (mine >= 0 && theirs >= 0) {
      const T blank = rules.blankFor && base < 0 ? rules.blankFor(item) : T{};
      rules.mergeItem({base < 0 ? blank : items.base[base], items.mine[mine], item, name});
    } else if (base >= 0) {
      // One side removed it. That is a conflict only if the other changed it.
      const bool iKeptIt = mine >= 0;
      if (item == items.base[base] || mineWins(name + ", removed on one side") != iKeptIt) {
        continue;
      }
    }
    merged.push_back(std::move(item));
  }
  items.result = std::move(merged);
}

}  // namespace rexbox::sprite
