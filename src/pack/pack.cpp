#include "pack/pack.hpp"

#include <fmt/core.h>

#include "io/text.hpp"
#include "io/transaction.hpp"

namespace rexbox::pack {

int Pack::findType(std::string_view typeName) const {
  const auto found = std::find_if(types.begin(), types.end(), [&](const auto& each) {
    return json::sameName(each->name, typeName);
  });
  return found == types.end() ? -1 : static_cast<int>(found - types.begin());
}

std::shared_ptr<const io::Image> Pack::image(const std::string& path) const {
  const auto found = images->find(path);
  return found == images->end() ? nullptr : found->second.pixels;
}

bool Pack::silences(const std::string& code,
                    const std::function<bool(const Pack& ancestor)>& inherited) const {
  for (const Pack* each = this; each != nullptr; each = each->parent.get()) {
    if (std::ranges::count(each->silence, code) > 0 && (each == this || inherited(*each))) {
      return true;
    }
  }
  return false;
}

bool Pack::operator==(const Pack& other) const {
  const auto sameImages = [&] {
    for (const Sprite* sprite : allSprites(*this)) {
      for (const Frame& frame : sprite->frames) {
        const auto mine = image(frame.image);
        const auto theirs = other.image(frame.image);
        if (mine != theirs && (!mine || !theirs || *mine != *theirs)) {
          return false;
        }
      }
    }
    return true;
  };
  return name == other.name && description == other.description && extends == other.extends &&
         silence == other.silence && rules == other.rules && trex == other.trex &&
         types == other.types && scenery == other.scenery && sounds == other.sounds &&
         (&*images == &*other.images || sameImages());
}

void addImage(Pack& pack, const std::string& path, io::Image pixels, std::string png) {
  auto bytes = std::make_shared<std::string>(png.empty() ? io::encodePng(pixels) : std::move(png));
  const io::ImageSize size{pixels.width, pixels.height};
  pack.images.edit()[path] = {.pixels = std::make_shared<io::Image>(std::move(pixels)),
                              .unsavedPng = bytes,
                              .size = size,
                              .fingerprint = io::fingerprintOf(*bytes)};
}

std::string unusedImagePath(const Pack& pack, const std::string& wanted) {
  std::string path = io::printable(wanted);
  const std::string stem = io::Path(path).replace_extension().generic_string();
  const io::SourcePtr disk = io::openFolder(pack.folder).source;
  for (int number = 2; pack.images->contains(path) || disk->readStart(path, 0); ++number) {
    path = fmt::format("{}-{}.png", stem, number);
  }
  return path;
}

std::vector<const Sprite*> spritesOf(const Scenery& scenery) {
  std::vector<const Sprite*> sprites{
      &scenery.ground.sprite, &scenery.clouds.sprite, &scenery.night.moon, &scenery.night.stars,
      &scenery.digits,        &scenery.gameOver,      &scenery.restart};
  for (const Layer& layer : scenery.layers) {
    sprites.push_back(&layer.sprite);
  }
  return sprites;
}

std::vector<const Sprite*> allSprites(const Pack& pack) {
  std::vector<const Sprite*> sprites = spritesOf(*pack.scenery);
  for (const Look& look : pack.trex->poses) {
    sprites.push_back(&look.sprite);
  }
  for (const auto& type : pack.types) {
    sprites.push_back(&type->single.sprite);
    for (const auto& [size, look] : type->groups) {
      sprites.push_back(&look.sprite);
    }
  }
  return sprites;
}

}  // namespace rexbox::pack
