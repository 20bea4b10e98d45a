// What a pack's workbench does with art and sounds that it is given, and after a save.

#include <fmt/core.h>

#include <algorithm>

#include "base/images/pictures.hpp"
#include "base/io/text.hpp"
#include "editor/runner/dialogs/dialogs.hpp"
#include "editor/runner/workbench/pack_workbench.hpp"
#include "editor/ui/shell/watched_job.hpp"
#include "platform/page.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/pack/validate/checks.hpp"
#include "sprite/formats/recall.hpp"
#include "sprite/import/actions.hpp"
#include "sprite/import/art_store.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::editor {
namespace {

ImportRequest requestFor(PackWorkbench& bench, const std::vector<io::Path>& paths, ArtUse use) {
  ImportRequest request{paths};
  if (use == ArtUse::Hero) {
    request.target = exchange::Target::trex(sim::Pose::Running);
  } else if (use == ArtUse::Selection) {
    request.target = targetOf(bench.document.draft());
  }
  std::vector<io::Path> sounds = filesBelow(paths);
  std::erase_if(sounds, std::not_fn(isSoundFile));
  for (const io::Path& sound : sounds) {
    request.reading.otherEndings.push_back(io::lowerCase(sound.extension().string()));
  }
  if (!sounds.empty()) {
    request.afterwards = [&bench, sounds] { takeWorldFiles(bench.world, sounds); };
  }
  if (use != ArtUse::Any) {
    const bool forTrex = request.target && request.target->slot == exchange::Slot::Trex;
    request.hints.importAs = forTrex ? exchange::ImportAs::Trex : exchange::ImportAs::Types;
  } else if (bench.opened.isTemplate() && !bench.document.modified()) {
    request.asCharacter = std::bind_front(bench.host.importAsCharacter, paths);
  }
  return request;
}

/// Whether the World view would know what to do with all of these. It takes any loose picture for
/// scenery, but not a hero, nor what lies in folders of its own.
bool isAllScenery(const std::vector<io::Path>& paths) {
  return std::ranges::all_of(filesBelow(paths), [&](const io::Path& file) {
    const bool liesLoose =
        std::ranges::count(paths, file) + std::ranges::count(paths, file.parent_path()) > 0;
    const std::string name = sprite::titleOf(file);
    return isSoundFile(file) ||
           (liesLoose && !sprite::namesAnAction(name) && exchange::roleNamedBy(name) == Kind::Hit);
  });
}

}  // namespace

void PackWorkbench::useArt(const std::vector<io::Path>& paths, ArtUse use) {
  if (use == ArtUse::Selection && document.selection().entity == pack::trexIn(sim::Pose::Running)) {
    use = ArtUse::Hero;
  }
  // Art that was imported before is updated, with its frames as they were marked then.
  const bool isKnown = use == ArtUse::Any && knownSourceAt(packOf(document), paths) != nullptr;
  const auto read = [this, paths, use, isKnown](const tasks::Progress& /*progress*/) -> Action {
    if (isKnown || paths.size() > 1 || !isPlainImage(paths.front())) {
      return [this, paths, use] { showPackImport(*this, requestFor(*this, paths, use)); };
    }
    return [this, use, slicing = sliceFile(paths.front())]() mutable {
      const sprite::Sprite& runs = packOf(document).trex->animation(sim::Pose::Running).sprite;
      if (use == ArtUse::Selection && showsTrex(document.draft()) && wasImported(runs) && slicing &&
          slicing->sprite.scale > 1) {
        slicing->sprite.scale = runs.scale;
      }
      showArtDialog(*this, slicing, use);
    };
  };
  runWithProgress(shell, "Reading " + paths.front().filename().string(), read);
}

void PackWorkbench::importArt(const std::vector<io::Path>& paths) {
  if (inWorld() && isAllScenery(paths) && std::ranges::any_of(filesBelow(paths), io::isImageFile)) {
    takeWorldFiles(world, paths);
  } else {
    useArt(paths, ArtUse::Any);
  }
}

void PackWorkbench::takeFiles(const std::vector<io::Path>& paths) {
  const std::vector<io::Path> files = filesBelow(paths);
  if ((inWorld() && isAllScenery(paths)) ||
      (!files.empty() && std::ranges::all_of(files, isSoundFile))) {
    mode = CanvasMode::World;
    takeWorldFiles(world, paths);
    return;
  }
  showSprites();
  useArt(paths, files.size() == 1 && document.draft().art().sprite->empty() ? ArtUse::Selection
                                                                            : ArtUse::Any);
}

sprite::PlanReader PackWorkbench::planReader() const {
  return packPlanReader();
}

void PackWorkbench::showSaveAs(Saved saved) {
  showPackSaveAs(*this, std::move(saved));
}

void PackWorkbench::announceSave(const sprite::SaveReport& report) {
  if (pack::hasErrors(packOf(document))) {
    shell.notify("Saved, but the game will not play it until its errors are fixed.", ink::warning);
    showProblems();
    shell.settings.dockOpen = true;
  } else if (report.written.empty()) {
    shell.notify("Nothing has changed since the last save.");
  } else if (platform::onPage) {
    shell.notify(platform::isOnUsersDisk(opened.place())
                     ? fmt::format("Saved in {}.", opened.place().string())
                     : "Saved in this browser. Share downloads it.");
  } else {
    shell.notify(fmt::format("Saved. Shift+P plays it, and so does: rexbox play {}",
                             pack::referenceTo(opened.place(), io::resolved("."))));
  }
}

}  // namespace rexbox::editor
