#include "editor/core/files/source_watch.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "sprite/formats/recall.hpp"

namespace rexbox::editor {
namespace {

/// Text that changes whenever one of the files does, or the list of names in one of the folders.
std::string stampOfAll(const std::set<io::Path>& paths) {
  std::string stamp;
  for (const io::Path& path : paths) {
    stamp += io::isFolder(path) ? fmt::format("{}", fmt::join(io::listNames(path), "/"))
                                : io::stampOf(path);
    stamp += '\n';
  }
  return stamp;
}

/// What was given and what was read, with the folders in between, where a frame may appear.
std::set<io::Path> pathsToWatch(const sprite::Model& model, const std::set<io::Path>& parts) {
  std::set<io::Path> paths = parts;
  for (const sprite::ArtSource& source : *model.sources) {
    for (const io::Path& given : source.paths) {
      paths.insert(given);
      for (const io::Path& part : io::isFolder(given) ? parts : std::set<io::Path>{}) {
        if (part.native().starts_with((given / "").native())) {
          paths.insert(part.parent_path());
        }
      }
    }
  }
  return paths;
}

/// The model with the plans applied, or null if the user should see the report.
std::unique_ptr<sprite::Model> updatedQuietly(const sprite::Model& model,
                                              const sprite::ImportPlans& plans) {
  std::unique_ptr<sprite::Model> updated = model.clone();
  for (const auto& plan : plans) {
    const io::Result<sprite::ImportReport> report = plan->applyTo(*updated, {});
    if (!report || !report->losses.empty() || !report->timingChanges.empty() ||
        report->suggestsFitting() ||
        std::ranges::any_of(report->items, &sprite::Imported::created)) {
      return nullptr;
    }
  }
  return updated;
}

}  // namespace

std::string SourceWatch::poll(Document& document, const sprite::PlanReader& read) {
  if (const std::optional<Reading> reading = std::exchange(finished_, std::nullopt)) {
    return take(*reading, document);
  }
  if (busy()) {
    return {};
  }
  // After opening, an import or an undo, the user has the art that they asked for, so it stays.
  const sprite::Model& model = document.draft().model();
  if (sources_ != model.sources || images_ != model.images) {
    hasNewerArt_ = false;
    startReading(document, read, false);
    return {};
  }
  // An export of many files takes a while, so they are read once they have stopped changing.
  const std::string stamp = stampOfAll(watched_);
  if (std::exchange(stampSeen_, stamp) == stamp && stamp != stampRead_) {
    startReading(document, read, true);
  }
  return {};
}

void SourceWatch::startReading(const Document& document, const sprite::PlanReader& read,
                               bool mayUpdate) {
  const std::shared_ptr<const sprite::Model> model = document.draft().model().clone();
  sources_ = model->sources;
  images_ = model->images;
  if (model->sources->empty()) {
    finished_ = Reading{document.revision()};
    return;
  }
  worker_.submit([this, model, read, mayUpdate, known = watched_,
                  revision = document.revision()](const std::atomic<bool>& /*stop*/) {
    const std::string before = stampOfAll(known);
    const sprite::ChangedArt changed = readChangedArt(*model, {}, read);
    Reading reading{revision, pathsToWatch(*model, changed.parts)};
    // A file that changed while it was being read must be read again.
    reading.stamp = stampOfAll(known) == before ? stampOfAll(reading.watched) : "";
    if (!changed.plans.empty()) {
      reading.changed = changed.plans.front()->file.filename().string();
      reading.updated = mayUpdate ? updatedQuietly(*model, changed.plans) : nullptr;
    }
    return [this, reading] { finished_ = reading; };
  });
}

std::string SourceWatch::take(const Reading& reading, Document& document) {
  watched_ = reading.watched;
  if (reading.updated && reading.revision != document.revision()) {
    // The update lacks an edit that was made meanwhile, so it is made again.
    stampRead_.clear();
    return {};
  }
  stampRead_ = reading.stamp;
  const bool hadNewerArt =
      std::exchange(hasNewerArt_, !reading.changed.empty() && !reading.updated);
  if (!reading.updated) {
    return hasNewerArt_ && !hadNewerArt
               ? fmt::format("{} has newer art. Update art brings it in.", reading.changed)
               : "";
  }
  document.edit("Update " + reading.changed, [&](Draft& draft) {
    const sprite::EntityRef shown =
        reading.updated->counterpartOf(draft.model(), draft.selection.entity);
    draft.model().assign(*reading.updated);
    draft.selection.entity = shown;
  });
  sources_ = reading.updated->sources;
  images_ = reading.updated->images;
  return fmt::format("Updated the art from {}.", reading.changed);
}

}  // namespace rexbox::editor
