#include "editor/core/files/open_document.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/zip/zip.hpp"

namespace rexbox::editor {

using sprite::Model;

OpenDocument::OpenDocument(const sprite::DocumentFormat& kind, sprite::LoadedDocument loaded,
                           Home home)
    : format(kind),
      document(*loaded.model),
      onDisk_(std::move(loaded.model)),
      place_(format.placeOf(*onDisk_)),
      home_(io::isZip(place_) ? Home::Zip : home),
      textFindings_(std::move(loaded.textFindings)),
      files_(std::move(loaded.files)) {}

io::Path OpenDocument::place() const {
  // Until its first save, a document may still change the name of its file.
  return home_ == Home::Nowhere ? format.placeOf(document.draft().model()) : place_;
}

DiskNews OpenDocument::pollDisk() {
  return files_.poll().empty() ? DiskNews{} : readDisk();
}

std::string OpenDocument::judge(const sprite::LoadedDocument& loaded) {
  disk_ = Disk::Whole;
  if (!loaded.model) {
    const io::Result<io::SourcePtr> files = format.openFiles(place_);
    const bool exists = files && (*files)->find(format.textFilesAt(place_).front());
    disk_ = exists ? Disk::Damaged : Disk::Missing;
    return exists ? json::describe(*json::firstError(loaded.findings))
                  : fmt::format("{} is gone. Saving writes it again.", io::forDisplay(place_));
  }
  // A picture or a sound that was whole may be half written, or on its way out with the folder.
  const auto known = format.assetProblemsOf(*onDisk_);
  const sprite::Fingerprints own = format.ownFilesOf(*onDisk_);
  std::string reason;
  for (const auto& [path, problem] : format.assetProblemsOf(*loaded.model)) {
    if (!known.contains(path) && (own.contains(path) || onDisk_->image(path))) {
      disk_ = std::max(disk_, problem.code.starts_with("missing-") ? Disk::Missing : Disk::Damaged);
      reason = problem.message;
    }
  }
  return reason;
}

DiskNews OpenDocument::readDisk() {
  sprite::LoadedDocument loaded = format.load(place_, {}, onDisk_.get());
  DiskNews news{.problem = judge(loaded)};
  if (!loaded.files.empty()) {
    files_ = std::move(loaded.files);
  }
  textFindings_ = brokenOnDisk() ? loaded.findings : loaded.textFindings;
  contested_.reset();
  conflicts_.clear();
  document.commit();
  if (brokenOnDisk()) {
    // The editor may now have the only whole copy, so closing it must ask.
    document.markUnsaved();
    return news;
  }
  const ModelPtr disk = std::move(loaded.model);
  if (!document.modified()) {
    takeIn(disk, *disk, news);
    return news;
  }
  sprite::Merged merged = format.merge(*onDisk_, document.committed(), *disk, sprite::Side::Mine);
  if (merged.conflicts.empty()) {
    takeIn(disk, *merged.model, news);
  } else {
    contested_ = disk;
    conflicts_ = std::move(merged.conflicts);
    news.conflict = true;
  }
  return news;
}

void OpenDocument::takeIn(const ModelPtr& disk, const Model& merged, DiskNews& news) {
  if (contested_ || !format.sameText(*disk, *onDisk_)) {
    news.reloaded = document.committed().equals(*onDisk_);
    news.merged = !news.reloaded;
    Selection selection = document.selection();
    selection.entity = merged.counterpartOf(document.committed(), selection.entity);
    document.reload(news.merged ? "Merge changes on disk" : "Reload from disk",
                    {merged, selection});
    document.markUnsaved();
    addChangedFiles(*disk, outside_);
  } else {
    // New paint on the same frames is no edit, so every step of the history gets it.
    for (const auto& [path, image] : *disk->images) {
      if (onDisk_->images->contains(path) && image.fingerprint != onDisk_->fingerprintOf(path)) {
        news.art.emplace_back(path);
      }
    }
    document.rewrite([&](Model& step) { format.refreshAssets(step, *onDisk_, *disk); });
  }
  onDisk_ = disk;
  if (document.modified() && document.committed().equals(*disk)) {
    document.markSaved();
  }
}

void OpenDocument::settle(sprite::Side winner) {
  if (!contested_) {
    return;
  }
  if (winner == sprite::Side::Mine) {
    addChangedFiles(*contested_, overruled_);
  }
  DiskNews news;
  takeIn(contested_, *format.merge(*onDisk_, document.committed(), *contested_, winner).model,
         news);
  contested_.reset();
  conflicts_.clear();
}

void OpenDocument::addChangedFiles(const Model& disk, std::set<std::uint64_t>& into) const {
  sprite::Fingerprints before = format.ownFilesOf(*onDisk_);
  for (const auto& [file, fingerprint] : format.ownFilesOf(disk)) {
    if (before[file] != fingerprint) {
      into.insert(fingerprint);
    }
  }
}

std::set<std::uint64_t> OpenDocument::overruled() const {
  std::set<std::uint64_t> files = outside_;
  // An outside edit is part of the document, unless taking it in was undone.
  for (const auto& [file, fingerprint] : format.ownFilesOf(document.draft().model())) {
    files.erase(fingerprint);
  }
  files.insert(overruled_.begin(), overruled_.end());
  return files;
}

io::Result<sprite::SaveReport> OpenDocument::save(bool overwrite) {
  document.commit();
  pollDisk();
  if (!overwrite && disk_ == Disk::Damaged) {
    return io::Error{
        fmt::format("A file of this {} is broken on disk, perhaps by an unfinished edit.",
                    format.noun()),
        io::Cause::WouldOverwrite};
  }
  if (!overwrite && (contested_ || baseUnknown_)) {
    return io::Error{
        fmt::format("The {} on disk may have changes that your version lacks.", format.noun()),
        io::Cause::WouldOverwrite};
  }
  io::Result<sprite::SaveReport> report =
      sprite::save(format, document.committed(), {onDisk_.get(), overwrite, overruled()});
  if (report) {
    noteSaved(*report);
  }
  return report;
}

io::Result<sprite::SaveReport> OpenDocument::saveAs(const std::function<void(Model&)>& move) {
  document.commit();
  Document moved = document;
  moved.rewrite(move);
  Selection selection = document.selection();
  selection.entity = moved.committed().counterpartOf(document.committed(), selection.entity);
  moved.select(selection);
  io::Result<sprite::SaveReport> report = sprite::save(format, moved.committed());
  if (report) {
    document = moved;
    home_ = Home::Own;
    noteSaved(*report);
  }
  return report;
}

void OpenDocument::noteSaved(const sprite::SaveReport& report) {
  document.markSaved();
  onDisk_ = report.saved;
  place_ = format.placeOf(*onDisk_);
  baseUnknown_ = false;
  outside_.clear();
  overruled_.clear();
  readDisk();
}

std::function<RecoveryData()> OpenDocument::recoveryJob() const {
  const ModelPtr work = document.draft().model().clone();
  const ModelPtr base = baseUnknown_ || home_ == Home::Nowhere ? nullptr : onDisk_;
  return [&kind = format, work, base, keep = overruled(), broken = brokenOnDisk(),
          isText = textFilesOf(format, place())] {
    RecoveryData data{.files = kind.render(*work), .overruled = keep};
    if (!base) {
      return data;
    }
    // Pictures and sounds that the disk has need no second copy.
    sprite::Fingerprints stored = broken ? sprite::Fingerprints{} : kind.ownFilesOf(*base);
    std::erase_if(data.files, [&](const io::FileContent& file) {
      return !isText(file.path) && stored[file.path] == io::fingerprintOf(file.bytes);
    });
    data.baseFiles = kind.render(*base);
    std::erase_if(*data.baseFiles, [&](const io::FileContent& file) { return !isText(file.path); });
    for (const auto& [path, image] : *base->images) {
      data.baseImages[path] = image.fingerprint;
    }
    return data;
  };
}

io::Result<std::unique_ptr<OpenDocument>> OpenDocument::recovered(
    const sprite::DocumentFormat& kind, const io::Path& place, Home home,
    const RecoveryData& data) {
  const sprite::LoadedDocument work = kind.load(place, data.files, nullptr);
  if (!work.model) {
    return io::Error{json::describe(work.findings)};
  }
  sprite::LoadedDocument base;
  if (data.baseFiles) {
    base = kind.load(place, *data.baseFiles, work.model.get());
  }
  const bool baseUnknown = !base.model;
  if (baseUnknown) {
    base = kind.load(place, {}, work.model.get());
  }
  if (!base.model) {
    base = {work.model->clone()};
  }
  // The base was loaded with today's images, but unsaved art must be compared with what it
  // replaced.
  for (const auto& [path, fingerprint] : data.baseImages) {
    if (std::ranges::count(data.files, io::Path(path).lexically_normal(), &io::FileContent::path) >
        0) {
      sprite::ImageAsset& image = base.model->images.edit()[path];
      image.fingerprint = fingerprint;
      image.png.reset();
    }
  }

  auto opened = std::make_unique<OpenDocument>(kind, std::move(base), home);
  opened->overruled_ = data.overruled;
  opened->document.reload("Recover unsaved work", {*work.model, {}});
  opened->document.markUnsaved();
  if (home == Home::Nowhere) {
    return opened;
  }
  opened->baseUnknown_ = baseUnknown;
  if (baseUnknown) {
    for (const auto& [file, fingerprint] : kind.ownFilesOf(opened->onDisk())) {
      opened->overruled_.insert(fingerprint);
    }
  }
  opened->readDisk();
  return opened;
}

}  // namespace rexbox::editor
