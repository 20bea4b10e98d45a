#pragma once

#include <map>
#include <memory>
#include <tuple>

#include "base/draw/quad.hpp"

namespace rexbox::platform {

/// One texture that holds every frame a scene shows, whatever images they come from.
class Atlas : io::NonCopyable {
 public:
  Atlas();
  ~Atlas();

  /// Binds the texture and uploads what is missing. When full it starts again, larger if need be.
  void prepare(const scene::Scene& scene);
  /// Where the art of a quad of the prepared scene is, in texels.
  Rect find(const scene::Quad& quad) const;
  int side() const { return side_; }

 private:
  using Key = std::tuple<const io::Image*, int, int, int, int>;
  struct Entry {
    /// Expires with the image, whose address in the key another image may then reuse.
    std::weak_ptr<const io::Image> image;
    Rect place;
  };

  static Key keyOf(const scene::Quad& quad);
  void reset();
  bool add(const scene::Quad& quad);

  unsigned texture_ = 0;
  int side_ = 512;
  int maxSide_ = 0;
  /// Keeps one pixel in this many each way, when a scene's art is more than any texture holds.
  int thinning_ = 1;
  int shelfX_ = 0;
  int shelfY_ = 0;
  int shelfHeight_ = 0;
  std::map<Key, Entry> entries_;
};

}  // namespace rexbox::platform
