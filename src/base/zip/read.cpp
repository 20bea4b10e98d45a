#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/io/codecs.hpp"
#include "base/io/text.hpp"
#include "base/zip/directory.hpp"
#include "base/zip/zip.hpp"

namespace rexbox::io {

namespace {

class ZipSource : public Source {
 public:
  /// `folder` is empty, or ends in a slash.
  ZipSource(Path file, std::string folder, ZipEntries entries)
      : Source(std::move(file)), folder_(std::move(folder)), entries_(std::move(entries)) {}

  Result<std::string> read(const Path& file, std::uintmax_t maxBytes) const override {
    const auto problem = [&](const std::string& reason, Cause cause = Cause::Other) {
      return Error{fmt::format("cannot read {}: {}", (root() / file).string(), reason), cause};
    };
    const auto found = entries_.find(folder_ + file.generic_string());
    if (found == entries_.end()) {
      return problem("there is no such file", Cause::NoFile);
    }
    const ZipEntry& entry = found->second;
    if (entry.isLink) {
      return problem("it is a link", Cause::Outside);
    }
    if (entry.size > maxBytes) {
      return problem(fmt::format("it is larger than the limit of {} MiB", maxBytes >> 20U),
                     Cause::TooLarge);
    }
    std::optional<std::string> bytes = unpack(entry);
    if (!bytes || crcOf(*bytes) != entry.crc) {
      Error error = problem("the zip is damaged");
      error.details = "Download it again, or make it again.";
      return error;
    }
    return std::move(*bytes);
  }

  Result<std::string> readStart(const Path& file, std::size_t count) const override {
    const Result<std::string> bytes = read(file, UINTMAX_MAX);
    return bytes ? Result(bytes->substr(0, count)) : bytes;
  }

  Result<std::vector<std::string>> list(const Path& folder) const override {
    const std::string prefix = folder_ + (folder / "").generic_string();
    std::set<std::string> names;
    for (auto entry = entries_.lower_bound(prefix);
         entry != entries_.end() && entry->first.starts_with(prefix); ++entry) {
      const std::string& name = entry->first;
      names.insert(name.substr(prefix.size(), name.find('/', prefix.size()) - prefix.size()));
    }
    return std::vector(names.begin(), names.end());
  }

  std::string stamp(const Path& /*file*/) const override { return stampOf(root()); }

 private:
  std::optional<std::string> unpack(const ZipEntry& entry) const {
    constexpr std::size_t headerSize = 30;
    const Result<std::string> header = readPart(root(), entry.offset, headerSize);
    // Deflate never grows data by much, so a longer entry would only waste memory.
    if (!header || !header->starts_with("PK\3\4") || entry.packedSize > (2 * entry.size) + 1024) {
      return std::nullopt;
    }
    const std::uint64_t start =
        entry.offset + headerSize + numberAt(*header, 26, 2) + numberAt(*header, 28, 2);
    Result<std::string> packed = readPart(root(), start, entry.packedSize);
    if (!packed || !entry.deflated) {
      return packed && packed->size() == entry.size ? std::optional(std::move(*packed))
                                                    : std::nullopt;
    }
    std::string bytes(static_cast<std::size_t>(entry.size), '\0');
    return bytes.empty() || inflateInto(bytes, *packed) ? std::optional(std::move(bytes))
                                                        : std::nullopt;
  }

  std::string folder_;
  ZipEntries entries_;
};

/// The folders that hold the marker and are nearest the top.
std::set<std::string> foldersWith(const ZipEntries& entries, const std::string& marker) {
  std::map<std::ptrdiff_t, std::set<std::string>> byDepth;
  for (const auto& [name, entry] : entries) {
    const std::size_t start = name.rfind('/') + 1;
    const std::string own = lowerCase(name.substr(start));
    const bool matches = marker.starts_with('*')
                             ? own.ends_with(marker.substr(1)) && !own.starts_with('.')
                             : own == marker;
    if (matches) {
      byDepth[std::ranges::count(name, '/')].insert(name.substr(0, start));
    }
  }
  return byDepth.empty() ? std::set<std::string>{} : byDepth.begin()->second;
}

}  // namespace

bool isZip(const Path& file) {
  if (!isFile(file)) {
    return false;
  }
  const Result<std::string> start = readStart(file, 4);
  return lowerCase(file.extension().string()) == ".zip" || (start && *start == "PK\3\4");
}

Result<SourcePtr> zipSource(const Path& file, const std::string& marker) {
  Result<ZipEntries> entries = readZipDirectory(file);
  if (!entries) {
    return entries.error();
  }
  const std::set<std::string> folders = foldersWith(*entries, marker);
  if (folders.empty()) {
    return Error{"the zip has no " + marker, Cause::NoFile,
                 "Zip the folder that holds " + marker + "."};
  }
  if (folders.size() > 1) {
    return Error{printable(fmt::format("the zip has a {} in both `{}` and `{}`", marker,
                                       *folders.begin(), *std::next(folders.begin()))),
                 Cause::Other, "Unzip it and choose one, or zip only one of them."};
  }
  return SourcePtr(std::make_shared<ZipSource>(file, *folders.begin(), std::move(*entries)));
}

}  // namespace rexbox::io
