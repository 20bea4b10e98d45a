#include <fmt/core.h>

#include "sprite/character/file.hpp"

namespace rexbox::sprite {
namespace {

using OptionalMove = std::optional<Shared<Move>>;

OptionalMove moveCalled(const Character& character, const std::string& name) {
  const int index = character.findMove(name);
  return index < 0 ? OptionalMove() : character.moves[index];
}

bool haveSameCuts(const OptionalMove& a, const OptionalMove& b) {
  return a && b &&
         std::ranges::equal((*a)->frames(), (*b)->frames(), {}, &Frame::rect, &Frame::rect);
}

/// The same character, with its boxes' roles counted as in `into`, which gains any that it lacks.
Character inRolesOf(Character character, Character& into) {
  for (Shared<Move>& move : character.moves) {
    for (Frame& frame : move.edit().sprite.frames) {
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
  OptionalMove pickMove(const std::string& name, const OptionalMove& base, const OptionalMove& mine,
                        const OptionalMove& theirs) {
    if (!haveSameCuts(base, mine) || !haveSameCuts(base, theirs)) {
      return pick(name, base, mine, theirs);
    }
    const Move& was = **base;
    const Move& own = **mine;
    Move move = **theirs;
    move.loops = pick(name, was.loops, own.loops, move.loops);
    move.silence = pick(name + ": its silenced warnings", was.silence, own.silence, move.silence);
    for (std::size_t at = 0; at < move.frames().size(); ++at) {
      move.sprite.frames[at] = pick(fmt::format("{}, frame {}", name, at + 1), was.frames()[at],
                                    own.frames()[at], move.frames()[at]);
    }
    return move;
  }

 private:
  std::vector<std::string>& conflicts_;
  bool mineWins_;
};

std::vector<std::string> moveNamesOf(const Character& character) {
  std::vector<std::string> names;
  names.reserve(character.moves.size());
  for (const Shared<Move>& move : character.moves) {
    names.push_back(move->name);
  }
  return names;
}

bool namesAreUnique(const Character& character) {
  const std::vector<std::string> names = moveNamesOf(character);
  return std::set(names.begin(), names.end()).size() == names.size();
}

std::vector<Shared<Move>> mergedMoves(CharacterMerger& merger, const Character& base,
                                      const Character& mine, const Character& theirs) {
  if (!namesAreUnique(base) || !namesAreUnique(mine) || !namesAreUnique(theirs)) {
    return merger.pick("the animations", base.moves, mine.moves, theirs.moves);
  }
  const bool reordered = moveNamesOf(mine) != moveNamesOf(base);
  std::vector<Shared<Move>> moves;
  std::set<std::string> seen;
  for (const Character* side : {reordered ? &mine : &theirs, reordered ? &theirs : &mine}) {
    for (const std::string& name : moveNamesOf(*side)) {
      if (OptionalMove move =
              seen.insert(name).second
                  ? merger.pickMove(name, moveCalled(base, name), moveCalled(mine, name),
                                    moveCalled(theirs, name))
                  : std::nullopt) {
        moves.push_back(std::move(*move));
      }
    }
  }
  return moves;
}

std::set<std::tuple<int, int, int, int>> cutsOf(const Character& character,
                                                const std::string& image) {
  std::set<std::tuple<int, int, int, int>> cuts;
  for (const Shared<Move>& move : character.moves) {
    for (const Frame& frame : move->frames()) {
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
    for (Shared<Move>& move : result.moves) {
      if (haveSameCuts(move, moveCalled(other, move->name))) {
        continue;
      }
      for (Frame& frame : move.edit().sprite.frames) {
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
  result.moves =
      mergedMoves(merger, inRolesOf(base, roles), inRolesOf(mine, roles), inRolesOf(theirs, roles));
  // A role that one side removed stays only if a box still has it.
  Character counted = result;
  counted.ownRoles = roles.ownRoles;
  result.moves = inRolesOf(std::move(counted), result).moves;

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
