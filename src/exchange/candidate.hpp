#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pack/definitions.hpp"

// What a file offers, in a form that no longer depends on the file's format.
namespace rexbox::exchange {

enum class Slot : std::uint8_t {
  Type,
  Trex,
  Ground,
  Clouds,
  Moon,
  Stars,
  Digits,
  GameOver,
  Restart
};

/// Where in a pack some art goes.
struct Target {
  Slot slot = Slot::Type;
  /// For Slot::Type: the type, which is created if need be, and the group size that the art shows.
  std::string type;
  int size = 1;
  /// For Slot::Trex.
  pack::Pose pose = pack::Pose::Running;

  static Target obstacle(std::string name, int size = 1) {
    return {Slot::Type, std::move(name), size, pack::Pose::Running};
  }
  static Target trex(pack::Pose pose) { return {Slot::Trex, {}, 1, pose}; }
  bool isScenery() const { return slot != Slot::Type && slot != Slot::Trex; }
  bool operator==(const Target&) const = default;
};

/// "BAT", "BAT:2", "trex:ducking" or "scenery:clouds".
std::string toText(const Target& target);
io::Result<Target> parseTarget(std::string_view text);

/// A box as the file gives it, in image pixels from the corner of the untrimmed canvas.
struct SourceBox {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
  std::string name;
  /// Absent if the file names no role: the target's default applies.
  std::optional<sim::Kind> kind;
  bool locked = false;
  bool operator==(const SourceBox&) const = default;
};
using SourceBoxes = std::vector<SourceBox>;

struct SourceFrame {
  /// Upright, with any background colour already removed. Never null.
  std::shared_ptr<const io::Image> image;
  /// Inside the image.
  sim::Rect rect;
  /// Where the rectangle sits on the canvas.
  int offsetX = 0;
  int offsetY = 0;
  /// In ms.
  std::optional<double> duration;
  SourceBoxes boxes;
};

/// Settings that travel with the art, as they do in Rexbox's own exports.
struct Tuning {
  /// By their keys in a pack's files.
  std::map<std::string, double> numbers;
  std::vector<int> yPos;
  std::optional<sim::OuterBox> outerBox;
  std::optional<sim::Grouping> grouping;
};

/// One animation or picture that can be imported. A preview may change `chosen`, `target` and,
/// together with `scaleIsFixed`, `scale`.
struct Candidate {
  /// What the file calls it. Unique within the file.
  std::string name;
  bool chosen = true;
  Target target;

  /// Never empty.
  std::vector<SourceFrame> frames;
  /// The untrimmed canvas, in image pixels.
  int canvasWidth = 0;
  int canvasHeight = 0;
  /// Image pixels for each field pixel.
  double scale = 1;
  /// If not, art that replaces an earlier import keeps that one's scale.
  bool scaleIsFixed = false;
  /// The scale that it had before it was found too large to jump, if it was.
  std::optional<double> unshrunkScale;
  /// False if the frames only stand in for an entity that has no art of its own.
  bool hasArt = true;
  /// Whether the frames' boxes count, even where there are none.
  bool hasBoxes = false;
  /// Painted over a template, so the target's present boxes are meant to stay.
  bool isReskin = false;
  /// Written by `rexbox export`, so its target, size and boxes need no guessing.
  bool isExport = false;
  Tuning tuning;

  /// What could not be carried over exactly, and what was done instead.
  std::vector<std::string> notes;
};

/// Its size in field pixels, at (0, 0).
sim::Rect extentOf(const Candidate& candidate);
/// The file's boxes on one frame, in field pixels and with roles to suit the target.
pack::Boxes boxesOf(const Candidate& candidate, int frame);
/// One frame on its untrimmed canvas.
io::Image pixelsOf(const Candidate& candidate, int frame);

}  // namespace rexbox::exchange
