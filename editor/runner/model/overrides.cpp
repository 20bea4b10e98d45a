#include "editor/runner/model/overrides.hpp"

#include <climits>
#include <set>

#include "editor/core/box_edits.hpp"

namespace rexbox::editor {
namespace {

/// The selected entity as the parent numbers it, if the parent has it.
std::optional<sprite::EntityRef> inParent(const Draft& draft) {
  sprite::EntityRef entity = draft.selection.entity;
  if (!packOf(draft).parent || !draft.collides()) {
    return std::nullopt;
  }
  if (pack::isTrex(entity)) {
    return entity;
  }
  entity.id = packOf(draft).parent->findType(typeOf(draft).name);
  return entity.id < 0 ? std::nullopt : std::optional(entity);
}

}  // namespace

Override boxOverride(const Draft& draft) {
  const std::optional<sprite::EntityRef> entity = inParent(draft);
  if (!entity || draft.borrowsBoxes()) {
    return Override::None;
  }
  const pack::Pack& parent = *packOf(draft).parent;
  const int frame = draft.selection.frame % artOf(parent, *entity).frameCount();
  const sprite::Boxes inherited = shownBoxes(parent, *entity, frame);
  return overrideOf(draft.boxes(), &inherited);
}

void revertBoxes(Draft& draft) {
  const std::optional<sprite::EntityRef> entity = inParent(draft);
  if (!entity) {
    return;
  }
  borrowBoxes(draft);
  const sprite::Animation* inherited = packOf(draft).parent->findAnimation(*entity);
  if (inherited == nullptr) {
    return;
  }
  sprite::Animation& animation = packOf(draft).editAnimation(draft.selection.entity);
  animation.boxes = inherited->boxes;
  const std::vector<sprite::Frame>& frames = inherited->sprite.frames;
  for (std::size_t index = 0; index < animation.sprite.frames.size(); ++index) {
    animation.sprite.frames[index].boxes =
        frames.empty() ? std::nullopt : frames[index % frames.size()].boxes;
  }
  packOf(draft).dropIfEmpty(draft.selection.entity);
}

std::vector<sprite::Shared<pack::ObstacleDef>> removedTypes(const pack::Pack& pack) {
  if (!pack.parent) {
    return {};
  }
  std::set<std::string> kept;
  for (const auto& type : pack.types) {
    kept.insert(json::folded(type->name));
  }
  std::vector<sprite::Shared<pack::ObstacleDef>> removed = pack.parent->types;
  std::erase_if(removed, [&](const auto& type) { return kept.contains(json::folded(type->name)); });
  return removed;
}

void restoreRemovedTypes(Draft& draft) {
  const auto removed = removedTypes(packOf(draft));
  if (!removed.empty()) {
    packOf(draft).types.insert(packOf(draft).types.end(), removed.begin(), removed.end());
    orderAsInherited(packOf(draft));
    draft.selection = {pack::groupOf(packOf(draft).findType(removed.front()->name))};
  }
}

const pack::ObstacleDef* inheritedType(const pack::Pack& pack, int type) {
  const int found = pack.parent ? pack.parent->findType(pack.type(type).name) : -1;
  return found < 0 ? nullptr : &pack.parent->type(found);
}

bool differsFromParent(const pack::Pack& pack, sprite::EntityRef entity) {
  if (pack::isTrex(entity)) {
    return pack.parent && !(pack.trex == pack.parent->trex);
  }
  const pack::ObstacleDef* inherited = inheritedType(pack, entity.id);
  return inherited != nullptr && !(*inherited == pack.type(entity.id));
}

void revertToParent(Draft& draft) {
  const sprite::EntityRef entity = draft.selection.entity;
  if (!differsFromParent(packOf(draft), entity)) {
    return;
  }
  // The origins stay, so that keys which the editor does not know survive.
  if (pack::isTrex(entity)) {
    pack::TrexDef trex = *packOf(draft).parent->trex;
    trex.origins = packOf(draft).trex->origins;
    packOf(draft).trex = std::move(trex);
  } else {
    pack::ObstacleDef type = *inheritedType(packOf(draft), entity.id);
    type.origins = typeOf(draft).origins;
    editType(draft) = std::move(type);
  }
}

void orderAsInherited(pack::Pack& pack) {
  if (!pack.parent) {
    return;
  }
  std::map<std::string, int> ranks;
  for (const auto& type : pack.parent->types) {
    ranks.emplace(json::folded(type->name), static_cast<int>(ranks.size()));
  }
  std::multimap<int, sprite::Shared<pack::ObstacleDef>> ordered;
  for (const auto& type : pack.types) {
    const auto found = ranks.find(json::folded(type->name));
    ordered.emplace(found == ranks.end() ? INT_MAX : found->second, type);
  }
  // The cast sorts a pattern that the parent lacks (-1) last.
  std::ranges::stable_sort(pack.patterns, {}, [&](const pack::PatternDef& pattern) {
    return static_cast<unsigned>(pack.parent->findPattern(pattern.name));
  });
  pack.types.clear();
  for (const auto& [rank, type] : ordered) {
    pack.types.push_back(type);
  }
}

}  // namespace rexbox::editor
