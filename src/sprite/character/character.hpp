#pragma once

#include "sprite/model/entity.hpp"

namespace rexbox::sprite {

inline constexpr std::string_view characterEnding = ".hitboxes.json";
/// The limits and the default of a frame's duration, in ms.
inline constexpr double minDuration = 1;
inline constexpr double maxDuration = 3'600'000;
inline constexpr double usualDuration = 100;

/// One of a character's animations. It has a frame at least, and each has a duration and boxes.
struct NamedAnimation : Animation {
  std::string name;
  bool loops = true;
  /// The codes of warnings that are meant.
  std::vector<std::string> silence;
  /// As on a box.
  json::Value data;

  const std::vector<Frame>& frames() const { return sprite.frames; }
  /// In ms.
  double length() const;
  /// The frame on show at a time. After its end an animation loops or holds, as in an engine.
  int frameAt(double milliseconds) const;

  bool operator==(const NamedAnimation&) const = default;
};

/// One character of any game: a NAME.hitboxes.json and its images. Each image keeps its PNG, so
/// that any version of the character can be saved anywhere.
struct Character : Model {
  std::string fileName;
  int width = 1;
  int height = 1;
  Position origin;
  std::vector<std::string> silence;
  /// As on a box.
  json::Value data;
  /// The names of the boxes that are the same on every frame of every animation.
  std::vector<std::string> sharedBoxes;
  std::vector<Shared<NamedAnimation>> animations;
  std::optional<LastExport> lastExport;
  /// The text that it was read from. Null for a new character.
  std::shared_ptr<const json::Document> document;

  io::Path file() const { return folder / fileName; }
  /// Its file's name without the ending.
  std::string stem() const;
  /// The position of the animation with that name, or -1.
  int indexOf(std::string_view animationName) const;
  int animationCount() const { return static_cast<int>(animations.size()); }

  std::pair<std::string, std::string> namesOf(EntityRef entity) const override;
  AnimationInfo infoOf(EntityRef entity) const override;
  const Animation* findAnimation(EntityRef entity) const override;
  Animation& editAnimation(EntityRef entity) override;
  void dropIfEmpty(EntityRef /*entity*/) override {}
  EntityRef nearest(EntityRef entity) const override;
  EntityRef counterpartOf(const Model& other, EntityRef entity) const override;
  Rect outerBoxOf(EntityRef /*entity*/, int /*frame*/) const override;
  io::Color backdrop() const override { return {201, 203, 214, 255}; }
  std::vector<const Sprite*> allSprites() const override;
  std::unique_ptr<Model> clone() const override { return std::make_unique<Character>(*this); }
  void assign(const Model& other) override { *this = static_cast<const Character&>(other); }
  bool equals(const Model& other) const override;
};

inline EntityRef animationRef(int index) {
  return {.animation = index};
}

/// `model` must be a character.
inline const Character& asCharacter(const Model& model) {
  return static_cast<const Character&>(model);
}

/// A character without animations, for a file that need not exist.
Character newCharacter(const io::Path& file, const std::string& name = {});

/// Moves all that is on the canvas, the origin included.
void shiftContents(Character& character, int dx, int dy);
/// Makes an area of the old canvas, which may reach beyond it, the new one.
void setCanvas(Character& character, const Rect& area);
void shiftFrame(Frame& frame, int dx, int dy);
/// Retimes a frame so that importing its art again keeps the new timing.
void setDuration(Frame& frame, double milliseconds);

/// Gives one of its images another path, in its frames and its record of sources too.
void renameImage(Character& character, const std::string& from, const std::string& to);

/// The role of that name, which is added if need be. Nothing if there is no room for it.
std::optional<Kind> declareRole(Character& character, const std::string& name,
                                std::optional<io::Color> color = {});

/// A name that a file may hold: printable, and `fallback` if that leaves nothing.
std::string usableName(std::string_view name, const std::string& fallback);

}  // namespace rexbox::sprite
