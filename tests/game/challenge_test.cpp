#include "game/challenge.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "support/support.hpp"

namespace rexbox {
namespace {

std::string frozenLink() {
  return test::contentOf(test::fixture("formats/1/challenge.txt"));
}

TEST(Challenge, ALinkOfFormat1OpensWhole) {
  pack::Replay expected{.seed = ~0ULL, .ticks = 5000, .packHash = 0x0123456789ABCDEF};
  expected.mode.slow = true;
  expected.inputs.hold(1, {.jump = true});
  expected.inputs.hold(300, {.duck = true});
  expected.inputs.hold(304, {});
  EXPECT_TRUE(*game::decodeChallenge(frozenLink()) == expected);
}

TEST(Challenge, ALinkOfFormat2OpensWhole) {
  pack::Replay expected{.seed = 7, .ticks = 500, .packHash = 9};
  expected.inputs.hold(1, {.jump = true, .attack = true});
  expected.inputs.hold(300, {.duck = true});
  EXPECT_TRUE(*game::decodeChallenge(test::contentOf(test::fixture("formats/3/challenge.txt"))) ==
              expected);
}

RC_GTEST_PROP(Challenge, HoldsAnyRun,
              (std::uint64_t hash, std::uint64_t seed, const std::vector<std::uint8_t>& steps)) {
  pack::Replay run{.seed = seed, .packHash = hash};
  for (const unsigned step : steps) {
    run.inputs.hold(run.ticks += step + 1,
                    {.jump = step % 2 == 0, .duck = step % 3 == 0, .attack = step % 7 == 0});
  }
  RC_ASSERT(*game::decodeChallenge(*game::encodeChallenge(run)) == run);
}

TEST(Challenge, AnyCutOrChangedLetterIsNoticed) {
  const std::string link = frozenLink();
  for (std::size_t at = 0; at + 1 < link.size(); ++at) {
    std::string changed = link;
    changed[at] = changed[at] == 'A' ? 'B' : 'A';
    for (const std::string& bad : {changed, link.substr(0, at)}) {
      EXPECT_THAT(game::decodeChallenge(bad).error().message, testing::HasSubstr("damaged")) << bad;
    }
  }
}

TEST(Challenge, TextAfterTheLinkIsNoticed) {
  EXPECT_FALSE(game::decodeChallenge(frozenLink() + "=AAAA"));
}

TEST(Challenge, ARunTooLongForALinkIsRefusedAtBothEnds) {
  pack::Replay run;
  while (run.ticks < game::maxChallengeLength) {
    ++run.ticks;
    run.inputs.hold(run.ticks, {.jump = run.ticks % 2 == 0});
  }
  EXPECT_FALSE(game::encodeChallenge(run));
  EXPECT_FALSE(game::encodeChallenge({.ticks = 2'000'000}));
  EXPECT_EQ(game::decodeChallenge(std::string(game::maxChallengeLength + 1, 'A')).error().cause,
            io::Cause::TooLarge);
}

}  // namespace
}  // namespace rexbox
