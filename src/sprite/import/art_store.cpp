#include "sprite/import/art_store.hpp"

#include <fmt/format.h>

#include <set>

#include "sprite/model/source_upkeep.hpp"

namespace rexbox::sprite {

bool wasImported(const Sprite& sprite, const std::string& stem) {
  const io::Path image = sprite.empty() ? "" : sprite.frames.front().image;
  return image.parent_path() == importFolder && image.filename().string().starts_with(stem);
}

ArtStore::ArtStore(Model& model, io::Path source) : model_(model), source_(std::move(source)) {
  for (const Sprite* sprite : model.allSprites()) {
    std::set<std::string> paths;
    for (const Frame& frame : sprite->frames) {
      if (paths.insert(frame.image).second) {
        ++users_[frame.image];
      }
    }
  }
}

std::string ArtStore::pathFor(const Sprite& old, const std::string& stem, std::size_t sharers) {
  if (wasImported(old, stem)) {
    const std::string& path = old.frames.front().image;
    if (users_[path] == sharers && path.ends_with(".png") &&
        io::resolved(model_.folder / path) != io::resolved(source_)) {
      return path;
    }
  }
  return unusedImagePath(model_, fmt::format("{}/{}.png", importFolder, stem));
}

io::Result<Sprite> ArtStore::add(const SourceAnimation& candidate, const Sprite& old,
                                 const std::string& stem, std::size_t sharers) {
  if (!candidate.hasArt) {
    return Sprite{};
  }
  // Trimmed frames are opaque up to their edges, which a smoothing engine would bleed together.
  const int gap = model_.infoOf({}).hasPadding ? 1 : 0;
  io::Result<PackedFrames> packed = packFrames(candidate.frames, gap);
  if (!packed) {
    return packed.error();
  }
  const std::string path = pathFor(old, stem, sharers);
  forgetImage(model_, path);
  const std::shared_ptr<const io::Image> present = model_.image(path);
  if (!present || *present != packed->image) {
    addImage(model_, path, std::move(packed->image));
  }

  const bool isUpdate = wasImported(old);
  Sprite sprite{candidate.scale, {}, isUpdate ? old.origin : Origin{}};
  for (std::size_t index = 0; index < candidate.frames.size(); ++index) {
    const SourceFrame& from = candidate.frames[index];
    Frame frame{path, packed->rects[index], from.offsetX, from.offsetY, from.duration};
    if (isUpdate) {
      frame.origin = index < old.frames.size() ? old.frames[index].origin : Origin{};
      // Timing is the designer's unless the file has its own.
      if (!from.duration) {
        frame.duration = old.frames[std::min(index, old.frames.size() - 1)].duration;
      }
    }
    sprite.frames.push_back(std::move(frame));
  }
  return sprite;
}

}  // namespace rexbox::sprite
