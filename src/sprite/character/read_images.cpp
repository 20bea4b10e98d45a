#include <fmt/core.h>

#include "base/io/accents.hpp"
#include "base/tasks/worker.hpp"
#include "sprite/character/file.hpp"

namespace rexbox::sprite {
namespace {

ImageAsset unusableImage(const std::string& path, const io::Error& why) {
  const bool tooLarge = why.cause == io::Cause::TooLarge;
  return {.problem = {tooLarge ? "limit" : "bad-image",
                      fmt::format("cannot use the image `{}`: {}", path, why.message),
                      tooLarge ? "Use fewer or smaller images." : "Export it again as a PNG."}};
}

/// An image with its PNG, but no pixels yet.
ImageAsset readCharacterImage(const io::Source& folder, const std::string& path) {
  const io::Path normal = io::Path(path).lexically_normal();
  const bool hasDrive = path.size() > 1 && path[1] == ':';
  io::Result<std::string> bytes = io::Error{.cause = io::Cause::Outside};
  if (!path.starts_with('/') && !hasDrive && !normal.native().starts_with("../")) {
    bytes = folder.read(normal, io::maxImageBytes);
  }
  if (!bytes && bytes.error().cause == io::Cause::Outside) {
    return {.problem = {"path-outside-folder",
                        fmt::format("`{}` is outside the character's folder, or hidden", path),
                        "Copy the image into that folder, and give its path from there."}};
  }
  if (!bytes && bytes.error().cause == io::Cause::NoFile) {
    const std::optional<io::Path> otherCase = folder.find(path);
    if (otherCase && *otherCase != normal &&
        io::matchesButForAccents(otherCase->native(), normal.native())) {
      ImageAsset respelt = readCharacterImage(folder, otherCase->generic_string());
      respelt.file = folder.root() / path;
      return respelt;
    }
    return {.problem = {"missing-image", fmt::format("there is no image `{}`", path),
                        otherCase && *otherCase != path
                            ? fmt::format("Write \"{}\": for most engines, letter case counts.",
                                          otherCase->generic_string())
                            : fmt::format("Put it at {}, or correct the path.",
                                          io::forDisplay(folder.root() / path))}};
  }
  const io::Result<io::ImageSize> size = bytes ? io::pngSize(*bytes) : bytes.error();
  if (!size) {
    return unusableImage(path, size.error());
  }
  return {.file = folder.root() / path,
          .png = std::make_shared<std::string>(std::move(*bytes)),
          .size = *size};
}

/// Takes the pixels from `known` if it has the same PNG at the same path.
bool shareKnownPixels(const std::string& path, ImageAsset& image, const Model* known) {
  if (known == nullptr || !known->image(path)) {
    return false;
  }
  const ImageAsset& old = known->images->at(path);
  if (!old.png || *old.png != *image.png) {
    return false;
  }
  image.png = old.png;
  image.pixels = old.pixels;
  image.fingerprint = old.fingerprint;
  return true;
}

void decodeCharacterImage(const std::string& path, ImageAsset& image) {
  io::Result<io::Image> pixels = io::decodePng(*image.png);
  if (!pixels) {
    image = unusableImage(path, pixels.error());
    return;
  }
  image.pixels = std::make_shared<io::Image>(std::move(*pixels));
  image.fingerprint = io::fingerprintOf(*image.png);
}

}  // namespace

std::map<std::string, ImageAsset> loadCharacterImages(const io::Source& folder,
                                                      const std::set<std::string>& paths,
                                                      const Model* known) {
  std::map<std::string, ImageAsset> images;
  std::vector<std::string> toDecode;
  std::int64_t pixelBytes = 0;
  for (const std::string& path : paths) {
    ImageAsset& image = images[path] = readCharacterImage(folder, path);
    pixelBytes += std::int64_t{4} * image.size.width * image.size.height;
    if (image.png && pixelBytes > maxCharacterPixelBytes) {
      image = unusableImage(path, {fmt::format("the images take more than {} GiB together",
                                               maxCharacterPixelBytes >> 30U),
                                   io::Cause::TooLarge});
    } else if (image.png && !shareKnownPixels(path, image, known)) {
      toDecode.push_back(path);
    }
  }
  tasks::forEachIndex(toDecode.size(), [&](std::size_t index) {
    decodeCharacterImage(toDecode[index], images.at(toDecode[index]));
  });
  return images;
}

}  // namespace rexbox::sprite
