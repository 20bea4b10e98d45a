#include <set>
#include <unordered_map>

#include "base/json/document.hpp"
#include "runner/pack/model/course.hpp"
#include "runner/pack/model/schemas.hpp"
#include "runner/pack/write/save.hpp"
#include "runner/pack/write/write.hpp"

namespace rexbox::pack {
namespace {

json::Value ownRoot(const Pack& pack, PackFile file) {
  return pack.document(file) ? pack.document(file)->root : json::Object{};
}

void setOrDrop(json::Value& object, const char* key, json::Value value, bool empty) {
  const json::Value& before = object[key];
  if (!empty) {
    object.set(key, std::move(value));
  } else if (!before.text().empty() || !before.items().empty()) {
    object.erase(key);
  }
}

json::Value renderManifest(const Pack& pack) {
  const Pack* parent = pack.parent.get();
  json::Value root = ownRoot(pack, PackFile::Manifest);
  root.set("format", std::max(1, root["format"].integer()));
  root.set("name", pack.name);
  setOrDrop(root, "description", pack.description, pack.description.empty());
  setOrDrop(root, "author", pack.author, pack.author.empty());
  setOrDrop(root, "extends", pack.extends, pack.extends.empty());
  editChild(root, "rules", [&](json::Value& own) {
    mergeRules(own, pack.rules, parent != nullptr ? &parent->rules : nullptr);
  });
  editChild(root, "scenery", [&](json::Value& own) { mergeScenery(own, pack, parent); });
  editChild(root, "sounds", [&](json::Value& own) { mergeSounds(own, pack, parent); });
  mergeMusicAndLevels(root, pack, parent);
  setOrDrop(root, "silence", json::Array(pack.silence.begin(), pack.silence.end()),
            pack.silence.empty());
  return root;
}

json::Value renderTrex(const Pack& pack) {
  json::Value root = ownRoot(pack, PackFile::Trex);
  mergeTrex(root, *pack.trex, pack.parent ? &*pack.parent->trex : nullptr);
  return root;
}

const json::Value* ownEntry(const Pack& pack, const auto& definition) {
  const std::vector<Origin>& layers = definition.origins.layers;
  return !layers.empty() && layers.back().document == pack.document(PackFile::Obstacles)
             ? layers.back().value
             : nullptr;
}

class ObstacleRenderer {
 public:
  explicit ObstacleRenderer(const Pack& pack)
      : pack_(pack), root_(ownRoot(pack, PackFile::Obstacles)) {
    for (const json::Value& name : root_["remove"].items()) {
      listedAsRemoved_.insert(json::folded(name.text()));
    }
    for (int index = 0; pack.parent && index < std::ssize(pack.parent->types); ++index) {
      parentIndex_.emplace(json::folded(pack.parent->type(index).name), index);
    }
  }

  json::Value render() {
    // Reading puts the inherited types first, in their order. What follows a break in that is new.
    int lastInherited = -1;
    bool inheriting = true;
    for (const auto& type : pack_.types) {
      const auto found = parentIndex_.find(json::folded(type->name));
      inheriting = inheriting && found != parentIndex_.end() && found->second > lastInherited &&
                   pack_.parent->type(found->second).name == type->name &&
                   !(listedAsRemoved_.contains(found->first) && ownEntry(pack_, *type) != nullptr);
      if (inheriting) {
        lastInherited = found->second;
        kept_.insert(found->first);
      }
      addEntry(*type, inheriting ? &pack_.parent->type(lastInherited) : nullptr);
    }
    json::Array patterns = patternEntries();
    const bool noPatterns = patterns.empty();
    json::Array removed = removals();
    json::Array types = inFileOrder(std::move(entries_));
    const bool noneRemoved = removed.empty();
    const bool noTypes = types.empty();
    setOrDrop(root_, "remove", std::move(removed), noneRemoved);
    setOrDrop(root_, "types", std::move(types), noTypes);
    setOrDrop(root_, "patterns", std::move(patterns), noPatterns);
    return std::move(root_);
  }

 private:
  struct Entry {
    json::Value value;
    /// Where it stood in the file, or the end.
    std::uint32_t place;
    bool overrides;
  };

  void addEntry(const ObstacleDef& type, const ObstacleDef* inherited) {
    const json::Value* own = ownEntry(pack_, type);
    if (own == nullptr && inherited == &type) {
      return;
    }
    json::Value entry = own != nullptr ? *own : json::Object{};
    if (inherited == nullptr || !json::sameName(entry["type"].text(), type.name)) {
      entry.set("type", type.name);
    }
    mergeType(entry, type, inherited);
    if (entry.members().size() > 1 || (own != nullptr && *own == entry)) {
      entries_.push_back(
          {std::move(entry), own != nullptr ? own->offset : ~0U, inherited != nullptr});
    }
  }

  /// The order of new types decides the course, so only overrides go back to where they stood.
  static json::Array inFileOrder(std::vector<Entry> entries) {
    const auto firstNew = std::stable_partition(entries.begin(), entries.end(),
                                                [](const Entry& entry) { return entry.overrides; });
    std::stable_sort(entries.begin(), firstNew,
                     [](const Entry& a, const Entry& b) { return a.place < b.place; });
    json::Array list;
    auto added = firstNew;
    for (auto changed = entries.begin(); changed != firstNew || added != entries.end();) {
      const bool takeNew =
          changed == firstNew || (added != entries.end() && added->place < changed->place);
      auto& next = takeNew ? added : changed;
      list.push_back(std::move(next->value));
      ++next;
    }
    return list;
  }

  /// Patterns inherit as types do.
  json::Array patternEntries() {
    std::vector<Entry> entries;
    int lastInherited = -1;
    bool inheriting = pack_.parent != nullptr;
    for (const PatternDef& pattern : pack_.patterns) {
      const json::Value* own = ownEntry(pack_, pattern);
      const std::string key = json::folded(pattern.name);
      const int found = inheriting ? pack_.parent->findPattern(pattern.name) : -1;
      inheriting = found > lastInherited && pack_.parent->patterns[found].name == pattern.name &&
                   !(listedAsRemoved_.contains(key) && own != nullptr);
      json::Value entry = own != nullptr ? *own : json::Object{};
      if (!inheriting || !json::sameName(entry["name"].text(), pattern.name)) {
        entry.set("name", pattern.name);
      }
      if (inheriting) {
        lastInherited = found;
        kept_.insert(key);
      }
      mergePattern(entry, pattern, inheriting ? &pack_.parent->patterns[found] : nullptr);
      if (entry.members().size() > 1 || (own != nullptr && *own == entry)) {
        entries.push_back({std::move(entry), own != nullptr ? own->offset : ~0U, inheriting});
      }
    }
    return inFileOrder(std::move(entries));
  }

  json::Array removals() const {
    json::Array names = root_["remove"].items();
    std::erase_if(
        names, [&](const json::Value& name) { return kept_.contains(json::folded(name.text())); });
    for (int index = 0; pack_.parent && index < countSpawnables(*pack_.parent); ++index) {
      const std::string& name = nameOfSpawnable(*pack_.parent, index);
      if (!kept_.contains(json::folded(name)) && !listedAsRemoved_.contains(json::folded(name))) {
        names.emplace_back(name);
      }
    }
    return names;
  }

  const Pack& pack_;
  json::Value root_;
  std::unordered_map<std::string, int> parentIndex_;
  std::set<std::string> listedAsRemoved_;
  std::set<std::string> kept_;
  std::vector<Entry> entries_;
};

void addJsonFile(const Pack& pack, PackFile file, const json::Value& root,
                 std::vector<io::FileContent>& files) {
  const auto& read = pack.document(file);
  if (read) {
    files.push_back({read->path.filename(), json::rewrite(*read, root)});
  } else if (!root.members().empty() || !pack.parent) {
    files.push_back({fileNameOf(file), json::format(root)});
  }
}

/// By PackFile.
std::array<json::Value, 3> renderRoots(const Pack& pack) {
  std::array roots{renderManifest(pack), renderTrex(pack), ObstacleRenderer(pack).render()};
  const int stated = roots.front()["format"].integer();
  int needed = stated;
  for (const PackFile file : allPackFiles) {
    needed = std::max(needed, formatNeeded(roots[static_cast<std::size_t>(file)], schemaOf(file)));
  }
  if (needed > stated) {
    roots.front().set("format", needed);
    for (const PackFile file : allPackFiles) {
      keepDormant(roots[static_cast<std::size_t>(file)], schemaOf(file));
    }
  }
  return roots;
}

}  // namespace

int formatToSave(const Pack& pack) {
  return renderRoots(pack).front()["format"].integer();
}

std::vector<io::FileContent> renderPack(const Pack& pack) {
  std::vector<io::FileContent> files;
  const auto roots = renderRoots(pack);
  for (const PackFile file : allPackFiles) {
    addJsonFile(pack, file, roots[static_cast<std::size_t>(file)], files);
  }
  std::map<std::string, const std::string*> assets;
  for (const Sprite* sprite : pack.allSprites()) {
    for (const Frame& frame : sprite->frames) {
      if (const auto found = pack.images->find(frame.image);
          found != pack.images->end() && found->second.png) {
        assets[pack.ownPathOf(frame.image, found->second.file).value_or(frame.image)] =
            found->second.png.get();
      }
    }
  }
  for (const SoundAsset* sound : pack.allAudio()) {
    if (sound->bytes) {
      assets[pack.ownPathOf(sound->path, sound->file).value_or(sound->path)] = sound->bytes.get();
    }
  }
  for (const auto& [path, bytes] : assets) {
    files.push_back({path, *bytes});
  }
  return files;
}

}  // namespace rexbox::pack
