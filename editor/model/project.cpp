#include "editor/model/project.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "editor/model/heritage.hpp"
#include "pack/catalog.hpp"
#include "pack/checks.hpp"

namespace rexbox::editor {
namespace {

io::Error loadError(const pack::Loaded& loaded) {
  const json::Diagnostic* error = json::firstError(loaded.diagnostics);
  return {error != nullptr ? json::describe(*error) : "The pack cannot be read."};
}

/// `edited`, expressed as changes to the parent of an empty mod.
pack::Pack asModOf(pack::Pack mod, const pack::Pack& edited) {
  if (edited.description != mod.parent->description) {
    mod.description = edited.description;
  }
  mod.rules = edited.rules;
  mod.trex = edited.trex;
  mod.types = edited.types;
  mod.scenery = edited.scenery;
  mod.sounds = edited.sounds;
  mod.images = edited.images;
  orderAsInherited(mod);
  return mod;
}

json::Diagnostics textFindings(const pack::Loaded& loaded) {
  json::Diagnostics found = loaded.diagnostics;
  if (!found.empty()) {
    const std::vector<pack::Finding> live = pack::checkPack(*loaded.pack);
    std::erase_if(found, [&](const json::Diagnostic& diagnostic) {
      return std::any_of(live.begin(), live.end(), [&](const pack::Finding& finding) {
        return finding.diagnostic.code == diagnostic.code;
      });
    });
  }
  return found;
}

/// Whether two packs were read from the same text, their parents' included.
bool sameFiles(const pack::Pack* a, const pack::Pack* b) {
  if (a == nullptr || b == nullptr) {
    return a == b;
  }
  const auto sameText = [](const auto& first, const auto& second) {
    return first && second ? first->bytes == second->bytes : first == second;
  };
  return std::ranges::equal(a->documents, b->documents, sameText) &&
         sameFiles(a->parent.get(), b->parent.get());
}

bool isImageAt(const pack::Pack& pack, const std::string& key, const pack::ImageAsset& asset,
               const io::Path& file) {
  return asset.file == file || pack.folder / key == file;
}

}  // namespace

Project::Project(const pack::Loaded& loaded, bool isTemplate)
    : document(*loaded.pack), template_(isTemplate) {
  watch(loaded);
}

void Project::watch(const pack::Loaded& loaded) {
  files_ = io::FileWatch(loaded.files);
  fileFindings_ = loaded.pack ? textFindings(loaded) : loaded.diagnostics;
  onDisk_ = loaded.pack.value_or(document.pack());
  diskDiffers_ = false;
}

io::Result<pack::SaveReport> Project::save() {
  document.commit();
  io::Result<pack::SaveReport> report = pack::savePack(document.pack());
  if (report) {
    document.markSaved();
    watch(pack::loadPack(folder(), {}));
  }
  return report;
}

io::Result<pack::SaveReport> Project::saveAs(const io::Path& folder, const std::string& name,
                                             bool asMod) {
  document.commit();
  if (const io::Failure failure = checkNewFolder(folder)) {
    return *failure;
  }
  const io::Path target = io::resolved(folder);
  const pack::Pack emptyMod = pack::deriveMod(onDisk_, target, name);
  const auto move = [&](pack::Pack& pack) {
    pack = asMod ? asModOf(emptyMod, pack) : pack::relocated(pack, target);
    pack.name = name;
  };
  pack::Pack moved = document.pack();
  move(moved);
  io::Result<pack::SaveReport> report = pack::savePack(moved);
  if (report) {
    Selection selection = document.selection();
    if (!selection.entity.isTrex()) {
      selection.entity.type = moved.findType(document.draft().type().name);
    }
    document.rewrite(move);
    document.select(selection);
    document.markSaved();
    template_ = false;
    watch(pack::loadPack(target, {}));
  }
  return report;
}

io::Failure Project::reload() {
  const pack::Loaded loaded = pack::loadPack(folder(), {});
  if (!loaded.pack) {
    return loadError(loaded);
  }
  document.reload(*loaded.pack);
  watch(loaded);
  return {};
}

bool Project::reloadImage(const io::Path& file, DiskNews& news) {
  const auto uses = [&](const pack::Pack& pack) {
    return std::any_of(pack.images->begin(), pack.images->end(), [&](const auto& image) {
      return isImageAt(pack, image.first, image.second, file);
    });
  };
  if (!uses(onDisk_) && !uses(document.pack())) {
    return false;
  }
  io::Result<io::Image> image = io::readPng(file);
  if (!image) {
    news.problem = image.error().message;
    return true;
  }
  const auto pixels = std::make_shared<const io::Image>(std::move(*image));
  const auto replace = [&](pack::Pack& pack) {
    if (uses(pack)) {
      for (auto& [key, asset] : pack.images.edit()) {
        asset = isImageAt(pack, key, asset, file) ? pack::ImageAsset{pixels, file} : asset;
      }
    }
  };
  replace(onDisk_);
  document.rewrite(replace);
  news.art.push_back(file);
  return true;
}

void Project::followArt(const io::Path& source, const std::string& image) {
  artSources_[source] = image;
  std::vector<io::Path> files;
  files.reserve(artSources_.size());
  for (const auto& [file, key] : artSources_) {
    files.push_back(file);
  }
  sources_ = io::FileWatch(files);
}

void Project::updateCopiedArt(DiskNews& news) {
  for (const io::Path& file : sources_.poll()) {
    const std::string& key = artSources_.at(file);
    const auto present = document.pack().image(key);
    io::Result<io::Image> image = io::readPng(file);
    if (present && image && *image != *present) {
      document.edit(fmt::format("Update {}", file.filename().string()),
                    [&](Draft& draft) { pack::addImage(draft.pack, key, std::move(*image)); });
      news.art.push_back(file);
    }
  }
}

void Project::followData(DiskNews& news) {
  const pack::Loaded loaded = pack::loadPack(folder(), {});
  if (loaded.pack && sameFiles(&*loaded.pack, &onDisk_)) {
    // Only the dates differ, as after a save that was rolled back, or else only a sound.
    document.rewrite([&](pack::Pack& pack) {
      pack.sounds = pack.sounds == loaded.pack->sounds ? loaded.pack->sounds : pack.sounds;
    });
    watch(loaded);
    return;
  }
  diskDiffers_ = true;
  if (document.modified() || document.inGesture()) {
    news.conflict = true;
    document.markUnsaved();
  } else if (loaded.pack) {
    document.reload(*loaded.pack);
    watch(loaded);
    news.reloaded = true;
  } else {
    news.problem = loadError(loaded).message;
  }
}

DiskNews Project::pollDisk() {
  DiskNews news;
  bool dataChanged = false;
  for (const io::Path& file : files_.poll()) {
    dataChanged = !reloadImage(file, news) || dataChanged;
  }
  if (dataChanged) {
    followData(news);
  }
  updateCopiedArt(news);
  return news;
}

bool namesBundledPack(const std::string& reference) {
  const std::optional<io::Path> folder = pack::findPack(reference);
  return folder && pack::isBundled(*folder) && !io::isInside(reference, *folder);
}

io::Failure checkNewFolder(const io::Path& folder) {
  if (folder.empty()) {
    return io::Error{"Choose a folder for the pack."};
  }
  if (io::isFile(folder) || !io::listFolder(folder).empty()) {
    return io::Error{fmt::format("{} is in use. Choose a new or empty folder.", folder.string())};
  }
  return {};
}

io::Failure createMod(const std::string& parent, const io::Path& folder, const std::string& name) {
  if (io::Failure failure = checkNewFolder(folder)) {
    return failure;
  }
  const pack::Loaded loaded = pack::loadPack(parent);
  if (!loaded.ok()) {
    return loadError(loaded);
  }
  const auto report = pack::savePack(pack::deriveMod(*loaded.pack, io::resolved(folder), name));
  return report ? io::Failure{} : report.error();
}

}  // namespace rexbox::editor
