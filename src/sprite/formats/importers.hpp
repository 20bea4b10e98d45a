#pragma once

#include <string_view>
#include <vector>

#include "sprite/formats/reader.hpp"

namespace rexbox::sprite {

/// An outside format that can be imported. It is known either by its bytes or, if it is JSON or
/// XML, by the tree that they parse to.
struct Importer {
  /// For help and messages, such as "libGDX atlases". Null if another row's title covers it.
  const char* title = nullptr;
  /// The usual endings of its files, in lower case. They serve to list files, never to read them.
  std::vector<std::string> endings;
  bool (*ownsBytes)(std::string_view bytes, const io::Path& file) = nullptr;
  bool (*ownsTree)(const json::Value& root) = nullptr;
  /// Fills in the source's format, description and animations, with all that the file holds.
  void (*read)(Reader& reader) = nullptr;
  /// For a format whose files refer to one another: takes those that are its own out of `files`,
  /// and adds what they hold together. It may also take an image, by the file that lies beside it.
  void (*readTogether)(Reader& reader, std::vector<io::Path>& files) = nullptr;
};

/// In the order in which they are asked whether a file is theirs.
const std::vector<Importer>& importers();

}  // namespace rexbox::sprite
