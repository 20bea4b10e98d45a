#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "runner/pack/model/compile.hpp"
#include "runner/sim/step.hpp"
#include "support/support.hpp"

// The sanitizers bring their own operator new, which this must not replace.
#ifndef REXBOX_SANITIZE

namespace {
std::size_t allocations = 0;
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

namespace rexbox::test {
namespace {

TEST(Tick, AllocatesNothing) {
  for (const char* name : {"classic", "jungle", "candy", "ember"}) {
    const sim::Game game = pack::compile(loadGood(name));
    const std::size_t before = allocations;
    ASSERT_GT(before, 0U);
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      sim::State state = sim::start(game, seed);
      while (!state.over() && state.course.tick < 2000) {
        sim::step(game, state, {.jump = (state.course.tick + seed) % 50 < 20});
      }
    }
    EXPECT_EQ(allocations, before) << name;
  }
}

}  // namespace
}  // namespace rexbox::test

#endif
