#include "sprite/model/model.hpp"

#include <fmt/core.h>

#include "base/io/text.hpp"
#include "base/io/transaction.hpp"

namespace rexbox::sprite {

std::shared_ptr<const io::Image> Model::image(const std::string& path) const {
  const auto found = images->find(path);
  return found == images->end() ? nullptr : found->second.pixels;
}

const Role* Model::ownRole(Kind kind) const {
  const std::size_t index = static_cast<std::size_t>(kind) - allKinds.size();
  return index < ownRoles.size() ? &ownRoles[index] : nullptr;
}

std::string Model::roleName(Kind kind) const {
  const Role* own = ownRole(kind);
  return own != nullptr ? own->name : nameOf(kind);
}

std::optional<Kind> Model::findRole(std::string_view name) const {
  for (int index = 0; index < roleCount(); ++index) {
    if (json::sameName(roleName(static_cast<Kind>(index)), name)) {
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
