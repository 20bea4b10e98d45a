#include <fmt/core.h>

#include "base/zip/zip.hpp"
#include "runner/share/share.hpp"

namespace rexbox::exchange {

namespace {

constexpr std::string_view sealStart = "Rexbox export ";
constexpr std::string_view commentEnd = " -->\n";

/// Follows what it vouches for, so that a later export can tell whether anyone has worked on that.
std::string sealOf(std::string_view bytes) {
  return fmt::format("{}{:016x}", sealStart, io::fingerprintOf(bytes));
}

bool isUntouchedExport(std::string_view bytes) {
  bytes.remove_suffix(bytes.ends_with(commentEnd) ? commentEnd.size() : 0);
  const std::size_t seal = bytes.rfind(sealStart);
  return seal != std::string_view::npos && bytes.substr(seal) == sealOf(bytes.substr(0, seal));
}

}  // namespace

io::Result<std::string> sharedFile(const pack::Pack& pack, ShareFormat format) {
  if (format == ShareFormat::Zip) {
    io::Result<std::vector<io::FileContent>> files = standaloneFiles(pack);
    const io::Result<std::string> zip =
        files ? io::zipOf(std::move(*files), sealOf({}).size()) : files.error();
    return zip ? io::Result(*zip + sealOf(*zip)) : zip;
  }
  io::Result<std::string> player = readPlayer();
  io::Result<std::string> page = player ? pageOf(pack, std::move(*player)) : player;
  if (page) {
    *page += "<!-- ";
    *page += sealOf(*page).append(commentEnd);
  }
  return page;
}

io::Failure writeSharedFile(const io::Path& file, std::string bytes, bool force) {
  const io::Path target = io::resolved(file);
  const io::Result<io::FileChange> change = io::replacing(
      *io::openFolder(target.parent_path()).source, {target.filename(), std::move(bytes)});
  if (!change) {
    return change.error();
  }
  if (!force && change->before && !change->before->empty() && !isUntouchedExport(*change->before)) {
    return io::Error{
        fmt::format("{} is not as an export left it, so nothing was written.", file.string()),
        io::Cause::WouldOverwrite};
  }
  return io::writeTogether(target.parent_path(), {*change});
}

}  // namespace rexbox::exchange
