#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "editor/runner/dialogs/dialogs.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/ui/shell/watched_job.hpp"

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
                             {"Restart button", {Slot::Restart}},
                             {"Finish", {Slot::Finish}}});
    return list;
  }();
  return all;
}

int frameAt(const exchange::Candidate& candidate, double seconds) {
  const auto durationOf = [](const sprite::SourceFrame& frame) {
    return std::max(frame.duration.value_or(100), 1.0);
  };
  double left = 0;
  for (const sprite::SourceFrame& frame : candidate.frames) {
    left += durationOf(frame);
  }
  left = std::fmod(1000 * seconds, left);
  int frame = 0;
  while (frame + 1 < std::ssize(candidate.frames) &&
         (left -= durationOf(candidate.frames[frame])) >= 0) {
    ++frame;
  }
  return frame;
}

void drawCandidatePicture(Graphics& graphics, const exchange::Candidate& candidate, int shown,
                          const Bounds& room) {
  fill(room, rgb(0xC9CBD6), px(6));
  const Clip clip(room);
  const sprite::SourceFrame& frame = candidate.frames[shown];
  const Viewport view = miniature(sprite::extentOf(candidate), room.grown(-px(4)));
  const Viewport pixels{view.origin, view.zoom / real(candidate.scale)};
  drawImage(graphics, frame.image, frame.rect,
            pixels.toScreen({frame.offsetX, frame.offsetY, frame.rect.width, frame.rect.height}),
            faded(ink::white, candidate.chosen ? 1 : 0.3F));
  for (const sprite::BoxDef& box : sprite::boxesOf(candidate, shown, candidate.usualKind())) {
    outline(view.toScreen(box.rect), colorOf(box.kind), px(1));
  }
}

void drawDestination(const pack::Pack& pack, exchange::Candidate& candidate) {
  Target& target = candidate.target;
  std::vector<std::string> names;
  int chosen = 0;
  for (const auto& [name, place] : destinations()) {
    chosen = place == target ? static_cast<int>(names.size()) : chosen;
    names.push_back(target.size == pack::vanishSize && names.empty() ? "Vanishing"
                    : target.size > 1 && names.empty() ? fmt::format("Group of {}", target.size)
                                                       : name);
  }
  ImGui::SetNextItemWidth(px(140));
  if (dropdown("##where", names, chosen)) {
    target = chosen == 0 ? Target::obstacle(unusedTypeName(pack, candidate.name))
                         : destinations()[chosen].second;
  }
  if (target.slot == Slot::Type) {
    ImGui::SameLine(0, px(8));
    ImGui::SetNextItemWidth(px(156));
    textField("##type", target.type, "Its name");
    ImGui::SameLine(0, px(8));
    label(pack.findType(target.type) < 0 ? "new" : "updates", ink::muted, Font::Small);
  }
}

void drawCandidate(const Panel& panel, exchange::Candidate& candidate, float height) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float middle = corner.y + std::round(height / 2);
  const float top = middle - std::round(ImGui::GetFrameHeight() / 2);
  const Bounds picture =
      Bounds::at(corner + px(40, 3), {std::round(height * 1.3F), height - px(6)});
  const float left = picture.max.x + px(12);
  const float controls = corner.x + ImGui::GetContentRegionAvail().x - px(376);
  ImGui::SetCursorScreenPos({corner.x, top});
  toggleSwitch(" ", candidate.chosen);
  drawCandidatePicture(panel.shell.graphics, candidate, frameAt(candidate, panel.shell.now),
                       picture);
  const Rect size = sprite::extentOf(candidate);
  drawText({left, middle}, {0, 1}, fitted(candidate.name, controls - left - px(36)),
           candidate.chosen ? ink::text : ink::faint);
  drawText({left, middle + px(2)}, {0, 0},
           fmt::format("{} × {}, {}{}", size.width, size.height,
                       io::counted(candidate.frames.size(), "frame"),
                       candidate.hasBoxes ? ", with boxes" : ""),
           ink::muted, Font::Small);
  if (!candidate.notes.empty()) {
    ImGui::SetCursorScreenPos({controls - px(32), top});
    ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
    drawIcon(icon::warning, Bounds::ofItem().centre(), px(15), ink::warning);
    tooltip(fmt::format("{}", fmt::join(candidate.notes, "\n")));
  }
  ImGui::SetCursorScreenPos({controls, top});
  ImGui::BeginDisabled(!candidate.chosen);
  drawDestination(packOf(panel.work.shown), candidate);
  ImGui::EndDisabled();
  ImGui::SetCursorScreenPos(corner);
  ImGui::Dummy({1, height - ImGui::GetStyle().ItemSpacing.y});
}

class ImportDialog : public Dialog {
 public:
  ImportDialog(const Panel& panel, Project& project, ImportRequest request)
      : Dialog(panel.shell,
               "Import " + (request.files.size() == 1 ? request.files.front().filename().string()
                                                      : io::counted(request.files.size(), "file")),
               820),
        panel_(panel),
        project_(project),
        request_(std::move(request)),
        job_(panel.shell.wakeUp) {
    enterSubmits = false;
    request_.reading.howTo = applying_.howTo = controlFor;
    read();
  }

  bool deliver() override { return job_.deliver(); }
  bool busy() const override { return job_.busy(); }
  bool animated() const override {
    return busy() || std::ranges::any_of(source_.candidates,
                                         [](const auto& each) { return each.frames.size() > 1; });
  }

 private:
  void read() {
    imageRead_ = request_.reading.image;
    job_.start([this, request = request_](const tasks::Progress& progress) {
      sprite::ReadOptions watched = request.reading;
      watched.progress = progress;
      return [this, read = exchange::readSource(request.files, watched, request.hints)] {
        take(read);
      };
    });
  }

  void take(const io::Result<exchange::Source>& read) {
    problem_ = read ? "" : read.error().message;
    readable_ = static_cast<bool>(read);
    if (!read) {
      // Only a missing image can be made up for here.
      showsAll_ = showsAll_ || read.error().cause == io::Cause::NoFile;
      if (source_.candidates.empty() && !showsAll_) {
        close();
        tell(shell, "This cannot be imported", problem_);
      }
      return;
    }
    const std::vector<exchange::Candidate> edited = std::exchange(source_, *read).candidates;
    std::vector<exchange::Candidate>& candidates = source_.candidates;
    if (request_.target && candidates.size() == 1) {
      candidates.front().target = *request_.target;
    }
    // What the user chose outlasts a new reading of the same things.
    const auto suggested = std::exchange(suggested_, {});
    for (std::size_t at = 0; at < candidates.size(); ++at) {
      suggested_.emplace_back(candidates[at].target, candidates[at].chosen);
      if (edited.size() == candidates.size() && edited[at].name == candidates[at].name &&
          std::pair(edited[at].target, edited[at].chosen) != suggested[at]) {
        candidates[at].target = edited[at].target;
        candidates[at].chosen = edited[at].chosen;
      }
    }
  }

  /// The candidate that would run, unless it is painted over the T-rex that the pack has.
  const exchange::Candidate* runningArt() const {
    const auto found = std::ranges::find_if(source_.candidates, [](const auto& each) {
      return each.chosen && !each.isReskin && each.target == Target::trex(sim::Pose::Running);
    });
    return found == source_.candidates.end() ? nullptr : &*found;
  }

  void drawHeroChoice() {
    const exchange::Candidate* running = runningArt();
    if (running != nullptr && !newHero_) {
      newHero_ = !resembles(packOf(panel_.work.shown), pack::trexIn(sim::Pose::Running), *running);
    }
    if (running != nullptr) {
      toggleSwitch("A new hero: no pose keeps the old one's art or boxes", *newHero_);
      tooltip("Poses that get no art here then follow the running one.");
    }
    applying_.newHero = running != nullptr && *newHero_;
  }

  void markFrames() {
    const ArtUse use = runningArt() != nullptr ? ArtUse::Hero
                       : request_.target == targetOf(panel_.work.document.draft())
                           ? ArtUse::Selection
                           : ArtUse::NewType;
    runWithProgress(
        shell, "Reading " + source_.file.filename().string(),
        [this, use, file = source_.file, reading = request_.reading](const tasks::Progress&) {
          return [this, use, slicing = sliceFile(file, reading)] {
            close();
            showArtDialog(panel_, project_, slicing, use);
          };
        });
  }

  void drawHeading(std::size_t chosen) {
    ImGui::AlignTextToFramePadding();
    label(
        fmt::format("{}. Taking {} of {}.", source_.description, chosen, source_.candidates.size()),
        ink::muted);
    alignRight(px(100));
    if (button(chosen == 0 ? "Take all" : "Take none", {.width = px(100)})) {
      for (exchange::Candidate& candidate : source_.candidates) {
        candidate.chosen = chosen == 0;
      }
    }
  }

  void drawCandidates() {
    std::vector<exchange::Candidate>& candidates = source_.candidates;
    const float room = std::max(px(64), ImGui::GetIO().DisplaySize.y - px(showsAll_ ? 464 : 324));
    const float row = px(candidates.size() == 1 && room > px(170) ? 120 : 60);
    ImGui::BeginChild("candidates", {0, std::clamp(listHeight_, 1.0F, room)});
    std::vector<std::string> notes =
        candidates.size() == 1 ? candidates.front().notes : std::vector<std::string>{};
    notes.insert(notes.end(), source_.notes.begin(), source_.notes.end());
    for (const std::string& note : notes) {
      paragraph(note, ink::warning, Font::Small);
    }
    forEachRow(candidates.size(), row,
               [&](int index) { drawCandidate(panel_, candidates[index], row); });
    listHeight_ = ImGui::GetCursorPosY();
    ImGui::EndChild();
  }

  void drawChoices() {
    gap(2);
    stale_ = drawImportChoices(shell, request_, applying_, source_, showsAll_) || stale_ ||
             imageRead_ != request_.reading.image;
    drawHeroChoice();
    // Not on every step of a drag.
    if (stale_ && !ImGui::IsAnyItemActive()) {
      stale_ = false;
      read();
    }
  }

  void draw() override {
    const auto chosen = static_cast<std::size_t>(
        std::ranges::count_if(source_.candidates, [](const auto& each) { return each.chosen; }));
    if (job_.busy()) {
      job_.draw(shell.now);
    } else if (!source_.candidates.empty()) {
      drawHeading(chosen);
    }
    if (!source_.candidates.empty()) {
      drawCandidates();
    }
    if (!source_.candidates.empty() || showsAll_) {
      drawChoices();
    }
    showProblem(problem_);
    const bool canMark =
        source_.format == sprite::Format::Image && !source_.candidates.empty() &&
        (source_.isChromeSheet() || !source_.candidates.front().frames.front().duration ||
         request_.reading.frameDuration);
    std::vector<std::string> labels{"Cancel", showsAll_ ? "Fewer choices" : "More choices",
                                    "Import"};
    if (canMark) {
      labels.insert(labels.begin() + 2, "Mark frames myself…");
    }
    const int pressed = buttons(labels, chosen > 0 && readable_ && !stale_ && !job_.busy());
    showsAll_ = showsAll_ != (pressed == 1);
    if (pressed == std::ssize(labels) - 1) {
      importInto(panel_, source_, applying_, [this](const io::Failure& failure) {
        problem_ = failure.value_or(io::Error{}).message;
        if (!failure) {
          close();
        }
      });
    } else if (pressed == 2) {
      markFrames();
    } else if (pressed == 0) {
      close();
    }
  }

  Panel panel_;
  Project& project_;
  ImportRequest request_;
  exchange::ApplyOptions applying_;
  exchange::Source source_;
  /// The target of each candidate, and whether it was chosen, before the user's changes.
  std::vector<std::pair<exchange::Target, bool>> suggested_;
  /// Guessed when the hero first has art.
  std::optional<bool> newHero_;
  io::Path imageRead_;
  std::string problem_;
  float listHeight_ = 1;
  bool readable_ = false;
  bool stale_ = false;
  bool showsAll_ = false;
  WatchedJob job_;
};

}  // namespace

void showImportDialog(const Panel& panel, Project& project, ImportRequest request) {
  panel.shell.open<ImportDialog>(panel, project, std::move(request));
}

}  // namespace rexbox::editor
