#include "editor/runner/model/project.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/zip/zip.hpp"
#include "editor/runner/model/edits/art_import.hpp"
#include "editor/runner/model/overrides.hpp"
#include "runner/pack/model/course.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/pack/validate/checks.hpp"
#include "runner/share/share.hpp"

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
  if (edited.author != mod.parent->author) {
    mod.author = edited.author;
  }
  mod.rules = edited.rules;
  mod.trex = edited.trex;
  mod.types = edited.types;
  mod.patterns = edited.patterns;
  mod.levels = edited.levels;
  mod.music = edited.music;
  mod.scenery = edited.scenery;
  mod.sounds = edited.sounds;
  mod.images = edited.images;
  orderAsInherited(mod);
  return mod;
}

json::Diagnostics textFindings(const pack::Loaded& loaded) {
  json::Diagnostics found = loaded.diagnostics;
  if (loaded.pack && !found.empty()) {
    std::set<std::string> live;
    for (const pack::Finding& finding : pack::checkPack(*loaded.pack)) {
      live.insert(finding.diagnostic.code);
    }
    std::erase_if(found, [&](const json::Diagnostic& each) { return live.contains(each.code); });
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

void addFingerprints(const pack::Pack& pack, std::set<std::uint64_t>& fingerprints) {
  for (const auto& [file, fingerprint] : pack::ownFilesOf(pack)) {
    fingerprints.insert(fingerprint);
  }
}

/// Gives a pack the images that changed on disk, except where it has other art in their place.
void adoptArt(pack::Pack& pack, const pack::Pack& before,
              const std::map<std::string, sprite::ImageAsset>& changed) {
  for (const auto& [path, image] : changed) {
    if (const auto own = pack.images->find(path);
        own != pack.images->end() &&
        own->second.fingerprint == before.images->at(path).fingerprint) {
      pack.images.edit()[path] = image;
    }
  }
}

void rewritePacks(Document& document, const std::function<void(pack::Pack&)>& change) {
  document.rewrite([&](sprite::Model& model) { change(static_cast<pack::Pack&>(model)); });
}

/// The same selection in another version of the pack, whose types may have moved.
Draft carriedOver(const Draft& draft, const pack::Pack& pack) {
  Draft carried(pack, draft.selection);
  if (const int type = showsTrex(draft) ? -1 : pack.findType(typeOf(draft).name); type >= 0) {
    carried.selection.entity.id = type;
  }
  return carried;
}

}  // namespace

Project::Project(const pack::Loaded& loaded, bool isTemplate)
    : OpenDocument(*loaded.pack),
      template_(isTemplate || io::isZip(loaded.pack->folder)),
      onDisk_(*loaded.pack),
      fileFindings_(textFindings(loaded)),
      files_(loaded.files) {}

Baseline Project::baseline() const {
  Baseline baseline{baseUnknown_ ? std::nullopt : std::optional(onDisk_), outside_};
  // An outside edit is in the document's own text unless taking it in was undone.
  for (const auto& [file, fingerprint] : pack::ownFilesOf(packOf(document))) {
    baseline.overruled.erase(fingerprint);
  }
  baseline.overruled.insert(overruled_.begin(), overruled_.end());
  return baseline;
}

bool Project::brokenOnDisk() const {
  const auto broken = [](const auto& entry) { return !entry.second.problem.code.empty(); };
  return unreadable_ || std::ranges::any_of(*onDisk_.images, broken) ||
         std::ranges::any_of(onDisk_.allAudio(),
                             [](const auto* each) { return !each->problem.code.empty(); });
}

io::Result<pack::SaveReport> Project::save(bool overwrite) {
  document.commit();
  pollDisk();
  if (!overwrite && (unreadable_ || contested_ || baseUnknown_)) {
    return io::Error{unreadable_
                         ? "A file of this pack is broken on disk, perhaps by an unfinished edit."
                         : "The pack on disk may have changes that your version lacks.",
                     io::Cause::WouldOverwrite};
  }
  io::Result<pack::SaveReport> report =
      pack::savePack(packOf(document), {&onDisk_, overwrite, baseline().overruled});
  if (report) {
    noteSaved(*report);
  }
  return report;
}

io::Result<SaveOutcome> Project::write(bool overwrite) {
  const io::Result<pack::SaveReport> report = save(overwrite);
  return report ? io::Result(outcomeOf(*report)) : report.error();
}

void Project::noteSaved(const pack::SaveReport& report) {
  // An earlier step that shows a replaced image can only be saved again with that image's bytes.
  rewritePacks(document, [&](pack::Pack& pack) {
    const auto images = pack.images;
    for (const auto& [path, image] : *images) {
      if (!image.png && report.replaced.contains(image.fingerprint) &&
          image.file == pack.folder / path) {
        pack.images.edit()[path].png = report.replaced.at(image.fingerprint);
      }
    }
  });
  document.markSaved();
  onDisk_ = report.saved;
  baseUnknown_ = false;
  outside_.clear();
  overruled_.clear();
  readDisk();
}

io::Result<pack::SaveReport> Project::saveAs(const io::Path& folder, const std::string& name,
                                             bool asMod) {
  document.commit();
  if (const auto checked = checkNewFolder(folder); !checked) {
    return checked.error();
  }
  const io::Path target = io::resolved(folder);
  const pack::Pack emptyMod = pack::deriveMod(onDisk_, target, name);
  const auto move = [&](pack::Pack& pack) {
    pack = asMod ? asModOf(emptyMod, pack) : pack::relocated(pack, target);
    pack.name = name;
  };
  pack::Pack moved = packOf(document);
  move(moved);
  io::Result<pack::SaveReport> report = pack::savePack(moved);
  if (report) {
    if (!asMod) {
      // The pack is saved by now, and the originals stay, so this failing is no failure to save.
      static_cast<void>(io::overwriteTogether(target, exchange::creditsOf(onDisk_)));
    }
    const Selection selection = carriedOver(document.draft(), moved).selection;
    rewritePacks(document, move);
    document.select(selection);
    template_ = false;
    noteSaved(*report);
  }
  return report;
}

DiskNews Project::readDisk() {
  pack::Loaded loaded = pack::loadPack(folder(), {}, &onDisk_);
  files_ = std::move(loaded.files);
  fileFindings_ = textFindings(loaded);
  unreadable_ = !loaded.pack;
  contested_.reset();
  conflicts_.clear();
  DiskNews news;
  if (!loaded.pack) {
    news.problem = loadError(loaded).message;
    return news;
  }
  // While an image is half written, the editor goes on showing what it had.
  for (auto& [path, image] : loaded.pack->images.edit()) {
    const auto old = onDisk_.images->find(path);
    if (!image.pixels && old != onDisk_.images->end() && old->second.pixels) {
      image.pixels = old->second.pixels;
      news.problem = image.problem == old->second.problem ? news.problem : image.problem.message;
    }
  }
  document.commit();
  pack::Merged merged = document.modified()
                            ? pack::merge(onDisk_, packOf(document), *loaded.pack, pack::Side::Mine)
                            : pack::Merged{*loaded.pack};
  if (merged.conflicts.empty()) {
    takeIn(*loaded.pack, merged.pack, news);
  } else {
    contested_ = std::move(loaded.pack);
    conflicts_ = std::move(merged.conflicts);
    news.conflict = true;
  }
  return news;
}

void Project::takeIn(const pack::Pack& disk, const pack::Pack& merged, DiskNews& news) {
  if (!sameFiles(&disk, &onDisk_) || contested_) {
    (document.modified() ? news.merged : news.reloaded) = true;
    document.reload(news.merged ? "Merge changes on disk" : "Reload from disk",
                    carriedOver(document.draft(), merged));
    merged == disk ? document.markSaved() : document.markUnsaved();
    for (const auto& text : disk.documents) {
      outside_.insert(text ? io::fingerprintOf(text->bytes) : 0);
    }
  }
  std::map<std::string, sprite::ImageAsset> changed;
  for (const auto& [path, image] : *disk.images) {
    const auto old = onDisk_.images->find(path);
    if (old != onDisk_.images->end() &&
        std::tie(image.fingerprint, image.problem) !=
            std::tie(old->second.fingerprint, old->second.problem)) {
      changed[path] = image;
      news.art.push_back(path);
    }
  }
  rewritePacks(document, [&](pack::Pack& pack) {
    adoptArt(pack, onDisk_, changed);
    pack.sounds = pack.sounds == disk.sounds ? disk.sounds : pack.sounds;
    for (pack::SoundAsset* music : pack.allMusic()) {
      for (int level = 0; level <= std::ssize(disk.levels); ++level) {
        *music = *music == musicIn(disk, level) ? musicIn(disk, level) : *music;
      }
    }
  });
  onDisk_ = disk;
}

void Project::settle(bool mineWins) {
  const pack::Side winner = mineWins ? pack::Side::Mine : pack::Side::Theirs;
  if (!contested_) {
    return;
  }
  if (winner == pack::Side::Mine) {
    const auto before = pack::ownFilesOf(onDisk_);
    for (const auto& [file, fingerprint] : pack::ownFilesOf(*contested_)) {
      if (!before.contains(file) || before.at(file) != fingerprint) {
        overruled_.insert(fingerprint);
      }
    }
  }
  DiskNews news;
  takeIn(*contested_, pack::merge(onDisk_, packOf(document), *contested_, winner).pack, news);
  contested_.reset();
  conflicts_.clear();
}

void Project::recover(const pack::Pack& work, const Baseline& baseline) {
  const pack::Pack base = baseline.pack.value_or(onDisk_);
  const pack::Merged merged = pack::merge(base, work, onDisk_, pack::Side::Mine);
  overruled_ = baseline.overruled;
  baseUnknown_ = !baseline.pack;
  if (baseUnknown_) {
    addFingerprints(onDisk_, overruled_);
  }
  const bool settled = merged.conflicts.empty() && pack::loadPack(folder(), {}, &onDisk_).pack;
  document.reload("Recover unsaved work", {settled ? merged.pack : work, {}});
  document.markUnsaved();
  onDisk_ = settled ? onDisk_ : base;
  readDisk();
}

void Project::followArt(const io::Path& source, const std::string& image,
                        const sprite::ReadOptions& reading) {
  if (artSources_.insert_or_assign(source, std::pair(image, reading)).second) {
    sources_.add(source);
  }
}

void Project::updateCopiedArt(DiskNews& news) {
  for (const io::Path& file : sources_.poll()) {
    const std::string& key = artSources_.at(file).first;
    const auto present = packOf(document).image(key);
    const io::Result<exchange::Source> art = readArt(file, artSources_.at(file).second);
    const auto packed = art ? packFrames(art->candidates.front().frames) : art.error();
    if (present && packed && packed->image != *present) {
      document.edit(fmt::format("Update {}", file.filename().string()),
                    [&](Draft& draft) { addImage(draft.model(), key, packed->image); });
      news.art.push_back(file);
    }
  }
}

DiskNews Project::pollDisk() {
  DiskNews news = files_.poll().empty() ? DiskNews{} : readDisk();
  updateCopiedArt(news);
  return news;
}

bool namesBundledPack(const std::string& reference) {
  const std::optional<io::Path> folder = pack::findPack(reference);
  return folder && pack::isBundled(*folder) && !io::isInside(reference, *folder);
}

io::Result<void> checkNewFolder(const io::Path& folder) {
  if (folder.empty()) {
    return io::Error{"Choose a folder for the pack."};
  }
  if (!io::isVacant(folder)) {
    return io::Error{fmt::format("{} is in use. Choose a new or empty folder.", folder.string())};
  }
  return {};
}

io::Result<void> createMod(const std::string& parent, const io::Path& folder,
                           const std::string& name) {
  if (const auto checked = checkNewFolder(folder); !checked) {
    return checked.error();
  }
  const pack::Loaded loaded = pack::loadPack(parent);
  if (!loaded.ok()) {
    return loadError(loaded);
  }
  const auto report = pack::savePack(pack::deriveMod(*loaded.pack, io::resolved(folder), name));
  return report.withoutValue();
}

}  // namespace rexbox::editor
