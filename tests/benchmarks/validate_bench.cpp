#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "support/support.hpp"

namespace rexbox::test {
namespace {

/// Every type has two frames of art and three boxes, so every check has work to do.
void validate(benchmark::State& state) {
  std::string types;
  for (int index = 0; index < state.range(0); ++index) {
    types += fmt::format(R"({}{{"type": "T{}", "width": 46, "height": 40, "yPos": [100, 75],
      "numFrames": 2, "sprite": {{"image": "classic/pterodactyl.png"}}, "collisionBoxes": [
        {{"x": 15, "y": 15, "width": 16, "height": 5}},
        {{"x": 18, "y": 21, "width": 24, "height": 6}},
        {{"x": 10, "y": 8, "width": 6, "height": 9}}]}})",
                         index == 0 ? "" : ",\n", index);
  }
  const TempFolder folder;
  const io::Path mod = folder.writeMod(
      "many",
      R"({"remove": ["CACTUS_SMALL", "CACTUS_LARGE", "PTERODACTYL"], "types": [)" + types + "]}");
  for ([[maybe_unused]] auto iteration : state) {
    if (!pack::loadPack(mod).ok()) {
      state.SkipWithError("the pack has errors");
    }
  }
}
BENCHMARK(validate)->Arg(100)->Arg(1000)->Arg(10000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace rexbox::test
