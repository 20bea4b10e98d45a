#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/io/source.hpp"
#include "base/io/transaction.hpp"

namespace rexbox::io {

/// Whether a file is named as a zip or begins like one.
bool isZip(const Path& file);

/// Reads a zip in place, as the folder in it that holds `marker`, which may start with a *. It is
/// refused whole if a name leads outside or comes twice, or if it expands hugely. An error's
/// details are the remedy.
Result<SourcePtr> zipSource(const Path& file, const std::string& marker);

/// The name that a missing file, or its folder, seems to have been given by a zip that stored it in
/// a Windows code page. Such a zip does not say which one, so the name cannot be restored.
std::optional<std::string> garbledNameFor(const Source& source, const Path& missing);

/// Makes an uncompressed, sorted and undated zip, so that the same files give the same bytes on any
/// machine. The caller appends a comment of `commentLength` bytes.
Result<std::string> zipOf(std::vector<FileContent> files, std::size_t commentLength = 0);

/// Appends `bytes` bytes of a number, the lowest first.
void putNumber(std::string& out, std::uint64_t number, int bytes);
std::uint32_t crcOf(std::string_view bytes);

/// A checksum to append to `bytes`, so that a later export can tell whether they were edited.
std::string sealOf(std::string_view bytes);

/// `zipOf`, with a seal as its comment.
Result<std::string> sealedZip(std::vector<FileContent> files);

/// Replaces only a file whose seal holds, and otherwise fails with Cause::WouldOverwrite unless
/// forced. The seal may be inside a last HTML comment.
Result<void> writeSealedFile(const Path& file, std::string bytes, bool force);

}  // namespace rexbox::io
