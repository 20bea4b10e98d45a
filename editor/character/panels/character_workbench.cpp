#include "editor/character/panels/character_workbench.hpp"

#include "editor/character/model/follow_ups.hpp"
#include "editor/character/model/point_edits.hpp"
#include "sprite/character/shared_boxes.hpp"

namespace rexbox::editor {

CharacterWorkbench::CharacterWorkbench(Shell& owner, std::unique_ptr<OpenDocument> stored)
    : Workbench(owner, std::move(stored)), checker_(shell.wakeUp) {
  document.followUp = [this](const Draft& before, Draft& draft) {
    giveDefaults(rules, before, draft);
    keepSharedBoxes(before, draft);
  };
  CharacterWorkbench::pollOwnFiles();
}

bool CharacterWorkbench::pollOwnFiles() {
  // A character that is saved nowhere yet belongs to no roster.
  const io::Path folder = opened.home() == Home::Own ? characterOf(document).folder : io::Path();
  if (std::exchange(rulesFolder_, folder) == folder && rulesWatch_.poll().empty()) {
    return false;
  }
  rulesWatch_ = {};
  rules = folder.empty() ? sprite::Rules{} : sprite::loadRules(folder, &rulesWatch_);
  checkedRevision_ = 0;
  return true;
}

void CharacterWorkbench::showView(CharacterView next) {
  if ((view == CharacterView::Spar) != (next == CharacterView::Spar)) {
    camera.reset();
  }
  view = next;
  if (view != CharacterView::Boxes) {
    tool.cancel(document);
    document.selectBoxes({});
  }
}

void CharacterWorkbench::showPoint(const std::string& name) {
  showView(CharacterView::Points);
  showsProperties = false;
  artMover.isOn = false;
  point = name;
}

json::Diagnostics CharacterWorkbench::textFindings() const {
  json::Diagnostics all = rules.findings;
  std::ranges::copy(opened.textFindings(), std::back_inserter(all));
  return all;
}

int CharacterWorkbench::count(json::Severity severity) const {
  return json::count(rules.findings, severity) + json::count(opened.textFindings(), severity) +
         static_cast<int>(std::ranges::count(
             findings, severity, [](const auto& each) { return each.diagnostic.severity; }));
}

std::optional<double> CharacterWorkbench::playhead() const {
  if (!animationStart) {
    return std::nullopt;
  }
  // An animation that plays once rests on its last frame, so that its end can be told from its
  // start.
  constexpr double rest = 400;
  const sprite::NamedAnimation& animation = shownAnimation(document.draft());
  return std::fmod(1000 * (shell.now - *animationStart),
                   animation.length() + (animation.loops ? 0 : rest));
}

void CharacterWorkbench::check() {
  if (document.inGesture() ||
      std::exchange(checkedRevision_, document.revision()) == document.revision()) {
    return;
  }
  checker_.submit([this, character = characterOf(document),
                   applying = rules](const std::atomic<bool>& /*stop*/) {
    std::vector<sprite::CharacterFinding> found = checkRules(character, applying);
    std::ranges::move(checkCharacter(character), std::back_inserter(found));
    std::ranges::stable_partition(
        found, [](const auto& each) { return each.diagnostic.severity == json::Severity::Error; });
    return [this, found = std::move(found)] { findings = found; };
  });
}

/// A box may have another place in the next frame's list, and must stay selected or hidden.
void CharacterWorkbench::followTracks() {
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

void CharacterWorkbench::update() {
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
  if (static_cast<int>(tool.role) >= shown.model().roleCount()) {
    tool.role = Kind::Hurt;
  }
  check();
  if (!shell.settings.dockOpen || dockTab != CharacterDock::Tracks) {
    marksField = Field::Closed;
  }
  if (!hasAnimations(shown)) {
    return;
  }
  const sprite::BoxDef* box = selectedBox(shown);
  selectsSharedBox = box != nullptr && isShared(characterOf(shown), box->name);
  if (!editing && std::ranges::count(pointNamesOf(shownAnimation(shown)), point) == 0) {
    point.clear();
  }
  if (view == CharacterView::Spar) {
    sparring.update(document);
  } else {
    coverage.update(shown);
  }
}

}  // namespace rexbox::editor
