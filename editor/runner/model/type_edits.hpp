#pragma once

#include <string>

#include "editor/core/sprite_slicing.hpp"
#include "editor/runner/model/pack_draft.hpp"
#include "runner/exchange/apply.hpp"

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
/// Sets `numFrames`. Art that is a strip of that many frames grows or shrinks with it.
void setStripFrames(pack::ObstacleDef& type, int count);

/// Mirrors the art and boxes of every pose or group of the selected entity, or changes nothing.
io::Failure flipEntity(Draft& draft);

void setOuterBox(Draft& draft, sim::OuterBox outerBox);

/// Sizes the selected pose or type for new art. What its groups had would no longer match, and
/// goes.
void resizeToArt(Draft& draft, const Rect& size);

// An image whose frames are marked in the editor takes the same way into a pack as any other
// import.

/// Without cells or a scale, the importer chooses them.
io::Result<exchange::Source> readArt(const io::Path& file, const sprite::ReadOptions& options = {});
/// An image with the frames and the scale that an import would give it.
io::Result<SpriteSlicing> sliceFile(const io::Path& file, const sprite::ReadOptions& options = {});
/// Makes the art that of the selected entity or, given a name, of a new type, which it selects.
io::Failure importArt(Draft& draft, exchange::Source art, const std::string& newType, bool fits);
sprite::EntityRef entityOf(const pack::Pack& pack, const exchange::Target& target);

/// Of the selected pose or group.
exchange::Target targetOf(const Draft& draft);

}  // namespace rexbox::editor
