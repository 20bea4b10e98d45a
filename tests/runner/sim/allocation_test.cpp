#include <gtest/gtest.h>

#include "allocations/allocations.hpp"
#include "runner/pack/model/compile.hpp"
#include "runner/sim/step.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

TEST(Tick, AllocatesNothing) {
  for (const char* name : {"classic", "jungle", "candy", "ember", "rooftops"}) {
    const sim::Game game = pack::compile(loadGood(name));
    const std::optional<std::size_t> before = allocationsSoFar();
    if (!before) {
      GTEST_SKIP() << "Allocations are not counted in this build";
    }
    ASSERT_GT(before, 0U);
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      sim::State state = sim::start(game, seed);
      while (!state.over() && state.course.tick < 2000) {
        sim::step(game, state, {.jump = (state.course.tick + seed) % 50 < 20});
      }
    }
    EXPECT_EQ(allocationsSoFar(), before) << name;
  }
}

}  // namespace
}  // namespace rexbox::test
