#include "editor/character/model/character_edits.hpp"

#include "base/io/text.hpp"
#include "editor/core/frame_edits.hpp"

namespace rexbox::editor {
namespace {

std::string freeAnimationName(const Draft& draft, const std::string& wanted, int except) {
  return io::firstFree(wanted, " ", [&](const std::string& name) {
    const int found = characterOf(draft).indexOf(name);
    return found >= 0 && found != except;
  });
}

/// Puts an animation after the one on show, and shows it.
void insertAnimation(Draft& draft, sprite::NamedAnimation animation) {
  auto& animations = characterOf(draft).animations;
  const int index = shownIndex(draft) + 1;
  animation.name = freeAnimationName(draft, animation.name, -1);
  animations.insert(animations.begin() + index, std::move(animation));
  draft.show(sprite::animationRef(index));
}

std::size_t ownIndexOf(Kind role) {
  return static_cast<std::size_t>(role) - allKinds.size();
}

}  // namespace

void renameAnimation(Draft& draft, const std::string& wanted) {
  const std::string name = freeAnimationName(
      draft, sprite::usableName(wanted, shownAnimation(draft).name), shownIndex(draft));
  editShownAnimation(draft).name = name;
}

void duplicateAnimation(Draft& draft) {
  if (characterOf(draft).animations.size() < sprite::maxEntities) {
    insertAnimation(draft, shownAnimation(draft));
  }
}

void removeAnimation(Draft& draft) {
  auto& animations = characterOf(draft).animations;
  animations.erase(animations.begin() + shownIndex(draft));
  draft.selection = {draft.selection.entity};
}

void reorderAnimation(Draft& draft, int from, int to) {
  if (moveItem(characterOf(draft).animations, from, to)) {
    draft.show(sprite::animationRef(to));
  }
}

bool canSplitAnimation(const Draft& draft) {
  return draft.selection.frames().count() < draft.frameCount() &&
         characterOf(draft).animations.size() < sprite::maxEntities;
}

void splitAnimation(Draft& draft) {
  if (!canSplitAnimation(draft)) {
    return;
  }
  sprite::NamedAnimation part = shownAnimation(draft);
  const auto first = shownAnimation(draft).frames().begin();
  part.sprite.frames.assign(first + draft.selection.firstFrame(),
                            first + draft.selection.lastFrame() + 1);
  removeFrame(draft);
  insertAnimation(draft, std::move(part));
}

std::optional<Kind> addRole(Draft& draft) {
  sprite::Character& character = characterOf(draft);
  return declareRole(character, io::firstFree("role", " ", [&](const auto& name) {
                       return character.findRole(name).has_value();
                     }));
}

void renameRole(Draft& draft, Kind role, const std::string& wanted) {
  sprite::Model& model = draft.model();
  model.ownRoles[ownIndexOf(role)].name =
      io::firstFree(sprite::usableName(wanted, model.roleName(role)), " ",
                    [&](const auto& name) { return model.findRole(name).value_or(role) != role; });
}

void recolourRole(Draft& draft, Kind role, io::Color color) {
  draft.model().ownRoles[ownIndexOf(role)].color = color;
}

int countBoxes(const sprite::NamedAnimation& animation, Kind role) {
  int count = 0;
  for (const sprite::Frame& frame : animation.frames()) {
    count += static_cast<int>(std::ranges::count(*frame.boxes, role, &sprite::BoxDef::kind));
  }
  return count;
}

int countBoxes(const sprite::Character& character, Kind role) {
  int count = 0;
  for (const auto& animation : character.animations) {
    count += countBoxes(*animation, role);
  }
  return count;
}

void removeRole(Draft& draft, Kind role) {
  sprite::Character& character = characterOf(draft);
  if (countBoxes(character, role) > 0) {
    return;
  }
  character.ownRoles.erase(character.ownRoles.begin() + static_cast<int>(ownIndexOf(role)));
  for (auto& animation : character.animations) {
    for (sprite::Frame& frame : animation.edit().sprite.frames) {
      for (sprite::BoxDef& box : *frame.boxes) {
        if (box.kind > role) {
          box.kind = static_cast<Kind>(static_cast<int>(box.kind) - 1);
        }
      }
    }
  }
}

std::string freeKey(const json::Value& data, const std::string& wanted, const std::string& except) {
  return io::firstFree(sprite::usableName(wanted, except), " ", [&](const std::string& key) {
    return data.mentions(key) && !json::sameName(key, except);
  });
}

void renameKey(json::Value& data, const std::string& from, const std::string& to) {
  if (data.mentions(from) && freeKey(data, to, from) == to) {
    std::ranges::find_if(data.editMembers(), [&](const auto& each) {
      return json::sameName(each.key, from);
    })->key = to;
  }
}

void removeKey(json::Value& data, const std::string& key) {
  data.erase(key);
  if (data.members().empty()) {
    data = {};
  }
}

void setKey(json::Value& data, const std::string& key, const json::Value& value) {
  data.set(key, value);
  renameKey(data, key, key);
}

std::string textToEdit(const json::Value& value) {
  return value.isString() && value.text() == io::printable(value.text()) &&
                 json::valueOfText(value.text()) == value
             ? value.text()
             : json::oneLine(value);
}

}  // namespace rexbox::editor
