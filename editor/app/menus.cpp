// The File and Help menus, which are the app's own, around those of the workbench.

#include <algorithm>

#include "editor/app/actions.hpp"
#include "editor/character/model/character_files.hpp"
#include "editor/runner/dialogs/dialogs.hpp"
#include "editor/ui/workbench/command_row.hpp"
#include "platform/page.hpp"

namespace rexbox::editor {
namespace {

using AppAction = std::function<void(App&)>;

Command anywhere(App& app, const char* id, const char* label, Keys keys, const AppAction& run) {
  return {id, label, std::move(keys), [&app, run] { run(app); }, [] { return true; }};
}

Command withDocument(App& app, const char* id, const char* label, Keys keys, const AppAction& run) {
  return {id, label, std::move(keys), [&app, run] { run(app); },
          [&app] { return app.bench() != nullptr; }};
}

void newMod(App& app) {
  showNewMod(app, std::bind_front(leaveDocument, std::ref(app)), [&app](const io::Path& made) {
    openDocument(app, documents::findDocument(made.string()));
  });
}

void newCharacter(App& app) {
  leaveDocument(app, [&app] { enterDocument(app, blankCharacter()); });
}

void browseToOpen(App& app, const char* title, FileRequest::Wants wants,
                  std::vector<std::string> endings) {
  browse(app, {title, wants, std::move(endings),
               [&app](const std::vector<io::Path>& paths) { takeFiles(app, paths, false); }});
}

void openFile(App& app) {
  std::vector<std::string> endings{".zip"};
  // A page would get a character's file without its images.
  if (!platform::onPage) {
    endings.emplace_back(sprite::characterEnding);
  }
  browseToOpen(app, "Open a pack or a character", FileRequest::Wants::Pack, endings);
}

void openFolder(App& app) {
  browseToOpen(app, "Choose a folder", FileRequest::Wants::Folder, {});
}

void importFiles(App& app) {
  browseForArt(app, [&app](const std::vector<io::Path>& paths) { app.bench()->importArt(paths); });
}

void closeDocument(App& app) {
  leaveDocument(app, [&app] { app.setBench(nullptr); });
}

Menu fileMenu(App& owner) {
  std::vector<Command> commands{
      anywhere(owner, "new-mod", "New mod…", {{'N', withCtrl}}, newMod),
      anywhere(owner, "new-character", "New character", {}, newCharacter),
      anywhere(owner, "open", platform::onPage ? "Open a zip…" : "Open…", {{'O', withCtrl}},
               openFile),
      anywhere(owner, "open-folder", "Open or import a folder…", {}, openFolder),
      {},
      withDocument(owner, "save", "Save", {{'S', withCtrl}}, [](App& app) { saveDocument(app); }),
      withDocument(owner, "save-as", "Save as…", {{'S', withCtrl | withShift}},
                   [](App& app) { saveAs(app); }),
      {},
      withDocument(owner, "import", "Import…", {{'I', withCtrl}}, importFiles)};
  const auto hasSources = [&owner] {
    const Workbench* bench = owner.bench();
    return bench != nullptr && !bench->document.draft().model().sources->empty() &&
           platform::isOnUsersDisk(bench->opened.place());
  };
  const Action update = [&owner] {
    owner.withFreshFiles([&owner, asked = owner.bench()] {
      if (owner.bench() == asked) {
        updateArt(*asked);
      }
    });
  };
  commands.push_back(
      {"update-art", "Update art", {{'U', withCtrl}}, update, hasSources, {}, platform::onPage});
  if (owner.bench() != nullptr) {
    std::ranges::move(owner.bench()->fileCommands(), std::back_inserter(commands));
  }
  commands.push_back(withDocument(owner, "export", "Export…", {{'E', withCtrl}},
                                  [](App& app) { showExportDialog(*app.bench()); }));
  commands.emplace_back();
  commands.push_back(withDocument(owner, "close", "Close", {{'W', withCtrl}}, closeDocument));
  if (!platform::onPage) {
    commands.push_back(anywhere(owner, "quit", "Quit", {{'Q', withCtrl}}, quit));
  }
  return {"File", std::move(commands)};
}

AppAction scaling(float by) {
  return [by](App& app) {
    if (by > 0 && app.scaleIsCapped()) {
      app.notify("Make the window larger to enlarge the interface further.", ink::warning);
    } else {
      app.settings.scale =
          std::clamp(app.settings.scale + by, Settings::minScale, Settings::maxScale);
    }
  };
}

Menu helpMenu(App& owner) {
  return {"Help",
          {anywhere(owner, "palette", "Find a command…",
                    {{'K', withCtrl}, {'P', withCtrl | withShift}}, showPalette),
           anywhere(owner, "menus", "Go to the menus", {{GLFW_KEY_F10}},
                    [](App& app) { app.menuBar.wanted = 0; }),
           anywhere(owner, "shortcuts", "Shortcuts", {{GLFW_KEY_F1}, {'/', withShift}},
                    showShortcutSheet)}};
}

/// A browser keeps Ctrl with N, T and W for itself, so a page has Alt in its place.
void avoidBrowserKeys(Command& command) {
  for (auto& [key, modifiers] : command.shortcuts) {
    if (platform::onPage && (modifiers & withCtrl) != 0 &&
        (key == 'N' || key == 'T' || key == 'W')) {
      modifiers ^= withCtrl | withAlt;
    }
  }
}

}  // namespace

std::vector<Menu> menusOf(App& app) {
  std::vector<Menu> menus =
      app.bench() != nullptr ? app.bench()->menus() : std::vector<Menu>{{"View"}};
  menus.insert(menus.begin(), fileMenu(app));
  menus.push_back(helpMenu(app));
  for (Menu& menu : menus) {
    if (std::string_view(menu.title) == "View") {
      menu.commands.push_back(anywhere(app, "larger", "Larger interface",
                                       {{'=', withCtrl}, {'=', withCtrl | withShift}},
                                       scaling(0.125F)));
      menu.commands.push_back(
          anywhere(app, "smaller", "Smaller interface", {{'-', withCtrl}}, scaling(-0.125F)));
    }
    std::ranges::for_each(menu.commands, avoidBrowserKeys);
  }
  return menus;
}

}  // namespace rexbox::editor
