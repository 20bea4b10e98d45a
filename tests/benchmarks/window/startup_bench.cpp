#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <chrono>
#include <thread>

#include "game/app.hpp"
#include "platform/renderer.hpp"
#include "platform/window.hpp"
#include "support/desktop.hpp"

namespace rexbox::test {
namespace {

double residentMegabytes(int process) {
  const std::string status = run({"cat", fmt::format("/proc/{}/status", process)}).out;
  return std::stod(status.substr(status.find("VmRSS:") + 6)) * 1024 / 1e6;
}

/// From starting the program until its first frame is drawn, and its memory a second later.
void firstFrame(benchmark::State& state, const std::vector<std::string>& program) {
  const Desktop desktop(1600, 900);
  std::vector<std::string> command{"env", "DISPLAY=" + desktop.display(),
                                   "LD_PRELOAD=" REXBOX_FRAME_PROBE};
  command.insert(command.end(), program.begin(), program.end());
  for ([[maybe_unused]] auto iteration : state) {
    const double start = platform::Window::now();
    Process process(command);
    std::this_thread::sleep_for(std::chrono::seconds(1));
    if (!eventually([&] { return !process.output().out.empty(); })) {
      state.SkipWithError("no frame was drawn");
      break;
    }
    state.SetIterationTime(std::stod(process.output().out) - start);
    state.counters["MB"] = residentMegabytes(process.id());
  }
}

void asStartup(benchmark::internal::Benchmark* each) {
  each->UseManualTime()->Iterations(1)->Repetitions(7)->ReportAggregatesOnly()->Unit(
      benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(firstFrame, empty_window, {REXBOX_EMPTY_WINDOW})->Apply(asStartup);
BENCHMARK_CAPTURE(firstFrame, game, {binFolder() / "rexbox"})->Apply(asStartup);
BENCHMARK_CAPTURE(firstFrame, editor, {binFolder() / "rexbox-editor", "classic"})->Apply(asStartup);

/// An hour of game time, without the waiting: every tick and scene, and every 30th frame in OpenGL.
void hourOfAutoplay(benchmark::State& state) {
  constexpr int ticksAMinute = 60 * sim::ticksPerSecond;
  const Desktop desktop;
  setenv("DISPLAY", desktop.display().c_str(), 1);
  const auto window = platform::Window::open("Benchmark", "rexbox", {600, 150});
  platform::Renderer renderer;
  game::App app(*game::LivePack::open("classic"), {.seed = 1, .autoplay = true});
  for ([[maybe_unused]] auto iteration : state) {
    for (int tick = 1; tick <= 60 * ticksAMinute; ++tick) {
      app.advance(1.0 / sim::ticksPerSecond);
      app.session().sounds.clear();
      if (const scene::Scene scene = app.draw(600, 150); tick % 30 == 0) {
        renderer.draw(scene);
        (*window)->present();
      }
      if (tick == 5 * ticksAMinute || tick == 60 * ticksAMinute) {
        state.counters[fmt::format("MB_at_{}_min", tick / ticksAMinute)] =
            residentMegabytes(io::processId());
      }
    }
  }
}
BENCHMARK(hourOfAutoplay)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace rexbox::test
