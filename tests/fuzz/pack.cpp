#include <cstdint>
#include <cstdlib>

#include "pack/compile.hpp"
#include "pack/load.hpp"
#include "pack/save.hpp"
#include "pack/trace.hpp"
#include "scene/world.hpp"

// The input is pack.json, trex.json and obstacles.json, with a form feed between them.
// Whatever validates must play, draw, and save to the same bytes.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace rexbox;
  std::string_view rest(reinterpret_cast<const char*>(data), size);
  std::vector<io::FileContent> files;
  for (const char* name : pack::packFileNames) {
    const std::size_t end = std::min(rest.find('\f'), rest.size());
    if (end > 0 || files.empty()) {
      files.push_back({name, std::string(rest.substr(0, end))});
    }
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  const pack::Loaded loaded = pack::loadPack("/nonexistent/fuzzed", files);
  json::describe(loaded.diagnostics);
  if (!loaded.ok()) {
    return 0;
  }
  if (pack::renderPack(*loaded.pack) != files) {
    std::abort();
  }
  pack::flatten(*loaded.pack);
  const auto playable =
      std::make_shared<scene::Playable>(*loaded.pack, pack::Mode{size % 2 == 0, size % 3 == 0});
  scene::Run run(playable, sim::start(playable->game, size));
  for (std::size_t tick = 0; tick < 600; ++tick) {
    const std::uint8_t keys = data[tick / 8 % size];
    run.advance({keys % 2 == 0, keys % 5 == 0});
  }
  pack::describeOutcome(playable->pack, playable->game, run.state);
  scene::drawWorld(run, scene::fitField(600, 150), {.boxes = true});
  return 0;
}
