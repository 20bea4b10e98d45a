#include "sprite/model/model.hpp"

#include <fmt/core.h>

#include <set>

#include "base/io/text.hpp"
#include "base/io/transaction.hpp"

namespace rexbox::sprite {

std::shared_ptr<const io::Image> Model::image(const std::string& path) const {
  const auto found = images->find(path);
  return found == images->end() ? nullptr : found->second.pixels;
}

std::uint64_t Model::fingerprintOf(const std::string& path) const {
  const auto found = images->find(path);
  return found == images->end() ? 0 : found->second.fingerprint;
}

std::optional<io::Path> Model::ownPathOf(const std::string& path, const io::Path& file) const {
  if (io::lowerCase(file) != io::lowerCase(folder / path)) {
    return std::nullopt;
  }
  return file.lexically_relative(folder).lexically_normal();
}

Fingerprints Model::ownImageFiles() const {
  Fingerprints files;
  for (const auto& [path, asset] : *images) {
    if (const std::optional<io::Path> own = ownPathOf(path, asset.file)) {
      files[*own] = asset.fingerprint;
    }
  }
  return files;
}

bool Model::showsSameImages(const Model& other) const {
  if (&*images == &*other.images) {
    return true;
  }
  std::set<std::string_view> compared;
  for (const Sprite* sprite : allSprites()) {
    for (const Frame& frame : sprite->frames) {
      const auto mine = image(frame.image);
      const auto theirs = other.image(frame.image);
      if (mine != theirs && compared.insert(frame.image).second &&
          (!mine || !theirs || *mine != *theirs)) {
        return false;
      }
    }
  }
  return true;
}

const Role* Model::ownRole(Kind kind) const {
  const std::size_t index = static_cast<std::size_t>(kind) - allKinds.size();
  return index < ownRoles.size() ? &ownRoles[index] : nullptr;
}

std::string Model::roleName(Kind kind) const {
  const Role* own = ownRole(kind);
  return own != nullptr ? own->name : nameOf(kind);
}

std::vector<std::string> Model::roleNames() const {
  std::vector<std::string> names(roleCount());
  for (int index = 0; index < roleCount(); ++index) {
    names[index] = roleName(static_cast<Kind>(index));
  }
  return names;
}

std::optional<Kind> Model::findRole(std::string_view wanted) const {
  for (int index = 0; index < roleCount(); ++index) {
    if (json::sameName(roleName(static_cast<Kind>(index)), wanted)) {
      return static_cast<Kind>(index);
    }
  }
  return std::nullopt;
}

void addImage(Model& model, const std::string& path, io::Image pixels) {
  auto bytes = std::make_shared<std::string>(io::encodePng(pixels));
  const io::ImageSize size{pixels.width, pixels.height};
  model.images.edit()[path] = {.pixels = std::make_shared<io::Image>(std::move(pixels)),
                               .png = bytes,
                               .size = size,
                               .fingerprint = io::fingerprintOf(*bytes)};
}

std::string unusedImagePath(const Model& model, const std::string& wanted) {
  std::string path = io::printable(wanted);
  const std::string stem = io::Path(path).replace_extension().generic_string();
  const io::SourcePtr disk = io::openFolder(model.folder).source;
  for (int number = 2; model.images->contains(path) || disk->readStart(path, 0); ++number) {
    path = fmt::format("{}-{}.png", stem, number);
  }
  return path;
}

}  // namespace rexbox::sprite
