#include <algorithm>
#include <array>

#include "base/zip/zip.hpp"

namespace rexbox::io {

void putNumber(std::string& out, std::uint64_t number, int bytes) {
  for (; bytes > 0; --bytes, number >>= 8U) {
    out += static_cast<char>(number & 0xFFU);
  }
}

std::uint32_t crcOf(std::string_view bytes) {
  static constexpr auto table = [] {
    std::array<std::uint32_t, 256> steps{};
    for (std::uint32_t byte = 0; byte < steps.size(); ++byte) {
      steps[byte] = byte;
      for (int bit = 0; bit < 8; ++bit) {
        steps[byte] = (steps[byte] >> 1U) ^ ((steps[byte] & 1U) * 0xEDB88320U);
      }
    }
    return steps;
  }();
  std::uint32_t crc = ~0U;
  for (const char byte : bytes) {
    crc = table[(crc ^ static_cast<unsigned char>(byte)) & 0xFFU] ^ (crc >> 8U);
  }
  return ~crc;
}

Result<std::string> zipOf(std::vector<FileContent> files, std::size_t commentLength) {
  constexpr int namesAreUtf8 = 1 << 11;
  constexpr int firstOf1980 = 0x21;
  constexpr std::uint64_t plainFile = 0100644ULL << 16U;
  std::ranges::sort(files, {}, [](const FileContent& file) { return file.path.native(); });
  std::string zip;
  std::string directory;
  for (const auto& [path, bytes] : files) {
    const std::string name = path.generic_string();
    std::string header;
    for (const int field : {10, namesAreUtf8, 0, 0, firstOf1980}) {
      putNumber(header, field, 2);
    }
    for (const std::size_t field :
         {std::size_t{crcOf(bytes)}, bytes.size(), bytes.size(), name.size()}) {
      putNumber(header, field, 4);
    }
    // Made on Unix, without which unzip would read the names in a DOS code page.
    directory.append("PK\1\2\x14\3").append(header).append(6, '\0');
    putNumber(directory, plainFile, 4);
    putNumber(directory, zip.size(), 4);
    directory += name;
    zip.append("PK\3\4").append(header).append(name).append(bytes);
  }
  if (files.size() >= 0xFFFF || zip.size() + directory.size() >= 1ULL << 31U) {
    return Error{"the zip would pass the limit of 2 GiB and 65,534 files. Use less art",
                 Cause::TooLarge};
  }
  const std::size_t start = zip.size();
  zip.append(directory).append("PK\5\6").append(4, '\0');
  putNumber(zip, files.size(), 2);
  putNumber(zip, files.size(), 2);
  putNumber(zip, directory.size(), 4);
  putNumber(zip, start, 4);
  putNumber(zip, commentLength, 2);
  return zip;
}

}  // namespace rexbox::io
