#pragma once

#include <string>

#include "editor/runner/model/pack_draft.hpp"

// Edits of the list of obstacle types.
namespace rexbox::editor {

/// `wanted` in capitals and underscores, with a number added if the pack has that type already.
std::string unusedTypeName(const pack::Pack& pack, const std::string& wanted);
/// Why a type or pattern cannot have this name. `self` is the spawnable being renamed, or -1.
io::Result<void> checkTypeName(const pack::Pack& pack, const std::string& name, int self);

/// Adds and selects a type that stands on the ground, with one box and no art.
void addType(Draft& draft, const std::string& name);
void duplicateType(Draft& draft);
/// Does nothing if checkTypeName objects.
void renameType(Draft& draft, const std::string& name);
void removeType(Draft& draft);

/// Changes the height such that a type that stood on the ground still does.
void setTypeHeight(pack::ObstacleDef& type, int height);
/// Sets `numFrames`. Art that is a strip of that many frames grows or shrinks with it.
void setStripFrames(pack::ObstacleDef& type, int count);

/// Mirrors the art and boxes of every pose or group of the selected entity, or changes nothing.
io::Result<void> flipEntity(Draft& draft);

/// Sets the scale of the art on show. Every pose or group grows or shrinks with it, and so do
/// their boxes. The entity's lower edge stays where it is.
void setArtScale(Draft& draft, double scale);

void setOuterBox(Draft& draft, sim::OuterBox outerBox);

/// Sizes the selected pose or type for new art. A type loses its groups, which would not match.
void resizeToArt(Draft& draft, const Rect& size);

}  // namespace rexbox::editor
