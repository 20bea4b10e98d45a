// Moving the art against the origin, over another animation to go by.

#include "editor/character/panels/panels.hpp"
#include "sprite/import/actions.hpp"

namespace rexbox::editor {
namespace {

/// The animation to show behind the art: the user's choice, or else the calmest other one. -1 for
/// none.
int guideOf(const CharacterWorkbench& bench) {
  const sprite::Character& character = characterOf(bench.shown);
  if (bench.artMover.guide) {
    return character.indexOf(*bench.artMover.guide);
  }
  int best = -1;
  for (int index = 0; index < character.animationCount(); ++index) {
    const auto calmness = [&](int at) {
      return sprite::calmnessOf(character.animations[at]->name);
    };
    if (index != shownIndex(bench.shown) && (best < 0 || calmness(index) > calmness(best))) {
      best = index;
    }
  }
  return best;
}

}  // namespace

void moveShownArt(const CharacterWorkbench& bench, Draft& draft, int dx, int dy) {
  moveArt(draft, bench.artMover.wholeAnimation ? draft.everyFrame() : draft.selection.frames(), dx,
          dy);
}

void drawArtGuide(const CharacterWorkbench& bench) {
  if (const int guide = guideOf(bench); guide >= 0) {
    bench.panel.painter().art(bench.camera.view(), sprite::animationRef(guide), 0,
                              faded(rgb(0xB0D0FF), 0.4F));
  }
}

void drawArtMover(CharacterWorkbench& bench) {
  ArtMover& mover = bench.artMover;
  section("Art");
  int scope = mover.wholeAnimation ? 0 : 1;
  segmented("art scope",
            {"Animation", bench.shown.selection.hasRange() ? "Selected frames" : "This frame"},
            scope, ImGui::GetContentRegionAvail().x);
  mover.wholeAnimation = scope == 0;

  std::vector<std::string> names{"Nothing"};
  for (const auto& animation : characterOf(bench.shown).animations) {
    names.push_back(animation->name);
  }
  formRow("Line up with", 100);
  if (int chosen = guideOf(bench) + 1; dropdown("##guide", names, chosen)) {
    mover.guide = chosen == 0 ? "" : names[chosen];
  }
  hint(
      "Drag the art, or nudge it with the arrows. Its boxes and points go along, and it keeps its "
      "place when the art is imported again.");
}

}  // namespace rexbox::editor
