#include "editor/app/panels_fixture.hpp"
#include "editor/core/frame_edits.hpp"

namespace rexbox::editor {
namespace {

/// Shows the pterodactyl with boxes per frame, of which the second frame has one more.
class PackTracks : public Panels {
 protected:
  PackTracks() {
    Document& document = editor.pack().document;
    document.show(pack::groupOf(2));
    document.edit("Prepare", [](Draft& draft) {
      useBoxesPerFrame(draft);
      editBoxes(draft.model(), {draft.selection.entity, 1}).push_back({.rect = {9, 9, 4, 4}});
    });
    editor.wait();
  }

  std::vector<Kind> rolesOn(int frame) const {
    std::vector<Kind> roles;
    const Draft& draft = editor.draft();
    std::ranges::transform(shownBoxes(draft.model(), draft.selection.entity, frame),
                           std::back_inserter(roles), &sprite::BoxDef::kind);
    return roles;
  }
};

TEST_F(PackTracks, SelectingAllMakesAPickupOfEveryFrame) {
  editor.key('A', control);
  editor.key('4');
  EXPECT_THAT(rolesOn(0), testing::Each(Kind::Pickup));
  EXPECT_THAT(rolesOn(1), testing::Each(Kind::Pickup));
}

TEST_F(PackTracks, ARoleGoesToOneTrackOnly) {
  editor.key('N');
  editor.key('4');
  EXPECT_EQ(rolesOn(1).front(), Kind::Pickup);
  EXPECT_EQ(std::ranges::count(rolesOn(1), Kind::Pickup), 1);
}

TEST_F(PackTracks, TheSwitchKeepsARoleToOneFrame) {
  editor.key('A', control);
  editor.wait();
  editor.click("Name and role go for all its frames");
  editor.key('4');
  EXPECT_THAT(rolesOn(0), testing::Each(Kind::Pickup));
  EXPECT_THAT(rolesOn(1), testing::Each(Kind::Hit));
}

}  // namespace
}  // namespace rexbox::editor
