#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/json/document.hpp"
#include "base/json/text.hpp"
#include "support/mutation.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

std::string rewritten(const std::string& text, const std::string& wanted) {
  json::Diagnostics none;
  return json::rewrite(*json::parse(text, {}, none), parseJson(wanted));
}

TEST(Rewriting, ChangesOnlyTheTextOfTheValue) {
  EXPECT_EQ(
      rewritten("// top\r\n{ \"a\" :1.0,\t\"b\": [2 /* two */, 3,], }", R"({"a": 1, "b": [5, 3]})"),
      "// top\r\n{ \"a\" :1.0,\t\"b\": [5 /* two */, 3,], }");
}

TEST(Rewriting, AddsInTheFilesOwnIndentationAndLineEndings) {
  EXPECT_EQ(rewritten("{\r\n\t\"a\": 1 // one\r\n}", R"({"a": 1, "b": {"c": 2, "d": 3}})"),
            "{\r\n\t\"a\": 1, // one\r\n\t\"b\": {\r\n\t\t\"c\": 2,\r\n\t\t\"d\": 3\r\n\t}\r\n}");
}

TEST(Rewriting, MovesACommentWithItsItemAndKeepsThatOfARemovedOne) {
  EXPECT_EQ(rewritten("[\n  1, // one\n  2, // two\n  3 // three\n]", "[3, 1]"),
            "[\n  3, // three\n  1 // one\n  // two\n]");
}

TEST(Rewriting, KeepsTheEncoding) {
  using namespace std::string_literals;
  EXPECT_EQ(rewritten("\xFF\xFE[\0"
                      "1\0]\0"s,
                      "[2]"),
            "\xFF\xFE[\0"
            "2\0]\0"s);
  EXPECT_EQ(rewritten("\xEF\xBB\xBF[1]", "[2]"), "\xEF\xBB\xBF[2]");
}

TEST(Rewriting, AnyChangeToAnyLayoutReadsBackAndLosesNoComment) {
  const json::Value start = parseJson(contentOf(fixture("formats/1/pack/obstacles.json")));
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random{seed};
    int comments = 0;
    json::Diagnostics none;
    const auto document = json::parse(
        seed % 4 == 0 ? json::format(start) : untidyText(start, random, comments), {}, none);
    json::Value wanted = document->root;
    for (std::uint64_t change = 0; change <= seed % 7; ++change) {
      mutate(wanted, random);
    }
    const std::string text = json::rewrite(*document, wanted);
    ASSERT_TRUE(parseJson(text) == wanted) << "seed " << seed << ": " << text;
    for (int comment = 0; comment < comments; ++comment) {
      ASSERT_NE(text.find(fmt::format("<{}>", comment)), std::string::npos) << "seed " << seed;
    }
  }
}

}  // namespace
}  // namespace rexbox::test
