#include "editor/app/actions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "platform/page.hpp"

namespace rexbox::editor {
namespace {

/// Reports a save that succeeded, and then runs `then`.
void finishSave(App& app, const Action& then, const sprite::SaveReport& report) {
  app.bench()->recovery.clear();
  app.bench()->announceSave(report);
  if (report.keptOriginals.empty()) {
    if (then) {
      then();
    }
    return;
  }
  std::string text = "Saving replaced something that the editor did not write. It is kept in:\n";
  for (const io::Path& file : report.keptOriginals) {
    text += "\n" + file.string();
  }
  ask(app, "The other version is in a copy", text, {{"OK", then}});
}

void writeDocument(App& app, bool overwrite, const Action& then) {
  const io::Result<sprite::SaveReport> report = app.bench()->opened.save(overwrite);
  const Action elsewhere = [&app, then] { saveAs(app, then); };
  if (report) {
    finishSave(app, then, *report);
  } else if (report.error().cause == io::Cause::WouldOverwrite && !overwrite) {
    ask(app, "Overwrite the files on disk?",
        report.error().message + "\n\nA copy of each file that is replaced stays beside it.",
        {{"Overwrite", [&app, then] { writeDocument(app, true, then); }},
         {"Save elsewhere…", elsewhere},
         {"Cancel"}});
  } else {
    ask(app, fmt::format("The {} was not saved", app.bench()->opened.format.noun()),
        report.error().message + "\n\nNothing on disk has changed, and your edits are still here.",
        {{"Save elsewhere…", elsewhere}, {"OK"}});
  }
}

void saveNow(App& app, const Action& then) {
  OpenDocument& opened = app.bench()->opened;
  opened.document.commit();
  opened.pollDisk();
  if (opened.isTemplate()) {
    saveAs(app, then);
  } else if (!opened.conflicts().empty()) {
    askAboutConflicts(app, [&app, then] { saveDocument(app, then); });
  } else {
    writeDocument(app, false, then);
  }
}

}  // namespace

void askAboutConflicts(App& app, const Action& then) {
  constexpr std::size_t maxShown = 8;
  const std::vector<std::string>& conflicts = app.bench()->opened.conflicts();
  std::string text = "Another program has changed what you have changed too:\n";
  for (std::size_t index = 0; index < std::min(conflicts.size(), maxShown); ++index) {
    text += "\n    " + conflicts[index];
  }
  if (conflicts.size() > maxShown) {
    text += fmt::format("\n    and {} more", conflicts.size() - maxShown);
  }
  const auto resolving = [&app, then](sprite::Side winner, const char* notice) -> Action {
    return [=, &app] {
      app.bench()->opened.settle(winner);
      app.notify(notice);
      if (then) {
        then();
      }
    };
  };
  ask(app, "Which version should stay?", text + "\n\nAll other changes are merged either way.",
      {{"Take the disk's",
        resolving(sprite::Side::Theirs, "Merged. Undo brings your version back.")},
       {"Keep mine",
        resolving(sprite::Side::Mine, "Merged. Saving keeps a copy of the other version.")}});
}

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
    app.setBench(nullptr);
    app.finished = true;
  });
}

void saveDocument(App& app, const Action& then) {
  app.withFreshFiles([&app, then, asked = app.bench()] {
    if (app.bench() == asked) {
      saveNow(app, then);
    }
  });
}

bool followSources(App& app) {
  Workbench& bench = *app.bench();
  // The sources of someone's zip are on another computer.
  if (!platform::isOnUsersDisk(bench.opened.place()) || bench.opened.home() == Home::Zip ||
      bench.document.inGesture()) {
    return false;
  }
  const bool hadNewerArt = bench.sourceWatch.hasNewerArt();
  const std::string news = bench.sourceWatch.poll(bench.document, bench.planReader());
  if (!news.empty()) {
    app.notify(news, bench.sourceWatch.hasNewerArt() ? ink::warning : ink::good);
  }
  return !news.empty() || hadNewerArt != bench.sourceWatch.hasNewerArt();
}

bool followDisk(App& app) {
  const DiskNews news = app.bench()->opened.pollDisk();
  if (!news.art.empty()) {
    app.notify(fmt::format("Reloaded {}.", news.art.front().filename().string()));
  }
  if (news.reloaded || news.merged) {
    app.notify(fmt::format(
        "The {} changed on disk{}", app.bench()->opened.format.noun(),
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

void saveAs(App& app, const Action& then) {
  app.bench()->showSaveAs(std::bind_front(finishSave, std::ref(app), then));
}

}  // namespace rexbox::editor
