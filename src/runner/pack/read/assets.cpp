#include "runner/pack/read/assets.hpp"

#include <fmt/core.h>

#include "base/io/accents.hpp"
#include "base/zip/zip.hpp"

namespace rexbox::pack {
namespace {

constexpr std::uintmax_t maxPackImageBytes = 4 * io::maxImageBytes;
constexpr std::uintmax_t maxPackMusicBytes = 4 * io::maxMusicBytes;

bool leavesFolder(const std::string& path) {
  const bool driveLetter = path.size() > 1 && path[1] == ':';
  return driveLetter || path.starts_with('/') || path == ".." || path.starts_with("../");
}

AssetProblem outsideThePack(std::string message) {
  return {"path-outside-pack", std::move(message),
          "Copy the file into the pack's folder, and give its path from there."};
}

/// `own` holds the files of the pack itself.
AssetProblem missingFrom(const io::Source& own, const std::string& path, const char* what) {
  const std::string code = fmt::format("missing-{}", what);
  if (const auto garbled = io::isAscii(path) ? std::nullopt : io::garbledNameFor(own, path)) {
    return {code,
            fmt::format("the {} `{}` seems to have become `{}`, because a zip stored its name in a "
                        "Windows code page and not in Unicode",
                        what, path, *garbled),
            "Make the zip with Share in the editor or `rexbox export --format zip`, or rename the "
            "file with ASCII letters and correct the path."};
  }
  return {
      code,
      fmt::format("the {} `{}` is not in the pack, its parents or the bundled assets", what, path),
      fmt::format("Put the file at {}, or correct the path.", io::forDisplay(own.root() / path))};
}

void setSound(SoundAsset& asset, io::Sound sound, const std::shared_ptr<const std::string>& bytes) {
  asset.sound = std::make_shared<io::Sound>(std::move(sound));
  asset.bytes = bytes;
  asset.fingerprint = bytes ? io::fingerprintOf(*bytes) : 0;
}

}  // namespace

io::Result<std::string> AssetStore::bytesOf(const io::Source& source, const io::Path& file,
                                            std::uintmax_t maxBytes) const {
  if (options_.headers == nullptr) {
    return source.read(file, maxBytes);
  }
  const auto [header, isNew] =
      options_.headers->try_emplace(source.root().native() + '/' + file.native(), io::Error{});
  if (isNew) {
    header->second = source.readStart(file, io::pngHeaderBytes);
  }
  return header->second;
}

AssetStore::Found AssetStore::read(const std::string& path, const char* what,
                                   std::uintmax_t maxBytes) {
  if (leavesFolder(path)) {
    return {.problem = outsideThePack(fmt::format("`{}` is outside the pack", path))};
  }
  for (const io::SourcePtr& source : sources_) {
    const std::optional<io::Path> file = source->find(path);
    if (options_.headers == nullptr) {
      watch_.add(source, file.value_or(path));
    }
    if (!file) {
      continue;
    }
    Found found{bytesOf(*source, *file, maxBytes), source->root() / *file};
    if (const auto unsaved = options_.unsaved.find(*file);
        unsaved != options_.unsaved.end() && source == sources_.front()) {
      found.kept = unsaved->second;
      found.file.clear();
    } else if (options_.keepsOwnBytes && found.bytes && source == sources_.front()) {
      found.kept = std::make_shared<const std::string>(*found.bytes);
    }
    if (!found.bytes && found.bytes.error().cause == io::Cause::Outside) {
      return {
          .problem = outsideThePack(fmt::format(
              "`{}` links to a file outside the pack, to a hidden one or to one of another kind",
              path))};
    }
    if (found.bytes || found.bytes.error().cause != io::Cause::NoFile) {
      return found;
    }
  }
  return {.problem = missingFrom(*sources_.front(), path, what)};
}

io::Result<void> AssetStore::decode(const std::string& bytes, ImageAsset& asset) {
  const io::Result<io::ImageSize> size = io::pngSize(bytes);
  if (!size) {
    return size.error();
  }
  if (const auto known = options_.decoded.find(asset.fingerprint);
      known != options_.decoded.end()) {
    asset.pixels = known->second;
  } else if (options_.headers == nullptr) {
    io::Result<io::Image> pixels = io::decodePng(bytes);
    if (!pixels) {
      return pixels.error();
    }
    asset.pixels = std::make_shared<io::Image>(std::move(*pixels));
  }
  asset.size = *size;
  decodedBytes_ += sizeof(io::Color) * size->width * size->height;
  return {};
}

ImageAsset AssetStore::loadImage(const std::string& path) {
  if (decodedBytes_ > maxPackImageBytes) {
    return {.problem = {"limit",
                        fmt::format("the pack's images pass the limit of {} MiB decoded at `{}`",
                                    maxPackImageBytes >> 20U, path),
                        "Use fewer or smaller images."}};
  }
  const Found found = read(path, "image", io::maxImageBytes);
  ImageAsset asset{.file = found.file,
                   .problem = found.problem,
                   .fingerprint = found.bytes ? io::fingerprintOf(*found.bytes) : 0};
  const io::Result<void> decoded = found.bytes ? decode(*found.bytes, asset) : found.bytes.error();
  if (!decoded && asset.problem.code.empty()) {
    const bool tooLarge = decoded.error().cause == io::Cause::TooLarge;
    asset.problem = {tooLarge ? "limit" : "bad-image",
                     fmt::format("cannot use the image `{}`: {}", path, decoded.error().message),
                     tooLarge ? "Make the image smaller." : "Export it again as a PNG."};
  }
  // Only what has proved to be an image may be written anywhere, whatever a pack points at.
  if (decoded) {
    asset.png = found.kept;
  }
  return asset;
}

const ImageAsset& AssetStore::image(const std::string& path) {
  const auto [entry, isNew] = images_.try_emplace(path);
  if (isNew) {
    entry->second = loadImage(path);
  }
  return entry->second;
}

void AssetStore::loadSound(SoundAsset& asset) {
  const auto [entry, isNew] = sounds_.try_emplace(asset.path);
  SoundAsset& known = entry->second;
  if (isNew) {
    const Found found = read(asset.path, "sound", io::maxSoundBytes);
    known = {asset.path, nullptr, found.file, nullptr, found.problem};
    if (known.problem.code.empty() && options_.headers == nullptr) {
      if (auto sound = found.bytes ? io::decodeSound(*found.bytes) : found.bytes.error()) {
        setSound(known, std::move(*sound), found.kept);
      } else {
        known.problem = {
            "bad-sound",
            fmt::format("cannot use the sound `{}`: {}", asset.path, sound.error().message),
            "Export it again as a short WAV file."};
      }
    }
  }
  known.origin = asset.origin;
  asset = known;
}

void AssetStore::loadMusic(SoundAsset& asset) {
  const auto [entry, isNew] = music_.try_emplace(asset.path);
  SoundAsset& known = entry->second;
  if (isNew && musicBytes_ > maxPackMusicBytes) {
    known = {.path = asset.path,
             .problem = {"limit",
                         fmt::format("the pack's music passes the limit of {} MiB before `{}`",
                                     maxPackMusicBytes >> 20U, asset.path),
                         "Use fewer or shorter pieces."}};
  } else if (isNew) {
    Found found = read(asset.path, "sound", io::maxMusicBytes);
    known = {asset.path, nullptr, found.file, nullptr, found.problem};
    if (known.problem.code.empty() && options_.headers == nullptr) {
      if (auto music = found.bytes ? io::readMusic(std::move(*found.bytes)) : found.bytes.error()) {
        musicBytes_ += music->encoded.size();
        setSound(known, std::move(*music), found.kept);
      } else {
        known.problem = {
            music.error().cause == io::Cause::TooLarge ? "limit" : "bad-sound",
            fmt::format("cannot use the music `{}`: {}", asset.path, music.error().message),
            fmt::format("Export it again as an Ogg file of under {} MiB.",
                        io::maxMusicBytes >> 20U)};
      }
    }
  }
  known.origin = asset.origin;
  asset = known;
}

}  // namespace rexbox::pack
