#include "editor/model/heritage.hpp"

#include <climits>
#include <set>

#include "editor/model/box_edits.hpp"

namespace rexbox::editor {
namespace {

/// The selected entity as the parent numbers it, if the parent has it.
std::optional<pack::EntityRef> inParent(const Draft& draft) {
  pack::EntityRef entity = draft.selection.entity;
  if (!draft.pack.parent || !draft.collides()) {
    return std::nullopt;
  }
  if (entity.isTrex()) {
    return entity;
  }
  entity.type = draft.pack.parent->findType(draft.type().name);
  return entity.type < 0 ? std::nullopt : std::optional(entity);
}

}  // namespace

Heritage boxHeritage(const Draft& draft) {
  const std::optional<pack::EntityRef> entity = inParent(draft);
  if (!entity || draft.borrowsBoxes()) {
    return Heritage::None;
  }
  const pack::Pack& parent = *draft.pack.parent;
  const int frame = draft.selection.frame % pack::artOf(parent, *entity).frameCount();
  const pack::Boxes inherited = shownBoxes(parent, *entity, frame);
  return heritageOf(draft.boxes(), &inherited);
}

void revertBoxes(Draft& draft) {
  const std::optional<pack::EntityRef> entity = inParent(draft);
  if (!entity) {
    return;
  }
  borrowBoxes(draft);
  const pack::Look* inherited = pack::findLook(*draft.pack.parent, *entity);
  if (inherited == nullptr) {
    return;
  }
  pack::Look& look = pack::editLook(draft.pack, draft.selection.entity);
  look.boxes = inherited->boxes;
  const std::vector<pack::Frame>& frames = inherited->sprite.frames;
  for (std::size_t index = 0; index < look.sprite.frames.size(); ++index) {
    look.sprite.frames[index].boxes =
        frames.empty() ? std::nullopt : frames[index % frames.size()].boxes;
  }
  if (entity->size > 1 && look == pack::Look{}) {
    draft.editType().groups.erase(entity->size);
  }
}

std::vector<pack::Shared<pack::ObstacleDef>> removedTypes(const pack::Pack& pack) {
  if (!pack.parent) {
    return {};
  }
  std::set<std::string> kept;
  for (const auto& type : pack.types) {
    kept.insert(json::folded(type->name));
  }
  std::vector<pack::Shared<pack::ObstacleDef>> removed = pack.parent->types;
  std::erase_if(removed, [&](const auto& type) { return kept.contains(json::folded(type->name)); });
  return removed;
}

void restoreRemovedTypes(Draft& draft) {
  const auto removed = removedTypes(draft.pack);
  if (!removed.empty()) {
    draft.pack.types.insert(draft.pack.types.end(), removed.begin(), removed.end());
    orderAsInherited(draft.pack);
    draft.selection = {pack::EntityRef::obstacle(draft.pack.findType(removed.front()->name))};
  }
}

const pack::ObstacleDef* inheritedType(const pack::Pack& pack, int type) {
  const int found = pack.parent ? pack.parent->findType(pack.type(type).name) : -1;
  return found < 0 ? nullptr : &pack.parent->type(found);
}

bool differsFromParent(const pack::Pack& pack, pack::EntityRef entity) {
  if (entity.isTrex()) {
    return pack.parent && !(pack.trex == pack.parent->trex);
  }
  const pack::ObstacleDef* inherited = inheritedType(pack, entity.type);
  return inherited != nullptr && !(*inherited == pack.type(entity.type));
}

void revertToParent(Draft& draft) {
  const pack::EntityRef entity = draft.selection.entity;
  if (!differsFromParent(draft.pack, entity)) {
    return;
  }
  // The origins stay, so that keys which the editor does not know survive.
  if (entity.isTrex()) {
    pack::TrexDef trex = *draft.pack.parent->trex;
    trex.origins = draft.pack.trex->origins;
    draft.pack.trex = std::move(trex);
  } else {
    pack::ObstacleDef type = *inheritedType(draft.pack, entity.type);
    type.origins = draft.type().origins;
    draft.editType() = std::move(type);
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
  std::multimap<int, pack::Shared<pack::ObstacleDef>> ordered;
  for (const auto& type : pack.types) {
    const auto found = ranks.find(json::folded(type->name));
    ordered.emplace(found == ranks.end() ? INT_MAX : found->second, type);
  }
  pack.types.clear();
  for (const auto& [rank, type] : ordered) {
    pack.types.push_back(type);
  }
}

}  // namespace rexbox::editor
