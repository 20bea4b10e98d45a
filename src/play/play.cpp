#include "play/play.hpp"

#include <memory>

#include "runner/pack/read/catalog.hpp"

#ifdef REXBOX_GUI
#include "base/io/text.hpp"
#include "game/loop.hpp"
#endif

namespace rexbox::cli {
namespace {

struct PlayOptions {
  std::string pack = pack::defaultPack;
  std::optional<std::uint64_t> seed;
  std::string record;
  bool daily = false;
  bool slow = false;
  bool audioCues = false;
  bool noFlashing = false;
  bool noGhost = false;
  bool mute = false;
  bool fullScreen = false;
  bool boxes = false;
  bool autoplay = false;
};

#ifdef REXBOX_GUI

int openWindow(const PlayOptions& options, std::optional<pack::Replay> watched) {
  auto live = game::LivePack::open(options.pack);
  if (!live) {
    io::printText(stderr, live.error().details);
    return args::exitFault;
  }
  // Better now than after a good run.
  if (!options.record.empty()) {
    if (const auto checked = pack::checkReplayTarget(options.record); !checked) {
      return args::fault(checked.error().message);
    }
  }
  game::Launch launch{options.seed, options.record, std::move(watched),
                      {},           options.boxes,  options.autoplay};
  launch.daily = options.daily;
  using game::Settings;
  for (const auto& [on, which] : {std::pair{options.slow, &Settings::slow},
                                  {options.audioCues, &Settings::audioCues},
                                  {options.noFlashing, &Settings::calm},
                                  {options.noGhost, &Settings::hideGhost},
                                  {options.mute, &Settings::mute},
                                  {options.fullScreen, &Settings::fullScreen}}) {
    if (on) {
      launch.switches.push_back(which);
    }
  }
  const auto played = game::playInWindow(std::move(*live), std::move(launch));
  return played ? args::exitSuccess : args::fault(played.error().message, played.error().details);
}

#else

int openWindow(const PlayOptions& /*options*/, const std::optional<pack::Replay>& /*watched*/) {
  return args::fault(
      "this build has no window. Build with -DREXBOX_GUI=ON to play or watch; every other "
      "command in `rexbox --help` works here");
}

#endif

}  // namespace

int watchReplay(const std::string& reference, const pack::Replay& replay) {
  return openWindow({.pack = reference}, replay);
}

args::Command playCommand() {
  auto options = std::make_shared<PlayOptions>();
  return {
      "play",
      "Play a pack (the default command)",
      {{"PACK", "A pack or a Chrome sprite sheet; classic if left out", &options->pack},
       {"--seed", "Play this course every time, against your best run on it", &options->seed, "N"},
       {"--daily", "Play today's course, which is the same for everyone", &options->daily},
       {"--record", "Write the latest run here when it ends", &options->record, "FILE"},
       {"--slow", "Slow mode", &options->slow},
       {"--audio-cues", "Beep before each obstacle, and double the gaps", &options->audioCues},
       {"--no-flashing", "No flashing score and no night", &options->noFlashing},
       {"--no-ghost", "Hide the ghost", &options->noGhost},
       {"--mute", "No sound", &options->mute},
       {"--fullscreen", "Start in full screen", &options->fullScreen},
       {"--boxes", "Start with the box overlay on", &options->boxes},
       {"--autoplay", "Let the solver play", &options->autoplay}},
      {"rexbox play moon", "rexbox my-mod --seed 7 --record run.json"},
      [options] {
        return options->daily && options->seed
                   ? args::wrongCall("--daily and --seed each choose the course; give one of them")
                   : openWindow(*options, std::nullopt);
      }};
}

}  // namespace rexbox::cli
