#include <benchmark/benchmark.h>

#include "runner/replay/replay.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

/// A real run from the start to top speed, with its jumps and ducks.
void ticks(benchmark::State& state) {
  json::Diagnostics diagnostics;
  const pack::Replay replay =
      *pack::readReplay(fixture("reference/runs/to-top-speed.replay.json"), diagnostics);
  const sim::Game game = pack::compile(loadGood("classic"));
  double played = 0;
  for ([[maybe_unused]] auto iteration : state) {
    played += pack::play(replay, game).course.tick;
  }
  state.counters["ticks"] = benchmark::Counter(played, benchmark::Counter::kIsRate);
}
BENCHMARK(ticks)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace rexbox::test
