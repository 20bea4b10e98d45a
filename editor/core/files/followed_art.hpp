#pragma once

#include <set>

#include "base/io/source.hpp"
#include "editor/core/document.hpp"
#include "sprite/import/source_animation.hpp"

namespace rexbox::editor {

struct DiskNews;

/// The files that a document's art was imported from. When one is repainted, the document's copy
/// gets the new pixels.
class FollowedArt {
 public:
  using Animations = std::vector<sprite::SourceAnimation>;
  /// Reads the files again, as the import did.
  using Read = std::function<io::Result<Animations>()>;

  /// Follows each of the animations `asRead` that `model` now has as an image.
  void follow(const sprite::Model& model, const std::set<io::Path>& files, const Animations& asRead,
              Read read);
  /// Makes an undo step of each file that has changed. If its frames have changed too, the art is
  /// left alone and the news says so, because the boxes might then be on the wrong pictures.
  void poll(Document& document, DiskNews& news);

 private:
  struct Copy {
    std::string animation;
    std::string image;
    /// Where each frame is in the image, and then where each is on its canvas.
    std::vector<Rect> layout;
    /// Of each version that came from the source. Any other art at that path is not ours.
    std::set<std::uint64_t> fingerprints;
  };
  struct Source {
    io::FileWatch files;
    Read read;
    std::vector<Copy> copies;
  };

  std::vector<Source> sources_;
};

}  // namespace rexbox::editor
