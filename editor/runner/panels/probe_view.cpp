#include <fmt/format.h>

#include "base/draw/palette.hpp"
#include "base/io/text.hpp"
#include "editor/runner/model/probe.hpp"
#include "editor/runner/panels/panels.hpp"

namespace rexbox::editor {
namespace {

struct ProbeScene {
  sprite::EntityRef trex;
  int trexFrame = 0;
  sprite::EntityRef obstacle;
  int frame = 0;
  int x = 0;
  int y = 0;
};

/// The T-rex may be the selection, in which case it meets the obstacle last selected.
ProbeScene sceneOf(ProbeView& panel) {
  const Editing& work = panel.work;
  const Selection& selection = work.shown.selection;
  ProbeScene setting{pack::trexIn(panel.pose), 0, selection.entity, selection.frame};
  if (pack::isTrex(selection.entity)) {
    setting = {setting.trex, 0, pack::groupOf(panel.lastType)};
    if (work.shown.collides()) {
      setting.trex = selection.entity;
      setting.trexFrame = selection.frame;
    }
  }
  if (!panel.at) {
    const pack::Pack& pack = packOf(work.shown);
    panel.at = Point{real(-extentOf(pack, setting.trex).width - 4),
                     real(pack.type(setting.obstacle.id).height - pack.trex->height)};
  }
  setting.x = wholePixels(panel.at->x);
  setting.y = wholePixels(panel.at->y);
  return setting;
}

void dragTrex(ProbeView& panel) {
  const Editing& work = panel.work;
  const Point pointer = work.camera.view().toField(ImGui::GetMousePos());
  if (ImGui::IsItemActivated()) {
    panel.grip = {pointer.x - panel.at->x, pointer.y - panel.at->y};
  }
  if (ImGui::IsItemActive() && !work.camera.panning()) {
    panel.at = Point{pointer.x - panel.grip.x, pointer.y - panel.grip.y};
  }
  if (ImGui::IsItemHovered() && !work.camera.panning()) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  }
}

void drawProbeCard(ProbeView& panel, const ProbeScene& setting, const Probe& result,
                   const sprite::Boxes& mine, const sprite::Boxes& theirs) {
  if (!showsTrex(panel.work.shown)) {
    auto pose = static_cast<int>(panel.pose);
    segmented("pose", {"Run", "Jump", "Duck"}, pose, ImGui::GetContentRegionAvail().x);
    panel.pose = sim::allPoses[pose];
  }
  label("1. Outer boxes", ink::text, Font::Strong);
  hint(fmt::format("1 comparison: {}.", result.outerOverlaps ? "they overlap" : "they are apart"));
  label("2. Inner boxes", ink::text, Font::Strong);
  for (const ProbeTest& test : result.tests) {
    hint(fmt::format("{}{} of {} compared{}.",
                     result.tests.size() > 1 ? std::string(test.name) + ": " : "",
                     test.compared.size(), io::counted(test.pairs, "pair"),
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
  label(fmt::format("Hero at {}, {}", setting.x, setting.y), ink::faint, Font::Small);
}

}  // namespace

void handlePointer(ProbeView& panel) {
  if (panel.lastType < 0) {
    return;
  }
  const Rect extent = extentOf(packOf(panel.work.shown), sceneOf(panel).obstacle);
  const pack::TrexDef& trex = *packOf(panel.work.shown).trex;
  panel.work.camera.follow(
      enclosing({0, 0, extent.width + 10, extent.height},
                {-5 * trex.width / 2, extent.height - trex.height - 14, 1, trex.height}),
      px(30, 12));
  dragTrex(panel);
}

void drawProbeView(ProbeView& panel) {
  Editing& work = panel.work;
  if (panel.lastType < 0) {
    askForObstacle(panel, "Then drag the hero against it.");
    return;
  }
  panel.shell.advice = "Drag the hero against the obstacle, or nudge it with the arrow keys.";
  const Painter painter = panel.painter();
  const ProbeScene setting = sceneOf(panel);
  const pack::Pack& pack = packOf(work.shown);
  const Probe result = probe(pack, setting.trex, setting.trexFrame, setting.obstacle, setting.frame,
                             setting.x, setting.y);
  const sprite::Boxes mine = shownBoxes(pack, setting.trex, setting.trexFrame);
  const sprite::Boxes theirs = shownBoxes(pack, setting.obstacle, setting.frame);

  const ImU32 contrast = drawBackdrop(panel);
  const Viewport& view = work.camera.view();
  const Viewport own = view.from(setting.x, setting.y);
  painter.art(view, setting.obstacle, setting.frame);
  painter.art(own, setting.trex, setting.trexFrame, faded(ink::white, 0.85F));
  painter.boxes(view, setting.obstacle, setting.frame, 0.7F);
  painter.boxes(own, setting.trex, setting.trexFrame, 0.7F);
  for (const Rect& outer : {result.trexOuter, result.obstacleOuter}) {
    dashedOutline(view.toScreen(outer), result.outerOverlaps ? ink::warning : faded(contrast, 0.6F),
                  px(result.outerOverlaps ? 2 : 1));
  }
  for (const ProbeTest& test : result.tests) {
    // A box is drawn boldly once the test has looked at it.
    Indices seenMine;
    Indices seenTheirs;
    const auto mark = [](Indices& seen, int index, const Viewport& at, const sprite::Boxes& boxes) {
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
      const Rect first = mine[test.contact->trexBox].rect.moved(setting.x, setting.y);
      const Rect& second = theirs[test.contact->obstacleBox].rect;
      outline(view.toScreen(first), packed(scene::contactColor), px(3));
      outline(view.toScreen(second), packed(scene::contactColor), px(3));
      fill(view.toScreen(intersection(first, second)), faded(ink::white, 0.8F));
    }
  }
  drawCard("probe", work.camera.bounds().min + px(8, 8), px(204),
           [&] { drawProbeCard(panel, setting, result, mine, theirs); });
}

}  // namespace rexbox::editor
