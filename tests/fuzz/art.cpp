#include "runner/exchange/target.hpp"
#include "runner/formats/read_source.hpp"
#include "support/support.hpp"

// Any bytes are refused or read, and every frame that is read can be drawn. The files in
// tests/fixtures/import are the first corpus.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace rexbox;
  const io::Result<exchange::Source> source = exchange::parseSource(
      std::string(reinterpret_cast<const char*>(data), size),
      test::fixture("import/other-formats/post.any"), {.flip = size % 2 == 0});
  for (const exchange::Candidate& candidate :
       source ? source->candidates : std::vector<exchange::Candidate>{}) {
    pixelsOf(candidate, static_cast<int>(size % candidate.frames.size()));
  }
  return 0;
}
