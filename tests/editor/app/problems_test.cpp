#include "editor/app/panels_fixture.hpp"
#include "editor/runner/panels/panels.hpp"
#include "support/process.hpp"

namespace rexbox::editor {
namespace {

using State = FairnessAudit::State;

/// One slow obstacle and no others, which keeps the check short.
class Problems : public Panels {
 protected:
  Problems() {
    folder = temp.writeMod("wall",
                           R"({"remove": ["CACTUS_SMALL", "CACTUS_LARGE", "PTERODACTYL"], "types": [
        {"type": "WALL", "width": 20, "height": 140, "yPos": 0, "collisionBoxes": [[0, 0, 20, 140]]}]})",
                           {}, R"({"acceleration": 0})");
    openDocument(editor.app, documents::findDocument(folder));
    editor.key('3', control);
  }
  const FairnessAudit& audit() const { return editor.pack().audit; }
  State checked() {
    test::eventually([&] {
      editor.send({});
      return audit().state() != State::Running;
    });
    return audit().state();
  }
};

TEST_F(Problems, AWallThatIsNotSelectedIsFoundWatchedAndFixedInOneStep) {
  ASSERT_EQ(checked(), State::Done);
  EXPECT_EQ(editor.pack().problemList.count(json::Severity::Error), 2);
  EXPECT_EQ(audit().worstAbout("WALL"), json::Severity::Error);

  editor.click("finding");
  EXPECT_EQ(typeOf(editor.draft()).name, "WALL");
  ASSERT_TRUE(editor.waitUntil([&] { return !editor.pack().playtest.running(); }));
  EXPECT_TRUE(editor.pack().playtest.crashedBoxes());

  editor.key('3', control);
  editor.click("##remedy");
  EXPECT_EQ(editor.document().position(), 1U);
  ASSERT_EQ(checked(), State::Done);
  EXPECT_EQ(audit().worstAbout("WALL"), std::nullopt);
  editor.key('Z', control);
  checked();
  EXPECT_EQ(audit().worstAbout("WALL"), json::Severity::Error);
}

TEST(ProblemWording, UsesTheLabelsOfTheControls) {
  EXPECT_EQ(inEditorsWords("lower `yPos`, or the T-rex cannot pass"),
            "lower “Height on the field”, or the hero cannot pass");
  EXPECT_EQ(titleOf(analysis::Remedy{.field = "yPos", .value = 90}),
            "Set “Height on the field” to 90");
}

TEST_F(Problems, HistoryNamesTheSelectionOnlyForAStepThatChangedIt) {
  Draft before = editor.draft();
  before.selection.entity = pack::groupOf(0);
  Draft after = before;
  packOf(after).rules.speed += 1;
  EXPECT_EQ(changedEntityTitle(before, after), "");
  packOf(after).editType(0).width += 1;
  EXPECT_EQ(changedEntityTitle(before, after), "WALL");
}

TEST_F(Problems, SharingAnUnfairPackAsksFirst) {
  editor.key('E', control | GLFW_MOD_SHIFT);
  editor.type((temp / "out").string());
  // The zip is the second of the two formats.
  editor.click(HeadlessEditor::control("format").max - px(10, 10));
  editor.key(GLFW_KEY_ENTER);
  ASSERT_TRUE(editor.waitUntil([&] { return editor.dialogTitle() == "Share an unfair pack?"; }));
  editor.wait();
  editor.wait();
  EXPECT_FALSE(io::isFolder(temp / "out"));
  editor.click("Share anyway");
  EXPECT_TRUE(editor.waitUntil([&] { return io::listFolder(temp / "out").size() == 1; }));
}

TEST_F(Problems, TheVerdictIsNeverOlderThanThePack) {
  checked();
  Document& document = editor.pack().document;
  document.amend("Drag", [](Draft& draft) { packOf(draft).editType(0).yPos = {-100}; });
  editor.pack().update();
  EXPECT_EQ(audit().state(), State::Running);
  document.edit("Break", [](Draft& draft) {
    packOf(draft).editType(0).single.sprite.frames = {{"gone.png", {0, 0, 4, 4}}};
  });
  EXPECT_EQ(checked(), State::Blocked);
  EXPECT_TRUE(audit().findings().empty());
}

}  // namespace
}  // namespace rexbox::editor
