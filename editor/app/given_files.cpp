#include <algorithm>

#include "base/zip/zip.hpp"
#include "editor/app/actions.hpp"
#include "editor/character/panels/panels.hpp"
#include "editor/runner/model/repair.hpp"
#include "editor/ui/shell/watched_job.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/share/share.hpp"

// What becomes of the packs, characters, art and sounds that the user drops or chooses.
namespace rexbox::editor {
namespace {

/// A zip cannot be changed, and what a page was given does not last, so those are copied first.
void offerRepair(App& app, const io::Path& place, const pack::Loaded& loaded, bool copiesFirst) {
  const auto repair = [&app](const io::Path& folder) {
    showRepair(app, folder, [&app, folder] {
      leaveDocument(app, [&app, folder] { openPack(app, folder.string()); });
    });
  };
  const auto copy = [&app, place, repair] {
    const io::Path folder = freeFolderFor(place.stem().string());
    if (const auto copied = copyPackFiles(place, folder); !copied) {
      tell(app, "This pack cannot be opened", copied.error().message);
      return;
    }
    repair(folder);
  };
  if (!canBeRepaired(place)) {
    tell(app, "This pack cannot be opened", json::describe(loaded.diagnostics));
  } else if (io::isZip(place) && !copiesFirst) {
    ask(app, "This pack has errors",
        json::describe(loaded.diagnostics) + "\nThe zip stays as it is.",
        {{"Cancel"}, {"Fix a copy", copy}});
  } else {
    copiesFirst ? copy() : repair(place);
  }
}

/// What a page was given is gone once it closes, so a pack is at once saved as one of the user's.
void keepInBrowser(App& app, const io::Path& given) {
  const pack::Loaded loaded = pack::loadPack(given.string());
  if (!loaded.pack) {
    offerRepair(app, given, loaded, true);
    return;
  }
  const io::Path folder = freeFolderFor(loaded.pack->name);
  io::Result<std::vector<io::FileContent>> files = exchange::standaloneFiles(*loaded.pack);
  // One with errors is opened all the same, to be mended.
  const auto written = io::overwriteTogether(
      folder, files ? std::move(*files) : pack::renderPack(pack::relocated(*loaded.pack, folder)));
  if (!written) {
    tell(app, "This pack cannot be opened", written.error().message);
    return;
  }
  openPack(app, folder.string());
  app.notify("Opened a copy, which is kept in this browser. Share downloads it.");
}

void keepCharacterInBrowser(App& app, const io::Path& given) {
  const sprite::LoadedCharacter loaded = sprite::loadCharacter(given);
  const json::Diagnostics findings = loaded.diagnostics();
  if (!loaded.character ||
      std::ranges::count(findings, "missing-image", &json::Diagnostic::code) > 0) {
    tell(app, "This character cannot be opened",
         loaded.character ? "Its images did not come with it. Give it together with them, or give "
                            "its folder or a zip."
                          : json::describe(findings));
    return;
  }
  const io::Path file = characterFileFor(loaded.character->stem());
  if (const auto saved = saveCharacter(relocated(*loaded.character, file), {}); !saved) {
    tell(app, "This character cannot be opened", saved.error().message);
    return;
  }
  openPack(app, file.string());
  app.notify("Opened a copy, which is kept in this browser. Export downloads it.");
}

void importArtFiles(App& app, const std::vector<io::Path>& paths, ArtUse use) {
  Workspace& work = *app.work;
  ImportRequest request{paths};
  if (use == ArtUse::Selection || use == ArtUse::Hero) {
    request.target = use == ArtUse::Hero ? exchange::Target::trex(sim::Pose::Running)
                                         : targetOf(work.document.draft());
  }
  if (use == ArtUse::Any && work.project.isTemplate() && !work.document.modified()) {
    request.asCharacter = [&app, paths] {
      enterCharacter(app, std::make_unique<CharacterProject>());
      showCharacterImport(*app.character, paths);
    };
  }
  if (use != ArtUse::Any) {
    request.hints.importAs = request.target && request.target->slot == exchange::Slot::Trex
                                 ? exchange::ImportAs::Trex
                                 : exchange::ImportAs::Types;
  }
  showImportDialog(work.panel, work.project, std::move(request));
}

void useArt(App& app, const std::vector<io::Path>& paths, ArtUse use) {
  if (app.character) {
    showCharacterImport(*app.character, paths);
    return;
  }
  if (use == ArtUse::Selection &&
      app.work->document.selection().entity == pack::trexIn(sim::Pose::Running)) {
    use = ArtUse::Hero;
  }
  const auto read = [&app, paths, use](const tasks::Progress& /*progress*/) -> Action {
    if (paths.size() > 1 || !isPlainImage(paths.front())) {
      return [&app, paths, use] { importArtFiles(app, paths, use); };
    }
    return [&app, use, slicing = sliceFile(paths.front())] {
      showArtDialog(app.work->panel, app.work->project, slicing, use);
    };
  };
  runWithProgress(app, "Reading " + paths.front().filename().string(), read);
}

void takeCharacter(App& app, const io::Path& file, bool mayJoin) {
  const Action open = [&app, file] {
    leaveDocument(app, [&app, file] {
      platform::onPage ? keepCharacterInBrowser(app, file) : openPack(app, file.string());
    });
  };
  if (!mayJoin || app.bench() == nullptr || !app.bench()->showsSprites()) {
    open();
    return;
  }
  std::vector<Choice> choices{
      {"Cancel"},
      {"Import its animations", [&app, file] { useArt(app, {file}, ArtUse::Any); }},
      {"Open it", open}};
  if (app.character) {
    choices.insert(choices.begin() + 2,
                   {"Spar against it", [&app, file] { sparAgainst(*app.character, file); }});
  }
  ask(app, file.filename().string(),
      fmt::format("This is a character. Open it, or use it with {}?", app.bench()->opened.name()),
      choices);
}

}  // namespace

void openPack(App& app, const std::string& reference) {
  if (const std::optional<io::Path> file = pack::findCharacter(reference)) {
    openCharacter(app, sprite::loadCharacter(*file));
    return;
  }
  const pack::Loaded loaded = pack::loadPack(reference);
  if (loaded.pack) {
    openLoaded(app, loaded, namesBundledPack(reference));
  } else {
    offerRepair(app, pack::findPack(reference).value_or(""), loaded, false);
  }
}

void takeFiles(App& app, const std::vector<io::Path>& paths, bool dropped) {
  if (paths.empty()) {
    return;
  }
  if (const std::optional<io::Path> file = characterAmong(paths)) {
    takeCharacter(app, *file, dropped);
    return;
  }
  const io::Path& path = paths.front();
  const bool isPackFile = std::count(pack::packFileNames.begin(), pack::packFileNames.end(),
                                     path.filename().string()) > 0 &&
                          io::isFile(path.parent_path() / pack::packFileNames.front());
  if ((io::isFolder(path) && pack::findPack(path.string())) || isPackFile || io::isZip(path)) {
    const io::Path folder = isPackFile ? path.parent_path() : path;
    leaveDocument(app, [&app, folder] {
      platform::onPage ? keepInBrowser(app, folder) : openPack(app, folder.string());
    });
    return;
  }
  if (app.character) {
    showCharacterImport(*app.character, paths);
    return;
  }
  if (!app.work) {
    openLoaded(app, pack::loadPack(pack::defaultPack), true);
  }
  if (!app.work || app.dialog() != nullptr) {
    return;
  }
  if (app.work->inWorld() || std::ranges::all_of(paths, isSoundFile)) {
    app.work->mode = CanvasMode::World;
    takeWorldFiles(app.work->world, paths);
    return;
  }
  app.work->mode = app.work->inCourse() ? CanvasMode::Boxes : app.work->mode;
  useArt(app, paths,
         app.work->document.draft().art().sprite->empty() ? ArtUse::Selection : ArtUse::Any);
}

std::function<void(App&)> choosingArt(ArtUse use) {
  return [use](App& app) {
    browse(app, {"Choose art", FileRequest::Wants::Files, sprite::importEndings(),
                 [&app, use](const std::vector<io::Path>& paths) { useArt(app, paths, use); }});
  };
}

}  // namespace rexbox::editor
