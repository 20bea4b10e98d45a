#include <algorithm>
#include <set>

#include "sprite/character/file.hpp"
#include "sprite/storage/merger.hpp"

namespace rexbox::sprite {
namespace {

/// The parts of their images that frames show, in order.
std::string cutsOf(const std::vector<Frame>& frames) {
  std::string cuts;
  for (const Frame& frame : frames) {
    cuts += frame.image + keyOfRect(frame.rect);
  }
  return cuts;
}

std::set<std::string> cutsFrom(const Character& character, const std::string& image) {
  std::set<std::string> cuts;
  for (const Shared<NamedAnimation>& animation : character.animations) {
    for (const Frame& frame : animation->frames()) {
      if (frame.image == image) {
        cuts.insert(keyOfRect(frame.rect));
      }
    }
  }
  return cuts;
}

/// The character with its boxes' roles counted as in `into`, which gains any that it lacks.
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

void mergeFrame(Merger& merger, const Versions<Frame>& frame) {
  const auto movesArt = [&](const Frame& side) {
    return side.offsetX != frame.base.offsetX || side.offsetY != frame.base.offsetY;
  };
  // Boxes that one side drew would not follow art that the other side moved.
  if (movesArt(frame.mine) || movesArt(frame.result)) {
    merger.whole(frame);
  } else {
    merger.frame(frame);
  }
}

void mergeAnimation(Merger& merger, const Versions<Character>& character,
                    const Versions<NamedAnimation>& animation) {
  merger.whole(animation.part(&NamedAnimation::name, "name"));
  merger.whole(animation.part(&NamedAnimation::loops, "loop"));
  merger.whole(animation.part(&NamedAnimation::silence, "silenced warnings"));
  const auto frames = animation.part(&NamedAnimation::sprite).part(&Sprite::frames, "frame");
  const bool recut =
      cutsOf(frames.mine) != cutsOf(frames.base) || cutsOf(frames.result) != cutsOf(frames.base);
  const bool repainted = std::ranges::any_of(frames.base, [&](const Frame& frame) {
    const std::uint64_t old = character.base.fingerprintOf(frame.image);
    return character.mine.fingerprintOf(frame.image) != old ||
           character.result.fingerprintOf(frame.image) != old;
  });
  // In an image that was laid out anew, a cut no longer says which picture a frame shows.
  if (recut && repainted) {
    merger.whole<std::vector<Frame>>({frames.base, frames.mine, frames.result, animation.name});
    return;
  }
  ListRules<Frame> rules = merger.frameRules();
  rules.mergeItem = [&](const Versions<Frame>& frame) { mergeFrame(merger, frame); };
  merger.list(frames, rules);
}

/// Where `other` has laid an image out anew, the animations that came from `side` get a copy of the
/// image that their frames were cut from.
void keepArtOf(const Character& side, const Character& other, const Character& base,
               Character& result) {
  std::set<std::string> fromOther;
  for (const Shared<NamedAnimation>& animation : other.animations) {
    fromOther.insert(cutsOf(animation->frames()));
  }
  for (const auto& [path, image] : *side.images) {
    if (image.fingerprint == result.fingerprintOf(path) ||
        cutsFrom(other, path) == cutsFrom(base, path)) {
      continue;
    }
    const std::string copy = unusedImagePath(result, path);
    for (Shared<NamedAnimation>& animation : result.animations) {
      if (fromOther.contains(cutsOf(animation->frames()))) {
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
                      Side winner) {
  Character result = theirs;
  const Versions<Character> character{base, mine, result, {}};
  Merger merger(winner);
  merger.whole(character.part(&Character::name, "the name"));
  merger.whole(character.part(&Character::origin, "the origin"));
  merger.whole(character.part(&Character::width, "the canvas's width"));
  merger.whole(character.part(&Character::height, "the canvas's height"));
  merger.whole(character.part(&Character::silence, "the silenced warnings"));
  merger.list<Role>(character.part(&Character::ownRoles, "role"),
                    {.firstKey = [](const Role& role) { return json::folded(role.name); },
                     .mergeItem = [&](const Versions<Role>& role) { merger.whole(role); },
                     .nameOf = [](const Role& role) { return "the role " + role.name; }});

  // A box knows its role by a number, so all three versions must count roles in the same way.
  Character allRoles = result;
  const Character oldBoxes = inRolesOf(base, allRoles);
  const Character myBoxes = inRolesOf(mine, allRoles);
  Character merged = inRolesOf(theirs, allRoles);
  using Item = Shared<NamedAnimation>;
  const auto mergeItem = [&](const Versions<Item>& item) {
    mergeAnimation(merger, character, {*item.base, *item.mine, item.result.edit(), item.name});
  };
  merger.list<Item>({oldBoxes.animations, myBoxes.animations, merged.animations, "animation"},
                    {.firstKey = [](const Item& item) { return item->name; },
                     .secondKey = [](const Item& item) { return cutsOf(item->frames()); },
                     .mergeItem = mergeItem,
                     .nameOf = [](const Item& item) { return item->name; }});
  // A role that one side removed stays only if a box still has it.
  merged.ownRoles = allRoles.ownRoles;
  result.animations = inRolesOf(std::move(merged), result).animations;

  merger.images(base, mine, result);
  keepArtOf(mine, theirs, base, result);
  keepArtOf(theirs, mine, base, result);
  return {std::move(result), std::move(merger.conflicts)};
}

}  // namespace rexbox::sprite
