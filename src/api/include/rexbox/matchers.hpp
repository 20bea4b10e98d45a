#pragma once

#include <gmock/gmock.h>

#include <rexbox/rexbox.hpp>

// GoogleTest matchers for packs, characters and replays, which print the findings when they fail:
//   EXPECT_THAT("mods/canyon", rexbox::IsValidPack());
//   EXPECT_THAT("runs/long.json", rexbox::SurvivesOn("mods/canyon"));
namespace rexbox {

MATCHER(IsValidPack, negation ? "has errors" : "is a pack without errors") {
  const Report report = validatePack(arg);
  *result_listener << "\n" << report.text;
  return report.errors == 0;
}

MATCHER(IsStrictlyValidPack, negation ? "has findings" : "is a pack without errors or warnings") {
  const Report report = validatePack(arg);
  *result_listener << "\n" << report.text;
  return report.findings.empty();
}

MATCHER(IsValidCharacter, negation ? "has errors" : "is a character without errors") {
  const Report report = validateCharacter(arg);
  *result_listener << "\n" << report.text;
  return report.errors == 0;
}

MATCHER(IsStrictlyValidCharacter,
        negation ? "has findings" : "is a character without errors or warnings") {
  const Report report = validateCharacter(arg);
  *result_listener << "\n" << report.text;
  return report.findings.empty();
}

MATCHER_P(HasFrameData, saved,
          negation ? "has other frame data" : "is a character with the saved frame data") {
  const Report report = compareFrameData(arg, saved);
  *result_listener << "\n" << report.text;
  return report.errors == 0;
}

MATCHER(IsFairPack, negation ? "is unfair or invalid" : "is a pack that a person can play") {
  const Report report = checkPackFairness(arg);
  *result_listener << "\n" << report.text;
  return report.errors == 0;
}

MATCHER(IsProvedPack, negation ? "is unproved, unfair or invalid"
                               : "is a fair pack whose every course can be survived") {
  const Report report = provePack(arg);
  *result_listener << "\n" << report.text;
  return report.errors == 0;
}

MATCHER(IsStrictlyFairPack, negation ? "has findings" : "is a fair pack without warnings") {
  const Report report = checkPackFairness(arg);
  *result_listener << "\n" << report.text;
  return report.findings.empty();
}

MATCHER(IsStrictlyProvedPack,
        negation ? "is unproved or has findings" : "is a proved pack without warnings") {
  const Report report = provePack(arg);
  *result_listener << "\n" << report.text;
  return report.findings.empty();
}

MATCHER_P(SurvivesOn, pack, negation ? "does not survive" : "is a replay that survives") {
  const ReplayResult result = runReplay(arg, pack);
  *result_listener << "\n" << result.text;
  return result.played && !result.crashed;
}

MATCHER_P(EndsAsRecordedOn, pack,
          negation ? "ends differently" : "is a replay that ends as recorded") {
  const ReplayResult result = runReplay(arg, pack);
  *result_listener << "\n" << result.text;
  return result.asRecorded;
}

}  // namespace rexbox
