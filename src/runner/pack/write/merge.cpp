#include <fmt/core.h>

#include "runner/pack/write/save.hpp"
#include "runner/pack/write/write.hpp"
#include "sprite/model/source_upkeep.hpp"
#include "sprite/storage/merger.hpp"

namespace rexbox::pack {
namespace {

template <class T>
void mergePlainFields(Merger& merger, const Versions<T>& owner) {
  for (const Field<T>& field : fieldsOf<T>()) {
    std::visit([&](auto member) { merger.whole(owner.part(member, field.key)); }, field.member);
  }
}

template <class T>
Versions<T> contentOf(const Versions<Shared<T>>& shared) {
  return {*shared.base, *shared.mine, shared.result.edit(), shared.name};
}

void mergeTrex(Merger& merger, const Versions<TrexDef>& trex) {
  mergePlainFields(merger, trex);
  for (const Pose pose : sim::allPoses) {
    merger.animation({trex.base.animation(pose), trex.mine.animation(pose),
                      trex.result.animation(pose), trex.name + " " + nameOf(pose)});
  }
}

void mergeType(Merger& merger, const Versions<ObstacleDef>& type) {
  merger.whole(type.part(&ObstacleDef::name, "name"));
  mergePlainFields(merger, type);
  merger.animation(type.part(&ObstacleDef::single));
  merger.animation(type.part(&ObstacleDef::vanish, "vanishing"));
  merger.whole(type.part(&ObstacleDef::motion, "motion"));
  // A group that one version lacks counts as an empty one there.
  std::map<int, Animation> base = type.base.groups;
  std::map<int, Animation> mine = type.mine.groups;
  for (const auto& [size, animation] : type.mine.groups) {
    base.try_emplace(size);
  }
  for (const auto& [size, animation] : base) {
    merger.animation(
        {animation, mine[size], type.result.groups[size], fmt::format("{} x{}", type.name, size)});
    if (type.result.groups[size] == Animation{}) {
      type.result.groups.erase(size);
    }
  }
}

ListRules<Shared<ObstacleDef>> typeRules(Merger& merger) {
  using Type = Shared<ObstacleDef>;
  // A renamed type is known by the rest of its fields.
  const auto fieldsAsText = [](const Type& type) {
    json::Value entry = json::Object{};
    writeType(entry, *type, nullptr);
    return json::format(entry);
  };
  const auto mergeItem = [&merger](const Versions<Type>& type) {
    if (type.mine != type.base) {
      mergeType(merger, contentOf(type));
    }
  };
  return {.firstKey = [](const Type& type) { return json::folded(type->name); },
          .secondKey = fieldsAsText,
          .mergeItem = mergeItem,
          .nameOf = [](const Type& type) { return type->name; },
          .blankFor = [](const Type& type) { return Type(newType(type->name)); }};
}

ListRules<PatternDef> patternRules(Merger& merger) {
  const auto fieldsAsText = [](const PatternDef& pattern) {
    json::Value entry = json::Object{};
    writePattern(entry, pattern, nullptr);
    return json::format(entry);
  };
  const auto partAsText = [](const PartDef& part) {
    return fmt::format("{} {} {}", part.type, part.x, part.yPos.value_or(0));
  };
  const auto mergePart = [&merger](const Versions<PartDef>& part) {
    merger.whole(part.part(&PartDef::type, "type"));
    merger.whole(part.part(&PartDef::x, "x"));
    merger.whole(part.part(&PartDef::yPos, "yPos"));
  };
  const auto mergeItem = [=, &merger](const Versions<PatternDef>& pattern) {
    merger.whole(pattern.part(&PatternDef::name, "name"));
    mergePlainFields(merger, pattern);
    merger.list(pattern.part(&PatternDef::parts, "part"),
                {.firstKey = partAsText, .mergeItem = mergePart});
  };
  return {.firstKey = [](const PatternDef& pattern) { return json::folded(pattern.name); },
          .secondKey = fieldsAsText,
          .mergeItem = mergeItem,
          .nameOf = [](const PatternDef& pattern) { return pattern.name; },
          .blankFor = [](const PatternDef& pattern) { return newPattern(pattern.name); }};
}

void mergeLevel(Merger& merger, const Versions<LevelDef>& level) {
  merger.whole(level.part(&LevelDef::name, "name"));
  merger.whole(level.part(&LevelDef::from, "from"));
  merger.whole(level.part(&LevelDef::weights, "weights"));
  merger.whole(level.part(&LevelDef::music, "music"));
  forEachSceneryKey([&](const char* key, auto member) {
    // Whether the level sets the piece at all is part of its value.
    const auto pieceOf = [&](const LevelDef& each) {
      return std::pair(each.sceneryKeys.contains(key), *each.scenery.*member);
    };
    auto piece = pieceOf(level.result);
    if (merger.whole<decltype(piece)>(
            {pieceOf(level.base), pieceOf(level.mine), piece, level.name + ", " + key})) {
      level.result.scenery.edit().*member = piece.second;
      level.result.sceneryKeys.erase(key);
      if (piece.first) {
        level.result.sceneryKeys.insert(key);
      }
    }
  });
}

}  // namespace

MergedPack merge(const Pack& base, const Pack& mine, const Pack& theirs, Side winner) {
  Pack result = theirs;
  const Versions<Pack> pack{base, mine, result, {}};
  Merger merger(winner);
  merger.whole(pack.part(&Pack::name, "the pack's name"));
  merger.whole(pack.part(&Pack::description, "the pack's description"));
  merger.whole(pack.part(&Pack::author, "the pack's author"));
  merger.whole(pack.part(&Pack::silence, "silence"));
  mergePlainFields(merger, pack.part(&Pack::rules, "rules"));
  mergeTrex(merger, contentOf(pack.part(&Pack::trex, "T-rex")));
  merger.list(pack.part(&Pack::types, "type"), typeRules(merger));
  merger.list(pack.part(&Pack::patterns, "pattern"), patternRules(merger));
  merger.list(pack.part(&Pack::levels, "level"),
              {.firstKey = [](const LevelDef& level) { return level.name; },
               .secondKey = [](const LevelDef& level) { return std::to_string(level.from); },
               .mergeItem = [&](const Versions<LevelDef>& level) { mergeLevel(merger, level); }});
  const Versions<Scenery> scenery = contentOf(pack.part(&Pack::scenery, "scenery"));
  forEachSceneryKey([&](const char* key, auto member) { merger.whole(scenery.part(member, key)); });
  merger.whole(pack.part(&Pack::music, "music"));
  merger.whole(pack.part(&Pack::sounds, "sounds"));
  merger.images(base, mine, result);
  mergeImports(base, mine, result);
  return {std::move(result), std::move(merger.conflicts)};
}

}  // namespace rexbox::pack
