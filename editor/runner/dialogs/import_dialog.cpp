#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "editor/runner/dialogs/dialogs.hpp"
#include "editor/runner/model/type_edits.hpp"

namespace rexbox::editor {
namespace {

using exchange::Slot;
using exchange::Target;

/// Everywhere that art can go. The first stands for any obstacle type.
const std::vector<std::pair<std::string, Target>>& destinations() {
  static const auto all = [] {
    std::vector<std::pair<std::string, Target>> list{{"Obstacle", Target::obstacle({})}};
    for (const sim::Pose pose : sim::allPoses) {
      list.emplace_back("T-rex " + json::folded(titleOf(pose)), Target::trex(pose));
    }
    list.insert(list.end(), {{"Ground", {Slot::Ground}},
                             {"Clouds", {Slot::Clouds}},
                             {"Moon", {Slot::Moon}},
                             {"Stars", {Slot::Stars}},
                             {"Score digits", {Slot::Digits}},
                             {"Game over", {Slot::GameOver}},
                             {"Restart button", {Slot::Restart}}});
    return list;
  }();
  return all;
}

void drawCandidatePicture(Graphics& graphics, const exchange::Candidate& candidate,
                          const Bounds& room) {
  fill(room, rgb(0xC9CBD6), px(6));
  const Clip clip(room);
  const sprite::SourceFrame& frame = candidate.frames.front();
  const Viewport view = miniature(sprite::extentOf(candidate), room.grown(-px(4)));
  const Viewport pixels{view.origin, view.zoom / real(candidate.scale)};
  drawImage(graphics, frame.image, frame.rect,
            pixels.toScreen({frame.offsetX, frame.offsetY, frame.rect.width, frame.rect.height}),
            faded(ink::white, candidate.chosen ? 1 : 0.3F));
  for (const sprite::BoxDef& box : sprite::boxesOf(candidate, 0, candidate.usualKind())) {
    outline(view.toScreen(box.rect), colorOf(box.kind), px(1));
  }
}

void drawDestination(const pack::Pack& pack, exchange::Candidate& candidate) {
  Target& target = candidate.target;
  std::vector<std::string> names;
  int chosen = 0;
  for (const auto& [name, place] : destinations()) {
    chosen = place == target ? static_cast<int>(names.size()) : chosen;
    names.push_back(target.size > 1 && names.empty() ? fmt::format("Group of {}", target.size)
                                                     : name);
  }
  ImGui::SetNextItemWidth(px(140));
  if (dropdown("##where", names, chosen)) {
    target = chosen == 0 ? Target::obstacle(unusedTypeName(pack, candidate.name))
                         : destinations()[chosen].second;
  }
  if (target.slot == Slot::Type) {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(160));
    textField("##type", target.type, "Its name");
    ImGui::SameLine();
    label(pack.findType(target.type) < 0 ? "new" : "updates", ink::muted, Font::Small);
  }
}

void drawCandidate(const Panel& panel, exchange::Candidate& candidate, float height) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float top = corner.y + std::round((height - ImGui::GetFrameHeight()) / 2);
  ImGui::SetCursorScreenPos({corner.x, top});
  toggleSwitch(" ", candidate.chosen);
  drawCandidatePicture(panel.shell.graphics, candidate,
                       Bounds::at(corner + px(40, 3), {px(72), height - px(6)}));
  const Rect size = sprite::extentOf(candidate);
  drawText(corner + px(124, 10), {0, 0}, fitted(candidate.name, px(200)),
           candidate.chosen ? ink::text : ink::faint);
  drawText(corner + px(124, 29), {0, 0},
           fmt::format("{} × {}, {}{}", size.width, size.height,
                       io::counted(candidate.frames.size(), "frame"),
                       candidate.hasBoxes ? ", with boxes" : ""),
           ink::muted, Font::Small);
  if (!candidate.notes.empty()) {
    ImGui::SetCursorScreenPos({corner.x + px(326), top});
    ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
    drawIcon(icon::warning, Bounds::ofItem().centre(), px(15), ink::warning);
    tooltip(fmt::format("{}", fmt::join(candidate.notes, "\n")));
  }
  ImGui::SetCursorScreenPos({corner.x + px(358), top});
  ImGui::BeginDisabled(!candidate.chosen);
  drawDestination(packOf(panel.work.shown), candidate);
  ImGui::EndDisabled();
  ImGui::SetCursorScreenPos(corner);
  ImGui::Dummy({1, height - ImGui::GetStyle().ItemSpacing.y});
}

class ImportDialog : public Dialog {
 public:
  ImportDialog(const Panel& panel, Project& project, exchange::Source source)
      : Dialog(panel.shell, "Import " + source.file.filename().string(), 800),
        panel_(panel),
        project_(project),
        source_(std::move(source)) {
    enterSubmits = false;
  }

 private:
  void drawCutting() {
    const bool isPng = source_.format == sprite::Format::Png;
    bool changed = false;
    if (isPng && !source_.isChromeSheet()) {
      changed = toggleSwitch("Cut by separate regions", reading_.regions);
      ImGui::SameLine(0, px(16));
      changed = toggleSwitch("Each frame is its own obstacle", reading_.separate) || changed;
      ImGui::SameLine(0, px(16));
    }
    if (isPng && button("Mark frames myself…")) {
      close();
      shell.later([panel = panel_, &project = project_, file = source_.file] {
        showArtDialog(panel, project, sliceFile(file), true);
      });
    }
    if (changed) {
      io::Result<exchange::Source> read = exchange::readSource(source_.file, reading_);
      problem_ = read ? "" : read.error().message;
      source_ = read ? *read : source_;
    }
  }

  void drawCandidates() {
    std::vector<exchange::Candidate>& candidates = source_.candidates;
    const float row = px(56);
    ImGui::BeginChild("candidates", {0, std::min(real(candidates.size()) * row,
                                                 ImGui::GetIO().DisplaySize.y - px(370))});
    forEachRow(candidates.size(), row,
               [&](int index) { drawCandidate(panel_, candidates[index], row); });
    ImGui::EndChild();
  }

  void draw() override {
    std::vector<exchange::Candidate>& candidates = source_.candidates;
    const auto chosen = static_cast<std::size_t>(
        std::ranges::count_if(candidates, [](const auto& each) { return each.chosen; }));
    ImGui::AlignTextToFramePadding();
    label(fmt::format("{}. Taking {} of {}.", source_.description, chosen, candidates.size()),
          ink::muted);
    alignRight(px(100));
    if (button(chosen == 0 ? "Take all" : "Take none", {.width = px(100)})) {
      for (exchange::Candidate& candidate : candidates) {
        candidate.chosen = chosen == 0;
      }
    }
    drawCandidates();
    for (const std::string& note : source_.notes) {
      paragraph(note, ink::warning, Font::Small);
    }
    gap(2);
    formRow("Boxes", 56);
    auto policy = static_cast<int>(applying_.boxes);
    segmented("boxes", {"Keep mine", "Take the file's", "Fit new ones"}, policy);
    tooltip("For what the pack already has. Art with no boxes anywhere always gets fitted ones.");
    applying_.boxes = static_cast<exchange::BoxPolicy>(policy);
    ImGui::SameLine(0, px(16));
    toggleSwitch("Reset heights and speeds too", applying_.resetTuning);
    drawCutting();
    showProblem(problem_);
    const int pressed = buttons({"Cancel", "Import"}, chosen > 0);
    if (pressed == 1) {
      problem_ = importInto(panel_, source_, applying_).value_or(io::Error{}).message;
    }
    if (pressed == 0 || (pressed == 1 && problem_.empty())) {
      close();
    }
  }

  Panel panel_;
  Project& project_;
  exchange::Source source_;
  sprite::ReadOptions reading_;
  exchange::ApplyOptions applying_;
  std::string problem_;
};

}  // namespace

bool isPlainImage(const io::Path& file) {
  const io::Result<exchange::Source> source = exchange::readSource(file);
  if (!source || source->format != sprite::Format::Png || source->isChromeSheet()) {
    return false;
  }
  // An opaque background is something for the importer to remove.
  const io::Result<io::Image> image = io::readPng(file);
  return image && std::ranges::any_of(image->pixels, [](io::Color pixel) { return pixel.a == 0; });
}

void showImportDialog(const Panel& panel, Project& project, const io::Path& file) {
  if (io::Result<exchange::Source> source = exchange::readSource(file)) {
    panel.shell.open<ImportDialog>(panel, project, std::move(*source));
  } else {
    tell(panel.shell, "This file cannot be imported", source.error().message);
  }
}

}  // namespace rexbox::editor
