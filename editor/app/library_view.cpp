// The start screen's list of the user's packs, characters and folders.

#include <fmt/core.h>

#include <array>
#include <ctime>

#include "editor/app/actions.hpp"
#include "platform/page.hpp"
#include "sprite/character/file.hpp"

namespace rexbox::editor {
namespace {

constexpr float libraryRowHeight = 52;

std::string dateText(std::int64_t seconds) {
  const auto time = static_cast<std::time_t>(seconds);
  std::tm local{};
  std::array<char, 32> text{};
  if (seconds <= 0 || localtime_r(&time, &local) == nullptr) {
    return "";
  }
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &local)};
}

std::string whereText(const io::Path& place) {
  if (!platform::isOnUsersDisk(place)) {
    return "in this browser";
  }
  return platform::forUser(place.string());
}

/// Draws all of a row but its picture, and returns whether it was clicked. A button may follow.
bool drawLibraryRow(const io::Path& id, const std::string& name, const std::string& about,
                    const std::string& date, bool hasUnsavedWork) {
  const bool clicked =
      listRow(id.c_str(), false, px(libraryRowHeight), ImGui::GetContentRegionAvail().x - px(40));
  const Bounds row = Bounds::ofItem();
  const float room = row.width() - px(270);
  drawText(row.min + px(124, 8), {0, 0}, fitted(name, room, Font::Strong), ink::text, Font::Strong);
  drawText(row.min + px(124, 29), {0, 0}, fitted(about, room, Font::Small), ink::faint,
           Font::Small);
  drawText({row.max.x - px(10), row.min.y + px(10)}, {1, 0}, date, ink::muted, Font::Small);
  if (hasUnsavedWork) {
    drawText({row.max.x - px(10), row.min.y + px(29)}, {1, 0}, "Unsaved work", ink::warning,
             Font::Small);
  }
  return clicked;
}

Bounds pictureBoundsOfRow() {
  return Bounds::at(Bounds::ofItem().min + px(4, 4), px(110, 44));
}

bool rowButton(Icon icon, const std::string& tip) {
  ImGui::SameLine(0, px(6));
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() +
                       std::floor((px(libraryRowHeight) - ImGui::GetFrameHeight()) / 2));
  return iconButton(icon, tip);
}

void drawEntryMenu(App& app, const LibraryEntry& entry) {
  const bool opens = rowButton(icon::more, "Rename, duplicate, zip or remove");
  commandMenu(app, "entry", opens, {}, [&] {
    const auto item = [&](const char* title, void (*action)(App&, const LibraryEntry&)) {
      if (menuItem(title, title)) {
        app.later([&app, entry, action] { action(app, entry); });
      }
    };
    item("Rename…", renameEntry);
    item("Duplicate", duplicateEntry);
    item(platform::onPage ? "Download" : "Write a zip…", zipEntry);
    item(isKeptByRexbox(entry.place) ? "Remove…" : "Take off this list", removeEntry);
  });
}

void drawEntry(App& app, Library& library, std::size_t index) {
  const LibraryEntry& entry = library.entries()[index];
  const bool isPack = !entry.place.native().ends_with(sprite::characterEnding);
  const std::string about =
      fmt::format("{}{}  ·  {}", isPack ? "Mod" : "Character",
                  entry.hasErrors ? " with errors" : "", whereText(entry.place));
  if (drawLibraryRow(entry.place, entry.name, about, dateText(entry.changed),
                     entry.hasUnsavedWork)) {
    app.later([&app, place = entry.place] {
      openDocument(app, documents::findDocument(place.string()));
    });
  }
  const Bounds place = pictureBoundsOfRow();
  fill(place, ink::well, px(4));
  if (const auto picture = entry.picture.value_or(nullptr)) {
    drawImage(app.graphics, picture, {0, 0, picture->width, picture->height}, place);
  } else {
    drawIcon(isPack ? icon::folder : icon::person, place.centre(), px(18),
             entry.hasErrors ? ink::error : ink::faint);
  }
  if (ImGui::IsItemVisible()) {
    library.askForPicture(index);
  }
  drawEntryMenu(app, entry);
}

/// A real folder of an earlier visit, which the browser gives again only when the user asks.
void drawClosedFolders(App& app, const std::vector<RecoveryFile>& recoveries) {
  if constexpr (platform::onPage) {
    for (const io::Path& folder : platform::closedFolders()) {
      const bool hasUnsavedWork = std::ranges::any_of(
          recoveries, [&](const RecoveryFile& each) { return io::isInside(each.place, folder); });
      ImGui::PushID(folder.c_str());
      if (drawLibraryRow(folder, folder.filename().string(),
                         "A folder on your disk. Click to open it again.", "", hasUnsavedWork)) {
        app.onPicked = [&app](const std::vector<io::Path>& paths) { takeFiles(app, paths, false); };
        platform::reopenFolder(folder);
      }
      drawIcon(icon::folder, pictureBoundsOfRow().centre(), px(22), ink::accentLight);
      // Its unsaved work could never be reached again.
      if (!hasUnsavedWork && rowButton(icon::close, "Take off this list")) {
        platform::forgetFolder(folder);
      }
      ImGui::PopID();
    }
  }
}

}  // namespace

void drawLibrary(App& app, Library& library) {
  drawClosedFolders(app, library.recoveries());
  label("Your mods and characters", ink::text, Font::Strong);
  if (library.entries().empty()) {
    label("Each mod or character that you open or make gets a row here.", ink::faint);
  } else if constexpr (platform::onPage) {
    hint(platform::storageWarning());
  }
  for (std::size_t index = 0; index < library.entries().size(); ++index) {
    ImGui::PushID(library.entries()[index].place.c_str());
    drawEntry(app, library, index);
    ImGui::PopID();
  }
}

}  // namespace rexbox::editor
