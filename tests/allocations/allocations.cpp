#include "allocations/allocations.hpp"

#include <cstdlib>
#include <new>

#ifdef REXBOX_SANITIZE

std::optional<std::size_t> rexbox::test::allocationsSoFar() {
  return std::nullopt;
}

#else

namespace {
thread_local std::size_t allocations = 0;
}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size)) {
    return memory;
  }
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept {
  std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

std::optional<std::size_t> rexbox::test::allocationsSoFar() {
  return allocations;
}

#endif
