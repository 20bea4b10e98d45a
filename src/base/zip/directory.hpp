#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "base/io/files.hpp"

namespace rexbox::io {

/// A file as the zip's central directory describes it.
struct ZipEntry {
  std::uint64_t offset = 0;
  std::uint64_t packedSize = 0;
  std::uint64_t size = 0;
  std::uint64_t crc = 0;
  bool deflated = false;
  bool isLink = false;
};

/// Entries by their UTF-8 names, with forward slashes. Folders and macOS's extras are left out.
using ZipEntries = std::map<std::string, ZipEntry>;

Result<ZipEntries> readZipDirectory(const Path& file);

/// A little-endian number. Bytes beyond the end count as zero.
std::uint64_t numberAt(std::string_view bytes, std::size_t at, std::size_t length);

}  // namespace rexbox::io
