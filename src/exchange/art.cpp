#include "exchange/art.hpp"

#include <fmt/format.h>

#include <set>

#include "exchange/pixels.hpp"
#include "exchange/reader.hpp"
#include "pack/fields.hpp"

namespace rexbox::exchange {
namespace {

bool comesFrom(const pack::Sprite& sprite, std::string_view stem) {
  return !sprite.empty() &&
         sprite.frames.front().image.starts_with(fmt::format("imported/{}", stem));
}

}  // namespace

bool wasImported(const pack::Sprite& sprite) {
  return comesFrom(sprite, "");
}

bool isSquashed(const pack::Sprite& sprite) {
  return comesFrom(sprite, squashedStem);
}

ArtStore::ArtStore(pack::Pack& pack, io::Path source) : pack_(pack), source_(std::move(source)) {
  for (const pack::Sprite* sprite : pack::allSprites(pack)) {
    std::set<std::string> paths;
    for (const pack::Frame& frame : sprite->frames) {
      users_[frame.image] += paths.insert(frame.image).second ? 1 : 0;
    }
  }
}

std::string ArtStore::pathFor(const pack::Sprite& old, const std::string& stem) {
  if (comesFrom(old, stem)) {
    const std::string& path = old.frames.front().image;
    if (users_[path] == 1 && path.ends_with(".png") &&
        io::resolved(pack_.folder / path) != io::resolved(source_)) {
      return path;
    }
  }
  return pack::unusedImagePath(pack_, fmt::format("imported/{}.png", stem));
}

io::Result<pack::Sprite> ArtStore::add(const Candidate& candidate, const pack::Sprite& old,
                                       const std::string& stem, std::vector<std::string>& notes) {
  if (!candidate.hasArt) {
    return pack::Sprite{};
  }
  io::Result<PackedFrames> packed = packFrames(candidate.frames);
  if (!packed) {
    return packed.error();
  }
  const std::string path = pathFor(old, stem);
  const std::shared_ptr<const io::Image> present = pack_.image(path);
  if (!present || *present != packed->image) {
    pack::addImage(pack_, path, std::move(packed->image));
  }

  const pack::FieldInfo limits = pack::fieldInfo(pack::Section::Frame, "duration");
  const bool isUpdate = wasImported(old);
  pack::Sprite sprite{candidate.scale, {}, isUpdate ? old.origin : pack::Origin{}};
  for (std::size_t index = 0; index < candidate.frames.size(); ++index) {
    const SourceFrame& from = candidate.frames[index];
    pack::Frame frame{path, packed->rects[index], from.offsetX, from.offsetY, from.duration};
    if (isUpdate) {
      frame.origin = index < old.frames.size() ? old.frames[index].origin : pack::Origin{};
      // Timing is the designer's unless the file has its own; a Chrome sheet has none.
      if (!from.duration || candidate.isReskin) {
        frame.duration = old.frames[std::min(index, old.frames.size() - 1)].duration;
      }
    }
    if (frame.duration && (*frame.duration < limits.minimum || *frame.duration > limits.maximum)) {
      frame.duration = std::clamp(*frame.duration, limits.minimum, limits.maximum);
      addNote(notes, fmt::format("a duration out of range became {} ms", *frame.duration));
    }
    sprite.frames.push_back(std::move(frame));
  }
  return sprite;
}

}  // namespace rexbox::exchange
