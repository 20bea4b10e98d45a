#pragma once

#include <map>
#include <optional>

#include "base/tasks/worker.hpp"
#include "editor/core/coverage.hpp"
#include "editor/runner/model/fairness_study.hpp"
#include "editor/runner/model/pack_draft.hpp"
#include "runner/fairness/offsets.hpp"
#include "runner/pack/validate/checks.hpp"

namespace rexbox::editor {

/// Everything that the editor works out about the draft. The slow parts run on other threads.
class BackgroundAnalysis {
 public:
  explicit BackgroundAnalysis(const std::function<void()>& wake);

  /// Starts what is out of date.
  void update(const Document& document, const FairnessQuestion& question);
  /// Takes in finished work. False if there was none.
  bool deliver();
  bool busy() const { return checker_.busy() || judge_.busy(); }

  const Coverage& coverage() const { return coverage_; }
  const std::vector<pack::Finding>& findings() const { return findings_; }
  int count(json::Severity severity) const;
  /// The gravest finding about a type or a pose, given as an entity of size 1.
  std::optional<json::Severity> worstAbout(sprite::EntityRef entity) const;
  /// The false and missed hits of the selected obstacle against the running T-rex.
  const std::optional<analysis::OffsetCounts>& offsets() const { return offsets_; }
  const std::optional<Fairness>& fairness() const { return fairness_; }

 private:
  void startCheck(const Draft& draft, bool packChanged);
  void startStudy(const Draft& draft, const FairnessQuestion& question);
  void takeFindings(const std::vector<pack::Finding>& findings);

  std::uint64_t revision_ = 0;
  sprite::EntityRef entity_;
  int frame_ = 0;
  FairnessQuestion question_;

  Coverage coverage_;
  std::vector<pack::Finding> findings_;
  std::map<std::pair<int, sim::Pose>, json::Severity> worst_;
  std::optional<analysis::OffsetCounts> offsets_;
  std::optional<Fairness> fairness_;
  std::uint64_t checkedRevision_ = 0;
  tasks::Worker checker_;
  tasks::Worker judge_;
};

/// The selection that shows what a finding is about.
Selection selectionFor(const pack::Subject& subject);

}  // namespace rexbox::editor
