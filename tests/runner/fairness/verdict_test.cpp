#include <gmock/gmock.h>

#include "runner/fairness/fairness_check.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

using testing::Contains;
using testing::IsEmpty;

std::vector<std::string> codesOf(const io::Path& folder) {
  std::vector<std::string> codes;
  for (const json::Diagnostic& found :
       diagnosticsOf(analysis::checkFairness(loadGood(folder), {.seeds = 0}))) {
    codes.push_back(found.code);
  }
  return codes;
}

std::string onlyType(const std::string& fields) {
  return R"({"remove": ["CACTUS_SMALL", "CACTUS_LARGE", "PTERODACTYL"], "types": [{"type": "A", )" +
         fields + "}]}";
}

TEST(Verdict, AWallTooLongToTimeIsStillAnError) {
  const TempFolder temp;
  EXPECT_THAT(
      codesOf(temp.writeMod(
          "mod",
          onlyType(
              R"("width": 90000, "height": 900, "yPos": -760, "collisionBoxes": [[0, 0, 90000, 900]])"))),
      testing::ElementsAre("impossible-obstacle", "impossible-course", "undecided"));
}

TEST(Verdict, WhatStaysUndecidedWarns) {
  const TempFolder temp;
  EXPECT_THAT(
      codesOf(temp.writeMod(
          "mod",
          onlyType(
              R"("width": 90000, "height": 10, "yPos": 130, "collisionBoxes": [[89990, 0, 10, 10]])"))),
      testing::ElementsAre("undecided"));
}

TEST(Verdict, AProvedPackIsNotCalledUnfair) {
  const pack::Pack pack = loadGood("classic");
  const analysis::FairnessOptions options;
  analysis::FairnessCheck check(pack, options);
  check.report.proof.result = analysis::ProofResult::Proved;
  check.noteUndecided(1, {{}, 6});
  check.warnIfUndecided();
  EXPECT_THAT(check.report.findings.at(0).diagnostic.message,
              testing::StartsWith("every course can be survived, but"));
}

TEST(Verdict, AParentsSilenceCoversOnlyWhatAModLeavesAsItWas) {
  const TempFolder temp;
  const auto cloud = [](const std::string& name) {
    return R"({"type": ")" + name +
           R"(", "width": 9, "height": 9, "yPos": -200, "collisionBoxes": [[0, 0, 9, 9]]})";
  };
  temp.write("parent/pack.json",
             R"({"format": 1, "name": "P", "extends": "classic", "silence": ["untouchable"]})");
  temp.write("parent/obstacles.json",
             R"({"remove": ["CACTUS_LARGE", "PTERODACTYL"], "types": [)" + cloud("CLOUD") + "]}");
  temp.write("mod/pack.json", R"({"format": 1, "name": "M", "extends": "../parent"})");
  const auto codesWith = [&](const std::string& type) {
    return codesOf(temp.write("mod/obstacles.json", R"({"types": [)" + type + "]}").parent_path());
  };
  EXPECT_THAT(codesWith(R"({"type": "CACTUS_SMALL", "minGap": 130})"), IsEmpty());
  EXPECT_THAT(codesWith(R"({"type": "CLOUD", "yPos": -300})"), Contains("untouchable"));
  EXPECT_THAT(codesWith(cloud("KITE")), testing::ElementsAre("untouchable"));
}

}  // namespace
}  // namespace rexbox::test
