#include "editor/character/model/follow_ups.hpp"

#include "base/io/text.hpp"
#include "editor/character/model/character_edits.hpp"
#include "editor/core/tracks.hpp"
#include "sprite/character/shared_boxes.hpp"
#include "sprite/roster/field_rule.hpp"

namespace rexbox::editor {
namespace {

bool hasBoxCalled(const sprite::Character& character, const std::string& name) {
  return std::ranges::any_of(character.animations, [&](const auto& animation) {
    return std::ranges::any_of(animation->frames(), [&](const sprite::Frame& frame) {
      return findBox(frame, name) != nullptr;
    });
  });
}

void editEachFrame(sprite::Character& character, const std::function<void(sprite::Boxes&)>& edit) {
  for (auto& animation : character.animations) {
    for (sprite::Frame& frame : animation.edit().sprite.frames) {
      edit(*frame.boxes);
    }
  }
}

/// A duplicate of a shared box is a box of its own.
void renameDuplicates(Draft& draft, const std::string& name) {
  while (std::ranges::count(*shownFrame(draft).boxes, name, &sprite::BoxDef::name) > 1) {
    const std::string free = io::firstFree(
        name, " ", [&](const std::string& each) { return hasBoxCalled(characterOf(draft), each); });
    sprite::Boxes& boxes = *editShownAnimation(draft).sprite.frames[draft.selection.frame].boxes;
    std::ranges::find(boxes.rbegin(), boxes.rend(), name, &sprite::BoxDef::name)->name = free;
  }
}

/// The position that a box had on the frame on show, if it was selected there and has gone or lost
/// its name. Otherwise -1.
int positionOfVanished(const Draft& before, const Draft& draft, const std::string& name) {
  if (draft.selection.entity != before.selection.entity ||
      draft.selection.frame != before.selection.frame ||
      findBox(shownFrame(draft), name) != nullptr) {
    return -1;
  }
  for (const int index : before.selection.boxes) {
    if ((*shownFrame(before).boxes)[index].name == name) {
      return index;
    }
  }
  return -1;
}

void keepSharedBox(const Draft& before, Draft& draft, const std::string& name) {
  sprite::Character& character = characterOf(draft);
  if (const int index = positionOfVanished(before, draft, name); index >= 0) {
    std::erase(character.sharedBoxes, name);
    if (shownFrame(draft).boxes->size() < shownFrame(before).boxes->size()) {
      editEachFrame(character, [&](sprite::Boxes& boxes) {
        std::erase_if(boxes, [&](const sprite::BoxDef& box) { return box.name == name; });
      });
      return;
    }
    const std::string renamed = (*shownFrame(draft).boxes)[index].name;
    editEachFrame(character, [&](sprite::Boxes& boxes) {
      for (sprite::BoxDef& box : boxes) {
        if (box.name == name) {
          box.name = renamed;
        }
      }
    });
    if (!renamed.empty() && !hasBoxCalled(characterOf(before), renamed)) {
      character.sharedBoxes.push_back(renamed);
    }
    return;
  }
  renameDuplicates(draft, name);
  const sprite::BoxDef* was = findBox(shownFrame(before), name);
  for (const sprite::Frame& frame : shownAnimation(draft).frames()) {
    if (const sprite::BoxDef* now = findBox(frame, name);
        was != nullptr && now != nullptr && *now != *was) {
      putEverywhere(character, *now);
      return;
    }
  }
}

}  // namespace

const sprite::BoxDef* selectedBox(const Draft& draft) {
  const Indices& boxes = draft.selection.boxes;
  return boxes.size() == 1 ? &(*shownFrame(draft).boxes)[boxes.front()] : nullptr;
}

void toggleShared(Draft& draft) {
  sprite::Character& character = characterOf(draft);
  if (selectedBox(draft) == nullptr ||
      std::erase(character.sharedBoxes, selectedBox(draft)->name) > 0) {
    return;
  }
  const std::string own = selectedBox(draft)->name;
  std::string name = sprite::usableName(own, "");
  if (name.empty() || findBox(shownFrame(draft), own) != selectedBox(draft)) {
    name = io::firstFree(character.roleName(selectedBox(draft)->kind), " ",
                         [&](const std::string& each) { return hasBoxCalled(character, each); });
  }
  changeTracks(draft, [&](sprite::BoxDef& box) { box.name = name; });
  putEverywhere(character, *selectedBox(draft));
  character.sharedBoxes.push_back(name);
}

void keepSharedBoxes(const Draft& before, Draft& draft) {
  sprite::Character& character = characterOf(draft);
  if (hasAnimations(before) && hasAnimations(draft)) {
    for (const std::string& name : characterOf(before).sharedBoxes) {
      if (isShared(character, name)) {
        keepSharedBox(before, draft, name);
      }
    }
  }
  spreadSharedBoxes(character);
  std::erase_if(character.sharedBoxes,
                [&](const std::string& name) { return !isSameEverywhere(character, name); });
}

void giveDefaults(const sprite::Rules& rules, const Draft& before, Draft& draft) {
  if (rules.boxData.isNull() || !hasAnimations(before) || !hasAnimations(draft) ||
      draft.selection.entity != before.selection.entity) {
    return;
  }
  std::vector<Kind> grown;
  for (const Track& track : selectedTracks(draft)) {
    const Kind role = (*shownFrame(draft).boxes)[track.boxes[draft.selection.frame]].kind;
    if (countBoxes(shownAnimation(draft), role) > countBoxes(shownAnimation(before), role)) {
      grown.push_back(role);
    }
  }
  if (grown.empty()) {
    return;
  }
  changeTracks(draft, [&](sprite::BoxDef& box) {
    for (const json::Member& field : rules.fieldsOf(draft.model().roleName(box.kind))) {
      const json::Value* usual = sprite::exactly(field.value, "default");
      if (usual != nullptr && !box.data.mentions(field.key) &&
          std::ranges::count(grown, box.kind) > 0) {
        setKey(box.data, field.key, *usual);
      }
    }
  });
}

}  // namespace rexbox::editor
