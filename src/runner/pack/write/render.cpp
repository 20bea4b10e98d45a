#include <set>
#include <unordered_map>

#include "runner/pack/model/course.hpp"
#include "runner/pack/read/read.hpp"
#include "runner/pack/write/save.hpp"
#include "runner/pack/write/write.hpp"

namespace rexbox::pack {
namespace {

json::Value ownRoot(const Pack& pack, PackFile file) {
  return pack.document(file) ? pack.document(file)->root : json::Object{};
}

/// Sets a text or a list. An empty one is written only where the file has that already.
void setOrDrop(json::Value& object, const char* key, json::Value value) {
  const auto isFilled = [](const json::Value& each) {
    return !each.text().empty() || !each.items().empty();
  };
  if (isFilled(value)) {
    object.set(key, std::move(value));
  } else if (isFilled(object[key])) {
    object.erase(key);
  }
}

json::Value renderManifest(const Pack& pack) {
  const Pack* parent = pack.parent.get();
  json::Value root = ownRoot(pack, PackFile::Manifest);
  root.set("format", std::max(1, root["format"].integer()));
  root.set("name", pack.name);
  setOrDrop(root, "description", pack.description);
  setOrDrop(root, "author", pack.author);
  setOrDrop(root, "extends", pack.extends);
  editChild(root, "rules", [&](json::Value& own) {
    writeRules(own, pack.rules, parent != nullptr ? &parent->rules : nullptr);
  });
  editChild(root, "scenery", [&](json::Value& own) { writeScenery(own, pack, parent); });
  editChild(root, "sounds", [&](json::Value& own) { writeSounds(own, pack, parent); });
  writeMusicAndLevels(root, pack, parent);
  setOrDrop(root, "silence", json::Array(pack.silence.begin(), pack.silence.end()));
  setOrDrop(root, "sources", sourcesToJson(*pack.sources, pack.folder));
  return root;
}

json::Value renderTrex(const Pack& pack) {
  json::Value root = ownRoot(pack, PackFile::Trex);
  writeTrex(root, *pack.trex, pack.parent ? &*pack.parent->trex : nullptr);
  return root;
}

const json::Value* ownEntry(const Pack& pack, const auto& definition) {
  const std::vector<Origin>& layers = definition.origins.layers;
  return !layers.empty() && layers.back().document == pack.document(PackFile::Obstacles)
             ? layers.back().value
             : nullptr;
}

const ObstacleDef& definitionOf(const Shared<ObstacleDef>& type) {
  return *type;
}

const PatternDef& definitionOf(const PatternDef& pattern) {
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): it is only given items of lists.
  return pattern;
}

class ObstacleRenderer {
 public:
  explicit ObstacleRenderer(const Pack& pack)
      : pack_(pack),
        parent_(pack.parent ? *pack.parent : blankPack()),
        root_(ownRoot(pack, PackFile::Obstacles)) {
    for (const json::Value& name : root_["remove"].items()) {
      listedAsRemoved_.insert(json::folded(name.text()));
    }
  }

  json::Value render() {
    json::Array types = entriesOf(pack_.types, parent_.types, "type", writeType);
    json::Array patterns = entriesOf(pack_.patterns, parent_.patterns, "name", writePattern);
    setOrDrop(root_, "remove", removals());
    setOrDrop(root_, "types", std::move(types));
    setOrDrop(root_, "patterns", std::move(patterns));
    return std::move(root_);
  }

 private:
  struct Entry {
    json::Value value;
    /// Where it stood in the file, or the end.
    std::uint32_t place;
    bool overrides;
  };

  /// The file's list of types or of patterns. Adds those that stay inherited to `kept_`.
  template <class List>
  json::Array entriesOf(const List& list, const List& parentList, const char* nameKey,
                        auto writeEntry) {
    std::unordered_map<std::string, int> parentIndex;
    for (int index = 0; index < std::ssize(parentList); ++index) {
      parentIndex.emplace(json::folded(definitionOf(parentList[index]).name), index);
    }
    std::vector<Entry> entries;
    // Reading puts the inherited ones first, in their order. What follows a break in that is new.
    int lastInherited = -1;
    bool inheriting = true;
    for (const auto& item : list) {
      const auto& wanted = definitionOf(item);
      const json::Value* own = ownEntry(pack_, wanted);
      const auto found = parentIndex.find(json::folded(wanted.name));
      inheriting = inheriting && found != parentIndex.end() && found->second > lastInherited &&
                   definitionOf(parentList[found->second]).name == wanted.name &&
                   !(listedAsRemoved_.contains(found->first) && own != nullptr);
      if (inheriting) {
        lastInherited = found->second;
        kept_.insert(found->first);
      }
      const auto* inherited = inheriting ? &definitionOf(parentList[lastInherited]) : nullptr;
      if (own == nullptr && inherited == &wanted) {
        continue;
      }
      json::Value entry = own != nullptr ? *own : json::Object{};
      if (!inheriting || !json::sameName(entry[nameKey].text(), wanted.name)) {
        entry.set(nameKey, wanted.name);
      }
      writeEntry(entry, wanted, inherited);
      if (entry.members().size() > 1 || (own != nullptr && *own == entry)) {
        entries.push_back({std::move(entry), own != nullptr ? own->offset : ~0U, inheriting});
      }
    }
    return inFileOrder(std::move(entries));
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

  json::Array removals() const {
    json::Array names = root_["remove"].items();
    std::erase_if(
        names, [&](const json::Value& name) { return kept_.contains(json::folded(name.text())); });
    for (int index = 0; index < countSpawnables(parent_); ++index) {
      const std::string& name = nameOfSpawnable(parent_, index);
      if (!kept_.contains(json::folded(name)) && !listedAsRemoved_.contains(json::folded(name))) {
        names.emplace_back(name);
      }
    }
    return names;
  }

  const Pack& pack_;
  const Pack& parent_;
  json::Value root_;
  std::set<std::string> listedAsRemoved_;
  std::set<std::string> kept_;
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
