#pragma once

#include "editor/core/document.hpp"
#include "runner/pack/model/entity.hpp"

namespace rexbox::editor {

// The runner's view of a draft, whose model is a pack.

inline const pack::Pack& packOf(const Draft& draft) {
  return static_cast<const pack::Pack&>(draft.model());
}
inline pack::Pack& packOf(Draft& draft) {
  return static_cast<pack::Pack&>(draft.model());
}
inline const pack::Pack& packOf(const Document& document) {
  return packOf(document.draft());
}

inline bool showsTrex(const Draft& draft) {
  return pack::isTrex(draft.selection.entity);
}
inline const pack::ObstacleDef& typeOf(const Draft& draft) {
  return packOf(draft).type(draft.selection.entity.id);
}
inline pack::ObstacleDef& editType(Draft& draft) {
  return packOf(draft).editType(draft.selection.entity.id);
}

}  // namespace rexbox::editor
