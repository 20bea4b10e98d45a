#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "runner/pack/model/definitions.hpp"
#include "sprite/model/model.hpp"

namespace rexbox::pack {

inline constexpr int maxExtends = 16;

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
struct Pack final : Model {
  Pack();

  std::string description;
  std::string author;
  /// As written in pack.json.
  std::string extends;
  std::shared_ptr<const Pack> parent;
  /// This pack's own list; see `silences`.
  std::vector<std::string> silence;

  sim::Rules rules;
  Shared<TrexDef> trex;
  std::vector<Shared<ObstacleDef>> types;
  std::vector<PatternDef> patterns;
  std::vector<LevelDef> levels;
  Shared<Scenery> scenery;
  /// By the event that plays them: "jump", "crash" and so on.
  std::map<std::string, SoundAsset> sounds;
  SoundAsset music;

  /// This pack's own files as read.
  Documents documents;

  const ObstacleDef& type(int index) const { return *types[static_cast<std::size_t>(index)]; }
  ObstacleDef& editType(int index) { return types[static_cast<std::size_t>(index)].edit(); }
  /// Ignores case and underscores. -1 if there is none.
  int findType(std::string_view typeName) const;
  int findPattern(std::string_view patternName) const;
  /// The sounds, and then the pack's music and each level's, leaving out silences.
  std::vector<SoundAsset*> allAudio();
  std::vector<const SoundAsset*> allAudio() const;
  const std::shared_ptr<const json::Document>& document(PackFile file) const {
    return documents[static_cast<std::size_t>(file)];
  }

  /// Whether a warning is unwanted. An ancestor vouches only for what it wrote, so its list counts
  /// only if the warning's cause is `inherited` from it as it was.
  bool silences(const std::string& code,
                const std::function<bool(const Pack& ancestor)>& inherited) const;

  /// Compares content, not where it came from.
  bool operator==(const Pack& other) const;

  // entity.hpp says how these see the pack.
  std::pair<std::string, std::string> namesOf(EntityRef entity) const override;
  std::set<std::string> inheritedNamesOf(EntityRef entity) const override;
  AnimationInfo infoOf(EntityRef entity) const override;
  const Animation* findAnimation(EntityRef entity) const override;
  Animation& editAnimation(EntityRef entity) override;
  void dropIfEmpty(EntityRef entity) override;
  EntityRef nearest(EntityRef entity) const override;
  EntityRef counterpartOf(const Model& other, EntityRef entity) const override;
  Rect outerBoxOf(EntityRef entity, int frame) const override;
  io::Color backdrop() const override { return scenery->sky; }
  std::vector<const Sprite*> allSprites() const override;
  std::unique_ptr<Model> clone() const override { return std::make_unique<Pack>(*this); }
  void assign(const Model& other) override { *this = static_cast<const Pack&>(other); }
  bool equals(const Model& other) const override {
    return *this == static_cast<const Pack&>(other);
  }
};

/// `model` must be a pack.
inline const Pack& asPack(const Model& model) {
  return static_cast<const Pack&>(model);
}

/// A type with every optional field at its default, and no size, heights or boxes.
ObstacleDef newType(std::string name);
PatternDef newPattern(std::string name);

std::vector<const Sprite*> spritesOf(const Scenery& scenery);

}  // namespace rexbox::pack
