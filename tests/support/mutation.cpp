#include "support/mutation.hpp"

#include <fmt/core.h>

#include <vector>

namespace rexbox::test {
namespace {

template <class List>
auto& anyOf(List& list, Random& random) {
  return list[random.pick(0, std::ssize(list) - 1)];
}

void collectContainers(json::Value& value, std::vector<json::Value*>& found) {
  if (!value.items().empty()) {
    found.push_back(&value);
    for (json::Value& item : value.editItems()) {
      collectContainers(item, found);
    }
  } else if (!value.members().empty()) {
    found.push_back(&value);
    for (json::Member& member : value.editMembers()) {
      collectContainers(member.value, found);
    }
  }
}

json::Member childAt(const json::Value& container, std::size_t index) {
  return container.isArray() ? json::Member{"x", container.items()[index]}
                             : container.members()[index];
}

std::int64_t sizeOf(const json::Value& container) {
  return std::ssize(container.items()) + std::ssize(container.members());
}

void insert(json::Value& container, std::int64_t index, json::Member child) {
  if (container.isArray()) {
    container.editItems().insert(container.items().begin() + index, std::move(child.value));
  } else {
    container.editMembers().insert(container.members().begin() + index, std::move(child));
  }
}

void erase(json::Value& container, std::int64_t index) {
  if (container.isArray()) {
    container.editItems().erase(container.items().begin() + index);
  } else {
    container.editMembers().erase(container.members().begin() + index);
  }
}

}  // namespace

void mutate(json::Value& root, Random& random) {
  static const json::Array oddValues{{},
                                     true,
                                     0,
                                     -1,
                                     1,
                                     3,
                                     64,
                                     0.5,
                                     100'000,
                                     1e300,
                                     "",
                                     "x",
                                     "classic",
                                     ".",
                                     "../secret.json",
                                     "/etc/passwd",
                                     "a\x1b[2Jb\xC2\x9B\xE2\x80\xAE",
                                     json::Array{},
                                     json::Object{}};
  static const std::vector<std::string> oddKeys{
      "x",      "",       "2",     "3",       "64",     "_2",      "99999999999", "groups",
      "sprite", "frames", "image", "extends", "remove", "JUMPING", "\x1b"};
  std::vector<json::Value*> containers;
  collectContainers(root, containers);
  if (containers.empty()) {
    root = json::object({{"types", json::Array{}}});
    return;
  }
  json::Value& container = *anyOf(containers, random);
  const std::int64_t index = random.pick(0, sizeOf(container) - 1);
  json::Member child = childAt(container, index);
  const json::Value& other = *anyOf(containers, random);
  const json::Member stranger = childAt(other, random.pick(0, sizeOf(other) - 1));
  const std::int64_t change = random.pick(0, 8);
  if (change > 1) {
    erase(container, index);
  }
  // 0 duplicates, 1 copies from elsewhere, 2 deletes and 3 moves. The others change it in place.
  child = change == 1 ? stranger : child;
  child.key = change == 4 ? anyOf(oddKeys, random) : child.key;
  child.value = change == 5 ? anyOf(oddValues, random) : change == 6 ? stranger.value : child.value;
  if (change > 6) {
    child.value = json::plainNumber(child.value.number() + static_cast<double>(random.pick(-3, 3)));
  }
  if (change != 2) {
    insert(container, change > 3 ? index : random.pick(0, sizeOf(container)), std::move(child));
  }
}

std::string untidyText(const json::Value& value, Random& random, int& comments) {
  if (!value.isArray() && !value.isObject()) {
    return json::scalarText(value);
  }
  const auto space = [&]() -> std::string {
    static const std::vector<std::string> plain{"", "", " ", "\n  ", "\n\t", "\r\n"};
    const std::int64_t kind = random.pick(0, 11);
    if (kind > 1) {
      return anyOf(plain, random);
    }
    return kind == 0 ? fmt::format("/* <{}> ], */", comments++)
                     : fmt::format(" // <{}> \"\n", comments++);
  };
  std::string text = value.isArray() ? "[" : "{";
  for (std::int64_t index = 0; index < sizeOf(value); ++index) {
    const json::Member child = childAt(value, index);
    text += space();
    if (value.isObject()) {
      text += json::scalarText(child.key) + ":" + space();
    }
    text += untidyText(child.value, random, comments);
    text += space();
    text += index + 1 < sizeOf(value) || random.pick(0, 3) == 0 ? "," : "";
  }
  return text + space() + (value.isArray() ? "]" : "}");
}

}  // namespace rexbox::test
