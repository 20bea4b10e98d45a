#include "base/json/pairing.hpp"

#include <algorithm>
#include <map>

namespace rexbox::json {
namespace {

std::size_t unpairedFrom(const std::vector<int>& partners, std::size_t start) {
  std::size_t end = start;
  while (end < partners.size() && partners[end] == Pairing::none) {
    ++end;
  }
  return end - start;
}

}  // namespace

void Pairing::pair(std::size_t oldIndex, std::size_t newIndex) {
  newOf_[oldIndex] = static_cast<int>(newIndex);
  oldOf_[newIndex] = static_cast<int>(oldIndex);
}

void Pairing::matchKeys(const KeyOf& oldKey, const KeyOf& newKey) {
  // Filled backwards, so that the earliest is on top.
  std::map<std::string, std::vector<std::size_t>> waiting;
  for (std::size_t index = newOf_.size(); index-- > 0;) {
    if (newOf_[index] == none) {
      waiting[oldKey(index)].push_back(index);
    }
  }
  waiting.erase("");
  for (std::size_t index = 0; index < oldOf_.size() && !waiting.empty(); ++index) {
    const auto found = oldOf_[index] == none ? waiting.find(newKey(index)) : waiting.end();
    if (found != waiting.end() && !found->second.empty()) {
      pair(found->second.back(), index);
      found->second.pop_back();
    }
  }
}

void Pairing::matchPlaces() {
  for (std::size_t index = 0; index < oldOf_.size(); ++index) {
    const std::size_t run = unpairedFrom(oldOf_, index);
    const std::size_t start = index == 0 ? 0 : static_cast<std::size_t>(oldOf_[index - 1] + 1);
    if (run > 0 && run == unpairedFrom(newOf_, start)) {
      for (std::size_t step = 0; step < run; ++step) {
        pair(start + step, index + step);
      }
    }
    index += run;
  }
}

bool Pairing::keepsOrder() const {
  std::vector<int> kept = oldOf_;
  std::erase(kept, none);
  return std::ranges::is_sorted(kept);
}

bool Pairing::addsAny() const {
  return std::ranges::count(oldOf_, none) > 0;
}

}  // namespace rexbox::json
