#pragma once

#include <string>

#include "editor/model/draft.hpp"

// Edits of the list of obstacle types.
namespace rexbox::editor {

/// `wanted` in capitals and underscores, with a number added if the pack has that type already.
std::string unusedTypeName(const pack::Pack& pack, const std::string& wanted);
/// Why a type cannot have this name. `self` is the type being renamed, or -1.
io::Failure checkTypeName(const pack::Pack& pack, const std::string& name, int self);

/// Adds and selects a type that stands on the ground, with one box and no art.
void addType(Draft& draft, const std::string& name);
void duplicateType(Draft& draft);
/// Does nothing if checkTypeName objects.
void renameType(Draft& draft, const std::string& name);
void removeType(Draft& draft);

/// Changes the height such that a type that stood on the ground still does.
void setTypeHeight(pack::ObstacleDef& type, int height);

/// The parent's version of a type. Null if the pack has no parent or the type is its own.
const pack::ObstacleDef* inheritedType(const pack::Pack& pack, int type);
/// Whether the parent has the selected type or the T-rex, and this pack changes it.
bool differsFromParent(const pack::Pack& pack, pack::EntityRef entity);
void revertToParent(Draft& draft);

/// Puts the types in the order in which a mod is read back: the inherited ones first.
void orderAsInherited(pack::Pack& pack);

}  // namespace rexbox::editor
