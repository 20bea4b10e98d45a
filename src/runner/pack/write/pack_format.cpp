#include <algorithm>

#include "runner/pack/read/load.hpp"
#include "runner/pack/write/save.hpp"

namespace rexbox::pack {
namespace {

std::shared_ptr<const std::string> bytesIfOwn(const io::Source& folder, const io::Path& file) {
  auto bytes = folder.read(file.lexically_relative(folder.root()), io::maxSoundBytes);
  return bytes ? std::make_shared<std::string>(std::move(*bytes)) : nullptr;
}

/// The sounds and the music, by their paths.
std::map<std::string, const SoundAsset*> audioByPath(const Model& model) {
  std::map<std::string, const SoundAsset*> all;
  for (const SoundAsset* sound : asPack(model).allAudio()) {
    all[sound->path] = sound;
  }
  return all;
}

class PackFormat : public DocumentFormat {
 public:
  const char* noun() const override { return "pack"; }
  io::Path placeOf(const Model& model) const override { return model.folder; }

  io::Result<io::SourcePtr> openFiles(const io::Path& place) const override {
    const io::Result<io::OpenedFolder> opened = openPackFiles(place);
    return opened ? io::Result(opened->source) : opened.error();
  }

  std::vector<io::Path> textFilesAt(const io::Path& /*place*/) const override {
    return {packFileNames.begin(), packFileNames.end()};
  }

  LoadedDocument load(const io::Path& place, const std::vector<io::FileContent>& unsaved,
                      const Model* known) const override {
    Loaded loaded = loadPack(place, unsaved, static_cast<const Pack*>(known), OwnBytes::Keep);
    return {loaded.pack ? loaded.pack->clone() : nullptr, std::move(loaded.diagnostics),
            std::move(loaded.textFindings), std::move(loaded.files)};
  }

  std::vector<io::FileContent> render(const Model& model) const override {
    return renderPack(asPack(model));
  }
  bool keepsComments() const override { return true; }

  Fingerprints ownFilesOf(const Model& model) const override {
    Fingerprints files = model.ownImageFiles();
    for (const auto& document : asPack(model).documents) {
      if (document && document->path.parent_path() == model.folder) {
        files[document->path.filename()] = io::fingerprintOf(document->bytes);
      }
    }
    for (const auto& [path, sound] : audioByPath(model)) {
      if (const std::optional<io::Path> own = model.ownPathOf(path, sound->file)) {
        files[*own] = sound->fingerprint;
      }
    }
    return files;
  }

  bool sameText(const Model& a, const Model& b) const override {
    const Pack& first = asPack(a);
    const Pack& second = asPack(b);
    const auto sameFile = [](const auto& one, const auto& other) {
      return one && other ? one->bytes == other->bytes : one == other;
    };
    if (!std::ranges::equal(first.documents, second.documents, sameFile)) {
      return false;
    }
    return first.parent && second.parent ? sameText(*first.parent, *second.parent)
                                         : first.parent == second.parent;
  }

  std::map<std::string, AssetProblem> assetProblemsOf(const Model& model) const override {
    std::map<std::string, AssetProblem> problems = DocumentFormat::assetProblemsOf(model);
    for (const auto& [path, sound] : audioByPath(model)) {
      if (!sound->problem.code.empty()) {
        problems[path] = sound->problem;
      }
    }
    return problems;
  }

  void refreshAssets(Model& model, const Model& before, const Model& after) const override {
    DocumentFormat::refreshAssets(model, before, after);
    refreshSounds(static_cast<Pack&>(model), before, after);
  }

  Merged merge(const Model& base, const Model& mine, const Model& theirs,
               Side winner) const override {
    MergedPack merged = pack::merge(asPack(base), asPack(mine), asPack(theirs), winner);
    // Sounds merge by their paths, so mine may hold bytes that the disk has since replaced.
    refreshSounds(merged.pack, base, theirs);
    return {merged.pack.clone(), std::move(merged.conflicts)};
  }

 private:
  static void refreshSounds(Pack& pack, const Model& before, const Model& after) {
    const auto old = audioByPath(before);
    const auto fresh = audioByPath(after);
    for (SoundAsset* sound : pack.allAudio()) {
      const std::string path = sound->path;
      if (old.contains(path) && fresh.contains(path) &&
          sound->fingerprint == old.at(path)->fingerprint) {
        const Origin origin = sound->origin;
        *sound = *fresh.at(path);
        sound->origin = origin;
      }
    }
  }
};

}  // namespace

const DocumentFormat& packFormat() {
  static const PackFormat format;
  return format;
}

void takeAlong(Pack& pack, const io::Path& folder) {
  const io::Result<io::OpenedFolder> opened = openPackFiles(folder);
  if (!opened) {
    return;
  }
  // Only what has proved to be an image or a sound comes along, whatever a pack points at.
  for (auto& [path, image] : pack.images.edit()) {
    if (!image.png && image.problem.code.empty()) {
      image.png = bytesIfOwn(*opened->source, image.file);
    }
  }
  for (SoundAsset* sound : pack.allAudio()) {
    if (!sound->bytes && sound->sound) {
      sound->bytes = bytesIfOwn(*opened->source, sound->file);
    }
  }
}

Pack relocated(const Pack& pack, const io::Path& folder) {
  Pack moved = pack;
  moved.folder = io::resolved(folder);
  if (pack.parent) {
    moved.extends = referenceTo(pack.parent->folder, moved.folder);
  }
  takeAlong(moved, pack.folder);
  return moved;
}

}  // namespace rexbox::pack
