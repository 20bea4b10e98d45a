#include <fmt/core.h>

#include <span>
#include <unordered_map>
#include <unordered_set>

#include "base/json/diagnostic.hpp"
#include "runner/pack/model/course.hpp"
#include "runner/pack/read/parent_chain.hpp"
#include "runner/pack/read/read.hpp"

namespace rexbox::pack {
namespace {

using json::Severity;

class TypeMerger {
 public:
  TypeMerger(Pack& pack, bool fullyKnown, json::Diagnostics& diagnostics)
      : pack_(pack),
        document_(pack.document(PackFile::Obstacles)),
        fullyKnown_(fullyKnown),
        diagnostics_(diagnostics) {
    // Suggestions compare against every name, which would be quadratic over a huge parent.
    constexpr std::size_t maxSuggestions = 64;
    for (std::size_t index = 0; index < std::min(pack.types.size(), maxSuggestions); ++index) {
      inheritedNames_.push_back(pack.types[index]->name);
    }
  }

  void removeTypes() {
    const auto indices = indexByName();
    std::unordered_set<std::string> removed;
    for (const json::Value& name : document_->root["remove"].items()) {
      removed.insert(json::folded(name.text()));
      if (fullyKnown_ && !name.rejected && !indices.contains(json::folded(name.text())) &&
          pack_.findPattern(name.text()) < 0) {
        report(name, Severity::Warning, "unknown-type",
               fmt::format("there is no inherited type {} to remove{}", name.text(),
                           didYouMean(name.text(), inheritedNames_)),
               "Correct the name, or take it off the list.");
      }
    }
    std::erase_if(pack_.types,
                  [&](const auto& type) { return removed.contains(json::folded(type->name)); });
    std::erase_if(pack_.patterns, [&](const PatternDef& each) {
      return removed.contains(json::folded(each.name));
    });
  }

  void mergePatterns() {
    std::unordered_set<std::string> seen;
    for (const json::Value& entry : document_->root["patterns"].items()) {
      const json::Value* name = entry.find("name");
      if (name == nullptr || reportIfRepeated(*name, "pattern", seen)) {
        continue;
      }
      const int known = pack_.findPattern(name->text());
      if (known < 0 && fullyKnown_ && !entry.mentions("parts")) {
        report(*name, Severity::Error, "missing-field",
               fmt::format("the new pattern {} needs `parts`", name->text()),
               "Add \"parts\". " + fieldInfo(Section::Pattern, "parts").description);
      }
      PatternDef& pattern =
          known < 0 ? pack_.patterns.emplace_back(newPattern(name->text())) : pack_.patterns[known];
      applyPattern({document_, &entry}, pattern);
    }
  }

  void mergeTypes() {
    auto indices = indexByName();
    std::unordered_set<std::string> seen;
    for (const json::Value& entry : document_->root["types"].items()) {
      const json::Value* name = entry.find("type");
      if (name == nullptr || reportIfRepeated(*name, "type", seen)) {
        continue;
      }
      const auto [slot, isNew] =
          indices.try_emplace(json::folded(name->text()), pack_.types.size());
      if (isNew) {
        pack_.types.emplace_back(newType(name->text()));
        requireFields(entry, *name);
      }
      applyType({document_, &entry}, pack_.types[slot->second].edit());
      if (isNew && pack_.types.size() == maxEntities + 1) {
        report(
            *name, Severity::Error, "limit",
            fmt::format("with those inherited, the pack passes the limit of {} types", maxEntities),
            "Remove some types.");
      }
    }
  }

 private:
  std::unordered_map<std::string, std::size_t> indexByName() const {
    std::unordered_map<std::string, std::size_t> indices;
    for (const auto& type : pack_.types) {
      indices.emplace(json::folded(type->name), indices.size());
    }
    return indices;
  }

  bool reportIfRepeated(const json::Value& name, const char* what,
                        std::unordered_set<std::string>& seen) {
    const bool repeated = !seen.insert(json::folded(name.text())).second;
    if (repeated) {
      report(name, Severity::Error, "duplicate-type",
             fmt::format("the {} {} is listed twice", what, name.text()),
             "Merge the two entries or rename one. Names match ignoring case and underscores.");
    }
    return repeated;
  }

  void requireFields(const json::Value& entry, const json::Value& name) {
    for (const char* key : {"width", "height", "yPos", "collisionBoxes"}) {
      if (fullyKnown_ && !entry.mentions(key)) {
        report(name, Severity::Error, "missing-field",
               fmt::format("the new type {} needs `{}`{}", name.text(), key,
                           didYouMean(name.text(), inheritedNames_)),
               fmt::format("Add \"{}\". {}", key, fieldInfo(Section::Obstacle, key).description));
      }
    }
  }

  void report(const json::Value& at, Severity severity, const char* code, std::string message,
              std::string remedy) {
    diagnostics_.push_back(
        document_->at(at.offset, severity, code, std::move(message), std::move(remedy)));
  }

  Pack& pack_;
  std::shared_ptr<const json::Document> document_;
  bool fullyKnown_;
  json::Diagnostics& diagnostics_;
  std::vector<std::string> inheritedNames_;
};

/// A pack that extends nothing has to give what has no default.
void requireBasics(const Pack& pack, json::Diagnostics& diagnostics) {
  constexpr const char* orExtend = "or add \"extends\": \"classic\" to pack.json";
  for (const PackFile file : {PackFile::Trex, PackFile::Obstacles}) {
    if (!pack.document(file)) {
      diagnostics.push_back(pack.document(PackFile::Manifest)
                                ->at(0, Severity::Error, "missing-file",
                                     fmt::format("the pack has no {}", fileNameOf(file)),
                                     fmt::format("Create it, {}.", orExtend)));
    }
  }
  const auto& trex = pack.document(PackFile::Trex);
  if (!trex) {
    return;
  }
  const auto require = [&](const json::Value& object, const char* key) {
    if (object.isObject() && !object.mentions(key)) {
      diagnostics.push_back(trex->at(object.offset, Severity::Error, "missing-field",
                                     fmt::format("the T-rex needs `{}`", key),
                                     fmt::format("Add \"{}\", {}.", key, orExtend)));
    }
  };
  for (const char* key : {"width", "height", "gravity", "initialJumpVelocity", "collisionBoxes"}) {
    require(trex->root, key);
  }
  require(trex->root["collisionBoxes"], nameOf(Pose::Running));
  require(trex->root["collisionBoxes"], nameOf(Pose::Ducking));
}

}  // namespace

Pack inherit(const std::shared_ptr<const Pack>& parent, bool fullyKnown, const PackFiles& files,
             AssetStore& assets, json::Diagnostics& diagnostics) {
  Pack pack = parent ? *parent : blankPack();
  pack.folder = files.folder();
  pack.parent = parent;
  pack.documents = files.documents;
  pack.silence.clear();
  pack.sources = {};

  const Origin manifest = rootOf(pack.document(PackFile::Manifest));
  if (manifest.value != nullptr) {
    const json::Value& root = *manifest.value;
    pack.name = root["name"].text();
    pack.description = root["description"].text();
    pack.author = root["author"].text();
    pack.extends = root["extends"].text();
    pack.silence = root["silence"].texts();
    pack.sources = sprite::readSources(root["sources"], pack.folder);
    applyFields(root["rules"], pack.rules);
  }
  const ImageLookup images = [&](const std::string& path) { return assets.image(path).size; };
  applyScenery(childOf(manifest, "scenery"), images, pack.scenery.edit());
  applySounds(childOf(manifest, "sounds"), pack.sounds);
  if (const Origin music = childOf(manifest, "music"); music.value != nullptr) {
    pack.music = readSound(music);
  }
  applyLevels(childOf(manifest, "levels"), images, pack.levels);
  applyTrex(rootOf(pack.document(PackFile::Trex)), pack.trex.edit());
  if (pack.document(PackFile::Obstacles)) {
    TypeMerger merger(pack, fullyKnown, diagnostics);
    merger.removeTypes();
    merger.mergeTypes();
    merger.mergePatterns();
  }
  if (!parent && fullyKnown && files.parsed) {
    requireBasics(pack, diagnostics);
  }

  for (const Sprite* sprite : pack.allSprites()) {
    for (const Frame& frame : sprite->frames) {
      assets.image(frame.image);
    }
  }
  for (auto& [event, sound] : pack.sounds) {
    assets.loadSound(sound);
  }
  const std::vector<SoundAsset*> audio = pack.allAudio();
  for (SoundAsset* music : std::span(audio).subspan(pack.sounds.size())) {
    assets.loadMusic(*music);
  }
  pack.images = assets.images();
  return pack;
}

}  // namespace rexbox::pack
