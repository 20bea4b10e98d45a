#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/io/accents.hpp"
#include "base/io/codecs.hpp"
#include "base/io/text.hpp"
#include "base/zip/zip.hpp"

namespace rexbox::io {
namespace {

constexpr std::uint64_t maxDirectoryBytes = 16ULL << 20U;
constexpr std::uint64_t maxContentBytes = 2ULL << 30U;
/// Art and sound hardly shrink, so no pack above `modestContent` expands more than `maxExpansion`.
constexpr std::uint64_t modestContent = 64ULL << 20U;
constexpr std::uint64_t maxExpansion = 100;
constexpr std::uint64_t deflate = 8;
constexpr std::uint64_t seeZip64 = 0xFFFFFFFF;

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

Error refusal(std::string message, const char* remedy, Cause cause = Cause::Other) {
  return {std::move(message), cause, remedy};
}

Error damaged() {
  return refusal("it is not a zip, or is damaged or cut short",
                 "Download it again, or make it again.");
}

/// A little-endian number. Bytes beyond the end count as zero.
std::uint64_t numberAt(std::string_view bytes, std::size_t at, std::size_t length) {
  std::uint64_t number = 0;
  for (std::size_t place = 0; place < length && at + place < bytes.size(); ++place) {
    number |= std::uint64_t{static_cast<unsigned char>(bytes[at + place])} << (8 * place);
  }
  return number;
}

/// The characters of code page 437 beyond ASCII.
constexpr std::u16string_view upperHalf =
    u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";

bool fitsCodePage437(std::string_view name) {
  while (!name.empty()) {
    const char32_t code = takeCharacter(name);
    if (code >= 0x80 && std::ranges::find(upperHalf, code) == upperHalf.end()) {
      return false;
    }
  }
  return true;
}

/// Windows writes names in code page 437 unless it says otherwise.
std::string utf8Name(std::string_view name) {
  if (isUtf8(name)) {
    return std::string(name);
  }
  std::string text;
  for (const char letter : name) {
    const auto byte = static_cast<unsigned char>(letter);
    appendUtf8(text, byte < 0x80 ? byte : upperHalf[byte - 0x80]);
  }
  return text;
}

/// Takes 64-bit sizes and a Unicode name from an entry's extra fields.
void readExtras(std::string_view extras, ZipEntry& entry, std::string& name) {
  constexpr std::uint64_t zip64Id = 1;
  constexpr std::uint64_t unicodeNameId = 0x7075;
  while (extras.size() >= 4) {
    const std::string_view data =
        extras.substr(4, static_cast<std::size_t>(numberAt(extras, 2, 2)));
    const std::uint64_t id = numberAt(extras, 0, 2);
    if (id == zip64Id) {
      std::size_t at = 0;
      for (std::uint64_t* field : {&entry.size, &entry.packedSize, &entry.offset}) {
        if (*field == seeZip64) {
          *field = numberAt(data, at, 8);
          at += 8;
        }
      }
    } else if (id == unicodeNameId && data.size() > 5) {
      name = data.substr(5);
    }
    extras.remove_prefix(4 + data.size());
  }
}

Result<std::string> directoryBytes(const Path& file, std::uint64_t fileSize) {
  constexpr std::uint64_t maxEndRecordBytes = 20 + 22 + 0xFFFF;
  const Result<std::string> tail =
      readPart(file, fileSize - std::min(fileSize, maxEndRecordBytes), maxEndRecordBytes);
  if (!tail) {
    return refusal(tail.error().message, "Check its permissions.");
  }
  const std::size_t end = tail->rfind("PK\5\6");
  if (end == std::string::npos || tail->size() - end < 22) {
    return damaged();
  }
  std::uint64_t size = numberAt(*tail, end + 12, 4);
  std::uint64_t start = numberAt(*tail, end + 16, 4);
  if (end >= 20 && tail->compare(end - 20, 4, "PK\6\7") == 0) {
    const Result<std::string> wide = readPart(file, numberAt(*tail, end - 12, 8), 56);
    if (!wide || !wide->starts_with("PK\6\6")) {
      return damaged();
    }
    size = numberAt(*wide, 40, 8);
    start = numberAt(*wide, 48, 8);
  }
  if (size > maxDirectoryBytes && size <= fileSize) {
    return refusal("the zip holds far more files than any pack", "Zip only the pack's folder.",
                   Cause::TooLarge);
  }
  Result<std::string> bytes = size <= fileSize ? readPart(file, start, size) : damaged();
  return bytes && bytes->size() == size ? std::move(bytes) : damaged();
}

bool leadsOutside(const Path& name) {
  const std::string& text = name.native();
  return name.is_absolute() || (text.size() > 1 && text[1] == ':') ||
         text.find('\0') != std::string::npos || std::count(name.begin(), name.end(), "..") > 0;
}

bool isClutter(const Path& name) {
  return !name.has_filename() || name.filename().native().starts_with("._") ||
         std::count(name.begin(), name.end(), "__MACOSX") > 0;
}

Result<ZipEntries> readZipDirectory(const Path& file) {
  const std::uint64_t fileSize = sizeOf(file);
  const Result<std::string> directory = directoryBytes(file, fileSize);
  if (!directory) {
    return directory.error();
  }
  const std::uint64_t limit = std::clamp(fileSize * maxExpansion, modestContent, maxContentBytes);
  std::uint64_t total = 0;
  ZipEntries entries;
  for (std::string_view rest = *directory; !rest.empty();) {
    constexpr std::size_t fixed = 46;
    const auto lengthAt = [&](std::size_t at) {
      return static_cast<std::size_t>(numberAt(rest, at, 2));
    };
    const std::size_t length = fixed + lengthAt(28) + lengthAt(30) + lengthAt(32);
    if (!rest.starts_with("PK\1\2") || length > rest.size()) {
      return damaged();
    }
    ZipEntry entry{.offset = numberAt(rest, 42, 4),
                   .packedSize = numberAt(rest, 20, 4),
                   .size = numberAt(rest, 24, 4),
                   .crc = numberAt(rest, 16, 4),
                   .deflated = numberAt(rest, 10, 2) == deflate,
                   .isLink = numberAt(rest, 41, 1) >> 4U == 0xA};
    if ((numberAt(rest, 8, 2) & 1U) != 0) {
      return refusal("the zip has a password", "Unzip it, or make one without.");
    }
    if (!entry.deflated && numberAt(rest, 10, 2) != 0) {
      return refusal("the zip uses a rare kind of compression",
                     "Unzip it, or make one with the usual Deflate.");
    }
    std::string name = utf8Name(rest.substr(fixed, lengthAt(28)));
    readExtras(rest.substr(fixed + lengthAt(28), lengthAt(30)), entry, name);
    rest.remove_prefix(length);
    std::ranges::replace(name, '\\', '/');
    // Dropbox lists the zip's own top folder, under this name.
    if (name == "/") {
      continue;
    }
    const Path path = name;
    if (leadsOutside(path)) {
      return refusal(fmt::format("the zip names `{}`, which is outside it", printable(name)),
                     "Do not unzip it. Ask its maker for a zip of the pack's folder.",
                     Cause::Outside);
    }
    if (entry.packedSize > fileSize) {
      return damaged();
    }
    if (entry.size > limit - total) {
      return refusal(fmt::format("the zip expands to more than its limit of {} MiB, at `{}`",
                                 limit >> 20U, printable(name)),
                     "Zip only the files that the pack uses.", Cause::TooLarge);
    }
    total += entry.size;
    if (!isClutter(path) && !entries.emplace(path.lexically_normal().string(), entry).second) {
      return refusal(fmt::format("the zip holds `{}` twice", printable(name)),
                     "Make the zip again from the pack's folder.");
    }
  }
  return entries;
}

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

std::optional<std::string> garbledNameFor(const Source& source, const Path& missing) {
  Path folder;
  for (const Path& part : missing) {
    if (const std::optional<Path> found = source.find(folder / part)) {
      folder = *found;
      continue;
    }
    const Result<std::vector<std::string>> names = source.list(folder);
    if (!names || fitsCodePage437(part.native())) {
      return std::nullopt;
    }
    for (const std::string& name : *names) {
      if (!isAscii(name) && fitsCodePage437(utf8Name(name)) &&
          Path(name).extension() == part.extension()) {
        return utf8Name(name);
      }
    }
    return std::nullopt;
  }
  return std::nullopt;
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
