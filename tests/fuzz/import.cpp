#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "documents/exporters.hpp"
#include "fuzz/structure.hpp"
#include "runner/exchange/apply.hpp"
#include "runner/formats/read_source.hpp"
#include "runner/pack/write/save.hpp"
#include "support/support.hpp"

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t maxSize, unsigned seed) {
  using namespace rexbox::test;
  static const std::string sample = contentOf(fixture("exchange/beetle.json"));
  return mutateInput(data, size, maxSize, seed, sample);
}

// Any bytes are refused or imported, and whatever is imported can be exported. The files in
// tests/fixtures/exchange make a good first corpus, and supply the images.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace rexbox;
  static const pack::Pack empty =
      *exchange::newModOfClassic(test::fixture("exchange/no-such-pack"), "Fuzz");
  const io::Result<exchange::Source> source =
      exchange::parseSource(std::string(reinterpret_cast<const char*>(data), size),
                            test::fixture("exchange/blocks.json"), {});
  if (!source) {
    return 0;
  }
  pack::Pack mod = empty;
  if (exchange::applySource(mod, *source)) {
    for (const documents::Exporter& exporter : documents::exporters()) {
      if (exporter.from == &pack::packFormat() &&
          exporter.output != documents::Exporter::Output::Page) {
        static_cast<void>(exporter.render(mod, {}));
      }
    }
  } else if (mod != empty) {
    std::abort();
  }
  return 0;
}
