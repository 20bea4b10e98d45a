#pragma once

#include "documents/find.hpp"
#include "editor/core/files/recovery.hpp"

namespace rexbox::editor {

/// Opens a path or a name as the editor does.
inline OpenDocument openedAt(const std::string& reference) {
  const documents::DocumentRef found = documents::findDocument(reference);
  return {*found.format, found.load(), found.bundled ? Home::Bundled : Home::Own};
}

/// The work that an editor which was killed left behind for a place. Its store is removed.
inline std::unique_ptr<OpenDocument> recoveredAt(const io::Path& place) {
  const std::vector<RecoveryFile> all = findRecoveryFiles();
  const RecoveryFile found =
      all.at(std::ranges::find(all, place, &RecoveryFile::place) - all.begin());
  auto recovered = loadRecovery(documents::formatAt(place), found);
  discardRecovery(found);
  if (!recovered) {
    throw std::runtime_error(recovered.error().message);
  }
  return std::move(*recovered);
}

}  // namespace rexbox::editor
