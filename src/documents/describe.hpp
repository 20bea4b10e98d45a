#pragma once

#include "documents/find.hpp"

// What can be told of a document without loading its art. `place` is what opens it.
namespace rexbox::documents {

/// Its own name, or that of its folder or file if it cannot be read.
std::string nameAt(const io::Path& place);
/// When one of its JSON files was last written, in seconds since 1970. 0 if that is unknown.
std::int64_t changedAt(const io::Path& place);
/// Those of the candidates that extend the pack at `place`.
std::vector<io::Path> modsOf(const io::Path& place, const std::vector<io::Path>& candidates);
/// The packs and characters anywhere below a folder.
std::vector<io::Path> documentsBelow(const io::Path& folder);

}  // namespace rexbox::documents
