#include <algorithm>

#include "sprite/character/file.hpp"
#include "sprite/character/shared_boxes.hpp"
#include "sprite/model/source_upkeep.hpp"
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

std::vector<Frame> framesFrom(const Character& character, const std::string& image) {
  std::vector<Frame> frames;
  for (const Shared<NamedAnimation>& animation : character.animations) {
    std::ranges::copy_if(animation->frames(), std::back_inserter(frames),
                         [&](const Frame& frame) { return frame.image == image; });
  }
  return frames;
}

/// Where a side's canvas lies on the base's. An import that makes it grow moves all that is on it.
Rect canvasOnBase(const Character& side, const Character& base) {
  if (side.width == base.width && side.height == base.height) {
    return {0, 0, side.width, side.height};
  }
  for (const Shared<NamedAnimation>& animation : base.animations) {
    const Frame& was = animation->frames().front();
    const std::vector<Frame> frames = framesFrom(side, was.image);
    const auto now = std::ranges::find(frames, was.rect, &Frame::rect);
    if (now != frames.end() && side.fingerprintOf(was.image) == base.fingerprintOf(was.image)) {
      return {was.offsetX - now->offsetX, was.offsetY - now->offsetY, side.width, side.height};
    }
  }
  return {base.origin.x - side.origin.x, base.origin.y - side.origin.y, side.width, side.height};
}

/// Puts all three on one canvas, so that their boxes can be compared.
void shareCanvas(Character& base, Character& mine, Character& theirs) {
  const Rect my = canvasOnBase(mine, base);
  const Rect their = canvasOnBase(theirs, base);
  if (my.x == 0 && my.y == 0 && their.x == 0 && their.y == 0) {
    return;
  }
  const Rect old{0, 0, base.width, base.height};
  const Rect common = enclosing(my == old ? Rect{} : my, their == old ? Rect{} : their);
  setCanvas(base, common);
  setCanvas(mine, common.moved(-my.x, -my.y));
  setCanvas(theirs, common.moved(-their.x, -their.y));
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
  merger.data(animation.part(&NamedAnimation::data, "data"));
  const auto frames = animation.part(&NamedAnimation::sprite).part(&Sprite::frames, "frame");
  const bool recut =
      cutsOf(frames.mine) != cutsOf(frames.base) || cutsOf(frames.result) != cutsOf(frames.base);
  const auto repaints = [&](const Character& side) {
    return std::ranges::any_of(frames.base, [&](const Frame& frame) {
      return side.fingerprintOf(frame.image) != character.base.fingerprintOf(frame.image);
    });
  };
  // Trimmed art that has moved on its canvas keeps its image.
  const auto movesArt = [&](const std::vector<Frame>& side) {
    return !recut && !std::ranges::equal(side, frames.base, [](const Frame& a, const Frame& b) {
      return a.offsetX == b.offsetX && a.offsetY == b.offsetY;
    });
  };
  // Once an import has moved or reordered the pictures in an image, a cut no longer says which
  // picture a frame shows, or where.
  if ((repaints(character.mine) && (recut || frames.mine != frames.base)) ||
      (repaints(character.result) && (recut || frames.result != frames.base)) ||
      movesArt(frames.mine) || movesArt(frames.result)) {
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
  const auto isFromOther = [&](const NamedAnimation& animation) {
    return std::ranges::any_of(other.animations, [&](const Shared<NamedAnimation>& each) {
      return each->frames() == animation.frames();
    });
  };
  for (const auto& [path, image] : *side.images) {
    if (image.fingerprint == result.fingerprintOf(path) ||
        framesFrom(other, path) == framesFrom(base, path)) {
      continue;
    }
    const std::string copy = unusedImagePath(result, path);
    for (Shared<NamedAnimation>& animation : result.animations) {
      if (isFromOther(*animation)) {
        continue;
      }
      for (Frame& frame : animation.edit().sprite.frames) {
        if (frame.image == path) {
          frame.image = copy;
          result.images.edit()[copy] = image;
        }
      }
    }
    ArtSources sources = *side.sources;
    renameImage(sources, path, copy);
    adoptImports(result, sources,
                 [&](const SourcedAnimation& art) { return art.frames.front().image == copy; });
  }
}

}  // namespace

MergedCharacter merge(Character base, Character mine, Character theirs, Side winner) {
  shareCanvas(base, mine, theirs);
  Character result = theirs;
  const Versions<Character> character{base, mine, result, {}};
  Merger merger(winner);
  merger.whole(character.part(&Character::name, "the name"));
  merger.whole(character.part(&Character::origin, "the origin"));
  merger.whole(character.part(&Character::width, "the canvas's width"));
  merger.whole(character.part(&Character::height, "the canvas's height"));
  merger.whole(character.part(&Character::silence, "the silenced warnings"));
  merger.data(character.part(&Character::data, "the character's data"));
  merger.whole(character.part(&Character::lastExport, "the export"));
  merger.whole(character.part(&Character::sharedBoxes, "the shared boxes"));
  merger.list<Role>(character.part(&Character::ownRoles, "role"),
                    {.firstKey = [](const Role& role) { return json::folded(role.name); },
                     .mergeItem = [&](const Versions<Role>& role) { merger.whole(role); },
                     .nameOf = [](const Role& role) { return "the role " + role.name; }});

  // A box knows its role by a number, so all three versions must count roles in the same way.
  Character allRoles = result;
  const Character oldBoxes = inRolesOf(base, allRoles);
  const Character myBoxes = inRolesOf(mine, allRoles);
  const Character theirBoxes = inRolesOf(theirs, allRoles);
  Character merged = theirBoxes;
  using Item = Shared<NamedAnimation>;
  const auto mergeItem = [&](const Versions<Item>& item) {
    mergeAnimation(merger, character, {*item.base, *item.mine, item.result.edit(), item.name});
  };
  merger.list<Item>({oldBoxes.animations, myBoxes.animations, merged.animations, "animation"},
                    {.firstKey = [](const Item& item) { return item->name; },
                     .secondKey = [](const Item& item) { return cutsOf(item->frames()); },
                     .mergeItem = mergeItem,
                     .nameOf = [](const Item& item) { return item->name; }});
  merger.images(base, mine, merged);
  mergeImports(base, mine, merged);
  keepArtOf(myBoxes, theirBoxes, oldBoxes, merged);
  keepArtOf(theirBoxes, myBoxes, oldBoxes, merged);
  result.images = merged.images;
  result.sources = merged.sources;

  // A role that one side removed stays only if a box still has it.
  merged.ownRoles = allRoles.ownRoles;
  result.animations = inRolesOf(std::move(merged), result).animations;
  spreadSharedBoxes(result);
  std::erase_if(result.sharedBoxes,
                [&](const std::string& name) { return !isSameEverywhere(result, name); });
  return {std::move(result), std::move(merger.conflicts)};
}

}  // namespace rexbox::sprite
