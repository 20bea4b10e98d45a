#pragma once

#include "editor/core/document.hpp"
#include "sprite/character/character.hpp"

// The view of a draft whose model is a character.
namespace rexbox::editor {

inline const sprite::Character& characterOf(const Draft& draft) {
  return static_cast<const sprite::Character&>(draft.model());
}
inline sprite::Character& characterOf(Draft& draft) {
  return static_cast<sprite::Character&>(draft.model());
}
inline const sprite::Character& characterOf(const Document& document) {
  return characterOf(document.draft());
}

inline bool hasAnimations(const Draft& draft) {
  return !characterOf(draft).animations.empty();
}

// These need a character that has an animation.

inline int shownIndex(const Draft& draft) {
  return draft.selection.entity.animation;
}
inline const sprite::NamedAnimation& shownAnimation(const Draft& draft) {
  return *characterOf(draft).animations[shownIndex(draft)];
}
inline sprite::NamedAnimation& editShownAnimation(Draft& draft) {
  return characterOf(draft).animations[shownIndex(draft)].edit();
}
inline const sprite::Frame& shownFrame(const Draft& draft) {
  return shownAnimation(draft).frames()[draft.selection.frame];
}

}  // namespace rexbox::editor
