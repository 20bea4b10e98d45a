#include <cstdint>
#include <cstdlib>

#include "fuzz/structure.hpp"
#include "runner/pack/model/compile.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/pack/write/save.hpp"
#include "runner/pack/write/write.hpp"
#include "runner/replay/replay.hpp"
#include "runner/scene/world.hpp"
#include "support/support.hpp"

namespace {

using rexbox::test::isPrintable;
using rexbox::test::require;

/// A change on one side only comes through a merge whole, and can be saved into the other's text.
void checkMerging(const rexbox::pack::Pack& base, const rexbox::pack::Pack& changed) {
  using namespace rexbox::pack;
  const MergedPack merged = merge(changed, base, changed, Side::Theirs);
  require(merged.conflicts.empty() && merged.pack.trex == base.trex &&
          merged.pack.types == base.types && merged.pack.rules == base.rules);
  const Loaded saved = loadPack(base.folder, renderPack(merged.pack), &base);
  require(saved.pack && saved.pack->trex == base.trex && saved.pack->types == base.types);
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t maxSize, unsigned seed) {
  using namespace rexbox::test;
  const auto sampleOf = [](const std::string& folder) {
    return contentOf(fixture(folder + "pack.json")) + '\f' +
           contentOf(fixture(folder + "trex.json")) + '\f' +
           contentOf(fixture(folder + "obstacles.json"));
  };
  static const std::array samples{sampleOf("formats/1/pack/"), sampleOf("formats/2/pack/")};
  return mutateInput(data, size, maxSize, seed, samples[seed % samples.size()]);
}

// The input is pack.json, trex.json and obstacles.json, with a form feed between them.
// Whatever validates must play, draw, merge, and save to the same bytes.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace rexbox;
  static const pack::Pack original = test::loadGood(test::fixture("formats/1/pack"));
  std::string_view rest(reinterpret_cast<const char*>(data), size);
  std::vector<io::FileContent> files;
  for (const char* name : pack::packFileNames) {
    const std::size_t end = std::min(rest.find('\f'), rest.size());
    if (end > 0 || files.empty()) {
      files.push_back({name, std::string(rest.substr(0, end))});
    }
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  std::vector<io::FileContent> withMusic = files;
  withMusic.push_back({"tune.ogg", test::contentOf(test::fixture("formats/2/pack/tune.ogg"))});
  const pack::Loaded loaded = pack::loadPack(original.folder, withMusic, &original);
  for (const json::Diagnostic& diagnostic : loaded.diagnostics) {
    require(isPrintable(json::describe(diagnostic)));
  }
  if (loaded.pack) {
    checkMerging(original, *loaded.pack);
  }
  if (!loaded.ok()) {
    return 0;
  }
  const std::vector<io::FileContent> rendered = pack::renderPack(*loaded.pack);
  require(rendered == files || rendered == withMusic);
  pack::flatten(*loaded.pack);
  const auto playable =
      std::make_shared<scene::CompiledPack>(*loaded.pack, pack::Mode{size % 2 == 0, size % 3 == 0});
  scene::Run run(playable, sim::start(playable->game, size));
  for (std::size_t tick = 0; tick < 600; ++tick) {
    const std::uint8_t keys = data[tick / 8 % size];
    run.advance({keys % 2 == 0, keys % 5 == 0});
  }
  pack::describeOutcome(playable->pack, playable->game, run.state);
  scene::drawWorld(run, scene::fitField(600, 150), {.boxes = true});
  return 0;
}
