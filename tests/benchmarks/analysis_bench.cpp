#include <benchmark/benchmark.h>

#include <chrono>
#include <cmath>

#include "runner/fairness/fairness.hpp"
#include "runner/fairness/offsets.hpp"
#include "runner/solver/autopilot.hpp"
#include "runner/solver/solver.hpp"
#include "sprite/fit/fit.hpp"
#include "support/support.hpp"

namespace rexbox::analysis {
namespace {

using namespace sprite;

void fitTheTrex(benchmark::State& state) {
  const Mask art = maskOf(sprite::Silhouette(test::loadGood("classic"), {}, 0));
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(fitBoxes(art, 6, 0));
  }
}
BENCHMARK(fitTheTrex)->Unit(benchmark::kMillisecond);

void fitARingOf512Pixels(benchmark::State& state) {
  Mask art({0, 0, 512, 512});
  for (int y = 0; y < 512; ++y) {
    for (int x = 0; x < 512; ++x) {
      art.fill({x, y, std::abs(std::hypot(x - 256, y - 256) - 220) < 35 ? 1 : 0, 1});
    }
  }
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(fitBoxes(art, static_cast<int>(state.range(0)), 0));
  }
}
BENCHMARK(fitARingOf512Pixels)->Arg(8)->Arg(maxFitBoxes)->Unit(benchmark::kMillisecond);

/// What the editor does on each frame of a drag.
void measureADraggedBox(benchmark::State& state) {
  const pack::Pack classic = test::loadGood("classic");
  const auto cacti = pack::groupOf(1, 3);
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(measureFit(classic, cacti, 0));
    benchmark::DoNotOptimize(countOffsets(classic, cacti, 0));
  }
}
BENCHMARK(measureADraggedBox)->Unit(benchmark::kMillisecond);

void solveTenThousandTicks(benchmark::State& state) {
  const sim::Game game = compile(test::loadGood("classic"));
  std::uint64_t seed = 0;
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(Solver(start(game, ++seed), 10'000).work(game));
  }
}
BENCHMARK(solveTenThousandTicks)->Unit(benchmark::kMillisecond);

void autopilotTick(benchmark::State& state) {
  const sim::Game game = compile(test::loadGood("classic"));
  sim::State run = start(game, 1);
  Autopilot pilot;
  std::chrono::duration<double, std::milli> slowest{};
  for ([[maybe_unused]] auto round : state) {
    const auto began = std::chrono::steady_clock::now();
    step(game, run, pilot.next(game, run));
    slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - began);
  }
  state.counters["slowest_ms"] = slowest.count();
  if (run.over()) {
    state.SkipWithError("the autopilot crashed");
  }
}
BENCHMARK(autopilotTick)->Unit(benchmark::kMicrosecond);

/// Candy with a wall that nothing passes, which comes late among the platforms.
pack::Pack candyWall() {
  const test::TempFolder folder;
  folder.write("wall/pack.json", R"({"format": 1, "name": "Wall", "extends": "candy"})");
  folder.write("wall/obstacles.json", R"({"types": [{"type": "WALL", "width": 30, "height": 130,
      "yPos": 10, "minSpeed": 5.5, "collisionBoxes": [[0, 0, 30, 130]]}]})");
  return test::loadGood(folder / "wall");
}

void solveALateDeath(benchmark::State& state) {
  const sim::Game game = compile(candyWall());
  for ([[maybe_unused]] auto round : state) {
    if (Solver(start(game, 1), 5000).work(game) != Verdict::Dead) {
      state.SkipWithError("the wall was passed");
    }
  }
}
BENCHMARK(solveALateDeath)->Unit(benchmark::kMillisecond);

void check(benchmark::State& state, std::string_view name) {
  const pack::Pack pack = name == "wall" ? candyWall() : test::loadGood(std::string(name));
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(checkFairness(pack));
  }
}
BENCHMARK_CAPTURE(check, classic, "classic")->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(check, candy, "candy")->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(check, ember, "ember")->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(check, rooftops, "rooftops")->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(check, candyWall, "wall")->Unit(benchmark::kMillisecond)->UseRealTime();

/// A ball that swells and a limb that swings round it, so that no two frames are alike.
void fitAThousandFrames(benchmark::State& state) {
  pack::Pack mod = test::loadGood("classic");
  io::Image sheet(48 * 32, 48 * 32);
  sprite::Sprite art;
  for (int frame = 0; frame < 1024; ++frame) {
    const Rect cell{frame % 32 * 48, frame / 32 * 48, 48, 48};
    for (int at = 0; at < 48 * 48; ++at) {
      const int x = at % 48;
      const int y = at / 48;
      const bool inked =
          std::hypot(x - 24, y - 24) < 8 + (frame / 128.0) ||
          std::hypot(x - 24 - (15 * std::cos(frame)), y - 24 - (15 * std::sin(frame))) < 7;
      sheet.at(cell.x + x, cell.y + y).a = inked ? 255 : 0;
    }
    art.frames.push_back({"sheet.png", cell});
  }
  addImage(mod, "sheet.png", std::move(sheet));
  mod.editType(2).single = {art, sprite::Boxes{}};
  for ([[maybe_unused]] auto round : state) {
    pack::Pack fitted = mod;
    fitEntity(fitted, pack::groupOf(2),
              {.boxes = 6, .scope = sprite::FitScope::EachFrame, .fewBoxes = true});
  }
}
BENCHMARK(fitAThousandFrames)->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
}  // namespace rexbox::analysis
