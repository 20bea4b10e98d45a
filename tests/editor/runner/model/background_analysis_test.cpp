#include "editor/runner/model/background_analysis.hpp"

#include <future>
#include <numeric>

#include "editor/core/box_edits.hpp"
#include "editor/runner/model/fixtures.hpp"
#include "editor/runner/model/probe.hpp"
#include "support/process.hpp"

namespace rexbox::editor {
namespace {

void settle(BackgroundAnalysis& background, const Document& document, int type) {
  background.update(document, {type});
  ASSERT_TRUE(test::eventually([&] {
    background.deliver();
    return !background.busy();
  }));
}

std::int64_t areaOf(const Rects& rects) {
  return std::accumulate(rects.begin(), rects.end(), std::int64_t{0},
                         [](std::int64_t sum, const Rect& rect) { return sum + rect.area(); });
}

TEST(BackgroundAnalysis, TheWindowShrinksWhileABoxIsStillBeingDragged) {
  Document document(classic());
  document.select({pack::groupOf(cactusLarge), 0, {1}});
  BackgroundAnalysis background([] {});
  settle(background, document, cactusLarge);
  const analysis::TimingWindow before = background.fairness()->approach.window;
  EXPECT_EQ(background.fairness()->curves[background.fairness()->shown].variant.size, 3);
  EXPECT_EQ(background.fairness()->stage.obstacles[0].type, cactusLarge);

  document.preview("Move", [](Draft& draft) {
    setOuterBox(draft, sim::OuterBox::Fit);
    moveBoxes(draft, 0, -25);
  });
  settle(background, document, cactusLarge);
  EXPECT_LT(background.fairness()->approach.window.ticks, before.ticks);
}

TEST(BackgroundAnalysis, AFindingAppearsWithItsEditAndLeadsToTheCulprit) {
  Document document(classic());
  const auto entity = pack::groupOf(cactusLarge);
  document.select({entity, 0, {1}});
  document.edit("Delete", deleteBoxes);
  BackgroundAnalysis background([] {});
  settle(background, document, -1);
  EXPECT_EQ(background.worstAbout(entity), json::Severity::Error);
  EXPECT_EQ(background.worstAbout(pack::groupOf(cactusSmall)), std::nullopt);
  EXPECT_EQ(selectionFor(background.findings().at(0).subject).entity, entity);
  document.undo();
  settle(background, document, -1);
  EXPECT_TRUE(background.findings().empty());
}

TEST(Coverage, TheTintsAreTheAreasThatTheFiguresCount) {
  Coverage coverage;
  for (const Draft& draft : {classicAt(pterodactyl), classicAt(cactusSmall, 3)}) {
    coverage.update(draft);
    const sprite::FitFigures& figures = coverage.figures();
    EXPECT_EQ(figures, sprite::measureFit(packOf(draft), draft.selection.entity, 0));
    EXPECT_EQ(areaOf(coverage.air()), figures.boxes - figures.both);
    EXPECT_EQ(areaOf(coverage.uncovered()), figures.art - figures.both);
  }
}

Probe probeCactus(sim::Pose pose, int x, int y) {
  return probe(classic(), pack::trexIn(pose), 0, pack::groupOf(cactusSmall), 0, x, y);
}

TEST(Probe, CountsTheComparisonsOfEachPhase) {
  const Probe apart = probeCactus(sim::Pose::Running, -60, -12);
  EXPECT_FALSE(apart.outerOverlaps);
  EXPECT_EQ(apart.tests.at(0).compared.size(), 0U);

  const Probe near = probeCactus(sim::Pose::Running, -41, -12);
  EXPECT_TRUE(near.outerOverlaps);
  EXPECT_EQ(near.tests.at(0).compared.size(), 18U);
  EXPECT_FALSE(near.tests.at(0).contact);

  const Probe touching = probeCactus(sim::Pose::Running, -34, -12);
  EXPECT_EQ(touching.tests.at(0).compared.size(), 2U);
  EXPECT_EQ(touching.tests.at(0).contact, (sim::BoxPair{0, 1}));
}

TEST(Probe, NoticesAContactThatTheOuterBoxHides) {
  EXPECT_TRUE(probeCactus(sim::Pose::Ducking, -50, -12).hiddenContact);
  EXPECT_FALSE(probeCactus(sim::Pose::Ducking, -60, -12).hiddenContact);
}

}  // namespace
}  // namespace rexbox::editor
