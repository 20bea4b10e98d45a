#include "editor/runner/panels/panels.hpp"

namespace rexbox::editor {
namespace {

using AuditState = FairnessAudit::State;

/// Errors first.
std::vector<Problem> problemsOf(const ProblemList& panel) {
  std::vector<Problem> rows;
  for (const pack::Finding& finding : panel.background.findings()) {
    rows.push_back({&finding.diagnostic, &finding.subject});
  }
  for (const json::Diagnostic& found : panel.fileFindings) {
    rows.push_back({&found});
  }
  for (const analysis::FairnessFinding& finding : panel.audit.findings()) {
    rows.push_back({&finding.diagnostic, nullptr, &finding});
  }
  std::ranges::stable_partition(
      rows, [](const Problem& row) { return row.diagnostic->severity == json::Severity::Error; });
  return rows;
}

json::Diagnostic reworded(json::Diagnostic diagnostic) {
  diagnostic.message = inEditorsWords(diagnostic.message);
  diagnostic.remedy = inEditorsWords(diagnostic.remedy);
  return diagnostic;
}

void watchFinding(ProblemList& panel, const analysis::FairnessFinding& finding) {
  constexpr std::uint32_t leadIn = 4 * sim::ticksPerSecond;
  const pack::Replay& replay = finding.replay;
  if (finding.obstacles.empty()) {
    return;
  }
  panel.reveal(finding.obstacles.back());
  panel.playtest.restart({.seed = replay.isSeeded() ? replay.seed : panel.playtest.setup().seed,
                          .stage = replay.stage,
                          .spawns = replay.spawns,
                          .oneLife = replay.mode.oneLife},
                         replay.inputs, replay.ticks);
  panel.playtest.seek(replay.ticks - std::min(replay.ticks, leadIn));
  panel.playtest.play();
  runCommand(panel.shell, "play-test");
}

void drawFairnessRow(ProblemList& panel, const analysis::FairnessFinding& finding, float height) {
  // While the check runs again, the finding may be about obstacles that are gone.
  const bool stale = panel.audit.state() != AuditState::Done;
  ImGui::BeginDisabled(stale);
  const std::string remedy = finding.remedy ? fitted(titleOf(*finding.remedy), px(280)) : "";
  const float width =
      ImGui::GetContentRegionAvail().x - (finding.remedy ? buttonWidth(remedy, true) + px(8) : 0);
  if (findingRow(reworded(finding.diagnostic), "Click to watch it", height, width, stale)) {
    watchFinding(panel, finding);
  }
  const char* tip = "This change was tried, and removes the finding. Undo takes it back.";
  if (finding.remedy && findingButton(remedy, {.icon = icon::wand, .enabled = !stale}, tip)) {
    panel.work.document.edit(titleOf(*finding.remedy),
                             [&](Draft& draft) { applyRemedy(draft, *finding.remedy); });
  }
  ImGui::EndDisabled();
}

void drawAuditState(ProblemList& panel) {
  if (panel.audit.state() == AuditState::Running) {
    hint("Checking fairness. There may be more, or less, in a moment.");
  } else if (panel.audit.state() == AuditState::Blocked) {
    hint("Fairness is checked once these errors are fixed.");
  } else if (panel.audit.state() == AuditState::OnRequest) {
    if (button("Check fairness", {.icon = icon::arc})) {
      panel.audit.request(panel.work.document);
    }
    ImGui::SameLine();
    hint("This browser cannot do it in the background, so the page waits for it.");
  } else {
    hint(panel.audit.proofText());
  }
}

}  // namespace

int ProblemList::count(json::Severity severity) const {
  return background.count(severity) + json::count(fileFindings, severity) +
         static_cast<int>(std::ranges::count(audit.findings(), severity, [](const auto& each) {
           return each.diagnostic.severity;
         }));
}

Problem drawProblemList(ProblemList& panel) {
  const std::vector<Problem> rows = problemsOf(panel);
  if (rows.empty() && panel.audit.state() == AuditState::Done) {
    emptyState(icon::check, "No problems",
               "The pack is valid, and passes the fairness check. " + panel.audit.proofText());
    return {};
  }
  if (rows.empty() && panel.audit.state() == AuditState::Running) {
    emptyState(icon::waiting, "Checking fairness…", "Each obstacle, each pair, and whole runs.");
    return {};
  }
  Problem clicked;
  const float height = px(42);
  ImGui::BeginChild("problems");
  forEachRow(rows.size(), height, [&](int index) {
    const auto& [diagnostic, subject, unfair] = rows[index];
    if (unfair != nullptr) {
      drawFairnessRow(panel, *unfair, height);
    } else if (subject != nullptr ? findingRow(reworded(*diagnostic), diagnostic->code, height)
                                  : findingRow(*diagnostic, placeOf(*diagnostic), height)) {
      clicked = rows[index];
    }
  });
  gap(2);
  drawAuditState(panel);
  ImGui::EndChild();
  return clicked;
}

}  // namespace rexbox::editor
