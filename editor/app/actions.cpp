#include "editor/app/actions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "editor/character/panels/panels.hpp"
#include "platform/page.hpp"
#include "runner/pack/read/catalog.hpp"

namespace rexbox::editor {
namespace {

void announcePackSave(App& app, const SaveOutcome& outcome) {
  Workspace& work = *app.work;
  if (pack::hasErrors(packOf(work.document))) {
    app.notify("Saved, but the game will not play it until its errors are fixed.", ink::warning);
    work.dockTab = DockTab::Problems;
    app.settings.dockOpen = true;
  } else if (!outcome.wroteAny) {
    app.notify("Nothing has changed since the last save.");
  } else if (platform::onPage) {
    app.notify("Saved in this browser. Share downloads it.");
  } else {
    app.notify(fmt::format("Saved. Shift+P plays it, and so does: rexbox play {}",
                           pack::referenceTo(work.project.folder(), io::resolved("."))));
  }
}

/// Reports a save that succeeded, and then runs `then`.
void announceSave(App& app, const SaveOutcome& outcome, const Action& then) {
  app.bench()->recovery.clear();
  if (app.work) {
    announcePackSave(app, outcome);
  } else {
    app.notify(!outcome.wroteAny  ? "Nothing has changed since the last save."
               : platform::onPage ? "Saved in this browser. Export downloads it."
                                  : fmt::format("Saved {}. Export adds a loader for your engine.",
                                                io::forDisplay(app.bench()->opened.place())));
  }
  if (outcome.keptOriginals.empty()) {
    if (then) {
      then();
    }
    return;
  }
  std::string text = "Saving replaced something that the editor did not write. It is kept in:\n";
  for (const io::Path& file : outcome.keptOriginals) {
    text += "\n" + file.string();
  }
  ask(app, "The other version is in a copy", text, {{"OK", then}});
}

void writeDocument(App& app, bool overwrite, const Action& then) {
  const io::Result<SaveOutcome> report = app.bench()->opened.write(overwrite);
  const Action elsewhere = [&app, then] { saveAs(app, then); };
  if (report) {
    announceSave(app, *report, then);
  } else if (report.error().cause == io::Cause::WouldOverwrite && !overwrite) {
    ask(app, "Overwrite the files on disk?",
        report.error().message + "\n\nA copy of each file that is replaced stays beside it.",
        {{"Overwrite", [&app, then] { writeDocument(app, true, then); }},
         {"Save elsewhere…", elsewhere},
         {"Cancel"}});
  } else {
    ask(app, fmt::format("The {} was not saved", app.bench()->opened.noun()),
        report.error().message + "\n\nNothing on disk has changed, and your edits are still here.",
        {{"Save elsewhere…", elsewhere}, {"OK"}});
  }
}

void askAboutConflicts(App& app, const Action& then = {}) {
  constexpr std::size_t maxShown = 8;
  const std::vector<std::string>& conflicts = app.bench()->opened.conflicts();
  std::string text = "Another program has changed what you have changed too:\n";
  for (std::size_t index = 0; index < std::min(conflicts.size(), maxShown); ++index) {
    text += "\n    " + conflicts[index];
  }
  text += conflicts.size() > maxShown
              ? fmt::format("\n    and {} more", conflicts.size() - maxShown)
              : "";
  const auto resolving = [&app, then](bool mineWins, const char* notice) -> Action {
    return [=, &app] {
      app.bench()->opened.settle(mineWins);
      app.notify(notice);
      if (then) {
        then();
      }
    };
  };
  ask(app, "Which version should stay?", text + "\n\nAll other changes are merged either way.",
      {{"Take the disk's", resolving(false, "Merged. Undo brings your version back.")},
       {"Keep mine", resolving(true, "Merged. Saving keeps a copy of the other version.")}});
}

void offerRecovery(App& app) {
  const std::vector<RecoveryFile> recoveries = findRecoveryFiles();
  const auto found = std::find_if(
      recoveries.rbegin(), recoveries.rend(),
      [&](const RecoveryFile& each) { return each.folder == app.bench()->opened.place(); });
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
  auto work = std::make_unique<Workspace>(app, std::make_unique<Project>(loaded, isTemplate));
  app.closeDocument();
  app.work = std::move(work);
  if (!isTemplate) {
    app.settings.noteRecent(loaded.pack->folder);
  }
  if (!loaded.ok()) {
    app.work->dockTab = DockTab::Problems;
  }
}

/// Returns why the work cannot be brought back.
std::string enterRecovered(App& app, const RecoveryFile& recovery) {
  if (sprite::holdsCharacter(recovery.folder)) {
    auto project = CharacterProject::recovered(recovery);
    if (project) {
      enterCharacter(app, std::move(*project));
    }
    return project ? "" : project.error().message;
  }
  const auto [recovered, baseline] = loadRecovery(recovery);
  if (!recovered.pack) {
    return json::describe(recovered.diagnostics);
  }
  const pack::Loaded onDisk = pack::loadPack(recovery.folder, {}, &*recovered.pack);
  enterPack(app, onDisk.pack ? onDisk : recovered, recovery.isTemplate);
  app.work->project.recover(*recovered.pack, baseline);
  return {};
}

}  // namespace

void leaveDocument(App& app, const Action& then) {
  Workbench* bench = app.bench();
  if (bench != nullptr) {
    bench->document.commit();
  }
  const Action leave = [&app, then] {
    if (app.bench() != nullptr) {
      app.bench()->recovery.clear();
    }
    then();
  };
  if (bench == nullptr || !bench->document.modified()) {
    leave();
    return;
  }
  // Being told to stop may be the last thing that happens, so the copy cannot wait.
  static_cast<void>(bench->recovery.write(bench->opened));
  ask(app, "Save your changes?",
      fmt::format("{} has changes that are not saved.", bench->opened.name()),
      {{"Discard changes", leave}, {"Cancel"}, {"Save", [&app, leave] {
                                                  saveDocument(app, leave);
                                                }}});
}

void quit(App& app) {
  leaveDocument(app, [&app] {
    app.closeDocument();
    app.finished = true;
  });
}

void enterCharacter(App& app, std::unique_ptr<CharacterProject> project) {
  if (!project->isTemplate()) {
    app.settings.noteRecent(project->place());
  }
  app.closeDocument();
  app.character = std::make_unique<CharacterBench>(app, std::move(project));
}

void openCharacter(App& app, sprite::LoadedCharacter loaded) {
  const json::Diagnostics findings = loaded.diagnostics();
  if (!loaded.character) {
    tell(app, "This character cannot be opened", json::describe(findings));
    return;
  }
  enterCharacter(app, std::make_unique<CharacterProject>(std::move(loaded)));
  if (json::firstError(findings) != nullptr) {
    app.character->dockTab = CharacterDock::Problems;
  }
  offerRecovery(app);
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
  if (const std::string fault = enterRecovered(app, recovery); !fault.empty()) {
    tell(app, "The work cannot be recovered",
         fmt::format("{}\nIts files stay in {}.", fault, recovery.store.string()));
    return;
  }
  Workbench& bench = *app.bench();
  if (bench.recovery.write(bench.opened)) {
    discardRecovery(recovery);
  }
  app.notify("Recovered. Save to keep it.");
  if (!bench.opened.conflicts().empty()) {
    askAboutConflicts(app);
  }
}

void saveDocument(App& app, const Action& then) {
  OpenDocument& project = app.bench()->opened;
  project.document.commit();
  project.pollDisk();
  if (project.isTemplate()) {
    saveAs(app, then);
  } else if (!project.conflicts().empty()) {
    askAboutConflicts(app, [&app, then] { saveDocument(app, then); });
  } else {
    writeDocument(app, false, then);
  }
}

bool followDisk(App& app) {
  const DiskNews news = app.bench()->opened.pollDisk();
  if (!news.art.empty()) {
    app.notify(fmt::format("Reloaded {}.", news.art.front().filename().string()));
  }
  if (news.reloaded || news.merged) {
    app.notify(fmt::format(
        "The {} changed on disk{}", app.bench()->opened.noun(),
        news.merged ? ". Those changes are now merged with yours." : ", and has been reloaded."));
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
    leaveDocument(app, [&app, made] { openPack(app, made.string()); });
  });
}

void newCharacter(App& app) {
  leaveDocument(app, [&app] { enterCharacter(app, std::make_unique<CharacterProject>()); });
}

void saveAs(App& app, const Action& then) {
  const auto saved = [&app, then](const SaveOutcome& outcome) { announceSave(app, outcome, then); };
  app.work ? showSaveAs(app, app.work->project, saved) : showCharacterSaveAs(*app.character, saved);
}

}  // namespace rexbox::editor
