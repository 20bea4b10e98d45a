#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sprite/model/entity.hpp"
#include "sprite/slicing/pixels.hpp"
#include "sprite/slicing/sheet_cut.hpp"

// What a file offers, in a form that no longer depends on the file's format.
namespace rexbox::sprite {

/// A box as the file gives it, in image pixels from the corner of the untrimmed canvas.
struct SourceBox {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
  std::string name;
  /// Absent if the file names no role: the target's default applies.
  std::optional<Kind> kind;
  bool locked = false;
  /// A role beyond the four, in place of `kind`.
  std::string role;
  json::Value data;
  /// What the file calls the kind of shape, where that is no known role. It may become one.
  std::string label;
  /// Set if the box may only mark a point, as a tiny one does: where that is, from its corner.
  std::optional<Position> spot;

  /// A named point travels as a box without a size, and so moves and mirrors with the others.
  bool isPoint() const { return width == 0 && height == 0; }
  bool operator==(const SourceBox&) const = default;
};
using SourceBoxes = std::vector<SourceBox>;

SourceBox sourceBoxOf(const Rect& rect);
SourceBox sourcePointOf(const std::string& name, Position at);
/// A model's box with its name, role and data, at `rect` in image pixels.
SourceBox sourceBoxOf(const Model& model, const BoxDef& box, const Rect& rect);
/// Divides by `scale`, and rounds its edges to whole pixels. Only a point comes out empty.
Rect rectOf(const SourceBox& box, double scale = 1);

struct SourceFrame {
  /// Upright, with any background colour already removed. Never null.
  std::shared_ptr<const io::Image> image;
  /// Inside the image.
  Rect rect;
  /// Where the rectangle sits on the canvas.
  int offsetX = 0;
  int offsetY = 0;
  /// In ms.
  std::optional<double> duration;
  SourceBoxes boxes;
  std::vector<std::string> events;
  /// An object, or null.
  json::Value data;
};

/// A plain image that was cut into animations.
struct CutImage {
  io::Path file;
  /// Its key in `ReadOptions::sheets`.
  std::string key;
  SheetCut cut;
  /// What gives this cut again, even from a later version of the image.
  SheetChoice choice;
  io::ImageSize size;
};

/// One animation or picture that a file offers.
struct SourceAnimation {
  /// What the file calls it. Unique within the file.
  std::string name;
  bool chosen = true;
  /// The entity that the file suggests for it, if any.
  std::string entity;

  /// Never empty.
  std::vector<SourceFrame> frames;
  /// The untrimmed canvas, in image pixels.
  int canvasWidth = 0;
  int canvasHeight = 0;
  /// Image pixels for each field pixel.
  double scale = 1;
  /// How far above the ground the file puts its canvas, in image pixels.
  std::optional<double> lift;
  /// Where the file puts the origin on the canvas.
  std::optional<Position> pivot;
  /// How often the file says that it plays, where 0 means that it loops. Absent if it does not say.
  std::optional<int> repeats;
  bool flipped = false;
  /// False if the frames only stand in for an entity that has no art of its own.
  bool hasArt = true;
  /// Whether the frames' boxes count, even where there are none.
  bool hasBoxes = false;
  /// What `rexbox export` noted about it, which leaves nothing to guess. Null for any other file.
  json::Value extras;
  /// What could not be carried over exactly, and what was done instead.
  std::vector<std::string> notes;
  /// A guess that may well be wrong, and how to correct it. Empty if there is none.
  std::string doubt;
  /// Among several files, the one that holds all of it. Empty otherwise.
  io::Path file;
  /// Null unless it was cut from a plain image. It is then that cut's animation at this position.
  std::shared_ptr<const CutImage> cutFrom;
  int run = 0;

  /// Its name before a start that it shares with others was dropped. Empty if that is `name`.
  std::string fullName;
  /// The animation of a character that it goes to. Empty if that is called `name`.
  std::string into;
  /// Set if it is not chosen because an update has nothing to do for it.
  bool isUpToDate = false;
  /// Set if an earlier import of its file left it out, or the designer has removed it since.
  bool wasLeftOut = false;

  const std::string& nameInFile() const { return fullName.empty() ? name : fullName; }
  const std::string& destination() const { return into.empty() ? name : into; }
  bool isExport() const { return !extras.isNull(); }
};

/// Its size in field pixels, at (0, 0).
Rect extentOf(const SourceAnimation& candidate);
/// The file's boxes on one frame, in field pixels and `usual` where it names no role.
Boxes boxesOf(const SourceAnimation& candidate, int frame, Kind usual);
/// One frame on its untrimmed canvas.
io::Image pixelsOf(const SourceAnimation& candidate, int frame);

/// A frame that shows all of an image of its own.
SourceFrame frameOf(io::Image image);
/// The rectangle that a frame takes on its canvas.
Rect placeOf(const SourceFrame& frame);
/// Moves its art and its boxes on the canvas.
void moveFrame(SourceFrame& frame, int dx, int dy);
/// Around what is visible in a frame, on the canvas.
Rect visibleBounds(const SourceFrame& frame);
/// The frame without its transparent margin. A blank one keeps a single pixel.
SourceFrame trimmed(SourceFrame frame);
/// A trimmed frame with an image of its own, so that the padded one can be freed.
SourceFrame compacted(SourceFrame frame);
/// Gives each frame a new picture from `redraw`, which sees a cut that is repeated only once.
void redrawFrames(std::vector<SourceFrame>& frames,
                  const std::function<SourceFrame(const SourceFrame&)>& redraw);
/// Adds an event unless the frame has it already, or has no room for it.
void addEvent(SourceFrame& frame, const std::string& name);
/// Whether any frame has a box that is not a point.
bool hasAnyBox(const SourceAnimation& candidate);
/// Around everything visible in any frame, on the canvas.
Rect visibleBounds(const SourceAnimation& candidate);

/// Frames side by side in one image, each distinct one once.
struct PackedFrames {
  io::Image image;
  /// One for each frame.
  std::vector<Rect> rects;
};
/// `gap` is the number of blank pixels between neighbours.
io::Result<PackedFrames> packFrames(const std::vector<SourceFrame>& frames, int gap = 0);

/// Adds a note unless it is there already. Past a screenful, further notes are only mentioned.
void addNote(std::vector<std::string>& notes, std::string note);

}  // namespace rexbox::sprite
