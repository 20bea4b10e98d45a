#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sprite/import/source_animation.hpp"
#include "sprite/slicing/cut.hpp"

// The first half of an import: reading a file of any known format, without a model.
namespace rexbox::sprite {

enum class Format : std::uint8_t { Aseprite, TexturePacker, Tiled, Png };

struct ReadOptions {
  /// Image pixels for each field pixel. By default the file decides, and art too large to jump
  /// is scaled down.
  std::optional<double> scale;

  // Ways to cut a plain PNG. With none, an evident strip is cut and anything else is taken whole.
  std::optional<Grid> grid;
  /// Equal frames side by side; 1 takes the image whole.
  std::optional<int> stripFrames;
  /// Exactly these frames, as someone marked them.
  std::vector<Rect> cells;
  /// Each separate opaque region is a frame.
  bool regions = false;
  /// Each frame of a PNG, or each tile even without collision shapes, is a candidate of its own.
  bool separate = false;

  /// A colour to make transparent. By default a PNG's opaque background is detected.
  std::optional<io::Color> background;
  bool keepBackground = false;
  /// In ms, for frames to which the file gives no duration.
  std::optional<double> frameDuration;
  /// Replaces the image that a JSON file names.
  io::Path image;
};

struct SheetFile {
  io::Path file;
  Format format = Format::Png;
  /// Such as "Aseprite sheet".
  std::string description;

  std::vector<SourceAnimation> animations;
  /// About the file as a whole.
  std::vector<std::string> notes;
};

/// Recognises the format from the content, and looks for images around `file`. The error names the
/// file, the place and the remedy. A PNG that `claim` takes gives a file with no animations.
io::Result<SheetFile> readSheet(std::string bytes, const io::Path& file, const ReadOptions& options,
                                const std::function<bool(const io::Image&, bool isCut)>& claim);

// What Aseprite and Tiled have no field for travels as a line of JSON in their user data. Other
// programs ignore it, and it lets an import restore an export exactly.

/// `body` is the entity's own rectangle on the sheet's canvas.
std::string extrasOf(const SourceAnimation& candidate, const Rect& body, const json::Value& tuning);
/// Does nothing if the text is someone else's user data.
void readExtras(const std::string& text, SourceAnimation& candidate);

std::string boxExtras(const SourceBox& box);
void readBoxExtras(const std::string& text, SourceBox& box);

/// Both formats count time in whole milliseconds.
int wholeMilliseconds(double duration);

}  // namespace rexbox::sprite
