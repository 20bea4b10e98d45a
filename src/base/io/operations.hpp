#pragma once

#include "base/io/files.hpp"

// The only calls that change the disk, so that tests can fail each in turn.
namespace rexbox::io {

Result<void> makeFolders(const Path& folder);
/// Writes and flushes a new file, with the permissions of `like` if that exists.
Result<void> createFile(const Path& file, std::string_view bytes, const Path& like);
Result<void> moveFile(const Path& from, const Path& to);
/// Removes a file, or a folder with its content. Succeeds if the path does not exist.
Result<void> removeAll(const Path& path);
/// Renaming over a file ignores its permissions, so they are checked first.
Result<void> checkReplaceable(const Path& file);

/// Replaces a file in one step, by way of a draft beside it. The path must be resolved.
Result<void> replaceFile(const Path& file, std::string_view bytes);
bool isDraft(const Path& file);
/// Removes the drafts that killed programs left in a folder.
void removeAbandonedDrafts(const Path& folder, bool onlyOfDeadProcesses);

}  // namespace rexbox::io
