#include <fmt/format.h>
#include <gmock/gmock.h>

#include "runner/fairness/fairness.hpp"
#include "runner/solver/autopilot.hpp"
#include "runner/solver/courses.hpp"
#include "support/support.hpp"

namespace rexbox::analysis {
namespace {

/// The frozen pack at one speed, with only these types and patterns spawning.
pack::Pack format3With(const std::set<std::string>& spawning) {
  pack::Pack pack = test::loadGood(test::fixture("formats/3/pack"));
  pack.rules.maxSpeed = pack.rules.speed;
  pack.rules.finish = 0;
  for (auto& type : pack.types) {
    type.edit().weight = spawning.contains(type->name) ? 1 : 0;
  }
  pack.patterns.front().weight = spawning.contains("MOAT") ? 1 : 0;
  return pack;
}

TimingWindow windowFor(const pack::Pack& pack, const std::string& name) {
  const sim::Game game = compile(pack, {.oneLife = true});
  return bestWindow(game, variantsOf(game, game.findType(name)).front(), 6);
}

std::vector<std::string> codesIn(const FairnessReport& report) {
  std::vector<std::string> codes;
  codes.reserve(report.findings.size());
  for (const FairnessFinding& found : report.findings) {
    codes.push_back(found.diagnostic.code);
  }
  return codes;
}

TEST(FairnessOfFormat3, AnAttackAndAJumpOverAHoleHaveTheWindowsThatPlayShows) {
  const pack::Pack pack = format3With({"GATE", "PIT"});
  const sim::Game game = compile(pack, {.oneLife = true});
  for (const auto& [name, action] :
       {std::pair{"GATE", Action::Attack}, {"PIT", Action::FullJump}}) {
    const sim::Stage stage = stageOf(game, variantsOf(game, game.findType(name)).front(), 6);
    int survivors = 0;
    for (std::uint32_t tick = 1; tick < 130; ++tick) {
      sim::InputLog inputs;
      inputs.hold(tick, {.jump = action == Action::FullJump, .attack = action == Action::Attack});
      inputs.hold(tick + 30, {});
      survivors += test::playInputs(game, start(game, stage), inputs, 170).over() ? 0 : 1;
    }
    const TimingWindow window = windowFor(pack, name);
    EXPECT_EQ(window.action, action) << name;
    EXPECT_EQ(window.ticks, survivors) << name;
  }
}

TEST(FairnessOfFormat3, AnAttackCanBeTimedInAJump) {
  pack::Pack pack = format3With({"MOAT"});
  pack.patterns.front().parts.back().x = 110;
  const TimingWindow window = windowFor(pack, "MOAT");
  EXPECT_EQ(window.action, Action::JumpAndAttack);
  EXPECT_EQ(window.actions, 2);
  EXPECT_TRUE(window.fair());
  EXPECT_EQ(prove(compile(pack)).result, ProofResult::Proved);
}

TEST(FairnessOfFormat3, LivesExcuseNothing) {
  pack::Pack pack = format3With({"PIT", "HEART"});
  sprite::Boxes& hole = *pack.editType(pack.findType("PIT")).single.boxes;
  hole.front().rect.width = pack.editType(pack.findType("PIT")).width = 900;
  const FairnessReport report = checkFairness(pack);
  EXPECT_THAT(codesIn(report), testing::Contains("impossible-obstacle"));
  EXPECT_EQ(report.proof.result, ProofResult::Refuted);
  EXPECT_EQ(prove(compile(pack)).result, ProofResult::Refuted);
  const pack::Replay& shown = report.findings.front().replay;
  const sim::Game game = compile(pack, shown.mode);
  EXPECT_TRUE(play(shown, game).crashed());
  EXPECT_EQ(describeMismatch(shown, game, play(shown, game)), "");
}

TEST(FairnessOfFormat3, HolesThatAreFairAloneAddUpAndTheRemedyWidensTheGap) {
  pack::Pack pack = format3With({"PIT"});
  pack::ObstacleDef& pit = pack.editType(pack.findType("PIT"));
  // The next spawns its own width further out, so boxes that reach into that room touch it.
  pit.single.boxes->front().rect = {-60, 0, 180, 10};
  pit.width = 60;
  pit.gap = {0, 0};
  const FairnessReport report = checkFairness(pack);
  EXPECT_EQ(report.proof.result, ProofResult::Refuted);
  EXPECT_TRUE(std::ranges::any_of(report.findings, [](const FairnessFinding& found) {
    return found.remedy && found.remedy->field == "gap";
  }));
}

TEST(FairnessOfFormat3, TheProofKnowsOfTheCooldown) {
  pack::Pack pack = format3With({"GATE"});
  EXPECT_EQ(prove(compile(pack)).result, ProofResult::Proved);
  // A gate comes every 56 ticks, so each attack is a little later than the one before.
  pack.trex.edit().attackCooldown = 46;
  EXPECT_NE(prove(compile(pack)).result, ProofResult::Proved);
  pack.trex.edit().attackCooldown = 120;
  EXPECT_EQ(prove(compile(pack)).result, ProofResult::Refuted);
}

TEST(FairnessOfFormat3, AutoplayFinishesWithoutLosingALife) {
  const sim::Game game = compile(test::loadGood(test::fixture("formats/3/pack")));
  Autopilot autopilot;
  sim::State state = start(game, 5);
  while (!state.over()) {
    step(game, state, autopilot.next(game, state));
    ASSERT_FALSE(state.player.events.hurt) << state.course.tick;
  }
  EXPECT_TRUE(state.finished());
}

TEST(Proof, DecidesManyAirJumpsAndManyPatterns) {
  EXPECT_EQ(prove(compile(test::format2Mod("", "", R"({"airJumps": 8})"))).result,
            ProofResult::Proved);
  pack::Pack pack = test::loadGood("classic");
  for (int index = 0; index < 100; ++index) {
    pack.patterns.push_back(
        {fmt::format("P{}", index), 1, 0, 300, {{"CACTUS_SMALL"}, {"CACTUS_LARGE", 400 + index}}});
  }
  EXPECT_EQ(prove(compile(pack)).result, ProofResult::Proved);
}

}  // namespace
}  // namespace rexbox::analysis
