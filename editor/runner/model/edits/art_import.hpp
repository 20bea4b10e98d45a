#pragma once

#include "editor/core/sprite_slicing.hpp"
#include "editor/runner/model/pack_draft.hpp"
#include "runner/formats/pack_plan.hpp"

// An image whose frames are marked in the editor takes the same way into a pack as any other
// import.
namespace rexbox::editor {

/// Whether the file is a still with transparency, and so has nothing to choose but its frames.
bool isPlainImage(const io::Path& file);
/// An image as one animation. Without cells or a scale, the importer chooses them.
io::Result<exchange::Source> readArt(const io::Path& file, sprite::ReadOptions options = {});
/// Reads plans that import as `importSource` does. `target` is for art that has only one animation.
sprite::PlanReader packPlanReader(exchange::Hints hints = {},
                                  const std::optional<exchange::Target>& target = {});
/// An image with the frames and the scale that an import would give it.
io::Result<SpriteSlicing> sliceFile(const io::Path& file, const sprite::ReadOptions& options = {});
/// Makes the art that of the selected entity or, given a name, of a new type, which it selects.
io::Result<void> importArt(Draft& draft, exchange::Source art, const std::string& newType,
                           bool fits, const tasks::Progress& progress = {});

/// The target that means the selected pose or group.
exchange::Target targetOf(const Draft& draft);

/// An import as the editor makes it: boxes follow a change of scale, and art that the pack has
/// already is not stored again.
io::Result<sprite::ImportReport> importSource(pack::Pack& pack, const exchange::Source& source,
                                              const exchange::ApplyOptions& options);

/// Art that has just been stored, on the image of an earlier import if that has the same pixels.
sprite::Sprite withStoredArtReused(pack::Pack& pack, sprite::Sprite art);

}  // namespace rexbox::editor
