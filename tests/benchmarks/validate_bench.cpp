#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>

#include "support/process.hpp"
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

/// Half of the images are missing, and the others are spelled in another case.
void misnamedImages(benchmark::State& state) {
  const TempFolder folder;
  std::string types;
  for (int index = 0; index < state.range(0); ++index) {
    folder.write(fmt::format("mod/art/{}{}.png", index % 2 == 0 ? "a" : "other", index),
                 io::encodePng(imageFromRows({"#"})));
    types += fmt::format(
        R"({{"type": "T{0}", "width": 1, "height": 1, "yPos": 0, "collisionBoxes": [], "sprite": {{"image": "ART/A{0}.png"}}}},)",
        index);
  }
  const io::Path mod = folder.writeMod("mod", R"({"types": [)" + types + "]}");
  for ([[maybe_unused]] auto iteration : state) {
    if (json::count(pack::loadPack(mod).diagnostics, json::Severity::Error) != state.range(0) / 2) {
      state.SkipWithError("the wrong images were found");
    }
  }
}
BENCHMARK(misnamedImages)->Arg(100)->Arg(1000)->Arg(5000)->Unit(benchmark::kMillisecond);

/// The whole `rexbox list` over installed copies of the mod that `rexbox new` makes.
void list(benchmark::State& state) {
  const TempFolder folder;
  std::filesystem::create_directories(folder / "rexbox/packs");
  for (int index = 0; index < state.range(0); ++index) {
    std::filesystem::copy(sourceFolder() / "data/templates/starter",
                          folder / fmt::format("rexbox/packs/mod-{}", index),
                          std::filesystem::copy_options::recursive);
  }
  for ([[maybe_unused]] auto iteration : state) {
    const Output output =
        run({"env", "XDG_DATA_HOME=" + folder.path().string(), binFolder() / "rexbox", "list"});
    if (std::ranges::count(output.out, '\n') < state.range(0) ||
        output.out.find("broken") != std::string::npos) {
      state.SkipWithError("the list is wrong");
    }
  }
}
BENCHMARK(list)->Arg(100)->Arg(1000)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace rexbox::test
