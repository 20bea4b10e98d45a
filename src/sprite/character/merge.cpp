#include <fmt/core.h>

#include "sprite/character/file.hpp"

namespace rexbox::sprite {
namespace {

using OptionalAnimation = std::optional<Shared<NamedAnimation>>;

OptionalAnimation moveCalled(const Character& character, const std::string& name) {
  const int index = character.indexOf(name);
  return index < 0 ? OptionalAnimation() : character.animations[index];
}

bool haveSameCuts(const OptionalAnimation& a, const OptionalAnimation& b) {
  return a && b &&
         std::ranges::equal((*a)->frames(), (*b)->frames(), {}, &Frame::rect, &Frame::rect);
}

/// The same character, with its boxes' roles counted as in `into`, which gains any that it lacks.
Character inRolesOf(Character character, Character& into) {
  for (Shared<NamedAnimation>& animation : character.animations) {
    for (Frame& frame : animation.edit().sprite.frames) {
      for (BoxDef& box : *frame.boxes) {
        if (const Role* role = character.ownRole(box.kind)) {
          box.kind = declareRole(into, role->name, role->color).value_or(Kind::Hurt);
        }
      }
    }
  }
  return character;
}

class CharacterMerger {
 public:
  CharacterMerger(std::vector<std::string>& conflicts, bool mineWins)
      : conflicts_(conflicts), mineWins_(mineWins) {}

  template <class Value>
  Value pick(const std::string& what, const Value& base, const Value& mine, const Value& theirs) {
    if (mine == base || theirs == base || mine == theirs) {
      return mine == base || mine == theirs ? theirs : mine;
    }
    conflicts_.push_back(what);
    return mineWins_ ? mine : theirs;
  }

  /// Frame by frame, while the frames are the same ones.
  OptionalAnimation pickMove(const std::string& name, const OptionalAnimation& base,
                             const OptionalAnimation& mine, const OptionalAnimation& theirs) {
    if (!haveSameCuts(base, mine) || !haveSameCuts(base, theirs)) {
      return pick(name, base, mine, theirs);
    }
    const NamedAnimation& was = **base;
    const NamedAnimation& own = **mine;
    NamedAnimation animation = **theirs;
    animation.loops = pick(name, was.loops, own.loops, animation.loops);
    animation.silence =
        pick(name + ": its silenced warnings", was.silence, own.silence, animation.silence);
    for (std::size_t at = 0; at < animation.frames().size(); ++at) {
      animation.sprite.frames[at] =
          pick(fmt::format("{}, frame {}", name, at + 1), was.frames()[at], own.frames()[at],
               animation.frames()[at]);
    }
    return animation;
  }

 private:
  std::vector<std::string>& conflicts_;
  bool mineWins_;
};

std::vector<std::string> moveNamesOf(const Character& character) {
  std::vector<std::string> names;
  names.reserve(character.animations.size());
  for (const Shared<NamedAnimation>& animation : character.animations) {
    names.push_back(animation->name);
  }
  return names;
}

bool namesAreUnique(const Character& character) {
  const std::vector<std::string> names = moveNamesOf(character);
  return std::set(names.begin(), names.end()).size() == names.size();
}

std::vector<Shared<NamedAnimation>> mergedMoves(CharacterMerger& merger, const Character& base,
                                                const Character& mine, const Character& theirs) {
  if (!namesAreUnique(base) || !namesAreUnique(mine) || !namesAreUnique(theirs)) {
    return merger.pick("the animations", base.animations, mine.animations, theirs.animations);
  }
  const bool reordered = moveNamesOf(mine) != moveNamesOf(base);
  std::vector<Shared<NamedAnimation>> animations;
  std::set<std::string> seen;
  for (const Character* side : {reordered ? &mine : &theirs, reordered ? &theirs : &mine}) {
    for (const std::string& name : moveNamesOf(*side)) {
      if (OptionalAnimation animation =
              seen.insert(name).second
                  ? merger.pickMove(name, moveCalled(base, name), moveCalled(mine, name),
                                    moveCalled(theirs, name))
                  : std::nullopt) {
        animations.push_back(std::move(*animation));
      }
    }
  }
  return animations;
}

std::set<std::tuple<int, int, int, int>> cutsOf(const Character& character,
                                                const std::string& image) {
  std::set<std::tuple<int, int, int, int>> cuts;
  for (const Shared<NamedAnimation>& animation : character.animations) {
    for (const Frame& frame : animation->frames()) {
      if (frame.image == image) {
        cuts.emplace(frame.rect.x, frame.rect.y, frame.rect.width, frame.rect.height);
      }
    }
  }
  return cuts;
}

/// Where `other` has laid an image out anew, the animations that came from `side` get a copy of the
/// image that their frames were cut from.
void keepArtOf(const Character& side, const Character& other, const Character& base,
               Character& result) {
  for (const auto& [path, image] : *side.images) {
    if (image.fingerprint == result.images->at(path).fingerprint ||
        cutsOf(other, path) == cutsOf(base, path)) {
      continue;
    }
    const std::string copy = unusedImagePath(result, path);
    for (Shared<NamedAnimation>& animation : result.animations) {
      if (haveSameCuts(animation, moveCalled(other, animation->name))) {
        continue;
      }
      for (Frame& frame : animation.edit().sprite.frames) {
        if (frame.image == path) {
          frame.image = copy;
          result.images.edit()[copy] = image;
        }
      }
    }
  }
}

}  // namespace

MergedCharacter merge(const Character& base, const Character& mine, const Character& theirs,
                      bool mineWins) {
  MergedCharacter merged{theirs};
  Character& result = merged.character;
  CharacterMerger merger(merged.conflicts, mineWins);
  result.name = merger.pick("the name", base.name, mine.name, theirs.name);
  result.origin = merger.pick("the origin", base.origin, mine.origin, theirs.origin);
  result.width = merger.pick("the canvas's width", base.width, mine.width, theirs.width);
  result.height = merger.pick("the canvas's height", base.height, mine.height, theirs.height);
  result.silence = merger.pick("the silenced warnings", base.silence, mine.silence, theirs.silence);
  result.ownRoles = merger.pick("the roles", base.ownRoles, mine.ownRoles, theirs.ownRoles);

  Character roles = result;
  result.animations =
      mergedMoves(merger, inRolesOf(base, roles), inRolesOf(mine, roles), inRolesOf(theirs, roles));
  // A role that one side removed stays only if a box still has it.
  Character counted = result;
  counted.ownRoles = roles.ownRoles;
  result.animations = inRolesOf(std::move(counted), result).animations;

  for (const auto& [path, image] : *mine.images) {
    const auto printIn = [&](const Character& character) {
      const auto found = character.images->find(path);
      return found == character.images->end() ? 0 : found->second.fingerprint;
    };
    if (!theirs.images->contains(path) ||
        merger.pick(path, printIn(base), image.fingerprint, printIn(theirs)) != printIn(theirs)) {
      result.images.edit()[path] = image;
    }
  }
  keepArtOf(mine, theirs, base, result);
  keepArtOf(theirs, mine, base, result);
  return merged;
}

}  // namespace rexbox::sprite
