// Opening documents, and what becomes of the files that the user drops or chooses.

#include <fmt/core.h>

#include <algorithm>

#include "base/zip/zip.hpp"
#include "documents/describe.hpp"
#include "editor/app/actions.hpp"
#include "editor/app/document_kinds.hpp"
#include "editor/core/files/repair.hpp"
#include "editor/ui/dialogs/common.hpp"
#include "platform/page.hpp"
#include "runner/pack/read/catalog.hpp"

namespace rexbox::editor {
namespace {

using documents::DocumentRef;

void tellCannotOpen(App& app, const DocumentRef& document, const std::string& reason) {
  tell(app, fmt::format("This {} cannot be opened", document.format->noun()), reason);
}

void repairAndOpen(App& app, const DocumentRef& document) {
  showRepair(app, *document.format, document.place, [&app, document] {
    leaveDocument(app, [&app, document] { openDocument(app, document); });
  });
}

void repairCopy(App& app, const DocumentRef& document) {
  const io::Path folder =
      kindOf(*document.format).freeFolder(document.place.stem().stem().string());
  if (const auto copied = copyFiles(*document.format, document.place, folder); !copied) {
    tellCannotOpen(app, document, copied.error().message);
    return;
  }
  const io::Path mainFile = folder / document.format->textFilesAt(document.place).front();
  repairAndOpen(app, documents::findDocument(mainFile.string()));
}

/// A zip cannot be changed, and what a page was given does not last, so those are copied first.
void offerRepair(App& app, const DocumentRef& document, const json::Diagnostics& findings,
                 bool givenToPage) {
  if (!document.found || !canBeRepaired(*document.format, document.place)) {
    tellCannotOpen(app, document, json::describe(findings));
  } else if (givenToPage) {
    repairCopy(app, document);
  } else if (io::isZip(document.place)) {
    ask(app, fmt::format("This {} has errors", document.format->noun()),
        json::describe(findings) + "\nThe zip stays as it is.",
        {{"Cancel"}, {"Fix a copy", [&app, document] { repairCopy(app, document); }}});
  } else {
    repairAndOpen(app, document);
  }
}

void offerRecovery(App& app) {
  const std::vector<RecoveryFile> recoveries = findRecoveryFiles();
  const auto found = std::find_if(
      recoveries.rbegin(), recoveries.rend(),
      [&](const RecoveryFile& each) { return each.place == app.bench()->opened.place(); });
  if (found != recoveries.rend()) {
    const RecoveryFile& recovery = *found;
    ask(app, "Recover unsaved work?",
        fmt::format(
            "The editor stopped before your changes to {} were saved. The last of them was “{}”.",
            recovery.name, recovery.lastEdit),
        {{"Discard", [recovery] { discardRecovery(recovery); }},
         {"Not now"},
         {"Recover", [&app, recovery] { recover(app, recovery); }}});
  }
}

/// What a page was given is gone once it closes, so it is at once saved as one of the user's own.
void keepInBrowser(App& app, const DocumentRef& given) {
  const sprite::LoadedDocument loaded = given.load();
  if (!loaded.model) {
    offerRepair(app, given, loaded.findings, true);
    return;
  }
  const DocumentKind& kind = kindOf(*given.format);
  const io::Result<io::Path> place = kind.keepCopy(*loaded.model);
  if (!place) {
    tellCannotOpen(app, given, place.error().message);
    return;
  }
  openDocument(app, {given.format, *place});
  app.notify(fmt::format("Opened a copy, which is kept in this browser. {} downloads it.",
                         kind.downloadButton));
}

void takeDocument(App& app, const DocumentRef& document, bool dropped) {
  const Action open = [&app, document] {
    leaveDocument(app, [&app, document] {
      if (!platform::isOnUsersDisk(document.place)) {
        keepInBrowser(app, document);
      } else {
        openDocument(app, document);
      }
    });
  };
  Workbench* bench = app.bench();
  if (!dropped || bench == nullptr || !bench->showsSprites() || !document.format->isImportable()) {
    open();
    return;
  }
  std::vector<Choice> choices{{"Cancel"}, {"Import its animations", [bench, document] {
                                             bench->importArt({document.place});
                                           }}};
  std::ranges::move(bench->otherUsesOf(document.place), std::back_inserter(choices));
  choices.push_back({"Open it", open});
  ask(app, document.place.filename().string(),
      fmt::format("This is a {}. Open it, or use it with {}?", document.format->noun(),
                  bench->opened.name()),
      choices);
}

void takeArt(App& app, const std::vector<io::Path>& paths) {
  if (app.bench() == nullptr) {
    DocumentRef classic = documents::findDocument(pack::defaultPack);
    classic.bundled = true;
    openDocument(app, classic);
  }
  if (app.bench() != nullptr && app.dialog() == nullptr) {
    app.bench()->takeFiles(paths);
  }
}

/// A page reaches only the folder that it is given, so that may be a whole game's.
std::vector<io::Path> documentsInRealFolder(const std::vector<io::Path>& paths) {
  const bool isRealFolder =
      platform::onPage && paths.size() == 1 && platform::isOnUsersDisk(paths.front());
  return isRealFolder ? documents::documentsBelow(paths.front()) : std::vector<io::Path>{};
}

}  // namespace

void enterDocument(App& app, std::unique_ptr<OpenDocument> opened) {
  if (opened->home() == Home::Own) {
    app.settings.noteRecent(opened->place());
  }
  const DocumentKind& kind = kindOf(opened->format);
  app.setBench(kind.makeWorkbench(app, std::move(opened)));
}

void openDocument(App& app, const DocumentRef& document) {
  openDocument(app, document, document.load());
}

void openDocument(App& app, const DocumentRef& document, sprite::LoadedDocument loaded) {
  if (!loaded.model) {
    offerRepair(app, document, loaded.findings, false);
    return;
  }
  const bool hasErrors = !loaded.ok();
  enterDocument(app, std::make_unique<OpenDocument>(*document.format, std::move(loaded),
                                                    document.bundled ? Home::Bundled : Home::Own));
  if (hasErrors) {
    app.bench()->showProblems();
  }
  offerRecovery(app);
}

void recover(App& app, const RecoveryFile& recovery) {
  auto opened = loadRecovery(documents::formatAt(recovery.place), recovery);
  if (!opened) {
    tell(app, "The work cannot be recovered",
         fmt::format("{}\nIts files stay in {}.", opened.error().message, recovery.store.string()));
    return;
  }
  enterDocument(app, std::move(*opened));
  Workbench& bench = *app.bench();
  if (bench.recovery.write(bench.opened)) {
    discardRecovery(recovery);
  }
  app.notify("Recovered. Save to keep it.");
  if (!bench.opened.conflicts().empty()) {
    askAboutConflicts(app);
  }
}

void takeFiles(App& app, const std::vector<io::Path>& paths, bool dropped) {
  if (paths.empty()) {
    return;
  }
  if (const std::optional<DocumentRef> document = documents::documentAmong(paths)) {
    takeDocument(app, *document, dropped);
  } else if (const std::vector<io::Path> inside = documentsInRealFolder(paths); !inside.empty()) {
    const auto open = [&app](const io::Path& place) {
      takeDocument(app, documents::findDocument(place.string()), false);
    };
    chooseDocument(app, "Open from " + paths.front().filename().string(), inside, open,
                   {"Import its art", [&app, paths] { takeArt(app, paths); }});
  } else {
    takeArt(app, paths);
  }
}

}  // namespace rexbox::editor
