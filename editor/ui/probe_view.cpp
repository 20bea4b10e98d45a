#include <fmt/format.h>

#include "editor/model/probe.hpp"
#include "editor/ui/panels.hpp"
#include "scene/palette.hpp"

namespace rexbox::editor {
namespace {

struct ProbeScene {
  pack::EntityRef trex;
  int trexFrame = 0;
  pack::EntityRef obstacle;
  int frame = 0;
  int x = 0;
  int y = 0;
};

/// The T-rex may be the selection, in which case it meets the obstacle last selected.
ProbeScene sceneOf(Workspace& work) {
  const Selection& selection = work.shown.selection;
  ProbeScene setting{pack::EntityRef::trex(work.probePose), 0, selection.entity, selection.frame};
  if (selection.entity.isTrex()) {
    setting = {work.shown.collides() ? selection.entity : setting.trex,
               work.shown.collides() ? selection.frame : 0,
               pack::EntityRef::obstacle(work.lastType)};
  }
  if (!work.probeAt) {
    const pack::Pack& pack = work.shown.pack;
    work.probeAt = Point{real(-pack::extentOf(pack, setting.trex).width - 4),
                         real(pack.type(setting.obstacle.type).height - pack.trex->height)};
  }
  setting.x = wholePixels(work.probeAt->x);
  setting.y = wholePixels(work.probeAt->y);
  return setting;
}

void dragTrex(Workspace& work) {
  const Point pointer = work.camera.view().toField(ImGui::GetMousePos());
  if (ImGui::IsItemActivated()) {
    work.grip = {pointer.x - work.probeAt->x, pointer.y - work.probeAt->y};
  }
  if (ImGui::IsItemActive() && !work.camera.panning()) {
    work.probeAt = Point{pointer.x - work.grip.x, pointer.y - work.grip.y};
  }
  if (ImGui::IsItemHovered() && !work.camera.panning()) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  }
}

void drawProbeCard(Workspace& work, const ProbeScene& setting, const Probe& result,
                   const pack::Boxes& mine, const pack::Boxes& theirs) {
  if (!work.shown.selection.entity.isTrex()) {
    auto pose = static_cast<int>(work.probePose);
    segmented("pose", {"Run", "Jump", "Duck"}, pose, ImGui::GetContentRegionAvail().x);
    work.probePose = pack::allPoses[pose];
  }
  label("1. Outer boxes", ink::text, Font::Strong);
  hint(fmt::format("1 comparison: {}.", result.outerOverlaps ? "they overlap" : "they are apart"));
  label("2. Inner boxes", ink::text, Font::Strong);
  for (const ProbeTest& test : result.tests) {
    hint(fmt::format("{}{} of {} compared{}.",
                     result.tests.size() > 1 ? std::string(test.name) + ": " : "",
                     test.compared.size(), counted(test.pairs, "pair", "pairs"),
                     result.outerOverlaps ? "" : " (skipped)"));
  }
  bool touches = false;
  for (const ProbeTest& test : result.tests) {
    if (test.contact) {
      const auto [t, o] = *test.contact;
      paragraph(
          fmt::format("{}: {} touches {}", test.name, titleOf(mine[t], t), titleOf(theirs[o], o)),
          &test == &result.tests.front() ? ink::error : ink::good, Font::Strong);
      touches = true;
    }
  }
  if (!touches) {
    label("No contact", ink::good, Font::Strong);
  }
  if (result.hiddenContact) {
    paragraph("Boxes overlap, but the outer test hides it.", ink::warning, Font::Small);
  }
  label(fmt::format("T-rex at {}, {}", setting.x, setting.y), ink::faint, Font::Small);
}

}  // namespace

void drawProbeView(App& app) {
  Workspace& work = *app.work;
  if (work.lastType < 0) {
    askForObstacle(app, "Then drag the T-rex against it.");
    return;
  }
  app.advice = "Drag the T-rex against the obstacle, or nudge it with the arrow keys.";
  const Painter painter = app.painter();
  const sim::Rect extent = pack::extentOf(painter.pack, sceneOf(work).obstacle);
  const pack::TrexDef& trex = *painter.pack.trex;
  work.camera.follow(
      sim::bounds({0, 0, extent.width + 10, extent.height},
                  {-5 * trex.width / 2, extent.height - trex.height - 14, 1, trex.height}),
      px(30, 12));
  dragTrex(work);
  const ProbeScene setting = sceneOf(work);
  const Probe result = probe(painter.pack, setting.trex, setting.trexFrame, setting.obstacle,
                             setting.frame, setting.x, setting.y);
  const pack::Boxes mine = shownBoxes(painter.pack, setting.trex, setting.trexFrame);
  const pack::Boxes theirs = shownBoxes(painter.pack, setting.obstacle, setting.frame);

  const ImU32 contrast = drawBackdrop(app);
  const Viewport& view = work.camera.view();
  const Viewport own = view.from(setting.x, setting.y);
  painter.art(view, setting.obstacle, setting.frame);
  painter.art(own, setting.trex, setting.trexFrame, faded(ink::white, 0.85F));
  painter.boxes(view, setting.obstacle, setting.frame, 0.7F);
  painter.boxes(own, setting.trex, setting.trexFrame, 0.7F);
  for (const sim::Rect& outer : {result.trexOuter, result.obstacleOuter}) {
    dashedOutline(view.toScreen(outer), result.outerOverlaps ? ink::warning : faded(contrast, 0.6F),
                  px(result.outerOverlaps ? 2 : 1));
  }
  for (const ProbeTest& test : result.tests) {
    // A box is drawn boldly once the test has looked at it.
    Indices seenMine;
    Indices seenTheirs;
    const auto mark = [](Indices& seen, int index, const Viewport& at, const pack::Boxes& boxes) {
      if (!has(seen, index)) {
        toggle(seen, index);
        outline(at.toScreen(boxes[index].rect), colorOf(boxes[index].kind), px(2));
      }
    };
    for (const sim::BoxPair& pair : test.compared) {
      mark(seenMine, pair.trexBox, own, mine);
      mark(seenTheirs, pair.obstacleBox, view, theirs);
    }
    if (test.contact) {
      const sim::Rect first = mine[test.contact->trexBox].rect.moved(setting.x, setting.y);
      const sim::Rect& second = theirs[test.contact->obstacleBox].rect;
      outline(view.toScreen(first), packed(scene::contactColor), px(3));
      outline(view.toScreen(second), packed(scene::contactColor), px(3));
      fill(view.toScreen(sim::intersection(first, second)), faded(ink::white, 0.8F));
    }
  }
  drawCard("probe", work.camera.bounds().min + px(8, 8), px(204),
           [&] { drawProbeCard(work, setting, result, mine, theirs); });
}

}  // namespace rexbox::editor
