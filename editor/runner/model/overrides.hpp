#pragma once

#include "editor/runner/model/pack_draft.hpp"

// What a mod has changed in its parent, and ways back.
namespace rexbox::editor {

/// `None` is for something that no parent has.
enum class Override : std::uint8_t { None, Inherited, Overridden };

template <class Value>
Override overrideOf(const Value& value, const Value* inherited) {
  if (inherited == nullptr) {
    return Override::None;
  }
  return value == *inherited ? Override::Inherited : Override::Overridden;
}

/// The parent's version of a type. Null if the pack has no parent or the type is its own.
const pack::ObstacleDef* inheritedType(const pack::Pack& pack, int type);
/// Whether the parent has the type or the T-rex, and this pack changes it.
bool differsFromParent(const pack::Pack& pack, sprite::EntityRef entity);
void revertToParent(Draft& draft);

/// Whether the boxes on show differ from the parent's.
Override boxOverride(const Draft& draft);
/// Takes the parent's boxes for the selected pose or group size, and keeps this pack's art.
void revertBoxes(Draft& draft);

/// The parent's types that this pack does without.
std::vector<sprite::Shared<pack::ObstacleDef>> removedTypes(const pack::Pack& pack);
void restoreRemovedTypes(Draft& draft);

/// Puts the types and patterns in the order in which a mod is read back: the inherited ones first.
void orderAsInherited(pack::Pack& pack);

}  // namespace rexbox::editor
