#pragma once

#include <cstddef>
#include <optional>

namespace rexbox::test {

/// How often this thread has called `new`. Nothing under the sanitizers, which bring their own.
std::optional<std::size_t> allocationsSoFar();

}  // namespace rexbox::test
