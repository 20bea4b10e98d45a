#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/sound.hpp"
#include "pack/definitions.hpp"

namespace rexbox::pack {

inline constexpr int packFormat = 1;
inline constexpr std::size_t maxTypes = 10'000;
inline constexpr std::size_t maxBoxes = 256;
inline constexpr std::size_t maxFrames = 1024;
inline constexpr int maxExtends = 16;
inline constexpr int maxCoordinate = 100'000;

/// A value whose copies share storage until one is edited, which makes a Pack cheap to snapshot.
template <class T>
class Shared {
 public:
  Shared() : stored_(std::make_shared<Stored>()) {}
  Shared(T value) : stored_(std::make_shared<Stored>(std::move(value))) {}
  Shared(const Shared& other) : stored_(other.stored_) { stored_->copied = true; }
  Shared& operator=(Shared other) noexcept {
    std::swap(stored_, other.stored_);
    return *this;
  }
  Shared(Shared&&) noexcept = default;
  ~Shared() = default;

  const T& operator*() const { return stored_->value; }
  const T* operator->() const { return &**this; }

  /// Do not keep the reference across a copy of the owner.
  T& edit() {
    if (stored_->copied) {
      stored_ = std::make_shared<Stored>(stored_->value);
    }
    return stored_->value;
  }

  bool operator==(const Shared& other) const {
    return stored_ == other.stored_ || **this == *other;
  }

 private:
  struct Stored {
    Stored() = default;
    explicit Stored(T first) : value(std::move(first)) {}

    T value;
    /// Never cleared: a count of owners could fall while another thread's reads are unfinished.
    std::atomic<bool> copied = false;
  };

  std::shared_ptr<Stored> stored_;
};

/// Why an image or sound could not be loaded.
struct AssetProblem {
  std::string code;
  std::string message;
  std::string remedy;
  bool operator==(const AssetProblem&) const = default;
};

struct ImageAsset {
  /// Null if there is a problem.
  std::shared_ptr<const io::Image> pixels;
  /// Where it was found. Empty for one that is not on disk yet.
  io::Path file;
  /// The PNG that saving will write into the pack, for an image that was added.
  std::shared_ptr<const std::string> unsavedPng;
  AssetProblem problem;
  io::ImageSize size;
  /// Of the PNG's bytes, or 0 if there are none.
  std::uint64_t fingerprint = 0;

  bool operator==(const ImageAsset&) const = default;
};

struct SoundAsset {
  std::string path;
  /// Null if there is a problem.
  std::shared_ptr<const io::Sound> sound;
  io::Path file;
  /// What saving will write into the pack, for a sound that came along from another folder.
  std::shared_ptr<const std::string> unsavedBytes;
  AssetProblem problem;
  Origin origin;
  bool operator==(const SoundAsset& other) const { return path == other.path; }
};

enum class PackFile : std::uint8_t { Manifest, Trex, Obstacles };
inline constexpr std::array<const char*, 3> packFileNames{"pack.json", "trex.json",
                                                          "obstacles.json"};
inline constexpr std::array<PackFile, 3> allPackFiles{PackFile::Manifest, PackFile::Trex,
                                                      PackFile::Obstacles};
constexpr const char* fileNameOf(PackFile file) {
  return packFileNames[static_cast<std::size_t>(file)];
}
/// By PackFile. Null where there is none.
using Documents = std::array<std::shared_ptr<const json::Document>, packFileNames.size()>;

/// A pack after inheritance. Copy it, change the copy and save that: only the differences from
/// `parent` are written.
struct Pack {
  io::Path folder;
  std::string name;
  std::string description;
  /// As written in pack.json.
  std::string extends;
  std::shared_ptr<const Pack> parent;
  /// This pack's own list; see `silences`.
  std::vector<std::string> silence;

  sim::Rules rules;
  Shared<TrexDef> trex;
  std::vector<Shared<ObstacleDef>> types;
  Shared<Scenery> scenery;
  /// By the event that plays them: "jump", "crash" and so on.
  std::map<std::string, SoundAsset> sounds;
  /// By their path in the JSON, with forward slashes.
  Shared<std::map<std::string, ImageAsset>> images;

  /// This pack's own files as read.
  Documents documents;

  const ObstacleDef& type(int index) const { return *types[static_cast<std::size_t>(index)]; }
  ObstacleDef& editType(int index) { return types[static_cast<std::size_t>(index)].edit(); }
  /// Ignores case and underscores. -1 if there is none.
  int findType(std::string_view typeName) const;
  /// Null if it is missing or damaged.
  std::shared_ptr<const io::Image> image(const std::string& path) const;
  const std::shared_ptr<const json::Document>& document(PackFile file) const {
    return documents[static_cast<std::size_t>(file)];
  }

  /// Whether a warning is unwanted. An ancestor vouches only for what it wrote, so its list counts
  /// only if the warning's cause is `inherited` from it as it was.
  bool silences(const std::string& code,
                const std::function<bool(const Pack& ancestor)>& inherited) const;

  /// Compares content, not where it came from.
  bool operator==(const Pack& other) const;
};

/// A type with every optional field at its default, and no size, heights or boxes.
ObstacleDef newType(std::string name);

/// Makes an image part of the pack under `path` (such as "art/bat.png"), replacing any there.
/// It reaches the disk when the pack is saved, if a sprite uses it. `png` holds the file's bytes,
/// and is encoded from `pixels` if empty.
void addImage(Pack& pack, const std::string& path, io::Image pixels, std::string png = {});

/// `wanted`, or that with a number added, such that no image of the pack or file in it has the
/// path.
std::string unusedImagePath(const Pack& pack, const std::string& wanted);

std::vector<const Sprite*> spritesOf(const Scenery& scenery);
/// Every sprite in the pack, scenery included.
std::vector<const Sprite*> allSprites(const Pack& pack);

}  // namespace rexbox::pack
