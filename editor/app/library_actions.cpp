// What the menu of a row in the library does.

#include <fmt/ranges.h>

#include "base/io/folders.hpp"
#include "base/io/operations.hpp"
#include "documents/describe.hpp"
#include "documents/exporters.hpp"
#include "editor/app/app.hpp"
#include "editor/app/document_kinds.hpp"
#include "editor/character/model/character_files.hpp"
#include "editor/ui/dialogs/common.hpp"
#include "platform/page.hpp"
#include "sprite/character/file.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::editor {
namespace {

using EntryChange =
    std::function<io::Result<void>(const sprite::DocumentFormat& format, sprite::Model& model)>;

/// Loads the entry's document for `use`, tells of any failure, and lists the library anew.
void withEntry(App& app, const LibraryEntry& entry, const char* failure, const EntryChange& use) {
  const sprite::DocumentFormat& format = documents::formatAt(entry.place);
  const sprite::LoadedDocument loaded = format.load(entry.place, {}, nullptr);
  if (!loaded.model) {
    tell(app, failure, entry.name + " has errors. Open it to fix them.");
  } else if (const io::Result<void> done = use(format, *loaded.model); !done) {
    tell(app, failure, done.error().message);
  }
  app.start.reset();
}

/// A character that Rexbox keeps has a folder to itself, unless the user has put others beside it.
io::Path allFilesOf(const io::Path& place) {
  const bool hasOwnFolder = place.native().ends_with(sprite::characterEnding) &&
                            sprite::charactersIn(place.parent_path()).size() == 1;
  return hasOwnFolder ? place.parent_path() : place;
}

std::string warningBeforeRemoving(const App& app, const LibraryEntry& entry) {
  std::vector<io::Path> places;
  if (app.start) {
    std::ranges::transform(app.start->library->entries(), std::back_inserter(places),
                           &LibraryEntry::place);
  }
  std::vector<std::string> mods;
  std::ranges::transform(documents::modsOf(entry.place, places), std::back_inserter(mods),
                         documents::nameAt);
  std::string text = entry.hasUnsavedWork ? "It cannot be brought back, nor can its unsaved work."
                                          : "It cannot be brought back.";
  if (!mods.empty()) {
    text += fmt::format("\n\nThese mods are based on it, and will no longer open: {}.",
                        fmt::join(mods, ", "));
  }
  return text;
}

}  // namespace

void renameEntry(App& app, const LibraryEntry& entry) {
  askForName(app, "Rename " + entry.name, entry.name, [&app, entry](const std::string& name) {
    withEntry(app, entry, "It was not renamed", [&](const auto& format, sprite::Model& model) {
      model.name = sprite::usableName(name, model.name);
      return sprite::save(format, model).withoutValue();
    });
  });
}

void duplicateEntry(App& app, const LibraryEntry& entry) {
  withEntry(app, entry, "It was not duplicated", [&](const auto& format, sprite::Model& model) {
    model.name += " copy";
    const io::Result<io::Path> place = kindOf(format).keepCopy(model);
    if (place) {
      app.settings.noteRecent(*place);
    }
    return place.withoutValue();
  });
}

void zipEntry(App& app, const LibraryEntry& entry) {
  const auto write = [&app, entry](const io::Path& folder) {
    withEntry(app, entry, "No zip was made", [&](const auto& format, const sprite::Model& model) {
      const documents::Exporter& zip = *documents::findExporter("zip", format);
      const io::Path file = folder / (sprite::fileNameFrom(model.name) + ".zip");
      const io::Result<sprite::Export> made =
          platform::onPage ? zip.render(model, {}) : exportTo(zip, model, file, false);
      if constexpr (platform::onPage) {
        if (made) {
          platform::download(file.string(), made->files.front().bytes);
        }
      } else if (made) {
        tell(app, "The zip is written", file.string());
      }
      return made.withoutValue();
    });
  };
  if (platform::onPage) {
    write({});
  } else {
    browse(app, {"Choose a folder for the zip",
                 FileRequest::Wants::Folder,
                 {},
                 [write](const std::vector<io::Path>& paths) { write(paths.front()); }});
  }
}

bool isKeptByRexbox(const io::Path& place) {
  const io::Path parent = allFilesOf(place).parent_path();
  const io::Path characters = io::resolved(userCharacterFolder());
  return parent == io::resolved(io::userPackFolder()) || parent == characters ||
         parent.parent_path() == characters;
}

void removeEntry(App& app, const LibraryEntry& entry) {
  const Action forget = [&app, entry] {
    std::erase(app.settings.recent, entry.place);
    app.start.reset();
  };
  if (!isKeptByRexbox(entry.place)) {
    forget();
    return;
  }
  const Action remove = [&app, entry, forget] {
    if (const auto removed = io::removeAll(allFilesOf(entry.place)); !removed) {
      tell(app, "It was not removed", removed.error().message);
      return;
    }
    for (const RecoveryFile& recovery : findRecoveryFiles()) {
      if (recovery.place == entry.place) {
        discardRecovery(recovery);
      }
    }
    forget();
  };
  ask(app, "Remove " + entry.name + "?", warningBeforeRemoving(app, entry),
      {{"Remove", remove}, {"Keep it"}});
}

}  // namespace rexbox::editor
