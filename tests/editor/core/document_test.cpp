#include "editor/core/box_edits.hpp"
#include "editor/runner/model/fixtures.hpp"

namespace rexbox::editor {
namespace {

Edit settingSpeed(double speed) {
  return [speed](Draft& draft) { packOf(draft).rules.speed = speed; };
}

TEST(Document, AGestureIsOneStepHoweverOftenItChanges) {
  Document document(classic());
  for (const double speed : {7.0, 8.0, 9.0}) {
    document.amend("Set speed", settingSpeed(speed));
  }
  EXPECT_EQ(packOf(document.steps()[document.position()].after).rules.speed, 6);
  document.commit();
  EXPECT_EQ(document.steps().size(), 2U);
  document.undo();
  EXPECT_EQ(packOf(document).rules.speed, 6);
  document.redo();
  EXPECT_EQ(packOf(document).rules.speed, 9);
}

TEST(Document, AGestureThatEndsWhereItBeganIsNoStep) {
  Document document(classic());
  document.amend("Set speed", settingSpeed(7));
  document.amend("Set speed", settingSpeed(6));
  document.commit();
  EXPECT_FALSE(document.canUndo());
  EXPECT_FALSE(document.modified());
}

TEST(Document, ModifiedFollowsTheUndoPosition) {
  Document document(classic());
  document.edit("Set speed", settingSpeed(7));
  document.markSaved();
  document.undo();
  EXPECT_TRUE(document.modified());
  document.redo();
  EXPECT_FALSE(document.modified());
}

TEST(Document, StaysModifiedWhenAnotherEditReplacesTheSavedStep) {
  Document document(classic());
  document.edit("Set speed", settingSpeed(7));
  document.markSaved();
  document.undo();
  document.edit("Set speed", settingSpeed(8));
  EXPECT_TRUE(document.modified());
  EXPECT_FALSE(document.canRedo());
}

TEST(Document, UndoReturnsToWhereTheEditWasMade) {
  Document document(classic());
  const Selection place{pack::groupOf(pterodactyl), 1, {2}};
  document.select(place);
  document.edit("Delete", deleteBoxes);
  document.show(pack::trexIn(sim::Pose::Ducking));
  document.undo();
  EXPECT_EQ(document.selection(), place);
}

TEST(Document, KeepsThousandsOfSteps) {
  Document document(classic());
  for (int step = 1; step <= 3000; ++step) {
    document.edit("Set speed", settingSpeed(6 + (step / 1000.0)));
  }
  document.goTo(1000);
  EXPECT_EQ(packOf(document).rules.speed, 7);
  document.goTo(0);
  EXPECT_TRUE(packOf(document) == classic());
}

TEST(Document, BringsAStraySelectionWithinThePack) {
  Document document(classic());
  document.select({pack::groupOf(pterodactyl), 7, {1, 99}});
  EXPECT_EQ(document.selection(), (Selection{pack::groupOf(pterodactyl), 1, {1}}));
  document.select({pack::groupOf(99, 5)});
  EXPECT_EQ(document.selection().entity, pack::groupOf(pterodactyl));
}

}  // namespace
}  // namespace rexbox::editor
