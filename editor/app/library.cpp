#include "editor/app/library.hpp"

#include <algorithm>

#include "documents/describe.hpp"
#include "editor/app/document_kinds.hpp"
#include "editor/character/model/character_files.hpp"
#include "platform/page.hpp"
#include "runner/pack/read/catalog.hpp"

namespace rexbox::editor {

Library::Library(const Settings& settings, std::function<void()> wake) : loader_(std::move(wake)) {
  std::vector<io::Path> places = settings.recent;
  for (const pack::CatalogEntry& entry : pack::knownPacks()) {
    if (!entry.bundled) {
      places.push_back(entry.folder);
    }
  }
  std::ranges::move(userCharacters(), std::back_inserter(places));
  for (const io::Path& place : places) {
    if ((io::isFolder(place) || io::isFile(place)) &&
        std::ranges::count(entries_, place, &LibraryEntry::place) == 0) {
      entries_.push_back({place, documents::nameAt(place), documents::changedAt(place),
                          std::ranges::count(recoveries_, place, &RecoveryFile::place) > 0});
    }
  }
}

void Library::askForPicture(std::size_t index) {
  if (entries_[index].picture || loader_.busy()) {
    return;
  }
  loader_.submit([this, index, place = entries_[index].place](const std::atomic<bool>& /*stop*/) {
    const sprite::DocumentFormat& format = documents::formatAt(place);
    std::shared_ptr<const io::Image> picture;
    const sprite::LoadedDocument loaded = format.load(place, {}, nullptr);
    if (loaded.ok()) {
      picture = kindOf(format).pictureOf(*loaded.model, pictureSize);
    }
    return [this, index, picture, hasErrors = !loaded.ok()] {
      entries_[index].picture = picture;
      entries_[index].hasErrors = hasErrors;
    };
  });
}

std::vector<RecoveryFile> recoveriesInReach() {
  std::vector<RecoveryFile> recoveries = findRecoveryFiles();
  if constexpr (platform::onPage) {
    for (const io::Path& folder : platform::closedFolders()) {
      std::erase_if(recoveries,
                    [&](const RecoveryFile& each) { return io::isInside(each.place, folder); });
    }
  }
  return recoveries;
}

}  // namespace rexbox::editor
