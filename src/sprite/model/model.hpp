#pragma once

#include <map>
#include <set>

#include "base/io/image.hpp"
#include "sprite/model/art_source.hpp"
#include "sprite/model/shared.hpp"

namespace rexbox::sprite {

/// Where a document was last exported to, and how.
struct LastExport {
  /// As `--format` spells it.
  std::string format;
  /// Absolute here, and relative in a file.
  io::Path folder;
  /// Whether saving in the editor repeats it.
  bool onSave = false;

  bool operator==(const LastExport&) const = default;
};

/// Why an image or sound could not be loaded.
struct AssetProblem {
  std::string code;
  std::string message;
  std::string remedy;
  bool operator==(const AssetProblem&) const = default;
};

/// The fingerprints of a document's files, by their paths from its folder.
using Fingerprints = std::map<io::Path, std::uint64_t>;

struct ImageAsset {
  /// Null if there is a problem.
  std::shared_ptr<const io::Image> pixels;
  /// Where it was found. Empty for one that is not on disk yet.
  io::Path file;
  /// The bytes that saving writes into the folder. Null for an image that is inherited, or that was
  /// loaded only to be shown.
  std::shared_ptr<const std::string> png;
  AssetProblem problem;
  io::ImageSize size;
  /// Of the PNG's bytes, or 0 if there are none.
  std::uint64_t fingerprint = 0;

  bool operator==(const ImageAsset&) const = default;
};

/// An entity, in one of its animations.
struct EntityRef {
  /// The model's own number for it. -1 is the one that an editor shows first.
  int id = -1;
  int animation = 0;

  /// The first animation, from which the others borrow.
  EntityRef base() const { return {id, 0}; }
  bool operator==(const EntityRef&) const = default;
};

/// What an animation's client has decided about it.
struct AnimationInfo {
  /// Of one copy.
  int width = 0;
  int height = 0;
  Kind defaultKind = Kind::Hit;
  /// In ms, for frames without a duration.
  double frameDuration = 0;
  bool collides = true;
  /// Whether it may do without its own, and use the base's.
  bool borrowsArt = false;
  bool borrowsBoxes = false;
  /// An animation may show a row of copies. What it borrows is then spread over them.
  int copies = 1;
  bool stretches = false;
  /// The most copies that the entity shows in a row. A row of N is its animation N - 1.
  int maxCopies = 1;
  /// Whether every frame has boxes of its own, so that none are shared.
  bool framesOwnBoxes = false;
  /// Whether every frame has a duration of its own, and remembers the one that its art had.
  bool framesOwnTiming = false;
  bool boxesHaveData = false;
  /// Whether `outerBoxOf` limits the boxes at all.
  bool hasOuterBox = true;
  /// Set if only boxes of this role are meant to cover the art.
  std::optional<Kind> bodyKind;
  std::size_t frameLimit = maxPackFrames;
  /// Whether the size is only that of a canvas, whose padding means nothing.
  bool hasPadding = false;
  /// Whether its boxes may have the model's own roles.
  bool takesOwnRoles = true;
  /// Whether its art and boxes are meant to go beyond its size, as those of an attack are.
  bool reachesOut = false;
  /// Whether the designer places its art beside the entity's base, as with a vanishing.
  bool isPlacedFreely = false;
};

/// A role beyond the four, whose Kind counts on from theirs.
struct Role {
  std::string name;
  io::Color color;
  Origin origin;

  bool operator==(const Role&) const = default;
};

inline constexpr std::size_t maxOwnRoles = 24;

/// Entities with named animations of frames and boxes: all that fitting, import, export and the
/// editor's tools know of a game. Each client keeps the animations in its own data.
class Model {
 public:
  virtual ~Model() = default;

  /// The entity's name and the animation's, which may be empty.
  virtual std::pair<std::string, std::string> namesOf(EntityRef entity) const = 0;
  virtual AnimationInfo infoOf(EntityRef entity) const = 0;
  /// Null for an animation that has nothing of its own, which `editAnimation` creates.
  virtual const Animation* findAnimation(EntityRef entity) const = 0;
  virtual Animation& editAnimation(EntityRef entity) = 0;
  virtual void dropIfEmpty(EntityRef entity) = 0;
  /// The closest entity that exists.
  virtual EntityRef nearest(EntityRef entity) const = 0;
  /// What `entity` of another version of the model is in this one, going by its name.
  virtual EntityRef counterpartOf(const Model& /*other*/, EntityRef entity) const { return entity; }
  /// The names that an entity's boxes have in what the model inherits, and so not from its
  /// designer.
  virtual std::set<std::string> inheritedNamesOf(EntityRef /*entity*/) const { return {}; }
  /// Parts of a box outside this never collide.
  virtual Rect outerBoxOf(EntityRef entity, int frame) const = 0;
  /// The colour that the art is made to be seen against.
  virtual io::Color backdrop() const = 0;
  /// Every sprite, also those of no entity.
  virtual std::vector<const Sprite*> allSprites() const = 0;

  // A model is a value. `other` is of the same client.
  virtual std::unique_ptr<Model> clone() const = 0;
  virtual void assign(const Model& other) = 0;
  virtual bool equals(const Model& other) const = 0;

  /// Null if it is missing or damaged.
  std::shared_ptr<const io::Image> image(const std::string& path) const;

  /// Of an image's PNG, or 0 if the model has none at that path.
  std::uint64_t fingerprintOf(const std::string& path) const;
  /// An asset's path as its `file` spells it, if that is in the model's own folder. A pack made on
  /// Windows may use another letter case than the disk.
  std::optional<io::Path> ownPathOf(const std::string& path, const io::Path& file) const;
  /// The images that were read from the model's own folder.
  Fingerprints ownImageFiles() const;
  /// Whether every image that a frame uses has the same pixels in `other`.
  bool showsSameImages(const Model& other) const;

  int roleCount() const { return static_cast<int>(allKinds.size() + ownRoles.size()); }
  /// Null for one of the four.
  const Role* ownRole(Kind kind) const;
  /// As files spell it.
  std::string roleName(Kind kind) const;
  /// By Kind.
  std::vector<std::string> roleNames() const;
  std::optional<Kind> findRole(std::string_view wanted) const;

  std::string name;
  std::vector<Role> ownRoles;
  io::Path folder;
  /// By their path from the folder, with forward slashes.
  Shared<std::map<std::string, ImageAsset>> images;
  /// Where its imported art came from. A mod does not inherit them, and an export leaves them out.
  Shared<ArtSources> sources;
};

/// Makes an image part of the model under `path` (such as "art/bat.png"), replacing any there.
/// It reaches the disk when the model is saved, if a sprite uses it.
void addImage(Model& model, const std::string& path, io::Image pixels);

/// `wanted`, or that with a number added, such that no image of the model or file in it has the
/// path.
std::string unusedImagePath(const Model& model, const std::string& wanted);

}  // namespace rexbox::sprite
