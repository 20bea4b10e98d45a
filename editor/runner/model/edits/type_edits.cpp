#include "editor/runner/model/edits/type_edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/io/text.hpp"
#include "editor/core/box_edits.hpp"
#include "editor/core/handles.hpp"
#include "editor/runner/model/edits/course_edits.hpp"
#include "editor/runner/model/overrides.hpp"
#include "runner/pack/model/fields.hpp"
#include "sprite/import/flip.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::editor {
namespace {

/// A space would split the name in a trace.
bool isPrintable(char character) {
  const auto code = static_cast<unsigned char>(character);
  return code > ' ' && code != 0x7F;
}

/// Orders the types, and selects the one with this name wherever it ends up.
void orderAndShow(Draft& draft, const std::string& name) {
  orderAsInherited(packOf(draft));
  draft.selection.entity.id = packOf(draft).findType(name);
}

void appendType(Draft& draft, pack::ObstacleDef type) {
  if (packOf(draft).types.size() < sprite::maxEntities) {
    const std::string name = type.name;
    packOf(draft).types.emplace_back(std::move(type));
    draft.selection = {};
    orderAndShow(draft, name);
  }
}

/// Every pose or group of the selected entity.
std::vector<sprite::EntityRef> partsOf(const Draft& draft) {
  std::vector<sprite::EntityRef> parts;
  if (showsTrex(draft)) {
    std::ranges::transform(sim::allPoses, std::back_inserter(parts), pack::trexIn);
  } else {
    parts.push_back(draft.selection.entity.base());
    for (const auto& [size, group] : typeOf(draft).groups) {
      parts.push_back(pack::groupOf(draft.selection.entity.id, size));
    }
    if (!typeOf(draft).vanish.sprite.empty()) {
      parts.push_back(pack::groupOf(draft.selection.entity.id, pack::vanishSize));
    }
  }
  return parts;
}

}  // namespace

std::string unusedTypeName(const pack::Pack& pack, const std::string& wanted) {
  std::string stem;
  for (const char each : io::printable(wanted)) {
    const auto upper = static_cast<char>(std::toupper(static_cast<unsigned char>(each)));
    stem += isPrintable(each) && each != '-' ? upper : '_';
  }
  if (json::folded(stem).empty()) {
    stem = "OBSTACLE";
  }
  return io::firstFree(stem, "_", [&](const auto& name) { return findSpawnable(pack, name) >= 0; });
}

io::Result<void> checkTypeName(const pack::Pack& pack, const std::string& name, int self) {
  if (json::folded(name).empty() || !std::ranges::all_of(name, isPrintable) ||
      io::printable(name) != name) {
    return io::Error{"Give it a name without spaces, such as BIG_ROCK."};
  }
  if (const int other = findSpawnable(pack, name); other >= 0 && other != self) {
    return io::Error{fmt::format("The pack already has {}.", nameOfSpawnable(pack, other))};
  }
  return {};
}

void addType(Draft& draft, const std::string& name) {
  constexpr int side = 30;
  pack::ObstacleDef type = pack::newType(
      checkTypeName(packOf(draft), name, -1) ? name : unusedTypeName(packOf(draft), name));
  type.width = side;
  type.height = side;
  type.yPos = {sim::groundLine - side};
  type.single.boxes = sprite::Boxes{{.rect = {0, 0, side, side}}};
  appendType(draft, std::move(type));
}

void duplicateType(Draft& draft) {
  if (!showsTrex(draft)) {
    pack::ObstacleDef copy = typeOf(draft);
    copy.name = unusedTypeName(packOf(draft), copy.name);
    copy.origins = {};
    appendType(draft, std::move(copy));
  }
}

void renameType(Draft& draft, const std::string& name) {
  const int type = draft.selection.entity.id;
  if (type >= 0 && checkTypeName(packOf(draft), name, type)) {
    renameInCourse(packOf(draft), std::exchange(editType(draft).name, name), name);
    orderAndShow(draft, name);
  }
}

void removeType(Draft& draft) {
  if (const int type = draft.selection.entity.id; type >= 0) {
    renameInCourse(packOf(draft), typeOf(draft).name, "");
    packOf(draft).types.erase(packOf(draft).types.begin() + type);
    draft.selection = {.entity = pack::groupOf(type)};
  }
}

void setTypeHeight(pack::ObstacleDef& type, int height) {
  for (int& y : type.yPos) {
    if (y + type.height == sim::groundLine) {
      y = sim::groundLine - height;
    }
  }
  type.height = height;
}

void setStripFrames(pack::ObstacleDef& type, int count) {
  std::vector<sprite::Frame>& frames = type.single.sprite.frames;
  const auto nextTo = [](const sprite::Frame& frame) {
    return frame.rect.moved(frame.rect.width, 0);
  };
  const bool isStrip =
      std::ssize(frames) == type.numFrames &&
      std::adjacent_find(frames.begin(), frames.end(), [&](const auto& left, const auto& right) {
        return right.image != left.image || right.rect != nextTo(left);
      }) == frames.end();
  while (isStrip && std::ssize(frames) < count &&
         nextTo(frames.back()).x <= sprite::maxCoordinate) {
    frames.push_back({frames.back().image, nextTo(frames.back())});
  }
  if (isStrip && std::ssize(frames) > count) {
    frames.resize(count);
  }
  type.numFrames = count;
}

io::Result<void> flipEntity(Draft& draft) {
  Draft flipped = draft;
  for (const sprite::EntityRef part : partsOf(draft)) {
    const std::string name = sprite::fileNameFrom(labelOf(draft.model(), part));
    if (const auto outcome = sprite::flip(flipped.model(), part, name); !outcome) {
      return outcome.error();
    }
  }
  draft = flipped;
  return {};
}

void setArtScale(Draft& draft, double scale) {
  static const pack::FieldInfo limits = pack::fieldInfo(pack::Section::Sprite, "scale");
  const double old = draft.art().sprite->scale;
  const auto scaled = [&](int length) {
    return wholePixels(static_cast<float>(length * old / scale));
  };
  const auto scaleBoxes = [&](std::optional<sprite::Boxes>& boxes) {
    if (!boxes) {
      return;
    }
    for (sprite::BoxDef& box : *boxes) {
      // Rounding edges, not sizes, keeps neighbours touching.
      const Rect was = box.rect;
      box.rect = validRect({scaled(was.x), scaled(was.y), scaled(was.right()) - scaled(was.x),
                            scaled(was.bottom()) - scaled(was.y)});
    }
  };
  for (const sprite::EntityRef part : partsOf(draft)) {
    sprite::Animation& animation = draft.model().editAnimation(part);
    scaleBoxes(animation.boxes);
    for (sprite::Frame& frame : animation.sprite.frames) {
      scaleBoxes(frame.boxes);
    }
    if (double& own = animation.sprite.scale; !animation.sprite.empty()) {
      own = std::clamp(own == old ? scale : own * scale / old, limits.minimum, limits.maximum);
    }
  }
  const auto side = [&](pack::Section section, const char* key, int length) {
    return std::clamp(scaled(length), 1, static_cast<int>(pack::fieldInfo(section, key).maximum));
  };
  if (showsTrex(draft)) {
    pack::TrexDef& trex = packOf(draft).trex.edit();
    trex.width = side(pack::Section::Trex, "width", trex.width);
    trex.height = side(pack::Section::Trex, "height", trex.height);
    trex.widthDuck =
        trex.widthDuck > 0 ? side(pack::Section::Trex, "widthDuck", trex.widthDuck) : 0;
    return;
  }
  pack::ObstacleDef& type = editType(draft);
  const int height = side(pack::Section::Obstacle, "height", type.height);
  for (int& y : type.yPos) {
    y = wholePixels(static_cast<float>(y + type.height - height));
  }
  type.width = side(pack::Section::Obstacle, "width", type.width);
  type.height = height;
}

void setOuterBox(Draft& draft, sim::OuterBox outerBox) {
  if (showsTrex(draft)) {
    packOf(draft).trex.edit().outerBox = outerBox;
  } else {
    editType(draft).outerBox = outerBox;
  }
}

void resizeToArt(Draft& draft, const Rect& size) {
  const sprite::EntityRef entity = draft.selection.entity;
  if (pack::isTrex(entity) && pack::poseOf(entity) == sim::Pose::Running) {
    packOf(draft).trex.edit().width = size.width;
    packOf(draft).trex.edit().height = size.height;
  } else if (pack::isTrex(entity) && pack::poseOf(entity) == sim::Pose::Ducking) {
    packOf(draft).trex.edit().widthDuck = size.width;
  } else if (!pack::isTrex(entity) && entity == entity.base()) {
    pack::ObstacleDef& type = editType(draft);
    type.width = size.width;
    setTypeHeight(type, size.height);
    type.groups.clear();
  }
}

}  // namespace rexbox::editor
