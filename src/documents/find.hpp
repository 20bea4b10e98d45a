#pragma once

#include <optional>

#include "sprite/storage/format.hpp"

// What a name, a path or some dropped files mean. This is the one place that decides whether
// something is a pack or a character.
namespace rexbox::documents {

struct DocumentRef {
  /// Never null.
  const sprite::DocumentFormat* format = nullptr;
  io::Path place;
  /// Whether it comes with Rexbox and was asked for by name, so that it must not be changed.
  bool bundled = false;
  /// If not, `place` is only what the user typed, and loading explains that there is nothing there.
  bool found = true;

  sprite::LoadedDocument load() const;
};

/// `reference` is a path, or the name of a bundled or installed pack or of an example character.
DocumentRef findDocument(const std::string& reference);

/// The format of the document that is at a place, or would be made there.
const sprite::DocumentFormat& formatAt(const io::Path& place);

/// The document that is meant by files which were dropped or chosen, if one is.
std::optional<DocumentRef> documentAmong(const std::vector<io::Path>& paths);

}  // namespace rexbox::documents
