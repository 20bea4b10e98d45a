#include <fmt/core.h>

#include "base/zip/zip.hpp"

namespace rexbox::io {
namespace {

constexpr std::string_view sealStart = "Rexbox export ";

bool isUntouchedExport(std::string_view bytes) {
  constexpr std::string_view commentEnd = " -->\n";
  bytes.remove_suffix(bytes.ends_with(commentEnd) ? commentEnd.size() : 0);
  const std::size_t seal = bytes.rfind(sealStart);
  return seal != std::string_view::npos && bytes.substr(seal) == sealOf(bytes.substr(0, seal));
}

}  // namespace

std::string sealOf(std::string_view bytes) {
  return fmt::format("{}{:016x}", sealStart, fingerprintOf(bytes));
}

Result<std::string> sealedZip(std::vector<FileContent> files) {
  const Result<std::string> zip = zipOf(std::move(files), sealOf({}).size());
  return zip ? Result(*zip + sealOf(*zip)) : zip;
}

Result<void> writeSealedFile(const Path& file, std::string bytes, bool force) {
  const Path target = resolved(file);
  const Result<FileChange> change =
      replacing(*openFolder(target.parent_path()).source, {target.filename(), std::move(bytes)});
  if (!change) {
    return change.error();
  }
  if (!force && change->before && !change->before->empty() && !isUntouchedExport(*change->before)) {
    return Error{
        fmt::format("{} is not as an export left it, so nothing was written.", file.string()),
        Cause::WouldOverwrite};
  }
  return writeTogether(target.parent_path(), {*change}, everyFile);
}

}  // namespace rexbox::io
