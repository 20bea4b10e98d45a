#include "base/io/text.hpp"

#include <gtest/gtest.h>

namespace rexbox::io {
namespace {

TEST(Sentences, StartWithACapitalUnlessTheyStartWithAName) {
  EXPECT_EQ(asSentence("the sky is now `#fff`"), "The sky is now #fff");
  EXPECT_EQ(asSentence("new, with 3 frames"), "New, with 3 frames");
  EXPECT_EQ(asSentence("saw.gif: it is empty"), "saw.gif: it is empty");
  EXPECT_EQ(asSentence("`width` is missing"), "width is missing");
  EXPECT_EQ(asSentence("3 frames"), "3 frames");
  EXPECT_EQ(asSentence(""), "");
}

}  // namespace
}  // namespace rexbox::io
