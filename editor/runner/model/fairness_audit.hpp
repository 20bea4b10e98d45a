#pragma once

#include <atomic>

#include "base/tasks/worker.hpp"
#include "editor/runner/model/pack_draft.hpp"
#include "runner/fairness/fairness.hpp"

namespace rexbox::editor {

/// `rexbox check` on the unsaved pack, run again in the background after each edit that matters.
class FairnessAudit {
 public:
  enum class State : std::uint8_t {
    Running,
    Done,
    /// The pack has errors of another kind, which must be fixed first.
    Blocked,
    /// The check would freeze this browser, so it waits for `request`.
    OnRequest
  };

  explicit FairnessAudit(std::function<void()> wake) : worker_(std::move(wake)) {}

  /// An edit in progress stops the check, and its end starts it.
  void update(const Document& document);
  void request(const Document& document);
  bool deliver();

  State state() const { return state_; }
  /// The part of the check that is running, such as "pairs", and how much of it is done, up to 1.
  const char* phase() const { return phase_; }
  float shareDone() const { return shareDone_; }
  /// Until the state is Done, the findings are about an earlier version of the pack.
  const std::vector<analysis::FairnessFinding>& findings() const { return outcome_.findings; }
  const std::vector<analysis::LevelReport>& levels() const { return outcome_.levels; }
  /// Whether every course can be survived, as a sentence or two. Empty if a finding refutes it.
  const std::string& proofText() const { return outcome_.proofText; }
  /// The gravest finding about a type.
  std::optional<json::Severity> worstAbout(const std::string& type) const;

 private:
  struct Outcome {
    /// A hash of all that the findings depend on. Absent if the pack could not be checked.
    std::optional<std::uint64_t> key;
    std::vector<analysis::FairnessFinding> findings;
    std::vector<std::string> typeNames;
    std::vector<analysis::LevelReport> levels;
    std::string proofText;
  };
  /// Runs on the worker's thread, so it changes nothing but the progress.
  Outcome audit(const pack::Pack& pack, const Outcome& last);

  State state_ = State::Running;
  Outcome outcome_;
  std::map<std::string, json::Severity> worst_;
  /// The document's revision at the last update, and whether a gesture was in progress.
  std::pair<std::uint64_t, bool> seen_;
  std::atomic<const char*> phase_ = "obstacles";
  std::atomic<float> shareDone_ = 0;
  tasks::Worker worker_;
};

/// "Set “Height on the field” to 90"
std::string titleOf(const analysis::Remedy& remedy);
/// Also selects the type that it changes.
void applyRemedy(Draft& draft, const analysis::Remedy& remedy);

/// A finding's text, with the labels of the editor's controls in place of the files' keys.
std::string inEditorsWords(std::string text);

}  // namespace rexbox::editor
