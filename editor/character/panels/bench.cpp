#include "editor/character/panels/bench.hpp"

#include "editor/character/model/point_edits.hpp"

namespace rexbox::editor {

CharacterBench::CharacterBench(Shell& shell, std::unique_ptr<CharacterProject> loaded)
    : Workbench(shell, *loaded),
      project(*loaded),
      owned_(std::move(loaded)),
      checker_(shell.wakeUp) {
  relabel = [this](Draft& draft, const BoxChange& change) {
    wholeTracks ? changeTracks(draft, change) : changeBoxes(draft, change);
  };
}

void CharacterBench::showView(CharacterView next) {
  if ((view == CharacterView::Spar) != (next == CharacterView::Spar)) {
    camera.reset();
  }
  view = next;
  if (view != CharacterView::Boxes) {
    tool.cancel(document);
    document.selectBoxes({});
  }
}

int CharacterBench::count(json::Severity severity) const {
  return json::count(project.textFindings(), severity) +
         static_cast<int>(std::ranges::count(
             findings, severity, [](const auto& each) { return each.diagnostic.severity; }));
}

std::optional<double> CharacterBench::playhead() const {
  if (!animationStart) {
    return std::nullopt;
  }
  // One that plays once rests on its last frame, so that its end can be told from its start.
  constexpr double rest = 400;
  const sprite::NamedAnimation& animation = shownAnimation(document.draft());
  return std::fmod(1000 * (panel.shell.now - *animationStart),
                   animation.length() + (animation.loops ? 0 : rest));
}

void CharacterBench::check() {
  if (document.inGesture() ||
      std::exchange(checkedRevision_, document.revision()) == document.revision()) {
    return;
  }
  checker_.submit([this, character = characterOf(document)](const std::atomic<bool>& /*stop*/) {
    std::vector<sprite::CharacterFinding> found = checkCharacter(character);
    std::ranges::stable_partition(
        found, [](const auto& each) { return each.diagnostic.severity == json::Severity::Error; });
    return [this, found = std::move(found)] { findings = found; };
  });
}

/// A box may have another place in the next frame's list, and must stay selected or hidden.
void CharacterBench::followTracks() {
  const Selection& was = shown.selection;
  Selection next = document.selection();
  if (shownRevision_ != document.revision() || next.entity != was.entity ||
      next.frame == was.frame) {
    return;
  }
  next.boxes.clear();
  next.hidden.clear();
  for (const Track& track : tracksOf(shown)) {
    for (const auto list : {&Selection::boxes, &Selection::hidden}) {
      if (track.boxes[next.frame] >= 0 && has(was.*list, track.boxes[was.frame])) {
        toggle(next.*list, track.boxes[next.frame]);
      }
    }
  }
  document.select(next);
}

void CharacterBench::update() {
  if (std::exchange(revealed, false)) {
    animationStart.reset();
    showsProperties = false;
    showBoxes();
    shown = document.draft();
  }
  if (!document.selection().boxes.empty()) {
    showBoxes();
  }
  const bool editing = tool.pressed() || document.inGesture();
  if (document.draft().frameCount() == 1 || editing) {
    animationStart.reset();
  }
  if (const std::optional<double> time = playhead()) {
    document.showFrame(shownAnimation(document.draft()).frameAt(*time));
  }
  if (extentOf(characterOf(document), {}) != extentOf(shown.model(), {})) {
    camera.reset();
  }
  followTracks();
  shown = document.draft();
  shownRevision_ = document.revision();
  tool.role = static_cast<int>(tool.role) < shown.model().roleCount() ? tool.role : Kind::Hurt;
  check();
  if (!hasAnimations(shown)) {
    return;
  }
  if (!editing && std::ranges::count(pointNamesOf(shownAnimation(shown)), point) == 0) {
    point.clear();
  }
  view == CharacterView::Spar ? sparring.update(document) : coverage.update(shown);
}

}  // namespace rexbox::editor
