#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "base/json/document.hpp"
#include "support/mutation.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

namespace rexbox::test {

inline void require(bool holds) {
  if (!holds) {
    std::abort();
  }
}

/// Mutates one of the JSON texts in the input, which have form feeds between them: mostly by its
/// structure, and now and then by its bytes. What is no JSON sometimes starts again as `sample`.
inline std::size_t mutateInput(std::uint8_t* data, std::size_t size, std::size_t maxSize,
                               unsigned seed, const std::string& sample) {
  Random random{seed};
  std::string input(reinterpret_cast<const char*>(data), size);
  const std::size_t start = input.rfind('\f', random.pick(0, std::ssize(input))) + 1;
  const std::size_t length = input.find('\f', start) - start;
  json::Diagnostics ignored;
  const auto document = json::parse(input.substr(start, length), {}, ignored);
  if (random.pick(0, document ? 3 : 1) == 0) {
    return LLVMFuzzerMutate(data, size, maxSize);
  }
  if (document) {
    int comments = 0;
    mutate(document->root, random);
    input.replace(start, length,
                  random.pick(0, 7) == 0 ? untidyText(document->root, random, comments)
                                         : json::format(document->root));
  }
  return (document ? input : sample).copy(reinterpret_cast<char*>(data), maxSize);
}

}  // namespace rexbox::test
