#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <cmath>
#include <fstream>
#include <random>

#include "api/include/rexbox/hitboxes.hpp"
#include "sprite/character/file.hpp"
#include "sprite/slicing/pixels.hpp"
#include "support/aseprite.hpp"
#include "support/process.hpp"

namespace rexbox::test {
namespace {

constexpr int canvasSide = 512;

/// An oval in shaded blocks, which is unlike any other and packs about as well as drawn art.
io::Image shadedFigure(int height, int seed) {
  io::Image figure(height * 3 / 4, height);
  std::minstd_rand random(seed + 1);
  std::vector<std::uint8_t> shades(figure.pixels.size());
  std::ranges::generate(shades, [&] { return static_cast<std::uint8_t>(random() % 6 * 30); });
  for (int y = 0; y < figure.height; ++y) {
    for (int x = 0; x < figure.width; ++x) {
      const std::uint8_t shade = shades[figure.offset(x / 3, y / 3)];
      if (std::hypot((2.0 * x / figure.width) - 1, (2.0 * y / figure.height) - 1) < 1) {
        figure.at(x, y) = {shade, static_cast<std::uint8_t>(200 - shade), 90, 255};
      }
    }
  }
  return figure;
}

/// A fighter's art, in a folder of its own. The benchmark's arguments are its frames, the frames of
/// each animation, and the figure's height.
class FighterArt {
 public:
  FighterArt(const benchmark::State& state, bool asFiles)
      : source_(asFiles ? "frames" : "fighter.aseprite") {
    const auto length = static_cast<int>(state.range(1));
    AsepriteWriter file(canvasSide, canvasSide);
    file.addLayer("art");
    for (int frame = 0; frame < state.range(0); ++frame) {
      const io::Image figure = shadedFigure(static_cast<int>(state.range(2)), frame);
      const int x = 180 + (frame % length);
      const int y = 480 - figure.height;
      if (asFiles) {
        io::Image canvas(canvasSide, canvasSide);
        sprite::copyPixels(figure, sprite::wholeOf(figure), canvas, x, y);
        folder_.write(fmt::format("frames/move{}/{}.png", frame / length, frame % length),
                      io::encodePng(canvas));
        continue;
      }
      if (frame % length == 0) {
        file.addTag(fmt::format("move{}", frame / length), frame, frame + length - 1);
      }
      file.startFrame();
      file.addCel(0, figure, x, y);
    }
    folder_.write("fighter.aseprite", file.bytes());
  }

  io::Path character() const { return folder_ / "out/fighter.hitboxes.json"; }
  void import(benchmark::State& state) const {
    time(state, {"import", source_, "--into", character()});
  }

  /// Runs the command, and notes the most memory that it took.
  void time(benchmark::State& state, const std::vector<std::string>& arguments) const {
    const Output output = runRexbox(arguments, folder_.path());
    if (output.exitCode != 0) {
      state.SkipWithError(output.err.c_str());
    }
    state.counters["MB"] = static_cast<double>(output.peakKilobytes) / 1024;
  }

 private:
  TempFolder folder_;
  std::string source_;
};

void importFighter(benchmark::State& state) {
  const FighterArt art(state, false);
  for ([[maybe_unused]] auto iteration : state) {
    art.import(state);
  }
}

void importFighterFiles(benchmark::State& state) {
  const FighterArt art(state, true);
  for ([[maybe_unused]] auto iteration : state) {
    art.import(state);
  }
}

void importFighterAgain(benchmark::State& state) {
  const FighterArt art(state, false);
  art.import(state);
  for ([[maybe_unused]] auto iteration : state) {
    art.import(state);
  }
}

void openFighter(benchmark::State& state) {
  const FighterArt art(state, false);
  art.import(state);
  for ([[maybe_unused]] auto iteration : state) {
    art.time(state, {"validate", art.character()});
  }
}

/// What the editor's thread does for Ctrl+S: it saves, and reads back what is on the disk.
void saveNudgedFighter(benchmark::State& state) {
  const FighterArt art(state, false);
  art.import(state);
  state.counters.clear();
  const sprite::Character asRead = *sprite::loadCharacter(art.character()).character;
  sprite::Character nudged = asRead;
  ++nudged.animations.front().edit().sprite.frames.front().boxes->front().rect.x;
  for ([[maybe_unused]] auto iteration : state) {
    const auto saved = saveCharacter(nudged, {&asRead});
    if (!saved || !sprite::characterFormat().load(art.character(), {}, saved->saved.get()).model) {
      state.SkipWithError("it was not saved");
    }
  }
}

/// One tick of a crowd in pairs, each of which looks for hits both ways and is kept apart.
void playCharacters(benchmark::State& state) {
  std::ifstream file(sourceFolder() / "data/characters/fighter.hitboxes.json");
  const hitboxes::Character fighter(file, "fighter.hitboxes.json");
  std::vector<hitboxes::Player> players;
  for (int index = 0; index < state.range(0); ++index) {
    players.emplace_back(fighter, "kick", 45 * (index % 2), 0, index % 2 == 0 ? 1 : -1);
    players.back().tick(index % 30);
  }
  int landed = 0;
  for ([[maybe_unused]] auto iteration : state) {
    for (hitboxes::Player& player : players) {
      if (player.finished()) {
        player.play("kick");
      }
      player.tick();
    }
    for (std::size_t index = 0; index < players.size(); ++index) {
      players[index].hits(players[index ^ 1U], [&](const hitboxes::Hit&) { ++landed; });
      players[index].separate(players[index ^ 1U]);
    }
  }
  state.counters["hits"] = {static_cast<double>(landed), benchmark::Counter::kAvgIterations};
}

void fighterSizes(benchmark::internal::Benchmark* benchmark) {
  benchmark->Args({3000, 20, 200})->Args({3000, 20, 96})->Args({30'000, 20, 96});
  benchmark->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(playCharacters)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(importFighter)->Apply(fighterSizes)->Args({1000, 1, 32})->Args({10'000, 1, 32});
BENCHMARK(importFighterFiles)
    ->Args({3000, 20, 200})
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(importFighterAgain)->Apply(fighterSizes)->Args({1200, 1200, 64})->Args({1000, 1, 32});
BENCHMARK(openFighter)->Apply(fighterSizes);
BENCHMARK(saveNudgedFighter)->Apply(fighterSizes)->Args({500, 20, 200});

}  // namespace
}  // namespace rexbox::test
