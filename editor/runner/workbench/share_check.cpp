#include "editor/runner/workbench/share_check.hpp"

#include <fmt/format.h>

#include "base/io/text.hpp"

namespace rexbox::editor {
namespace {

/// `bench.audit` must not be running.
void shareOrAsk(PackWorkbench& bench, const Action& share) {
  std::vector<std::string> errors;
  for (const analysis::FairnessFinding& found : bench.audit.findings()) {
    if (found.diagnostic.severity == json::Severity::Error) {
      errors.push_back(found.diagnostic.message);
    }
  }
  if (errors.empty()) {
    share();
    return;
  }
  // Sharing is never the default, so a second Enter cannot do it.
  ask(bench.shell, "Share an unfair pack?",
      fmt::format("The fairness check found {}, so players may meet something that they cannot "
                  "get past. Problems lists the remedies.\n\n{}",
                  io::counted(errors.size(), "error"), io::asSentence(errors.front())),
      {{"Share anyway", share}, {"Go back", [&bench] { bench.showProblems(); }}});
}

/// Shows how far the fairness check is, and closes when it ends.
class ShareCheckDialog : public Dialog {
 public:
  ShareCheckDialog(PackWorkbench& bench, Action checked, Action skipped)
      : Dialog(bench.shell, "Checking fairness", 480),
        audit_(bench.audit),
        checked_(std::move(checked)),
        skipped_(std::move(skipped)) {}

  bool busy() const override { return !closed(); }
  bool holdsKeys() const override { return false; }

 private:
  void closeWith(const Action& next) {
    close();
    shell.later(next);
  }

  void draw() override {
    hint(fmt::format("Checking {}…", audit_.phase()));
    ImGui::ProgressBar(audit_.shareDone(), {-1, px(6)}, "");
    buttons({{"Share without checking", [this] { closeWith(skipped_); }}, closing("Cancel")});
    if (!closed() && audit_.state() != FairnessAudit::State::Running) {
      closeWith(checked_);
    }
  }

  const FairnessAudit& audit_;
  Action checked_;
  Action skipped_;
};

}  // namespace

void checkBeforeSharing(PackWorkbench& bench, const Action& share) {
  bench.document.commit();
  bench.audit.update(bench.document);
  if (bench.audit.state() == FairnessAudit::State::OnRequest) {
    bench.audit.request(bench.document);
  }
  const Action checked = [&bench, share] { shareOrAsk(bench, share); };
  if (bench.audit.state() == FairnessAudit::State::Running) {
    bench.shell.open<ShareCheckDialog>(bench, checked, share);
  } else {
    checked();
  }
}

}  // namespace rexbox::editor
