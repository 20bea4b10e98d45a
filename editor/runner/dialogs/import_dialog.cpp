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

/// True if the files must be read again.
bool drawImportChoices(Shell& shell, ImportRequest& request, exchange::ApplyOptions& applying,
                       const exchange::Source& source, bool all) {
  half("Use as", false);
  auto use = static_cast<int>(request.hints.importAs);
  bool changed = dropdown("##as", {"Guess", "The hero", "Obstacles"}, use);
  if (changed) {
    request.hints.importAs = static_cast<exchange::ImportAs>(use);
    request.target.reset();
  }
  ImGui::SameLine(0, px(20));
  changed = toggleSwitch("Flip", request.reading.flip) || changed;
  tooltip("Mirrors the art and its boxes left to right. Obstacles come from the right.");
  if (all) {
    ImGui::SameLine(px(410));
    toggleSwitch("Reset heights and speeds", applying.resetTuning);
    tooltip("Of the obstacles that the pack has already.");
  }
  static const pack::FieldInfo scale = pack::fieldInfo(pack::Section::Sprite, "scale");
  ReadChoices choices{request.reading,
                      applying.boxes,
                      applying.maxBoxes,
                      source.candidates.empty() ? nullptr : &source.candidates.front(),
                      source.format,
                      {"Chrome sheet A", "Chrome sheet B", "Chrome sheet C", "No Chrome sheet"},
                      static_cast<int>(request.hints.layout),
                      NumberStyle{scale.minimum, scale.maximum, false, 0.01F, "×"}};
  changed = (all && drawReadChoices(shell, choices)) || changed;
  request.hints.layout = static_cast<exchange::Layout>(choices.layout);
  return changed;
}

class ImportDialog : public ReadingDialog {
 public:
  ImportDialog(const Panel& panel, Project& project, ImportRequest request)
      : ReadingDialog(panel.shell, request.files),
        panel_(panel),
        project_(project),
        request_(std::move(request)) {
    request_.reading.howTo = applying_.howTo = controlFor;
    read();
  }

  bool animated() const override {
    return busy() || std::ranges::any_of(source_.candidates,
                                         [](const auto& each) { return each.frames.size() > 1; });
  }

 private:
  void read() override {
    imageRead_ = request_.reading.image;
    job.start([this, request = request_](const tasks::Progress& progress) {
      sprite::ReadOptions watched = request.reading;
      watched.progress = progress;
      return [this, read = exchange::readSource(request.files, watched, request.hints)] {
        take(read);
      };
    });
  }

  void take(const io::Result<exchange::Source>& read) {
    noteReading(read.withoutValue(), source_.candidates.empty());
    if (!read) {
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

  bool drawChoices() {
    gap(2);
    const bool changed = drawImportChoices(shell, request_, applying_, source_, showsAll);
    drawHeroChoice();
    return changed || imageRead_ != request_.reading.image;
  }

  void draw() override {
    std::vector<exchange::Candidate>& candidates = source_.candidates;
    std::vector<sprite::SourceAnimation*> offers(candidates.size());
    std::ranges::transform(candidates, offers.begin(), [](auto& each) { return &each; });
    drawOffers(source_.description, source_.notes, offers, [&](int index, float height) {
      exchange::Candidate& candidate = candidates[index];
      drawSourceRow(shell, candidate, candidate.usualKind(), height,
                    [&] { drawDestination(packOf(panel_.work.shown), candidate); });
    });
    readAgainIf((!candidates.empty() || showsAll) && drawChoices());
    const bool canMark = source_.format == sprite::Format::Image && !candidates.empty() &&
                         (source_.isChromeSheet() || !candidates.front().frames.front().duration ||
                          request_.reading.frameDuration);
    const bool offersCharacter = request_.asCharacter && !canMark;
    const int pressed = finish(
        std::vector<std::string>(canMark || offersCharacter ? 1 : 0,
                                 canMark ? "Mark frames myself…" : "As a character for my game"));
    if (pressed == 0) {
      importInto(panel_, source_, applying_, [this](const io::Result<void>& imported) {
        problem = imported.problem();
        if (imported) {
          close();
        }
      });
    } else if (pressed == 1 && canMark) {
      markFrames();
    } else if (pressed == 1) {
      close();
      shell.later(request_.asCharacter);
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
};

}  // namespace

void showImportDialog(const Panel& panel, Project& project, ImportRequest request) {
  panel.shell.open<ImportDialog>(panel, project, std::move(request));
}

}  // namespace rexbox::editor
