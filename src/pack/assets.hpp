#pragma once

#include <map>
#include <string>
#include <vector>

#include "io/transaction.hpp"
#include "pack/pack.hpp"

namespace rexbox::pack {

/// Finds and decodes the images and sounds of one load, each once.
class AssetStore {
 public:
  /// `folders` are the pack, then its ancestors. `unsaved` stands in for files of the first.
  AssetStore(std::vector<io::Path> folders, const std::vector<io::FileContent>& unsaved);

  const ImageAsset& image(const std::string& path);
  void loadSound(SoundAsset& asset);

  const std::map<std::string, ImageAsset>& images() const { return images_; }
  /// Every file that was read or looked for.
  const std::vector<io::Path>& visited() const { return visited_; }

 private:
  /// Empty, with the problem set, if there is no such file or it may not be used.
  io::Path locate(const std::string& path, const char* what, AssetProblem& problem);
  void decode(const std::string& path, ImageAsset& asset);

  std::vector<io::Path> folders_;
  std::map<std::string, const std::string*> unsaved_;
  std::map<std::string, ImageAsset> images_;
  std::map<std::string, SoundAsset> sounds_;
  std::vector<io::Path> visited_;
  std::uintmax_t decodedBytes_ = 0;
};

}  // namespace rexbox::pack
