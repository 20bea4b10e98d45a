#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/io/source.hpp"
#include "runner/pack/model/pack.hpp"

namespace rexbox::pack {

struct AssetOptions {
  /// The files of the pack itself that are not on disk yet.
  io::Overlay unsaved;
  bool keepsOwnBytes = false;
  /// Pixels that need no decoding, by the fingerprint of their PNG.
  std::map<std::uint64_t, std::shared_ptr<const io::Image>> decoded;
  /// If given, only the start of each file is read, and kept here for the next load.
  std::map<std::string, io::Result<std::string>>* headers = nullptr;
};

/// Finds and decodes the images and sounds of one load, each once.
class AssetStore {
 public:
  /// `sources` are searched in order. Each file that is read or looked for is added to `watch`,
  /// unless only headers are read.
  AssetStore(std::vector<io::SourcePtr> sources, const AssetOptions& options, io::FileWatch& watch)
      : sources_(std::move(sources)), options_(options), watch_(watch) {}

  const ImageAsset& image(const std::string& path);
  void loadSound(SoundAsset& asset);
  void loadMusic(SoundAsset& asset);
  const std::map<std::string, ImageAsset>& images() const { return images_; }

 private:
  struct Found {
    io::Result<std::string> bytes = io::Error{};
    /// Empty for a file that is not on disk.
    io::Path file;
    /// The bytes that the asset holds on to, if any.
    std::shared_ptr<const std::string> kept;
    /// Set if there is no such file, or it may not be used.
    AssetProblem problem;
  };

  io::Result<std::string> bytesOf(const io::Source& source, const io::Path& file,
                                  std::uintmax_t maxBytes) const;
  Found read(const std::string& path, const char* what, std::uintmax_t maxBytes);
  io::Result<void> decode(const std::string& bytes, ImageAsset& asset);
  ImageAsset loadImage(const std::string& path);

  std::vector<io::SourcePtr> sources_;
  const AssetOptions& options_;
  io::FileWatch& watch_;
  std::map<std::string, ImageAsset> images_;
  std::map<std::string, SoundAsset> sounds_;
  std::map<std::string, SoundAsset> music_;
  std::uintmax_t musicBytes_ = 0;
  std::uintmax_t decodedBytes_ = 0;
};

}  // namespace rexbox::pack
