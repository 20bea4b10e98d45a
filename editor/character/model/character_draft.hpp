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

inline bool hasMoves(const Draft& draft) {
  return !characterOf(draft).moves.empty();
}

// These need a character that has an animation.

inline int moveIndexOf(const Draft& draft) {
  return draft.selection.entity.animation;
}
inline const sprite::Move& shownMove(const Draft& draft) {
  return *characterOf(draft).moves[moveIndexOf(draft)];
}
inline sprite::Move& editMove(Draft& draft) {
  return characterOf(draft).moves[moveIndexOf(draft)].edit();
}
inline const sprite::Frame& shownFrame(const Draft& draft) {
  return shownMove(draft).frames()[draft.selection.frame];
}

}  // namespace rexbox::editor
