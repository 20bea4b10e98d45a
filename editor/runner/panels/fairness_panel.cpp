#include <fmt/format.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "editor/runner/panels/panels.hpp"

namespace rexbox::editor {
namespace {

const char* zoneLabelOf(analysis::Action action) {
  if (action == analysis::Action::Attack) {
    return "attack here";
  }
  return action == analysis::Action::Duck ? "duck here" : "take-off zone";
}

ImU32 verdictColor(const analysis::TimingWindow& window) {
  if (!window.fair()) {
    return ink::error;
  }
  return window.fair(1.5 * analysis::defaultMinWindowMs) && !window.undecided ? ink::good
                                                                              : ink::warning;
}

std::string variantTitle(const analysis::Variant& variant) {
  const char* pace = variant.speedOffset > 0 ? ", faster" : ", slower";
  return fmt::format("{} at y {}{}",
                     variant.size == 1 ? "Single" : fmt::format("Group of {}", variant.size),
                     variant.y, variant.speedOffset == 0 ? "" : pace);
}

/// Maps speeds and windows to the plot.
struct Axes {
  Bounds area;
  double lowSpeed = 0;
  double highSpeed = 0;
  double maxMs = 0;

  float xOf(double speed) const {
    const double span = highSpeed - lowSpeed;
    return area.min.x + (area.width() * real(span > 0 ? (speed - lowSpeed) / span : 0.5));
  }
  float yOf(double milliseconds) const {
    return area.max.y - (area.height() * real(std::min(milliseconds / maxMs, 1.0)));
  }
  ImVec2 pointOf(const analysis::TimingWindow& window) const {
    return {xOf(window.speed), yOf(window.safe ? maxMs : window.milliseconds())};
  }
};

Axes drawAxes(const Bounds& bounds, const FairnessCurve& curve) {
  // The scale moves in large steps, so that a window visibly shrinks during a drag.
  double maxMs = 600;
  for (const analysis::TimingWindow& window : curve.windows) {
    if (window.milliseconds() > maxMs && maxMs < 2400) {
      maxMs *= 2;
    }
  }
  const Axes axes{{bounds.min + px(38, 26), bounds.max - px(14, 22)},
                  curve.windows.front().speed,
                  curve.windows.back().speed,
                  maxMs};
  const Bounds& area = axes.area;
  fill({{area.min.x, axes.yOf(analysis::defaultMinWindowMs)}, area.max}, faded(ink::error, 0.13F));
  drawText(area.max - px(4, 1), {1, 1}, "unfair", faded(ink::error, 0.7F), Font::Small);
  for (int step = 0; step <= 3; ++step) {
    const float y = std::round(axes.yOf(maxMs * step / 3));
    fill({{area.min.x, y}, {area.max.x, y + 1}}, ink::line);
    drawText({area.min.x - px(6), y}, {1, 0.5F}, fmt::format("{:.0f}", maxMs * step / 3),
             ink::faint, Font::Small);
  }
  const double stride = std::max(1.0, std::ceil((axes.highSpeed - axes.lowSpeed) / 8));
  for (int step = 0; std::round(axes.lowSpeed) + (step * stride) <= axes.highSpeed; ++step) {
    const double speed = std::round(axes.lowSpeed) + (step * stride);
    drawText({std::max(area.min.x, axes.xOf(speed)), area.max.y + px(4)}, {0.5F, 0},
             fmt::format("{:.0f}", speed), ink::faint, Font::Small);
  }
  return axes;
}

void drawCurve(const Axes& axes, const FairnessCurve& curve, bool shown) {
  for (std::size_t index = 1; index < curve.windows.size(); ++index) {
    const analysis::TimingWindow& window = curve.windows[index];
    const bool spawns = curve.spawns.contains(window.speed);
    if (shown || spawns) {
      line(axes.pointOf(curve.windows[index - 1]), axes.pointOf(window),
           shown && spawns ? verdictColor(window) : faded(ink::faint, 0.55F),
           shown && spawns ? px(2) : px(1));
    }
  }
}

void drawPlot(FairnessPanel& panel, const Fairness& fairness, ImVec2 size) {
  ImGui::InvisibleButton("plot", size);
  const Bounds bounds = Bounds::ofItem();
  const FairnessCurve& shown = fairness.curves[fairness.shown];
  fill(bounds, ink::well, px(6));
  drawText(bounds.min + px(10, 5), {0, 0}, "Timing window (ms) at each speed", ink::muted,
           Font::Small);
  if (shown.windows.empty()) {
    return;
  }
  const Axes axes = drawAxes(bounds, shown);
  for (const FairnessCurve& curve : fairness.curves) {
    drawCurve(axes, curve, false);
  }
  drawCurve(axes, shown, true);
  const ImVec2 marker = axes.pointOf(fairness.approach.window);
  line({marker.x, axes.area.min.y}, {marker.x, axes.area.max.y}, faded(ink::text, 0.3F));
  drawDot(marker, px(4), ink::white);
  if (ImGui::IsItemActive()) {
    const double share = (ImGui::GetMousePos().x - axes.area.min.x) / axes.area.width();
    panel.question.speed =
        axes.lowSpeed + (std::clamp(share, 0.0, 1.0) * (axes.highSpeed - axes.lowSpeed));
  }
  tooltip(
      "Click to look at another speed. Grey lines are the other sizes and heights, and the "
      "speeds at which it does not spawn.");
}

void drawApproach(FairnessPanel& panel, const Fairness& fairness, ImVec2 size) {
  ImGui::Dummy(size);
  const Bounds bounds = Bounds::ofItem();
  const Clip clip(bounds);
  fill(bounds, ink::well, px(6));
  const Painter painter = panel.painter();
  const analysis::Approach& approach = fairness.approach;
  const analysis::Variant& variant = fairness.curves[fairness.shown].variant;
  const auto entity = pack::groupOf(panel.question.type, variant.size);
  const pack::TrexDef& trex = *packOf(panel.work.shown).trex;
  Rect subject = enclosing(extentOf(packOf(panel.work.shown), entity).moved(0, variant.y),
                           {approach.zoneLeft, sim::groundLine, 1, 8});
  for (const analysis::ArcPoint& point : approach.arc) {
    subject = enclosing(subject, {point.x, point.y, trex.width, trex.height});
  }
  const Viewport view = miniature(subject, {bounds.min + px(8, 6), bounds.max - px(8, 18)});
  const float ground = view.toScreen(0, sim::groundLine).y;
  fill({{bounds.min.x, ground}, {bounds.max.x, ground + 1}}, ink::faint);
  painter.art(view.from(0, variant.y), entity, 0);
  painter.boxes(view.from(0, variant.y), entity, 0);

  const ImU32 color = approach.crashes ? ink::error : verdictColor(approach.window);
  const auto last = static_cast<int>(approach.arc.size()) - 1;
  for (const int index : last < 0 ? Indices{} : Indices{0, last / 2, last}) {
    const analysis::ArcPoint& point = approach.arc[index];
    const auto pose = pack::trexIn(point.pose);
    painter.art(view.from(point.x, point.y), pose, 0, faded(ink::white, 0.6F));
    if (packOf(panel.work.shown).trex->animation(sim::Pose::Running).sprite.empty()) {
      painter.boxes(view.from(point.x, point.y), pose, 0, 0.5F);
    }
  }
  // The arc and the zone both follow the middle of the T-rex's feet.
  for (const analysis::ArcPoint& point : approach.arc) {
    drawDot(view.toScreen(point.x + (trex.width / 2), point.y + trex.height), uiScale() * 1.6F,
            color);
  }
  if (approach.window.ticks > 0) {
    const float left = view.toScreen(approach.zoneLeft + (trex.width / 2), 0).x;
    const float right = view.toScreen(approach.zoneRight + (trex.width / 2), 0).x;
    fill({{left, ground}, {std::max(right, left + px(2)), ground + px(4)}}, color, px(2));
    drawText({std::max((left + right) / 2, bounds.min.x + px(44)), ground + px(5)}, {0.5F, 0},
             zoneLabelOf(approach.window.action), color, Font::Small);
  }
}

std::string verdictOf(const analysis::TimingWindow& window) {
  if (window.safe || window.undecided) {
    return window.safe ? "Harmless" : "Too long to judge";
  }
  return window.ticks == 0 ? "Impossible"
                           : fmt::format("{:.0f} ms, {}", window.milliseconds(),
                                         window.fair() ? "fair" : "unfair");
}

std::string reasonOf(const FairnessPanel& panel, const analysis::TimingWindow& window) {
  const std::string& name = packOf(panel.work.shown).type(panel.question.type).name;
  const std::string start = fmt::format("At speed {:.1f}, ", window.speed);
  if (window.safe || window.undecided) {
    return start + name + (window.safe ? " needs no action." : " takes too long to pass.");
  }
  if (window.ticks == 0) {
    return start + fmt::format("no plain action gets past {} by itself.", name);
  }
  return start + fmt::format("{} leaves {} to start {} {}.", name,
                             io::counted(window.ticks, "tick"),
                             window.action == analysis::Action::Attack ? "an" : "a",
                             analysis::nameOf(window.action));
}

void drawVerdict(FairnessPanel& panel, const Fairness& fairness) {
  const analysis::TimingWindow& window = fairness.approach.window;
  label(verdictOf(window), verdictColor(window), Font::Heading);
  hint(reasonOf(panel, window));
  std::vector<std::string> titles{"Tightest case"};
  for (const FairnessCurve& curve : fairness.curves) {
    titles.push_back(variantTitle(curve.variant));
  }
  if (!panel.question.curve && !panel.question.speed) {
    titles.front() = "Tightest: " + titles[fairness.shown + 1];
  }
  int chosen = panel.question == FairnessQuestion{panel.question.type} ? 0 : fairness.shown + 1;
  ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(),
                                ImGui::GetWindowHeight() - (2 * ImGui::GetFrameHeight()) - px(6)));
  ImGui::SetNextItemWidth(-1);
  if (dropdown("##variant", titles, chosen)) {
    panel.question = {panel.question.type, chosen == 0 ? std::nullopt : std::optional(chosen - 1)};
  }
  if (button("Watch it", {.icon = icon::play, .width = ImGui::GetContentRegionAvail().x})) {
    panel.playtest.restart({.seed = panel.playtest.setup().seed, .stage = fairness.stage},
                           fairness.approach.inputs, fairness.approach.ticks);
    panel.playtest.play();
    runCommand(panel.shell, "play-test");
  }
}

}  // namespace

void drawFairnessSummary(FairnessPanel& panel) {
  const std::optional<Fairness>& fairness = panel.background.fairness();
  if (!fairness || fairness->curves.empty() || !panel.work.shown.collides() ||
      ImGui::GetContentRegionAvail().y < px(56)) {
    return;
  }
  const analysis::TimingWindow& window = fairness->approach.window;
  section("Fairness");
  alignRight(sizeOfText(verdictOf(window), Font::Strong).x);
  label(verdictOf(window), verdictColor(window), Font::Strong);
  tooltip(reasonOf(panel, window));
  if (ImGui::GetContentRegionAvail().y >= px(36)) {
    hint(reasonOf(panel, window));
  }
  // The pictures take whatever room is left.
  const ImVec2 room = ImGui::GetContentRegionAvail() - px(0, 8);
  const bool both = room.y >= px(250);
  const float height = std::min(both ? std::floor((room.y - px(6)) / 2) : room.y, px(170));
  if (height >= px(84)) {
    drawApproach(panel, *fairness, {room.x, height});
  }
  if (both) {
    drawPlot(panel, *fairness, {room.x, height});
  }
}

void drawFairnessPanel(FairnessPanel& panel) {
  const std::optional<Fairness>& fairness = panel.background.fairness();
  if (panel.question.type < 0) {
    emptyState(icon::arc, "Add an obstacle",
               "This shows how much time a player has to get past it.");
  } else if (!fairness) {
    emptyState(icon::arc, "Measuring…", "");
  } else if (fairness->curves.empty()) {
    emptyState(
        icon::arc, "It never spawns alone",
        "Raise its weight, or lower the speed from which it appears. Course judges patterns.");
  } else {
    const ImVec2 room = ImGui::GetContentRegionAvail() - px(0, 4);
    const ImVec2 half{std::floor((room.x - px(232 + 22)) / 2), std::max(room.y, px(60))};
    drawPlot(panel, *fairness, half);
    ImGui::SameLine();
    drawApproach(panel, *fairness, half);
    ImGui::SameLine(0, px(14));
    ImGui::BeginChild("verdict", {0, half.y});
    drawVerdict(panel, *fairness);
    ImGui::EndChild();
  }
}

}  // namespace rexbox::editor
