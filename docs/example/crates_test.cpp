#include <rexbox/matchers.hpp>

TEST(Crates, HasNoFindings) {
  EXPECT_THAT("crates", rexbox::IsStrictlyValidPack());
}

TEST(Crates, IsFair) {
  EXPECT_THAT("crates", rexbox::IsFairPack());
  EXPECT_THAT("crates", rexbox::IsProvedPack());
}

TEST(Crates, TheFirstMinutePlaysAsRecorded) {
  EXPECT_THAT("first-minute.json", rexbox::SurvivesOn("crates"));
  EXPECT_THAT("first-minute.json", rexbox::EndsAsRecordedOn("crates"));
}
