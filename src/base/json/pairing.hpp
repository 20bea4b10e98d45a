#pragma once

#include <functional>
#include <string>
#include <vector>

namespace rexbox::json {

/// Works out which items of a list are which items of an earlier version of it.
class Pairing {
 public:
  static constexpr int none = -1;
  /// An empty key matches nothing.
  using KeyOf = std::function<std::string(std::size_t index)>;

  Pairing(std::size_t oldCount, std::size_t newCount)
      : newOf_(oldCount, none), oldOf_(newCount, none) {}

  /// Pairs the unpaired items whose keys are equal, in order.
  void matchKeys(const KeyOf& oldKey, const KeyOf& newKey);
  /// Pairs runs of unpaired items that follow the same item and are equally long.
  void matchPlaces();

  int newOf(std::size_t oldIndex) const { return newOf_[oldIndex]; }
  int oldOf(std::size_t newIndex) const { return oldOf_[newIndex]; }
  /// Whether the items that are in both versions have kept their order.
  bool keepsOrder() const;
  bool addsAny() const;
  /// Whether nothing was added, removed or moved.
  bool keepsShape() const { return oldOf_.size() == newOf_.size() && !addsAny() && keepsOrder(); }

 private:
  void pair(std::size_t oldIndex, std::size_t newIndex);

  std::vector<int> newOf_;
  std::vector<int> oldOf_;
};

}  // namespace rexbox::json
