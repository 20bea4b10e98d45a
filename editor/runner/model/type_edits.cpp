#include "editor/runner/model/type_edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/io/text.hpp"
#include "editor/runner/model/overrides.hpp"
#include "sprite/formats/names.hpp"
#include "sprite/import/flip.hpp"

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

}  // namespace

std::string unusedTypeName(const pack::Pack& pack, const std::string& wanted) {
  std::string stem;
  for (const char each : io::printable(wanted)) {
    const auto upper = static_cast<char>(std::toupper(static_cast<unsigned char>(each)));
    stem += isPrintable(each) && each != '-' ? upper : '_';
  }
  stem = json::folded(stem).empty() ? "OBSTACLE" : stem;
  return io::firstFree(stem, "_", [&](const auto& name) { return pack.findType(name) >= 0; });
}

io::Failure checkTypeName(const pack::Pack& pack, const std::string& name, int self) {
  if (json::folded(name).empty() || !std::ranges::all_of(name, isPrintable) ||
      io::printable(name) != name) {
    return io::Error{"Give it a name without spaces, such as BIG_ROCK."};
  }
  if (const int other = pack.findType(name); other >= 0 && other != self) {
    return io::Error{fmt::format("The pack already has {}.", pack.type(other).name)};
  }
  return {};
}

void addType(Draft& draft, const std::string& name) {
  constexpr int side = 30;
  pack::ObstacleDef type = pack::newType(
      checkTypeName(packOf(draft), name, -1) ? unusedTypeName(packOf(draft), name) : name);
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
  if (type >= 0 && !checkTypeName(packOf(draft), name, type)) {
    editType(draft).name = name;
    orderAndShow(draft, name);
  }
}

void removeType(Draft& draft) {
  if (const int type = draft.selection.entity.id; type >= 0) {
    packOf(draft).types.erase(packOf(draft).types.begin() + type);
    draft.selection = {.entity = pack::groupOf(type)};
  }
}

void setTypeHeight(pack::ObstacleDef& type, int height) {
  for (int& y : type.yPos) {
    y = y + type.height == sim::groundLine ? sim::groundLine - height : y;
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

io::Failure flipEntity(Draft& draft) {
  std::vector<sprite::EntityRef> parts;
  if (showsTrex(draft)) {
    std::ranges::transform(sim::allPoses, std::back_inserter(parts), pack::trexIn);
  } else {
    parts.push_back(draft.selection.entity.base());
    for (const auto& [size, group] : typeOf(draft).groups) {
      parts.push_back(pack::groupOf(draft.selection.entity.id, size));
    }
  }
  Draft flipped = draft;
  for (const sprite::EntityRef part : parts) {
    if (io::Failure failure = sprite::flip(flipped.model(), part,
                                           sprite::fileNameFrom(labelOf(draft.model(), part)))) {
      return failure;
    }
  }
  draft = flipped;
  return {};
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
  } else if (!pack::isTrex(entity) && pack::groupSize(entity) == 1) {
    pack::ObstacleDef& type = editType(draft);
    type.width = size.width;
    setTypeHeight(type, size.height);
    type.groups.clear();
  }
}

}  // namespace rexbox::editor
