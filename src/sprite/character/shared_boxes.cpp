#include "sprite/character/shared_boxes.hpp"

#include <fmt/core.h>

#include <map>

namespace rexbox::sprite {
namespace {

std::optional<BoxDef> commonestBox(const Character& character, const std::string& name) {
  std::map<std::string, int> votes;
  const BoxDef* best = nullptr;
  int mostVotes = 0;
  for (const Shared<NamedAnimation>& animation : character.animations) {
    for (const Frame& frame : animation->frames()) {
      const BoxDef* box = findBox(frame, name);
      if (box == nullptr) {
        continue;
      }
      const auto& [x, y, width, height] = box->rect;
      if (const int count = ++votes[fmt::format("{} {} {} {}", x, y, width, height)];
          count > mostVotes) {
        mostVotes = count;
        best = box;
      }
    }
  }
  return best == nullptr ? std::nullopt : std::optional(*best);
}

enum class Replaces : std::uint8_t { Nothing, Namesake };

void putOnEachFrame(Character& character, const BoxDef& box, Replaces replaces) {
  const std::string& name = box.name;
  for (Shared<NamedAnimation>& animation : character.animations) {
    for (std::size_t at = 0; at < animation->frames().size(); ++at) {
      const BoxDef* own = findBox(animation->frames()[at], name);
      // Animations that need no change stay shared with the steps of the history.
      if (own != nullptr && (*own == box || replaces == Replaces::Nothing)) {
        continue;
      }
      Boxes& boxes = *animation.edit().sprite.frames[at].boxes;
      if (const auto old = std::ranges::find(boxes, name, &BoxDef::name); old != boxes.end()) {
        *old = {box.rect, box.kind, box.name, box.locked, old->origin, box.data};
      } else if (boxes.size() < maxBoxes) {
        boxes.push_back({box.rect, box.kind, box.name, box.locked, {}, box.data});
      }
    }
  }
}

}  // namespace

bool isShared(const Character& character, const std::string& name) {
  return std::ranges::count(character.sharedBoxes, name) > 0;
}

const BoxDef* findBox(const Frame& frame, const std::string& name) {
  const auto found = std::ranges::find(*frame.boxes, name, &BoxDef::name);
  return found == frame.boxes->end() ? nullptr : &*found;
}

bool isSameEverywhere(const Character& character, const std::string& name) {
  const BoxDef* first = nullptr;
  for (const Shared<NamedAnimation>& animation : character.animations) {
    for (const Frame& frame : animation->frames()) {
      const BoxDef* box = findBox(frame, name);
      if (box == nullptr || (first != nullptr && *box != *first)) {
        return false;
      }
      first = box;
    }
  }
  return first != nullptr;
}

void putEverywhere(Character& character, const BoxDef& box) {
  // The box may be one of those that change.
  putOnEachFrame(character, BoxDef(box), Replaces::Namesake);
}

void spreadSharedBoxes(Character& character) {
  for (const std::string& name : character.sharedBoxes) {
    if (const std::optional<BoxDef> box = commonestBox(character, name)) {
      putOnEachFrame(character, *box, Replaces::Nothing);
    }
  }
}

void evenOutSharedBoxes(Character& character) {
  std::erase_if(character.sharedBoxes, [&](const std::string& name) {
    return name.empty() || !commonestBox(character, name);
  });
  for (const std::string& name : character.sharedBoxes) {
    putEverywhere(character, *commonestBox(character, name));
  }
}

}  // namespace rexbox::sprite
