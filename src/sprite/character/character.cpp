#include "sprite/character/character.hpp"

#include <cmath>

#include "base/io/text.hpp"

namespace rexbox::sprite {

double NamedAnimation::length() const {
  double sum = 0;
  for (const Frame& frame : frames()) {
    sum += *frame.duration;
  }
  return sum;
}

int NamedAnimation::frameAt(double milliseconds) const {
  const double time = loops ? std::fmod(milliseconds, length()) : milliseconds;
  int frame = 0;
  for (double end = *frames().front().duration; end <= time && frame + 1 < std::ssize(frames());) {
    end += *frames()[++frame].duration;
  }
  return frame;
}

std::string Character::stem() const {
  return io::lowerCase(fileName).ends_with(characterEnding)
             ? fileName.substr(0, fileName.size() - characterEnding.size())
             : io::Path(fileName).stem().string();
}

int Character::indexOf(std::string_view animationName) const {
  const auto found = std::ranges::find_if(animations, [&](const Shared<NamedAnimation>& animation) {
    return animation->name == animationName;
  });
  return found == animations.end() ? -1 : static_cast<int>(found - animations.begin());
}

std::pair<std::string, std::string> Character::namesOf(EntityRef entity) const {
  return {entity.animation < animationCount() ? animations[entity.animation]->name : name, {}};
}

AnimationInfo Character::infoOf(EntityRef /*entity*/) const {
  return {.width = width,
          .height = height,
          .defaultKind = Kind::Hurt,
          .frameDuration = usualDuration,
          .collides = !animations.empty(),
          .framesOwnBoxes = true,
          .framesOwnTiming = true,
          .boxesHaveData = true,
          .hasOuterBox = false,
          .bodyKind = Kind::Hurt,
          .frameLimit = maxFrames,
          .hasPadding = true};
}

const Animation* Character::findAnimation(EntityRef entity) const {
  static const Animation none;
  return entity.animation < animationCount() ? &*animations[entity.animation] : &none;
}

Animation& Character::editAnimation(EntityRef entity) {
  return animations.at(entity.animation).edit();
}

EntityRef Character::nearest(EntityRef entity) const {
  return animationRef(std::max(0, std::min(entity.animation, animationCount() - 1)));
}

EntityRef Character::counterpartOf(const Model& other, EntityRef entity) const {
  const int found = indexOf(other.namesOf(entity).first);
  return found < 0 ? entity : animationRef(found);
}

Rect Character::outerBoxOf(EntityRef /*entity*/, int /*frame*/) const {
  return {-maxCoordinate, -maxCoordinate, 3 * maxCoordinate, 3 * maxCoordinate};
}

std::vector<const Sprite*> Character::allSprites() const {
  std::vector<const Sprite*> sprites;
  sprites.reserve(animations.size());
  for (const Shared<NamedAnimation>& animation : animations) {
    sprites.push_back(&animation->sprite);
  }
  return sprites;
}

bool Character::equals(const Model& other) const {
  const auto fields = [](const Character& each) {
    return std::tie(each.name, each.width, each.height, each.origin, each.ownRoles, each.silence,
                    each.data, each.sharedBoxes, each.animations, each.sources, each.lastExport);
  };
  return fields(*this) == fields(asCharacter(other)) && showsSameImages(other);
}

Character newCharacter(const io::Path& file, const std::string& name) {
  const io::Path place = io::resolved(file);
  Character character;
  character.folder = place.parent_path();
  character.fileName = place.filename().string();
  character.name = usableName(name, usableName(character.stem(), "character"));
  return character;
}

void shiftFrame(Frame& frame, int dx, int dy) {
  frame.offsetX += dx;
  frame.offsetY += dy;
  for (BoxDef& box : *frame.boxes) {
    box.rect = box.rect.moved(dx, dy);
  }
  for (NamedPoint& point : frame.points) {
    point.at = {point.at.x + dx, point.at.y + dy};
  }
}

void setDuration(Frame& frame, double milliseconds) {
  const std::optional<double> original = frame.artDuration ? frame.artDuration : frame.duration;
  frame.artDuration = original == milliseconds ? std::nullopt : original;
  frame.duration = milliseconds;
}

void shiftContents(Character& character, int dx, int dy) {
  if (dx == 0 && dy == 0) {
    return;
  }
  character.origin = {character.origin.x + dx, character.origin.y + dy};
  for (Shared<NamedAnimation>& animation : character.animations) {
    for (Frame& frame : animation.edit().sprite.frames) {
      shiftFrame(frame, dx, dy);
    }
  }
}

void setCanvas(Character& character, const Rect& area) {
  shiftContents(character, -area.x, -area.y);
  character.width = area.width;
  character.height = area.height;
}

void renameImage(Character& character, const std::string& from, const std::string& to) {
  const ImageAsset image = character.images->at(from);
  character.images.edit().erase(from);
  character.images.edit()[to] = image;
  renameImage(character.sources.edit(), from, to);
  for (Shared<NamedAnimation>& animation : character.animations) {
    for (Frame& frame : animation.edit().sprite.frames) {
      if (frame.image == from) {
        frame.image = to;
      }
    }
  }
}

std::optional<Kind> declareRole(Character& character, const std::string& name,
                                std::optional<io::Color> color) {
  // These are easy to tell from each other, and from the four built-in roles.
  constexpr std::array<io::Color, 6> colors{{{199, 146, 255, 255},
                                             {255, 128, 191, 255},
                                             {174, 234, 88, 255},
                                             {235, 235, 245, 255},
                                             {96, 232, 220, 255},
                                             {196, 154, 108, 255}}};
  std::vector<Role>& roles = character.ownRoles;
  if (!character.findRole(name) && roles.size() < maxOwnRoles) {
    roles.push_back({name, color.value_or(colors[roles.size() % colors.size()])});
  }
  return character.findRole(name);
}

std::string usableName(std::string_view name, const std::string& fallback) {
  const std::string text = io::printable(name);
  return text.find_first_not_of(' ') == std::string::npos ? fallback : text;
}

}  // namespace rexbox::sprite
