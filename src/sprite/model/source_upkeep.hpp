#pragma once

#include <functional>

#include "sprite/model/model.hpp"

// Keeping a model's record of its sources true.
namespace rexbox::sprite {

/// Drops the record of art that an import replaces.
void forgetImport(Model& model, const SourcedAnimation& replaced);

/// Drops every record of the art in an image.
void forgetImage(Model& model, const std::string& image);

/// Takes over from `sources` the records for which `wants` holds.
void adoptImports(Model& model, const ArtSources& sources,
                  const std::function<bool(const SourcedAnimation&)>& wants);
/// For a merge: adds the imports that `mine` has made since `base`, where their art has stayed.
void mergeImports(const Model& base, const Model& mine, Model& result);

/// Adds an import to the model's sources. `source.animations` has all that the source offered, and
/// only those that were taken have frames. Records of art that is no longer used go.
void rememberImport(Model& model, ArtSource source);

}  // namespace rexbox::sprite
