#pragma once

#include "runner/pack/model/pack.hpp"
#include "sprite/formats/sheet_file.hpp"

namespace rexbox::exchange {

// The first half of an import: what a file offers, and where in a pack it would go.

using namespace sprite;

enum class Slot : std::uint8_t {
  Type,
  Trex,
  Ground,
  Clouds,
  Moon,
  Stars,
  Digits,
  GameOver,
  Restart,
  Finish,
  Layer
};

/// Where in a pack some art goes.
struct Target {
  Slot slot = Slot::Type;
  /// For Slot::Type: the type, which is created if need be, and the group size that the art shows,
  /// or pack::vanishSize. For Slot::Layer, `size` counts the layers from the back, and 0 is a new
  /// one.
  std::string type;
  int size = 1;
  /// For Slot::Trex.
  sim::Pose pose = sim::Pose::Running;

  static Target obstacle(std::string name, int size = 1) {
    return {Slot::Type, std::move(name), size, sim::Pose::Running};
  }
  static Target trex(sim::Pose pose) { return {Slot::Trex, {}, 1, pose}; }
  static Target scenery(Slot slot, int layer = 0) {
    return {slot, {}, slot == Slot::Layer ? layer : 1};
  }
  bool isScenery() const { return slot != Slot::Type && slot != Slot::Trex; }
  bool operator==(const Target&) const = default;
};

/// "BAT", "BAT:2", "BAT:vanish", "trex:ducking", "scenery:clouds" or "scenery:layer2".
std::string toText(const Target& target);
io::Result<Target> parseTarget(std::string_view text);

/// The pose or group of a pack that a target means. It must not be scenery.
EntityRef entityOf(const pack::Pack& pack, const Target& target);

Target targetOf(const pack::Pack& pack, EntityRef entity);

/// A preview may change `chosen`, `target` and, together with `scaleIsFixed`, `scale`.
struct Candidate : SourceAnimation {
  Target target;
  /// If not, art that replaces an earlier import keeps that one's scale.
  bool scaleIsFixed = false;
  /// The scale that it had before it was found too large to jump, and the note that says so.
  std::optional<double> unshrunkScale;
  std::string shrinkNote;
  /// Painted over a template, so the target's present boxes are meant to stay.
  bool isReskin = false;
  /// Made up from the running art, for a T-rex that brings no ducking art.
  bool isStandIn = false;
  /// Settings that travel with the art, in the form that an export writes.
  json::Value tuning;
  /// Whether someone marked its frames, so that they keep their rectangles.
  bool isMarked = false;
  /// The part of its canvas that becomes the entity's rectangle. It is set when it is planned.
  std::optional<Rect> window;

  /// What a type does when it is touched. A guess does not change a type that the pack has.
  struct Role {
    Kind kind = Kind::Hit;
    bool isGuess = true;
  };
  Role role;

  Kind usualKind() const { return target.slot == Slot::Trex ? Kind::Hurt : role.kind; }
};

inline constexpr const char* standInStem = "squashed-trex";

/// `Plain` says that an image is no Chrome sheet, whatever its size.
enum class Layout : std::uint8_t { Detect, A, B, C, Plain };

/// Whether animations called run, jump and so on become the T-rex's poses or obstacle types.
enum class ImportAs : std::uint8_t { Detect, Trex, Types };

struct Hints {
  Layout layout = Layout::Detect;
  ImportAs importAs = ImportAs::Detect;
  /// Whether the user sees and changes the choices first. A folder's scenery is then chosen too,
  /// and an attack without hit boxes is the hero's once it is chosen.
  bool isPreviewed = false;
};

/// The colours that go with a Chrome sheet. They are taken along with its ground.
struct Backdrop {
  io::Color sky;
  io::Color ink;
  /// Of the art of the score.
  io::Color digits;
  /// The sky is the sheet's own opaque background, and so part of the art.
  bool painted = false;
};

struct Source {
  io::Path file;
  Format format = Format::Image;
  std::string description;
  /// Never empty.
  std::vector<Candidate> candidates;
  std::optional<Backdrop> backdrop;
  std::vector<std::string> notes;
  std::set<io::Path> parts;
  LayerOffers layers;
  /// As in `SheetFile`.
  ArtSource record;

  bool isChromeSheet() const { return backdrop.has_value(); }
};

/// False, with the source untouched, if the image is no Chrome sheet.
bool readChromeSheet(const io::Image& image, const ReadOptions& options, Layout layout,
                     Source& source);

/// The colours for a Chrome sheet, once its pieces have been cut.
Backdrop backdropOf(const Source& source, std::optional<io::Color> background);
/// Whether it is one of those that `backdropOf` chooses from, and so not a designer's.
bool isPageSky(io::Color sky);
/// Whether a score in this colour can be read against that sky.
bool isReadable(io::Color digits, io::Color sky);

/// What a name such as "DinoDuck2" says.
struct Billing {
  /// The words before the action.
  std::string character;
  bool hasAction = false;
  std::optional<sim::Pose> pose;
};
Billing billingOf(std::string_view name);
bool namesAStockType(std::string_view name);
/// Gives the T-rex its poses, and sets its other animations aside.
void castTheRunner(Source& source, const ReadOptions& options, Hints hints);

// surroundings.cpp
/// Finds the scenery, pickups and platforms among a folder's art.
void castSurroundings(Source& source, const ReadOptions& options, bool takesScenery);
/// Pickup for a name such as "coin", Push for "platform", and otherwise Hit.
Kind roleNamedBy(std::string_view name);
/// How the note begins on scenery that was not taken.
inline constexpr const char* sceneryNote = "its name suggests scenery";
/// Whether it is the name of a ground or a background layer.
bool namesAWidePicture(const std::string& name);

/// Completes what a format has read: unique names, targets, scales, and notes on rounding.
void suggestDefaults(Source& source, const ReadOptions& options, Hints hints);

/// Replaces the suggested scale, and drops the note that explained it.
void overrideScale(Candidate& candidate, double scale);

}  // namespace rexbox::exchange
