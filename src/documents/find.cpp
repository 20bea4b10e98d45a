#include "documents/find.hpp"

#include <algorithm>

#include "base/zip/zip.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/pack/write/save.hpp"
#include "sprite/character/file.hpp"

namespace rexbox::documents {

sprite::LoadedDocument DocumentRef::load() const {
  if (!found) {
    return {.findings = pack::loadPack(place.string()).diagnostics};
  }
  return format->load(place, {}, nullptr);
}

DocumentRef findDocument(const std::string& reference) {
  if (sprite::holdsCharacter(reference)) {
    return {&sprite::characterFormat(), reference};
  }
  if (const std::optional<io::Path> folder = pack::findPack(reference)) {
    const bool named = pack::isBundled(*folder) && !io::isInside(reference, *folder);
    return {&pack::packFormat(), *folder, named};
  }
  const io::Path example = sprite::bundledCharacter(reference);
  if (reference.find('/') == std::string::npos && io::isFile(example)) {
    return {&sprite::characterFormat(), example, true};
  }
  return {.format = &pack::packFormat(), .place = reference, .found = false};
}

const sprite::DocumentFormat& formatAt(const io::Path& place) {
  return sprite::holdsCharacter(place) ? sprite::characterFormat() : pack::packFormat();
}

std::optional<DocumentRef> documentAmong(const std::vector<io::Path>& paths) {
  if (const auto file = std::ranges::find_if(paths, sprite::holdsCharacter); file != paths.end()) {
    return DocumentRef{&sprite::characterFormat(), *file};
  }
  const io::Path& first = paths.front();
  const bool isPackFile = std::ranges::count(pack::packFileNames, first.filename().string()) > 0;
  if (isPackFile && io::isFile(first.parent_path() / pack::packFileNames.front())) {
    return findDocument(first.parent_path().string());
  }
  if (io::isZip(first) || (io::isFolder(first) && pack::findPack(first.string()))) {
    return findDocument(first.string());
  }
  if (const std::vector<io::Path> inside = sprite::charactersIn(first);
      paths.size() == 1 && inside.size() == 1) {
    return DocumentRef{&sprite::characterFormat(), inside.front()};
  }
  return std::nullopt;
}

}  // namespace rexbox::documents
