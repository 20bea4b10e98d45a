#pragma once

#include "sprite/import/source_animation.hpp"
#include "sprite/model/entity.hpp"

// The art as the last import brought it, and what the designer has made of it since.
namespace rexbox::sprite {

/// A frame whose art is missing is blank.
SourceFrame pictureIn(const Model& model, const Frame& frame);
std::vector<SourceFrame> picturesIn(const Model& model, const std::vector<Frame>& frames);

/// The record of the import that gave a sprite its art, or null. Of several, it is the one of this
/// name.
const SourcedAnimation* recordOf(const Model& model, const Sprite& sprite,
                                 const std::string& name = {});

/// The art that `users` share: the record, or else what their frames tell. The first user is the
/// one that `fresh` goes to.
SourcedAnimation earlierArtOf(const Model& model, const std::vector<EntityRef>& users,
                              const SourceAnimation& fresh);

/// For each frame, which of the earlier art's frames it shows, or -1.
std::vector<int> usesOf(const SourcedAnimation& earlier, const std::vector<Frame>& frames);

/// Where the earlier art's canvas lies on the sprite's own.
Position cornerOf(const SourcedAnimation& earlier, const Sprite& sprite);

/// A fingerprint of all that a designer can change in an animation's frames. Never 0.
std::uint64_t fingerprintOfWork(const Model& model, EntityRef entity);

/// A fingerprint of the boxes and points that a file gives. 0 if it gives none.
std::uint64_t fingerprintOfMarks(const SourceAnimation& art);

/// What an import has done with one animation of its source.
SourcedAnimation recordFor(const SourceAnimation& taken, const std::string& into,
                           const Sprite& stored);

}  // namespace rexbox::sprite
