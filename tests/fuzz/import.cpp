#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "fuzz/structure.hpp"
#include "runner/exchange/apply.hpp"
#include "runner/exchange/exported.hpp"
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
      exchange::readSource(std::string(reinterpret_cast<const char*>(data), size),
                           test::fixture("exchange/blocks.json"), {});
  if (!source) {
    return 0;
  }
  pack::Pack mod = empty;
  if (exchange::applySource(mod, *source)) {
    static_cast<void>(sprite::renderExport(
        mod, exchange::entitiesToExport(mod),
        size % 2 == 0 ? sprite::ExportFormat::Aseprite : sprite::ExportFormat::Tiled));
  } else if (mod != empty) {
    std::abort();
  }
  return 0;
}
