#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/io/folders.hpp"
#include "game/app.hpp"
#include "runner/pack/model/course.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/scene/snapshot.hpp"

namespace rexbox::game {
namespace {

/// Scrolling past a pack must not stall the menu.
constexpr std::int64_t maxPixelsForPicture = std::int64_t{4096} * 4096;

std::shared_ptr<MenuPicture> menuPictureOf(const pack::PackSummary& entry) {
  auto picture = std::make_shared<MenuPicture>();
  if (!entry.error && entry.pixels <= maxPixelsForPicture) {
    picture->make = [folder = entry.folder]() -> std::shared_ptr<const io::Image> {
      const pack::Loaded loaded = pack::loadPack(folder, {});
      if (!loaded.ok()) {
        return nullptr;
      }
      return std::make_shared<io::Image>(scene::snapshotOf(*loaded.pack, MenuPicture::size));
    };
  }
  return picture;
}

std::string bylineOf(const pack::PackSummary& entry) {
  const std::string origin = entry.bundled ? entry.id : entry.id + ", installed";
  return entry.author.empty() ? origin : fmt::format("by {}  ·  {}", entry.author, origin);
}

MenuItem musicItem(Session& session) {
  const int volume = session.settings.musicVolume;
  MenuItem item{"Music", volume > 0 ? fmt::format("{}%", volume) : "off",
                "Its own volume. Each press is a step quieter, and then it starts again from full.",
                [&session, volume] {
                  session.settings.musicVolume = volume > 0 ? (volume - 1) / 20 * 20 : 100;
                  saveMusicVolume(session.settings, session.notices);
                }};
  item.playsMusic = true;
  return item;
}

}  // namespace

std::function<void()> App::closingMenus(const std::function<void()>& action) {
  return [this, action] {
    menus_.clear();
    paused_ = false;
    action();
  };
}

void App::addRunItems(std::vector<MenuItem>& items) {
  const pack::Pack& pack = session_.live().pack();
  items.push_back({"Resume", "", pack.description, closingMenus([] {})});
  if (const int level = session_.levelToPractise(); level > 0) {
    items.push_back({"Practise", nameOfLevel(pack, level),
                     "Starts at the level that you reached, and sets no record.",
                     closingMenus([this] { session_.practise(); })});
  }
  items.push_back(
      {"New run", "", "Ends this run.", closingMenus([this] { session_.playFreely(); })});
  items.push_back(
      {"Daily course", dateOf(session_.todaysSeed()),
       "Everyone has the same course until midnight UTC. Your best run today is the ghost.",
       closingMenus([this] { session_.playDaily(); })});
  items.push_back({"Race your best run", "none yet",
                   "The course of your high score, with that run as a ghost."});
  if (const HighScore best = session_.best(); best.score > 0) {
    items.back().value = std::to_string(best.score);
    items.back().choose = closingMenus([this, best] { session_.race(best.seed); });
  }
  if (!session_.onlyThisPack()) {
    items.push_back(
        {"Packs", pack.name,
         "You can also drop a pack's folder or zip, or a Chrome sprite sheet, on the window.",
         [this] { open(packMenu()); }});
  }
}

void App::addSettingItems(std::vector<MenuItem>& items) {
  const auto addSwitch = [&](const char* label, Switch which, bool onValue, const char* detail) {
    items.push_back(
        {label, session_.settings.*which == onValue ? "on" : "off", detail, [this, which] {
           session_.toggle(which);
           paused_ = session_.attempt().phase() == Attempt::Phase::Running;
         }});
  };
  addSwitch("Slow mode", &Settings::slow, true,
            "A slower course with wider gaps. Starts a new run, with its own high score.");
  addSwitch(
      "Audio cues", &Settings::audioCues, true,
      "A beep before each obstacle, and doubled gaps. Starts a new run, with its own high score.");
  addSwitch("Flashing and night", &Settings::calm, false,
            "Off keeps the score steady and the colours as they are by day.");
  addSwitch("Ghost", &Settings::hideGhost, false,
            "Shows your best run on a course that you have played before.");
  addSwitch("Sound", &Settings::mute, false, "");
  const pack::Pack& pack = session_.live().pack();
  const bool hasMusic = pack.allAudio().size() > pack.sounds.size();
  if (hasMusic) {
    items.push_back(musicItem(session_));
  }
  if (!session_.touch) {
    addSwitch("Full screen", &Settings::fullScreen, true, "");
    items.push_back({"Keys", "",
                     "See and change the keys, including those for autoplay and the box overlay.",
                     [this] { open(keyMenu()); }});
  }
}

Menu App::mainMenu() {
  const auto build = [this] {
    const auto quit = [this] { quitting_ = true; };
    std::vector<MenuItem> items;
    if (session_.inEditor()) {
      items.push_back({"Back to the editor", "", "Your edits are as you left them.", quit});
    }
    addRunItems(items);
    addSettingItems(items);
    for (MenuItem& item : pageItems ? pageItems() : std::vector<MenuItem>{}) {
      item.choose = closingMenus(item.choose);
      items.push_back(std::move(item));
    }
    if (!session_.inEditor() && !platform::onPage) {
      items.push_back({"Quit", "", "", quit});
    }
    return items;
  };
  return {"Rexbox", build};
}

Menu App::packMenu() {
  const std::vector<pack::PackSummary> packs = pack::summarisePacks();
  std::vector<io::Path> folders(packs.size());
  std::ranges::transform(packs, folders.begin(), &pack::PackSummary::folder);
  const std::vector<HighScore> scores =
      loadHighScores(folders, session_.attempt().run().playable->mode, session_.notices);
  std::vector<MenuItem> items;
  int current = 0;
  for (const pack::PackSummary& entry : packs) {
    if (entry.folder == session_.live().pack().folder) {
      current = static_cast<int>(items.size());
    }
    MenuItem item{entry.id,
                  "broken",
                  "",
                  [this, folder = entry.folder] { openPack(folder.string()); },
                  entry.error.has_value(),
                  menuPictureOf(entry)};
    if (!entry.error) {
      const std::int64_t best = scores[items.size()].score;
      item.label = entry.name;
      item.value = best > 0 ? fmt::format("best {}", best) : "not played yet";
      item.detail = entry.description;
      item.byline = bylineOf(entry);
    } else {
      item.detail = briefly(*entry.error);
    }
    items.push_back(std::move(item));
  }
  items.push_back({"Back", "",
                   platform::onPage ? "To play a mod, drop its zip on this page."
                                    : "To install a pack, put its folder or zip in " +
                                          io::userPackFolder().string(),
                   [this] { menus_.pop_back(); }});
  return {"Packs", [items] { return items; }, current};
}

Menu App::keyMenu() {
  const auto build = [this] {
    std::vector<MenuItem> items;
    const pack::Pack& pack = session_.live().pack();
    for (const ActionInfo& info : allActions()) {
      if ((info.action == Action::Attack && !pack.trex->canAttack()) ||
          (info.action == Action::Practise && pack.levels.empty()) ||
          (info.action == Action::Packs && session_.onlyThisPack()) ||
          (info.action == Action::Quit && platform::onPage && !session_.inEditor())) {
        continue;
      }
      items.push_back(
          {info.label,
           fmt::format("{}", fmt::join(session_.settings.bindings.buttons(info.action), ", ")),
           "Choose it, then press the new key, mouse button or gamepad button.",
           [this, action = info.action] { rebinding_ = action; }});
    }
    items.push_back({"Restore the defaults", "", "", [this] {
                       session_.settings.bindings = {};
                       saveBindings(session_.settings.bindings, session_.notices);
                     }});
    return items;
  };
  return {"Keys", build};
}

}  // namespace rexbox::game
