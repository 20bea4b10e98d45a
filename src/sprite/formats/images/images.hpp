#pragma once

#include <map>

#include "base/images/pictures.hpp"
#include "sprite/formats/sheet_file.hpp"

// What the readers of plain images, alone and in folders, share.
namespace rexbox::sprite {

// backdrop.cpp

/// What an image is expected to hold, which decides how boldly its background is guessed.
enum class Holds : std::uint8_t { Anything, Figures, OneFrame };

/// Removes the background that the options name, or else one that the first picture evidently has.
void clearBackdrop(io::Pictures& pictures, Holds holds, const ReadOptions& options,
                   std::vector<std::string>& notes);

// cut_image.cpp

/// What the folder that an image lies in tells about it.
struct Surroundings {
  /// Its key in `ReadOptions::sheets`.
  std::string key;
  /// The usual width of a cell in the other images, by their height.
  std::map<int, double> usualWidths;
  /// Whether most of the images are called after an action, so that each is one animation.
  bool areMoves = false;
};

/// Adds the animations of a still image to `source`. The error does not name the file.
io::Result<void> cutImage(io::Image image, const ReadOptions& options,
                          const Surroundings& surroundings, SheetFile& source);

// cut_in_name.cpp

/// Whether a name such as "walk_strip8" says that the file is a whole animation.
bool namesAStrip(const std::string& name);
/// What "Run (32x32)", "walk_4x2" or "walk_strip8" says of an image. That part leaves the title.
std::optional<SheetCut> cutInName(std::string& title, const io::Image& image);

// name_animations.cpp

/// A name for each of a cut's animations. If the choice was made for an earlier version of the
/// image, it and the cut are first brought up to date, so that each animation keeps its frames.
std::vector<std::string> nameAnimations(const std::shared_ptr<const io::Image>& image,
                                        const std::string& title, SheetCut& cut,
                                        SheetChoice& choice, std::vector<std::string>& notes);

// image.cpp

/// An image that `claim` takes gives a file with no animations.
io::Result<SheetFile> readPlainImage(const std::string& bytes, const io::Path& file,
                                     const ReadOptions& options, const ImageClaim& claim,
                                     const Surroundings& surroundings = {});

// image_files.cpp

class Reader;
/// Adds the animations of the images below `root`, which are strips, sheets or numbered frames.
void addImageFiles(Reader& reader, const std::vector<io::Path>& files, const io::Path& root,
                   const ImageClaim& claim);

// mask_files.cpp

/// Turns each flat animation such as "jab_hurt" into the boxes of the one that it is named after.
void applyMaskFiles(std::vector<SourceAnimation>& animations);

}  // namespace rexbox::sprite
