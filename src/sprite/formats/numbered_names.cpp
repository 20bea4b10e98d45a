#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "base/io/text.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::sprite {
namespace {

constexpr const char* digits = "0123456789";

struct NumberedName {
  struct Number {
    std::uint64_t value = 0;
    std::size_t start = 0;
    std::size_t end = 0;
  };

  explicit NumberedName(const std::string& name) : text(withoutEnding(name)) {
    // No real name has more, and each costs a copy of the name.
    constexpr std::size_t maxNumbers = 12;
    std::size_t end = 0;
    for (std::size_t start = 0; numbers.size() < maxNumbers &&
                                (start = text.find_first_of(digits, end)) != std::string::npos;) {
      pattern += text.substr(end, start - end) + '\n';
      end = std::min(text.find_first_not_of(digits, start), text.size());
      numbers.push_back({0, start, end});
      std::from_chars(text.data() + start, text.data() + end, numbers.back().value);
    }
    pattern = io::lowerCase(pattern + text.substr(end));
  }

  std::string upTo(std::size_t number) const { return text.substr(0, numbers[number].end); }

  std::string without(std::size_t number) const {
    std::string name = number < numbers.size() ? text.substr(0, numbers[number].start) +
                                                     text.substr(numbers[number].end)
                                               : text;
    return name.erase(name.find_last_not_of(" _-./:#()") + 1);
  }

  std::string text;
  /// The text with a line break for each number.
  std::string pattern;
  std::vector<Number> numbers;
};

/// For each pattern, the last of its numbers that varies and counts frames.
std::map<std::string, std::size_t> countersOf(const std::vector<NumberedName>& names) {
  std::map<std::string, std::set<std::string_view>> patternsByStart;
  std::map<std::string, const NumberedName*> firsts;
  for (const NumberedName& name : names) {
    firsts.emplace(name.pattern, &name);
    for (std::size_t at = 0; at < name.numbers.size(); ++at) {
      patternsByStart[name.upTo(at)].insert(name.pattern);
    }
  }
  std::map<std::string, std::size_t> counters;
  for (const NumberedName& name : names) {
    for (std::size_t at = 0; at < name.numbers.size(); ++at) {
      const auto [value, start, end] = name.numbers[at];
      // Beside p1_walk, the 1 of p1_jump is a character and no frame.
      const bool namesOwner = start > 0 &&
                              std::isalpha(static_cast<unsigned char>(name.text[start - 1])) != 0 &&
                              end < name.text.size() && patternsByStart[name.upTo(at)].size() > 1;
      if (value != firsts[name.pattern]->numbers[at].value && !namesOwner) {
        counters[name.pattern] = std::max(counters[name.pattern], at);
      }
    }
  }
  return counters;
}

}  // namespace

std::string withoutEnding(std::string name) {
  const std::size_t dot = name.rfind('.');
  if (dot != std::string::npos && name.find_first_of("0123456789/ ", dot) == std::string::npos) {
    name.erase(dot);
  }
  return name;
}

std::vector<FrameGroup> groupNumbered(const std::vector<std::string>& names) {
  const std::vector<NumberedName> parsed(names.begin(), names.end());
  const std::map<std::string, std::size_t> counters = countersOf(parsed);
  std::vector<FrameGroup> groups;
  std::map<std::string, std::size_t> byKey;
  std::vector<std::uint64_t> order(names.size());
  for (int index = 0; index < std::ssize(parsed); ++index) {
    const NumberedName& name = parsed[index];
    const auto found = counters.find(name.pattern);
    const bool endsInNumber =
        !name.numbers.empty() &&
        name.text.find_first_not_of(')', name.numbers.back().end) == std::string::npos;
    const std::size_t usualCounter = name.numbers.size() - (endsInNumber ? 1 : 0);
    const std::size_t counter = found != counters.end() ? found->second : usualCounter;
    // So Run comes before Run (2), as Windows names copies.
    const auto [entry, isNew] = byKey.emplace(io::lowerCase(name.without(counter)), groups.size());
    if (isNew) {
      groups.push_back({name.without(counter)});
    }
    groups[entry->second].indices.push_back(index);
    order[index] = counter < name.numbers.size() ? name.numbers[counter].value + 1 : 0;
  }
  std::vector<FrameGroup> stills;
  for (FrameGroup& group : groups) {
    std::vector<int>& indices = group.indices;
    std::ranges::sort(indices, {}, [&](int index) { return std::pair(order[index], index); });
    // Where the numbers have a first of their own, a name without one is a preview or the like.
    if (indices.size() > 1 && order[indices[0]] == 0 &&
        (order[indices[1]] == 1 || order[indices[1]] == 2)) {
      stills.push_back({group.name, {indices.front()}});
      indices.erase(indices.begin());
    }
  }
  groups.insert(groups.end(), stills.begin(), stills.end());
  return groups;
}

}  // namespace rexbox::sprite
