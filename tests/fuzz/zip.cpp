#include <cstdlib>

#include "runner/pack/read/load.hpp"
#include "support/support.hpp"

// Any bytes are refused or read, and no message holds a control character. The files in
// tests/fixtures/zips are the first corpus.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace rexbox;
  static const test::TempFolder folder;
  const io::Path file = folder.write("a.zip", {reinterpret_cast<const char*>(data), size});
  if (!test::isPrintable(json::describe(pack::loadPack(file.string()).diagnostics))) {
    std::abort();
  }
  return 0;
}
