#include "editor/runner/model/background_analysis.hpp"

#include <algorithm>

namespace rexbox::editor {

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
    if (!pack::isTrex(selection.entity) && draft.collides()) {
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
  judge_.submitInSteps(
      [this, draft, question, study = std::shared_ptr<FairnessStudy>()](
          const std::atomic<bool>& /*stop*/) mutable -> std::optional<tasks::Worker::Outcome> {
        if (!study) {
          study = std::make_shared<FairnessStudy>(packOf(draft), question);
        }
        if (std::optional<Fairness> fairness = study->step()) {
          return
              [this, fairness = std::move(fairness)]() mutable { fairness_ = std::move(fairness); };
        }
        return std::nullopt;
      });
}

void BackgroundAnalysis::takeFindings(const std::vector<pack::Finding>& findings) {
  findings_ = findings;
  std::ranges::stable_partition(findings_, [](const pack::Finding& each) {
    return each.diagnostic.severity == json::Severity::Error;
  });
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
  if (const auto done = io::guarded([&] { checked = checker_.deliver(); }); !done) {
    takeFindings(
        {{{json::Severity::Error, "limit", "the pack cannot be checked: " + done.error().message,
           "Close other programs, or use smaller art."}}});
  }
  bool judged = true;
  if (!io::guarded([&] { judged = judge_.deliver(); })) {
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
