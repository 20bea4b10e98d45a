#pragma once

#include <gmock/gmock.h>

#include "editor/core/document.hpp"
#include "editor/runner/model/edits/art_import.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "support/support.hpp"

namespace rexbox::editor {

inline constexpr int cactusSmall = 0;
inline constexpr int cactusLarge = 1;
inline constexpr int pterodactyl = 2;

inline const pack::Pack& classic() {
  static const pack::Pack loaded = test::loadGood("classic");
  return loaded;
}

inline Draft classicAt(int type, int size = 1) {
  return {classic(), {pack::groupOf(type, size)}};
}

/// On a 40 × 40 obstacle without art that has these boxes.
inline Document documentWith(const std::string& boxes) {
  Document document(test::modOfClassic(
      R"({"types": [{"type": "CRATE", "width": 40, "height": 40, "yPos": 100, "collisionBoxes": )" +
      boxes + "}]}"));
  document.show(pack::groupOf(packOf(document).findType("CRATE")));
  return document;
}

inline std::vector<Rect> rectsOf(const sprite::Boxes& boxes) {
  std::vector<Rect> rects;
  for (const sprite::BoxDef& box : boxes) {
    rects.push_back(box.rect);
  }
  return rects;
}

using Rects = std::vector<Rect>;

}  // namespace rexbox::editor
