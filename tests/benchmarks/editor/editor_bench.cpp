#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <chrono>
#include <ctime>

#include "editor/app/headless_editor.hpp"
#include "support/support.hpp"

namespace rexbox::editor {
namespace {

/// Classic with copies of its types, art included, until there are `count`.
io::Path packWithTypes(const test::TempFolder& temp, int count) {
  pack::Pack pack = test::loadGood(temp.copyPack("classic").string());
  for (auto index = static_cast<int>(pack.types.size()); index < count; ++index) {
    pack::ObstacleDef copy = pack.type(index % 3);
    copy.name = fmt::format("TYPE_{}", index);
    pack.types.emplace_back(std::move(copy));
  }
  return pack::savePack(pack) ? pack.folder : io::Path{};
}

/// Everything that the UI thread does for one frame of a drag, up to the draw data. The box moves
/// on every frame, with the play-test a minute into a run and the tints on.
void dragFrame(benchmark::State& state) {
  const test::TempFolder temp;
  HeadlessEditor editor(packWithTypes(temp, static_cast<int>(state.range(0))).string());
  PackWorkbench& work = editor.pack();
  editor.app.settings.tints = true;
  work.playtest.autoplay = true;
  for (int tick = 0; tick < 3600; ++tick) {
    work.playtest.step();
  }
  work.document.show(pack::groupOf(2));
  editor.wait();
  editor.move(editor.onCanvas(30, 24));
  editor.button(true);
  int frame = 0;
  for ([[maybe_unused]] const auto each : state) {
    editor.move(editor.onCanvas(real(28 - (frame++ % 8)), 24));
    editor.app.frame({}, editor.size, editor.time);
  }
  if (packOf(work.document).equals(work.document.committed())) {
    state.SkipWithError("the drag moved nothing");
  }
}
BENCHMARK(dragFrame)->Arg(3)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);

/// What the fairness panel works out after each edit, for each type of a bundled pack in turn.
/// The counter is the median of the slowest type.
void fairnessRefresh(benchmark::State& state, const char* name) {
  const pack::Pack pack = test::loadGood(name);

  std::vector<std::vector<double>> times(pack.types.size());
  int type = 0;
  for ([[maybe_unused]] const auto each : state) {
    const auto start = std::chrono::steady_clock::now();
    for (FairnessStudy study(pack, {type++ % static_cast<int>(pack.types.size())});
         !study.step();) {
    }
    const std::chrono::duration<double, std::milli> taken =
        std::chrono::steady_clock::now() - start;
    times[(type - 1) % times.size()].push_back(taken.count());
  }
  double slowest = 0;
  for (std::vector<double>& own : times) {
    std::ranges::sort(own);
    slowest = std::max(slowest, own.empty() ? 0 : own[own.size() / 2]);
  }
  state.counters["slowest_ms"] = slowest;
}
BENCHMARK_CAPTURE(fairnessRefresh, classic, "classic")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fairnessRefresh, jungle, "jungle")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fairnessRefresh, moon, "moon")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fairnessRefresh, candy, "candy")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fairnessRefresh, ember, "ember")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace rexbox::editor
