#pragma once

#include "editor/core/sprite_slicing.hpp"
#include "editor/runner/model/pack_draft.hpp"
#include "runner/exchange/apply.hpp"

namespace rexbox::editor {

// A PNG whose frames are marked in the editor takes the same way into a pack as any other import.

/// Without cells or a scale, the importer chooses them.
io::Result<exchange::Source> readArt(const io::Path& file, const std::vector<Rect>& cells = {},
                                     std::optional<double> scale = {});
/// A PNG with the frames and the scale that an import would give it.
io::Result<SpriteSlicing> sliceFile(const io::Path& file);
/// Makes the art that of the selected entity or, given a name, of a new type, which it selects.
io::Failure importArt(Draft& draft, exchange::Source art, const std::string& newType, bool fits);
sprite::EntityRef entityOf(const pack::Pack& pack, const exchange::Target& target);

}  // namespace rexbox::editor
