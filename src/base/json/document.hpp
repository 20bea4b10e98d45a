#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/io/files.hpp"
#include "base/json/diagnostic.hpp"

namespace rexbox::json {

inline constexpr std::uintmax_t maxFileBytes = 16ULL << 20U;
inline constexpr std::size_t maxNesting = 64;
/// Bounds the memory of a file that is allowed more than maxFileBytes.
inline constexpr std::size_t maxValues = 24'000'000;

/// A parsed file.
struct Document {
  io::Path path;
  /// The file exactly as it was read.
  std::string bytes;
  Value root;

  /// A diagnostic that points at a value's or a key's offset.
  Diagnostic at(std::uint32_t offset, Severity severity, std::string code, std::string message,
                std::string remedy) const;
  /// The file as UTF-8 without a byte order mark. Offsets refer to this.
  void setText(std::string utf8);
  const std::string& text() const { return text_; }

 private:
  int charactersBefore(std::uint32_t offset) const;

  std::string text_;
  std::vector<std::uint32_t> lineStarts_;
  /// Character counts at regular offsets, which keep columns cheap on a file that is one long line.
  std::vector<int> checkpoints_;
};

/// Accepts a byte order mark, UTF-16, comments and trailing commas. Null, with the reason added to
/// `diagnostics`, if the file is no JSON or passes a limit. Duplicate keys are all kept.
std::shared_ptr<Document> parse(std::string bytes, const io::Path& path, Diagnostics& diagnostics,
                                std::uintmax_t maxBytes = maxFileBytes);
/// Parses the result of reading a file. A read error becomes a diagnostic.
std::shared_ptr<Document> parseRead(io::Result<std::string> bytes, const io::Path& path,
                                    Diagnostics& diagnostics,
                                    std::uintmax_t maxBytes = maxFileBytes);
std::shared_ptr<Document> read(const io::Path& path, Diagnostics& diagnostics,
                               std::uintmax_t maxBytes = maxFileBytes);

/// The document's file, changed only where `wanted` differs from it. Its encoding, line endings,
/// layout and every comment stay, and a comment moves with its item.
std::string rewrite(const Document& document, const Value& wanted);

/// Reads text that a user typed: as JSON if it is valid JSON, and otherwise as a string.
Value valueOfText(const std::string& text);

}  // namespace rexbox::json
