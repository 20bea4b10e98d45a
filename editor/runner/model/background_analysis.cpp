#include "editor/runner/model/background_analysis.hpp"

#include <algorithm>
#include <climits>

#include "runner/pack/model/compile.hpp"

namespace rexbox::editor {
namespace {

constexpr std::size_t mostCurves = 24;

/// Orders windows from the worst news to the best: unfair, undecided, fair, harmless.
std::tuple<bool, bool, bool, int> leewayOf(const std::optional<analysis::TimingWindow>& found) {
  const analysis::TimingWindow window = found.value_or(analysis::TimingWindow{.safe = true});
  return {window.safe, window.fair(), !window.undecided, window.ticks};
}

FairnessCurve curveOf(const sim::Game& game, const analysis::Variant& variant,
                      const std::atomic<bool>& stop) {
  FairnessCurve curve{variant, analysis::speedsOf(game, variant),
                      analysis::windowCurve(game, variant, [&] { return stop.load(); })};
  for (const analysis::TimingWindow& window : curve.windows) {
    if (curve.spawns.contains(window.speed) &&
        (!curve.tightest || leewayOf(window) < leewayOf(curve.tightest))) {
      curve.tightest = window;
    }
  }
  return curve;
}

}  // namespace

std::optional<Fairness> studyFairness(const pack::Pack& pack, const FairnessQuestion& question,
                                      const std::atomic<bool>& stop) {
  // The other types play no part, and compiling thousands of them would take longer than the study.
  pack::Pack alone = pack;
  alone.types = {pack.types[question.type]};
  const sim::Game game = pack::compile(alone);
  std::vector<analysis::Variant> variants = analysis::variantsOf(game, 0);
  variants.resize(std::min(variants.size(), mostCurves));
  Fairness fairness;
  for (const analysis::Variant& variant : variants) {
    fairness.curves.push_back(curveOf(game, variant, stop));
    if (stop) {
      return std::nullopt;
    }
    if (leewayOf(fairness.curves.back().tightest) <
        leewayOf(fairness.curves[fairness.shown].tightest)) {
      fairness.shown = static_cast<int>(fairness.curves.size()) - 1;
    }
  }
  if (variants.empty()) {
    return fairness;
  }
  if (question.curve && *question.curve < std::ssize(variants)) {
    fairness.shown = *question.curve;
  }
  const FairnessCurve& shown = fairness.curves[fairness.shown];
  const double speed =
      question.speed.value_or(shown.tightest ? shown.tightest->speed : shown.spawns.low);
  fairness.approach = analysis::approachOf(game, shown.variant, speed);
  fairness.stage = analysis::stageOf(game, shown.variant, speed);
  for (sim::Placement& placement : fairness.stage.obstacles) {
    placement.type = question.type;
  }
  for (FairnessCurve& curve : fairness.curves) {
    curve.variant.type = question.type;
  }
  return fairness;
}

BackgroundAnalysis::BackgroundAnalysis(const std::function<void()>& wake)
    : checker_(wake), judge_(wake) {}

void BackgroundAnalysis::update(const Document& document, const FairnessQuestion& question) {
  const Draft& draft = document.draft();
  const Selection& selection = draft.selection;
  const bool packChanged = document.revision() != revision_;
  const bool typeChanged = question.type != question_.type;
  const bool moved = selection.entity != entity_ || selection.frame != frame_;
  const bool asked = question != question_;
  revision_ = document.revision();
  entity_ = selection.entity;
  frame_ = selection.frame;
  question_ = question;

  if (typeChanged) {
    judge_.abandon();
    fairness_.reset();
  }
  if (packChanged || moved) {
    coverage_.update(draft);
    startCheck(draft, checkedRevision_ != revision_);
  }
  if (question.type >= 0 && (packChanged || asked)) {
    startStudy(draft, question);
  }
}

void BackgroundAnalysis::startCheck(const Draft& draft, bool packChanged) {
  checker_.submit([this, draft, packChanged, revision = revision_](const std::atomic<bool>&) {
    const Selection& selection = draft.selection;
    std::optional<analysis::OffsetCounts> offsets;
    if (!pack::isTrex(selection.entity)) {
      offsets = analysis::countOffsets(packOf(draft), selection.entity, selection.frame);
    }
    auto findings = packChanged ? pack::checkPack(packOf(draft)) : std::vector<pack::Finding>{};
    return [this, offsets, packChanged, revision, findings = std::move(findings)] {
      offsets_ = offsets;
      if (packChanged) {
        checkedRevision_ = revision;
        takeFindings(findings);
      }
    };
  });
}

void BackgroundAnalysis::startStudy(const Draft& draft, const FairnessQuestion& question) {
  judge_.submit([this, draft, question](const std::atomic<bool>& stop) {
    auto fairness = studyFairness(packOf(draft), question, stop);
    return [this, fairness = std::move(fairness)]() mutable { fairness_ = std::move(fairness); };
  });
}

void BackgroundAnalysis::takeFindings(const std::vector<pack::Finding>& findings) {
  findings_.clear();
  for (const json::Severity severity : {json::Severity::Error, json::Severity::Warning}) {
    std::copy_if(findings.begin(), findings.end(), std::back_inserter(findings_),
                 [&](const pack::Finding& each) { return each.diagnostic.severity == severity; });
  }
  worst_.clear();
  for (const pack::Finding& finding : findings_) {
    if (const auto& entity = finding.subject.entity) {
      worst_.emplace(std::pair(entity->id, pack::poseOf(*entity)), finding.diagnostic.severity);
    }
  }
}

bool BackgroundAnalysis::deliver() {
  bool checked = true;
  // Old findings must not pass for those of a pack that could not be checked.
  if (const io::Failure failure = io::guarded([&] { checked = checker_.deliver(); })) {
    takeFindings(
        {{{json::Severity::Error, "limit", "the pack cannot be checked: " + failure->message,
           "Close other programs, or use smaller art."}}});
  }
  bool judged = true;
  if (io::guarded([&] { judged = judge_.deliver(); })) {
    fairness_.reset();
  }
  return checked || judged;
}

int BackgroundAnalysis::count(json::Severity severity) const {
  return static_cast<int>(std::ranges::count_if(findings_, [&](const pack::Finding& finding) {
    return finding.diagnostic.severity == severity;
  }));
}

std::optional<json::Severity> BackgroundAnalysis::worstAbout(sprite::EntityRef entity) const {
  const auto found = worst_.find({entity.id, pack::poseOf(entity)});
  return found == worst_.end() ? std::nullopt : std::optional(found->second);
}

Selection selectionFor(const pack::Subject& subject) {
  return {subject.entity.value_or(sprite::EntityRef{}), std::max(subject.frame, 0),
          subject.box < 0 ? Indices{} : Indices{subject.box}};
}

}  // namespace rexbox::editor
