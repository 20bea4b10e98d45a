#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/tasks/progress.hpp"
#include "sprite/import/choices.hpp"
#include "sprite/import/source_animation.hpp"
#include "sprite/slicing/cut.hpp"

// The first half of an import: reading a file of any known format, without a model.
namespace rexbox::sprite {

/// `Aseprite` is any one character whose animations have names. A `Collection` is several files, or
/// several sprites in one.
enum class Format : std::uint8_t { Aseprite, Atlas, Tiled, Image, Collection };

/// The point that frames of unequal size have in common.
enum class Anchor : std::uint8_t { Feet, Centre, Corner };
enum class SliceUse : std::uint8_t { AsBoxes, AsSprites };

struct ReadOptions {
  /// Image pixels for each field pixel. By default the file decides, and art too large to jump
  /// is scaled down.
  std::optional<double> scale;

  // Ways to cut a plain image. With none, an evident strip is cut and anything else is taken whole.
  std::optional<Grid> grid;
  /// Equal frames side by side; 1 takes the image whole.
  std::optional<int> stripFrames;
  /// Exactly these frames, as someone marked them.
  std::vector<Rect> cells;
  /// Each separate opaque region is a frame.
  bool regions = false;
  /// Each frame of an image, or each tile even without collision shapes, is a candidate of its own.
  bool separate = false;
  /// How the cells of an image make up animations.
  std::optional<Division> division;
  /// What the user has decided about single images, which counts for more than the above. The key
  /// is an image's path from the folder that is read, or empty for an image that is read alone.
  std::map<std::string, SheetChoice> sheets;

  /// The layers or groups to draw. By default, the visible ones.
  std::vector<std::string> layers;
  /// Whether each layer is an animation. By default, that is so if they are named like animations.
  std::optional<bool> eachLayer;

  /// A colour to make transparent. By default an image's opaque background is detected.
  std::optional<io::Color> background;
  bool keepBackground = false;
  /// In ms, for frames to which the file gives no duration.
  std::optional<double> frameDuration;
  /// Replaces the image that a data file names.
  io::Path image;
  /// Of the files that are read together, the one image, for data that does not say where it is.
  io::Path onlyImage;
  /// Images that were given one by one, or plain tiles, are the frames of one animation.
  bool animation = false;
  bool flip = false;
  /// By default the file's pivots, or else the feet.
  std::optional<Anchor> anchor;
  std::optional<SliceUse> slices;

  /// Whether a sheet is more likely to hold a figure's many moves than one animation.
  bool expectsMoves = false;
  /// Whether a name in a folder is that of scenery, which has no frames and no background.
  bool (*namesScenery)(const std::string& name) = nullptr;
  /// The endings of the files in a folder that the client takes itself, and that need no note.
  std::vector<std::string> otherEndings;

  /// The choices of an earlier reading, from which a kind of document may take some of its own.
  json::Value recorded;
  ChoiceNamer howTo;
  tasks::Progress progress;

  bool cuts() const { return grid || stripFrames || regions || !cells.empty(); }
};

/// The layers of art among which the user may choose.
struct LayerOffers {
  struct Layer {
    std::string name;
    bool isDrawn = false;
  };
  std::vector<Layer> all;
  bool areAnimations = false;
};

struct SheetFile {
  io::Path file;
  Format format = Format::Image;
  /// Such as "Aseprite sheet".
  std::string description;

  std::vector<SourceAnimation> animations;
  /// About the file as a whole.
  std::vector<std::string> notes;
  /// Every file that it was read from, resolved.
  std::set<io::Path> parts;
  /// The colours of roles beyond the four.
  std::vector<Role> roles;
  LayerOffers layers;
  /// Its paths and choices. The import adds the animations, and leaves it in the document.
  ArtSource record;
};

// recorded_reading.cpp
/// The scale is not part of it, because the document's own holds and the designer may change that.
ArtSource recordOfReading(const std::vector<io::Path>& paths, const ReadOptions& options);
/// The options with each guess at how rows make up animations as a choice, which holds however the
/// rows grow.
ReadOptions withGuessedDivisions(ReadOptions options, const SheetFile& sheet);
/// The options, with the source's choices wherever they make none.
ReadOptions withRecordedChoices(ReadOptions options, const ArtSource& source);

/// Takes a still image that has a layout of its client's own.
using ImageClaim = std::function<bool(const io::Image&)>;

/// Recognises the format from the content, and looks for images around `file`. The error names the
/// file, the place and the remedy, and has Cause::NoFile for a missing image. An image that `claim`
/// takes gives a file with no animations.
io::Result<SheetFile> readSheet(std::string bytes, const io::Path& file, const ReadOptions& options,
                                const ImageClaim& claim = {});

/// The one way in for art: a file, or several files and folders. In those, images whose names
/// differ only by a number are an animation, and images that `claim` takes are left out.
io::Result<SheetFile> readArt(const std::vector<io::Path>& paths, const ReadOptions& options,
                              const ImageClaim& claim = {});

inline bool isOneFile(const std::vector<io::Path>& paths) {
  return paths.size() == 1 && !io::isFolder(paths.front());
}

/// The endings of the files that can be imported, in lower case.
const std::vector<std::string>& importEndings();
/// What can be imported, as a list for a sentence.
std::string listOfImportFormats();

// What Aseprite and Tiled have no field for travels as a line of JSON in their user data. Other
// programs ignore it, and it lets an import restore an export exactly.

/// `body` is the entity's own rectangle on the sheet's canvas.
std::string extrasOf(const SourceAnimation& candidate, const Rect& body, const json::Value& tuning);
/// Does nothing if the text is someone else's user data.
void readExtras(const std::string& text, SourceAnimation& candidate);

std::string boxExtras(const SourceBox& box);
/// Someone else's text becomes the box's data: a JSON object, "key=value" pairs, or else a note.
/// Returns whether the box stands for a point.
bool readBoxExtras(const std::string& text, SourceBox& box);

/// Both formats count time in whole milliseconds.
int wholeMilliseconds(double duration);

}  // namespace rexbox::sprite
