#include "pack/assets.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "io/folders.hpp"

namespace rexbox::pack {
namespace {

constexpr std::uintmax_t maxPackImageBytes = 4 * io::maxImageBytes;

bool leavesFolder(const std::string& path) {
  const bool driveLetter = path.size() > 1 && path[1] == ':';
  return driveLetter || path.starts_with('/') || path == ".." || path.starts_with("../");
}

}  // namespace

AssetStore::AssetStore(std::vector<io::Path> folders, const std::vector<io::FileContent>& unsaved)
    : folders_(std::move(folders)) {
  for (const io::FileContent& file : unsaved) {
    unsaved_[file.path.generic_string()] = &file.bytes;
  }
  folders_.push_back(io::shareFolder() / "assets");
}

io::Path AssetStore::locate(const std::string& path, const char* what, AssetProblem& problem) {
  const AssetProblem outside{"path-outside-pack", fmt::format("`{}` is outside the pack", path),
                             "Copy the file into the pack's folder, and give its path from there."};
  if (leavesFolder(path)) {
    problem = outside;
    return {};
  }
  for (const io::Path& folder : folders_) {
    io::Path file = io::findIgnoringCase(folder, path);
    visited_.push_back(file);
    if (io::isFile(file) && io::isInside(file, folder)) {
      return file;
    }
    if (io::isFile(file)) {
      problem = outside;
      problem.message = fmt::format("`{}` links to a file outside the pack", path);
      return {};
    }
  }
  problem = {
      fmt::format("missing-{}", what),
      fmt::format("the {} `{}` is not in the pack, its parents or the bundled assets", what, path),
      fmt::format("Put the file at {}, or correct the path.",
                  io::forDisplay(folders_.front() / path))};
  return {};
}

void AssetStore::decode(const std::string& path, ImageAsset& asset) {
  const auto pending = unsaved_.find(path);
  io::Result<std::string> bytes = std::string();
  if (pending != unsaved_.end() && !leavesFolder(path)) {
    asset.unsavedPng = std::make_shared<std::string>(*pending->second);
    bytes = *pending->second;
  } else {
    asset.file = locate(path, "image", asset.problem);
    if (asset.file.empty()) {
      return;
    }
    bytes = io::readFile(asset.file, io::maxImageBytes);
  }
  if (decodedBytes_ > maxPackImageBytes) {
    asset.problem = {"limit",
                     fmt::format("the pack's images pass the limit of {} MiB decoded at `{}`",
                                 maxPackImageBytes >> 20U, path),
                     "Use fewer or smaller images."};
    return;
  }
  auto pixels = bytes ? io::decodePng(*bytes) : bytes.error();
  if (!pixels) {
    const bool tooLarge = pixels.error().message.find("the limit of") != std::string::npos;
    asset.problem = {tooLarge ? "limit" : "bad-image",
                     fmt::format("cannot use the image `{}`: {}", path, pixels.error().message),
                     tooLarge ? "Make the image smaller." : "Export it again as a PNG."};
    return;
  }
  decodedBytes_ += pixels->pixels.size() * sizeof(io::Color);
  asset.pixels = std::make_shared<io::Image>(std::move(*pixels));
}

const ImageAsset& AssetStore::image(const std::string& path) {
  const auto [entry, isNew] = images_.try_emplace(path);
  if (isNew) {
    decode(path, entry->second);
  }
  return entry->second;
}

void AssetStore::loadSound(SoundAsset& asset) {
  const auto [entry, isNew] = sounds_.try_emplace(asset.path);
  SoundAsset& known = entry->second;
  if (isNew) {
    known.file = locate(asset.path, "sound", known.problem);
  }
  if (isNew && !known.file.empty()) {
    if (auto sound = io::readSound(known.file)) {
      known.sound = std::make_shared<io::Sound>(std::move(*sound));
    } else {
      known.problem = {"bad-sound", sound.error().message, "Export it again as a short WAV file."};
    }
  }
  asset.file = known.file;
  asset.sound = known.sound;
  asset.problem = known.problem;
}

}  // namespace rexbox::pack
