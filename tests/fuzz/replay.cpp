#include "runner/replay/replay.hpp"

#include <cstdint>
#include <cstdlib>

#include "fuzz/structure.hpp"
#include "runner/pack/read/load.hpp"
#include "support/support.hpp"

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t maxSize, unsigned seed) {
  using namespace rexbox::test;
  static const std::string sample = contentOf(fixture("formats/1/replay.json"));
  return mutateInput(data, size, maxSize, seed, sample);
}

// Whatever reads must play, and must read the same again once written.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace rexbox;
  static const sim::Game game = pack::compile(*pack::loadPack("candy").pack);
  json::Diagnostics diagnostics;
  auto replay =
      pack::parseReplay({reinterpret_cast<const char*>(data), size}, "fuzzed", diagnostics);
  json::describe(diagnostics);
  if (!replay) {
    return 0;
  }
  if (pack::parseReplay(json::format(pack::toJson(*replay)), "written", diagnostics) != replay) {
    std::abort();
  }
  replay->ticks = std::min(replay->ticks, 600U);
  if (pack::checkPlayable(*replay, game)) {
    pack::play(*replay, game);
  }
  return 0;
}
