#include "editor/ui/actions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pack/catalog.hpp"

namespace rexbox::editor {
namespace {

void reloadPack(App& app) {
  if (const io::Failure failure = app.work->project.reload()) {
    tell(app, "The pack on disk cannot be read", failure->message);
  } else {
    app.notify("Reloaded. Undo brings your version back.");
  }
}

void writePack(App& app, const Action& then) {
  const io::Result<pack::SaveReport> report = app.work->project.save();
  if (!report) {
    ask(app, "The pack was not saved",
        report.error().message + "\n\nNothing on disk has changed, and your edits are still here.",
        {{"Save elsewhere…", [then](App& each) { showSaveAs(each, then); }}, {"OK"}});
    return;
  }
  announceSave(app, *report);
  if (then && report->keptOriginals.empty()) {
    then(app);
  }
}

void offerRescue(App& app) {
  const std::vector<Rescue> rescues = findRescues();
  const auto found = std::find_if(rescues.rbegin(), rescues.rend(), [&](const Rescue& each) {
    return each.folder == app.work->project.folder();
  });
  if (found != rescues.rend()) {
    const Rescue& rescue = *found;
    ask(app, "Recover unsaved work?",
        fmt::format("The editor stopped before your changes to {} were saved. The last of them "
                    "was “{}”.",
                    rescue.name, rescue.lastEdit),
        {{"Discard", [rescue](App&) { discardRescue(rescue); }},
         {"Not now"},
         {"Recover", [rescue](App& each) { restoreRescue(each, rescue); }}});
  }
}

void enterPack(App& app, const pack::Loaded& loaded, bool isTemplate) {
  app.work = std::make_unique<Workspace>(loaded, isTemplate, app.wakeUp);
  app.start.reset();
  if (!isTemplate) {
    app.settings.noteRecent(loaded.pack->folder);
  }
  if (!loaded.ok()) {
    app.work->dockTab = DockTab::Problems;
  }
}

}  // namespace

void leavePack(App& app, const Action& then) {
  if (app.work) {
    app.work->document.commit();
  }
  const Action leave = [then](App& each) {
    if (each.work) {
      each.work->recovery.clear();
    }
    then(each);
  };
  if (!app.work || !app.work->document.modified()) {
    leave(app);
    return;
  }
  // Being told to stop may be the last thing that happens, so the copy cannot wait.
  app.work->recovery.write(app.work->document, app.work->project.isTemplate());
  ask(app, "Save your changes?",
      fmt::format("{} has changes that are not saved.", app.work->document.pack().name),
      {{"Discard changes", leave}, {"Cancel"}, {"Save", [leave](App& each) {
                                                  savePack(each, leave);
                                                }}});
}

void quit(App& app) {
  leavePack(app, [](App& each) {
    each.work.reset();
    each.finished = true;
  });
}

void openLoaded(App& app, const pack::Loaded& loaded, bool isTemplate) {
  if (!loaded.pack) {
    tell(app, "This pack cannot be opened", json::describe(loaded.diagnostics));
    return;
  }
  enterPack(app, loaded, isTemplate);
  offerRescue(app);
}

void openPack(App& app, const std::string& reference) {
  openLoaded(app, pack::loadPack(reference), namesBundledPack(reference));
}

void restoreRescue(App& app, const Rescue& rescue) {
  const pack::Loaded rescued = loadRescue(rescue);
  if (!rescued.pack) {
    tell(app, "The work cannot be recovered",
         fmt::format("{}\nIts files stay in {}.", json::describe(rescued.diagnostics),
                     rescue.store.string()));
    return;
  }
  const pack::Loaded onDisk = pack::loadPack(rescue.folder, {});
  enterPack(app, onDisk.pack ? onDisk : rescued, rescue.isTemplate);
  Workspace& work = *app.work;
  work.document.edit("Recover unsaved work", [&](Draft& draft) { draft.pack = *rescued.pack; });
  if (!onDisk.pack) {
    work.document.markUnsaved();
  }
  if (!work.recovery.write(work.document, rescue.isTemplate)) {
    discardRescue(rescue);
  }
  app.notify("Recovered. Save to keep it.");
}

void announceSave(App& app, const pack::SaveReport& report) {
  Workspace& work = *app.work;
  work.recovery.clear();
  const std::vector<pack::Finding> findings = pack::checkPack(work.document.pack());
  if (std::any_of(findings.begin(), findings.end(), [](const pack::Finding& finding) {
        return finding.diagnostic.severity == json::Severity::Error;
      })) {
    app.notify("Saved, but the game will not play it until its errors are fixed.", ink::warning);
    work.dockTab = DockTab::Problems;
    app.settings.dockOpen = true;
  } else if (report.written.empty()) {
    app.notify("Nothing has changed since the last save.");
  } else {
    app.notify(fmt::format("Saved. Play it with: rexbox play {}",
                           pack::referenceTo(work.project.folder(), io::resolved("."))));
  }
  if (!report.keptOriginals.empty()) {
    std::string text = "Saving rewrote a file that had comments. The original is beside it:\n";
    for (const io::Path& file : report.keptOriginals) {
      text += "\n" + file.string();
    }
    tell(app, "Your comments are in a copy", text);
  }
}

void savePack(App& app, const Action& then) {
  Project& project = app.work->project;
  project.document.commit();
  project.pollDisk();
  if (project.isTemplate()) {
    showSaveAs(app, then);
  } else if (project.diskDiffers()) {
    ask(app, "Overwrite the changes on disk?",
        "Another program has changed this pack since you opened it. Saving replaces its changes "
        "with your version.",
        {{"Overwrite", [then](App& each) { writePack(each, then); }},
         {"Save elsewhere…", [then](App& each) { showSaveAs(each, then); }},
         {"Cancel"}});
  } else {
    writePack(app, then);
  }
}

bool followDisk(App& app) {
  const DiskNews news = app.work->project.pollDisk();
  if (!news.art.empty()) {
    app.notify(fmt::format("Reloaded {}.", news.art.front().filename().string()));
  }
  if (news.reloaded) {
    app.notify("The pack changed on disk, and has been reloaded.");
  }
  if (!news.problem.empty()) {
    app.notify("Not reloaded: " + news.problem.substr(0, news.problem.find('\n')), ink::error);
  }
  if (news.conflict) {
    ask(app, "The pack changed on disk",
        "Another program has changed it, and you have edits that are not saved. If you reload, "
        "Undo brings your version back.",
        {{"Reload", reloadPack}, {"Keep my version"}});
  }
  return news.any();
}

void takeFiles(App& app, const std::vector<io::Path>& paths) {
  if (paths.empty()) {
    return;
  }
  const io::Path& path = paths.front();
  const bool isPackFile = std::count(pack::packFileNames.begin(), pack::packFileNames.end(),
                                     path.filename().string()) > 0 &&
                          io::isFile(path.parent_path() / pack::packFileNames.front());
  if (io::isFolder(path) || isPackFile) {
    const io::Path folder = isPackFile ? path.parent_path() : path;
    leavePack(app, [folder](App& each) { openPack(each, folder.string()); });
    return;
  }
  if (!app.work) {
    openLoaded(app, pack::loadPack(pack::defaultPack), true);
  }
  if (!app.work || app.dialog() != nullptr) {
    return;
  }
  // A sheet's JSON names its image, so of several files it is the one to read.
  const auto data = std::find_if(paths.begin(), paths.end(),
                                 [](const io::Path& each) { return each.extension() != ".png"; });
  const io::Path& file = data == paths.end() ? path : *data;
  if (isPlainImage(file)) {
    const Draft& draft = app.work->document.draft();
    const bool waitsForArt = pack::artOf(draft.pack, draft.selection.entity).sprite->empty();
    showArtDialog(app, markFile(draft.pack, file), !waitsForArt);
  } else {
    showImportDialog(app, file);
  }
  if (paths.size() > 1) {
    app.notify(fmt::format("Taking {} only. Drop one file at a time.", file.filename().string()),
               ink::warning);
  }
}

}  // namespace rexbox::editor
