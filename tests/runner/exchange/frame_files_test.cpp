#include "runner/exchange/helpers.hpp"
#include "runner/formats/read_source.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::exchange {
namespace {

class FrameFiles : public ImportTest {
 protected:
  /// A solid block, below `above` clear rows.
  void draw(const std::string& name, int width, int height, int above = 0, int below = 0) const {
    folder.write("art/" + name, io::encodePng(picture(width, above + height + below,
                                                      {{0, above, width, height}})));
  }
  Source read(const ReadOptions& options = {}, Hints hints = {}) const {
    const io::Result<Source> source = readSource({folder / "art"}, options, hints);
    return source ? *source : throw std::runtime_error(source.error().message);
  }
};

TEST(NumberedNames, GroupInNumericOrderByTheNumberThatCountsFrames) {
  const auto grouped = [](const std::vector<std::string>& names) {
    std::map<std::string, std::vector<int>> groups;
    for (const FrameGroup& group : groupNumbered(names)) {
      groups[group.name] = group.indices;
    }
    return groups;
  };
  using Groups = std::map<std::string, std::vector<int>>;
  EXPECT_EQ(grouped({"Run (10).png", "Run (2).png", "Run.png"}), (Groups{{"Run", {2, 1, 0}}}));
  EXPECT_EQ(grouped({"a2@2x.png", "a1@2x.png"}), (Groups{{"a@2x", {1, 0}}}));
  EXPECT_EQ(grouped({"p1_walk1", "p1_walk2", "p2_walk1", "p1_jump", "p2_jump"}),
            (Groups{{"p1_walk", {0, 1}}, {"p2_walk", {2}}, {"p1_jump", {3}}, {"p2_jump", {4}}}));
}

TEST_F(FrameFiles, UnequalFramesStandOnTheirFeet) {
  draw("hop 2.png", 10, 20, 0, 5);
  draw("hop 10.png", 20, 10, 1);
  const Candidate hop = read().candidates.at(0);
  EXPECT_EQ(visibleBounds(hop.frames.at(0)), (Rect{5, 0, 10, 20}));
  EXPECT_EQ(visibleBounds(hop.frames.at(1)), (Rect{0, 10, 20, 10}));
  EXPECT_THAT(hop.notes, Contains(HasSubstr("--align")));
  EXPECT_EQ(read({.anchor = Anchor::Corner}).candidates.at(0).frames.at(1).offsetY, 1);
  EXPECT_THAT(targetsOf(read({.separate = true})), ElementsAre("HOP_2", "HOP_10"));
}

TEST_F(FrameFiles, AGamesFolderGivesAHeroOfOneScaleAndNoDeadlyClouds) {
  for (const char* name : {"Dino/DinoRun1.png", "Dino/DinoRun2.png", "Dino/DinoJump.png"}) {
    draw(name, 86, 94);
  }
  draw("Dino/DinoDuck1.png", 118, 60);
  draw("Dino/DinoDead.png", 300, 40);
  draw("wolf/run/1.png", 30, 20);
  draw("Other/Cloud.png", 40, 30);
  folder.write("art/README.md", "hello");
  folder.write("art/__MACOSX/._Cloud.png", "junk");
  const Source source = read();
  EXPECT_THAT(targetsOf(source),
              testing::UnorderedElementsAre("trex:running", "trex:jumping", "trex:ducking",
                                            "trex:crashed", "WOLF_RUN"));
  import(source);
  for (const sim::Pose pose : {sim::Pose::Running, sim::Pose::Ducking, sim::Pose::Crashed}) {
    EXPECT_EQ(mod.trex->animation(pose).sprite.scale, 2);
  }
  EXPECT_THAT(boxes(pack::trexIn(sim::Pose::Running)), ElementsAre("hurt 0,0,43,47"));
  EXPECT_THAT(boxes(pack::trexIn(sim::Pose::Ducking)), ElementsAre("hurt 0,17,59,30"));

  import(
      readImage("duck.png", picture(100, 50, {{0, 0, 100, 50}}), {}, {.importAs = ImportAs::Trex}));
  EXPECT_EQ(mod.trex->widthDuck, 50);
}

TEST_F(FrameFiles, SubfoldersChoosePoses) {
  for (const char* name : {"run/0.png", "run/1.png", "slide/frame_0.png"}) {
    draw(name, 30, 40);
  }
  EXPECT_THAT(targetsOf(read()), ElementsAre("trex:running", "trex:ducking"));
  EXPECT_THAT(targetsOf(read({}, {.importAs = ImportAs::Types})),
              ElementsAre("ART_RUN", "ART_SLIDE"));
}

TEST_F(FrameFiles, ASheetsImageIsNoFrameAndABadFrameIsNamed) {
  for (const std::string name : {"post.xml", "post.png"}) {
    folder.write("art/" + name, test::contentOf(test::fixture("import/other-formats/" + name)));
  }
  EXPECT_THAT(targetsOf(read()), ElementsAre("POST"));
  draw("a1.png", 9, 9);
  folder.write("art/a2.png", test::contentOf(folder / "art/a1.png").substr(0, 40));
  EXPECT_THAT(readSource({folder / "art"}).error().message, HasSubstr("a2.png"));
}

TEST_F(FrameFiles, PivotsKeepTheBodyInPlace) {
  const Candidate jab = readSample("pivot/jab.json").candidates.at(0);
  EXPECT_EQ(jab.canvasWidth, 40);
  EXPECT_EQ(jab.frames.at(0).offsetX, 24);
  EXPECT_EQ(jab.frames.at(1).offsetX, 0);
}

}  // namespace
}  // namespace rexbox::exchange
