#include "base/io/sound.hpp"

#include <gmock/gmock.h>

#include "support/support.hpp"

namespace rexbox::test {
namespace {

TEST(Sound, AShortFlacThatDoesNotStateItsLengthIsRead) {
  const io::Result<io::Sound> sound = io::decodeSound(contentOf(fixture("sound/streamed-1s.flac")));
  ASSERT_TRUE(sound) << sound.error().message;
  EXPECT_EQ(sound->samples.size(), 8000U);
}

TEST(Sound, ALongOneIsStillRefused) {
  EXPECT_THAT(io::decodeSound(contentOf(fixture("sound/streamed-61s.flac"))).error().message,
              testing::HasSubstr("limit of 60 s"));
}

}  // namespace
}  // namespace rexbox::test
