#include <fmt/format.h>

#include "base/io/text.hpp"
#include "editor/runner/dialogs/dialogs.hpp"
#include "editor/runner/world/world.hpp"
#include "editor/ui/shell/watched_job.hpp"
#include "runner/pack/model/compile.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::editor {
namespace {

/// A sound's file and its event, which is empty until the user has chosen one.
using SoundFiles = std::vector<std::pair<io::Path, std::string>>;

const std::vector<std::string>& pictureEndings() {
  static const std::vector<std::string> endings{".png",  ".gif", ".jpg",      ".jpeg",
                                                ".webp", ".bmp", ".aseprite", ".ase"};
  return endings;
}

void takeSounds(WorldPanel& panel, SoundFiles sounds, const std::string& said) {
  if (sounds.empty()) {
    panel.shell.notify(said);
    return;
  }
  const io::Path file = sounds.front().first;
  const std::string event = sounds.front().second;
  panel.select({WorldPart::Kind::Sounds});
  if (event.empty()) {
    std::vector<Choice> choices;
    std::vector<SoundEvent> events = soundEventsOf(packOf(panel.work.document));
    events.push_back(musicEvent);
    for (const SoundEvent& each : events) {
      sounds.front().second = each.key;
      choices.push_back({each.title, [&panel, sounds, said] { takeSounds(panel, sounds, said); }});
    }
    sounds.erase(sounds.begin());
    choices.push_back({"Skip", [&panel, sounds, said] { takeSounds(panel, sounds, said); }});
    ask(panel.shell, "When should it sound?",
        file.filename().string() + " does not say by its name.", choices);
    return;
  }
  sounds.erase(sounds.begin());
  runWithProgress(
      panel.shell, "Reading " + file.filename().string(), [=, &panel](const tasks::Progress&) {
        return [=, &panel, sound = readSound(file, event == musicEvent.key)] {
          if (!sound) {
            ask(panel.shell, "This sound cannot be used", sound.error().message,
                {{"OK", [=, &panel] { takeSounds(panel, sounds, said); }}});
            return;
          }
          assignSound(panel.work.document, event, *sound, panel.level);
          panel.hearsMusic = event == musicEvent.key;
          panel.toPlay = panel.hearsMusic ? scene::Sounds{} : scene::Sounds{sound->sound};
          takeSounds(panel, sounds,
                     fmt::format("{}The {}{} is now {}. ", said, event,
                                 panel.hearsMusic ? "" : " sound", file.filename().string()));
        };
      });
}

void takePictures(WorldPanel& panel, const std::vector<io::Path>& files, const PicturePlace& place,
                  bool byName, const SoundFiles& then = {}) {
  runWithProgress(panel.shell, "Reading " + files.front().filename().string(),
                  [=, &panel, level = panel.level,
                   before = packOf(panel.work.document)](const tasks::Progress&) {
                    pack::Pack result = before;
                    const io::Result<PlacedPictures> placed =
                        placePictures(result, files, place, byName, level);
                    return [=, &panel] {
                      if (!placed) {
                        tell(panel.shell, "This picture cannot be used", placed.error().message);
                        return;
                      }
                      panel.work.document.edit(files.size() > 1
                                                   ? "Add pictures"
                                                   : "Set " + io::lowerCase(titleOf(placed->place)),
                                               [&](Draft& draft) { packOf(draft) = result; });
                      panel.select(WorldPart::showing(placed->place));
                      takeSounds(panel, then, placed->report);
                    };
                  });
}

/// The paths, with each folder replaced by the pictures and sounds in it.
std::vector<io::Path> filesAmong(const std::vector<io::Path>& paths) {
  std::vector<io::Path> files;
  for (const io::Path& path : paths) {
    if (!io::isFolder(path)) {
      files.push_back(path);
    }
    std::ranges::copy_if(io::listFolder(path), std::back_inserter(files), [](const io::Path& file) {
      return !file.filename().string().starts_with('.') &&
             (isSoundFile(file) ||
              std::ranges::count(pictureEndings(), io::lowerCase(file.extension().string())) > 0);
    });
  }
  return files;
}

void takeFiles(WorldPanel& panel, const std::vector<io::Path>& paths, const PicturePlace& place,
               bool byName) {
  std::vector<io::Path> pictures;
  SoundFiles sounds;
  for (const io::Path& file : filesAmong(paths)) {
    if (isSoundFile(file)) {
      sounds.emplace_back(file, eventNamedBy(file));
    } else {
      pictures.push_back(file);
    }
  }
  // With one life, being hurt is crashing.
  const auto soundFor = [&](const char* event) {
    return std::ranges::find(sounds, event, &SoundFiles::value_type::second);
  };
  if (soundFor("hurt") != sounds.end() && soundFor("crash") == sounds.end() &&
      !hasSpareLives(packOf(panel.work.document))) {
    soundFor("hurt")->second = "crash";
  }
  if (!pictures.empty()) {
    takePictures(panel, pictures, place, byName, sounds);
  } else if (!sounds.empty()) {
    takeSounds(panel, sounds, "");
  } else {
    tell(panel.shell, "Nothing was added",
         paths.front().string() + " holds no picture or sound. Choose the files themselves.");
  }
}

}  // namespace

std::vector<io::Path> filesBelow(const std::vector<io::Path>& paths) {
  constexpr std::size_t enough = 5000;
  std::vector<io::Path> all = paths;
  for (std::size_t at = 0; at < all.size() && all.size() < enough; ++at) {
    std::ranges::copy_if(
        io::listFolder(all[at]), std::back_inserter(all), [](const io::Path& path) {
          return !path.filename().native().starts_with('.') && path.filename() != "__MACOSX";
        });
  }
  std::erase_if(all, io::isFolder);
  return all;
}

void choosePicture(WorldPanel& panel, const PicturePlace& place) {
  panel.shell.later([&panel, place] {
    const auto take = [&panel, place](const std::vector<io::Path>& paths) {
      // File names choose the places only when several files come at once.
      takeFiles(panel, paths, place, place == PicturePlace{} && filesAmong(paths).size() > 1);
    };
    browse(panel.shell, {"Choose a picture", FileRequest::Wants::Files, pictureEndings(), take});
  });
}

void chooseSound(WorldPanel& panel, const std::string& event) {
  panel.shell.later([&panel, event] {
    const auto take = [&panel, event](const std::vector<io::Path>& paths) {
      if (event.empty()) {
        takeWorldFiles(panel, paths);
      } else {
        takeSounds(panel, {{paths.front(), event}}, "");
      }
    };
    const auto wants = event.empty() ? FileRequest::Wants::Files : FileRequest::Wants::File;
    browse(panel.shell, {"Choose a sound", wants, soundEndings(), take});
  });
}

void takeWorldFiles(WorldPanel& panel, const std::vector<io::Path>& paths) {
  // The selected piece takes one picture, or its numbered variations, but not a folder of mixed
  // ones.
  std::vector<std::string> names;
  for (const io::Path& file : filesAmong(paths)) {
    names.push_back(file.filename().string());
  }
  const std::optional<PicturePlace> selected = panel.part.place();
  const bool isOnePiece = paths.size() == 1 && sprite::groupNumbered(names).size() == 1;
  takeFiles(panel, paths, selected && selected->slot && isOnePiece ? *selected : PicturePlace{},
            true);
}

}  // namespace rexbox::editor
