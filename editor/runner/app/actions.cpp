#include "editor/runner/app/actions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "platform/page.hpp"
#include "runner/pack/read/catalog.hpp"

namespace rexbox::editor {
namespace {

void writePack(App& app, bool overwrite, const Action& then) {
  const io::Result<pack::SaveReport> report = app.work->project.save(overwrite);
  const Action elsewhere = [&app, then] { saveAs(app, then); };
  if (report) {
    announceSave(app, *report, then);
  } else if (report.error().cause == io::Cause::WouldOverwrite && !overwrite) {
    ask(app, "Overwrite the files on disk?",
        report.error().message + "\n\nA copy of each file that is replaced stays beside it.",
        {{"Overwrite", [&app, then] { writePack(app, true, then); }},
         {"Save elsewhere…", elsewhere},
         {"Cancel"}});
  } else {
    ask(app, "The pack was not saved",
        report.error().message + "\n\nNothing on disk has changed, and your edits are still here.",
        {{"Save elsewhere…", elsewhere}, {"OK"}});
  }
}

void askAboutConflicts(App& app, const Action& then = {}) {
  constexpr std::size_t mostShown = 8;
  const std::vector<std::string>& conflicts = app.work->project.conflicts();
  std::string text = "Another program has changed what you have changed too:\n";
  for (std::size_t index = 0; index < std::min(conflicts.size(), mostShown); ++index) {
    text += "\n    " + conflicts[index];
  }
  text += conflicts.size() > mostShown
              ? fmt::format("\n    and {} more", conflicts.size() - mostShown)
              : "";
  const auto resolving = [&app, then](pack::Side winner, const char* notice) -> Action {
    return [=, &app] {
      app.work->project.resolve(winner);
      app.notify(notice);
      if (then) {
        then();
      }
    };
  };
  ask(app, "Which version should stay?", text + "\n\nAll other changes are merged either way.",
      {{"Take the disk's", resolving(pack::Side::Theirs, "Merged. Undo brings your version back.")},
       {"Keep mine",
        resolving(pack::Side::Mine, "Merged. Saving keeps a copy of the other version.")}});
}

void offerRecovery(App& app) {
  const std::vector<RecoveryFile> recoveries = findRecoveryFiles();
  const auto found = std::find_if(
      recoveries.rbegin(), recoveries.rend(),
      [&](const RecoveryFile& each) { return each.folder == app.work->project.folder(); });
  if (found != recoveries.rend()) {
    const RecoveryFile& recovery = *found;
    ask(app, "Recover unsaved work?",
        fmt::format("The editor stopped before your changes to {} were saved. The last of them "
                    "was “{}”.",
                    recovery.name, recovery.lastEdit),
        {{"Discard", [recovery] { discardRecovery(recovery); }},
         {"Not now"},
         {"Recover", [&app, recovery] { recover(app, recovery); }}});
  }
}

void enterPack(App& app, const pack::Loaded& loaded, bool isTemplate) {
  app.work = std::make_unique<Workspace>(app, std::make_unique<Project>(loaded, isTemplate));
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
  const Action leave = [&app, then] {
    if (app.work) {
      app.work->recovery.clear();
    }
    then();
  };
  if (!app.work || !app.work->document.modified()) {
    leave();
    return;
  }
  // Being told to stop may be the last thing that happens, so the copy cannot wait.
  app.work->recovery.write(app.work->project);
  ask(app, "Save your changes?",
      fmt::format("{} has changes that are not saved.", packOf(app.work->document).name),
      {{"Discard changes", leave}, {"Cancel"}, {"Save", [&app, leave] { savePack(app, leave); }}});
}

void quit(App& app) {
  leavePack(app, [&app] {
    app.work.reset();
    app.finished = true;
  });
}

void openLoaded(App& app, const pack::Loaded& loaded, bool isTemplate) {
  if (!loaded.pack) {
    tell(app, "This pack cannot be opened", json::describe(loaded.diagnostics));
    return;
  }
  enterPack(app, loaded, isTemplate);
  offerRecovery(app);
}

void recover(App& app, const RecoveryFile& recovery) {
  const auto [recovered, baseline] = loadRecovery(recovery);
  if (!recovered.pack) {
    tell(app, "The work cannot be recovered",
         fmt::format("{}\nIts files stay in {}.", json::describe(recovered.diagnostics),
                     recovery.store.string()));
    return;
  }
  const pack::Loaded onDisk = pack::loadPack(recovery.folder, {}, &*recovered.pack);
  enterPack(app, onDisk.pack ? onDisk : recovered, recovery.isTemplate);
  Workspace& work = *app.work;
  work.project.recover(*recovered.pack, baseline);
  if (!work.recovery.write(work.project)) {
    discardRecovery(recovery);
  }
  app.notify("Recovered. Save to keep it.");
  if (!work.project.conflicts().empty()) {
    askAboutConflicts(app);
  }
}

void announceSave(App& app, const pack::SaveReport& report, const Action& then) {
  Workspace& work = *app.work;
  work.recovery.clear();
  if (pack::hasErrors(packOf(work.document))) {
    app.notify("Saved, but the game will not play it until its errors are fixed.", ink::warning);
    work.dockTab = DockTab::Problems;
    app.settings.dockOpen = true;
  } else if (report.written.empty()) {
    app.notify("Nothing has changed since the last save.");
  } else if (platform::onPage) {
    app.notify("Saved in this browser. Share downloads it.");
  } else {
    app.notify(fmt::format("Saved. Shift+P plays it, and so does: rexbox play {}",
                           pack::referenceTo(work.project.folder(), io::resolved("."))));
  }
  if (report.keptOriginals.empty()) {
    if (then) {
      then();
    }
    return;
  }
  std::string text = "Saving replaced changes that another program had made. They are kept in:\n";
  for (const io::Path& file : report.keptOriginals) {
    text += "\n" + file.string();
  }
  ask(app, "The other version is in a copy", text, {{"OK", then}});
}

void savePack(App& app, const Action& then) {
  Project& project = app.work->project;
  project.document.commit();
  project.pollDisk();
  if (project.isTemplate()) {
    saveAs(app, then);
  } else if (!project.conflicts().empty()) {
    askAboutConflicts(app, [&app, then] { savePack(app, then); });
  } else {
    writePack(app, false, then);
  }
}

bool followDisk(App& app) {
  const DiskNews news = app.work->project.pollDisk();
  if (!news.art.empty()) {
    app.notify(fmt::format("Reloaded {}.", news.art.front().filename().string()));
  }
  if (news.reloaded || news.merged) {
    app.notify(news.merged ? "The pack changed on disk. Those changes are now merged with yours."
                           : "The pack changed on disk, and has been reloaded.");
  }
  if (!news.problem.empty()) {
    app.notify("Not reloaded: " + news.problem.substr(0, news.problem.find('\n')), ink::error);
  }
  if (news.conflict) {
    askAboutConflicts(app);
  }
  return news.any();
}

void playInGame(App& app) {
  Workspace& work = *app.work;
  work.document.commit();
  if (pack::hasErrors(packOf(work.document))) {
    app.notify("The game will not play it until these errors are fixed.", ink::warning);
    runCommand(app, "problems");
    return;
  }
  work.playtest.pause();
  app.game = std::make_unique<game::App>(game::LivePack::holding(packOf(work.document)),
                                         game::Launch{.inEditor = true});
  app.game->session().settings.fullScreen = false;
}

void newMod(App& app) {
  showNewMod(app, [&app](const io::Path& made) {
    leavePack(app, [&app, made] { openPack(app, made.string()); });
  });
}

void saveAs(App& app, const Action& then) {
  showSaveAs(app, app.work->project,
             [&app, then](const pack::SaveReport& report) { announceSave(app, report, then); });
}

}  // namespace rexbox::editor
