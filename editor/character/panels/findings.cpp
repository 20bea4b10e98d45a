#include "editor/character/panels/panels.hpp"
#include "editor/ui/dialogs/common.hpp"

namespace rexbox::editor {
namespace {

void drawCharacterFinding(CharacterWorkbench& bench, const sprite::CharacterFinding& finding,
                          float height) {
  const char* title = "It is meant";
  const bool silences =
      finding.diagnostic.severity == json::Severity::Warning && finding.animation >= 0;
  if (findingRow(finding.diagnostic, {}, height,
                 ImGui::GetContentRegionAvail().x - (silences ? buttonWidth(title) + px(8) : 0)) &&
      finding.animation >= 0) {
    bench.reveal({sprite::animationRef(finding.animation), finding.frame,
                  Indices(finding.box < 0 ? 0 : 1, finding.box)});
  }
  const char* tip = "Silences this warning for the whole animation. Properties brings it back.";
  // Until the check has caught up, the finding may be about an animation that has moved.
  if (silences && findingButton(title, {}, tip) && !bench.busy() &&
      finding.animation < characterOf(bench.document).animationCount()) {
    bench.document.edit("Silence " + finding.diagnostic.code, [&](Draft& draft) {
      characterOf(draft).animations[finding.animation].edit().silence.push_back(
          finding.diagnostic.code);
    });
  }
}

}  // namespace

void drawFindings(CharacterWorkbench& bench) {
  const json::Diagnostics inText = bench.textFindings();
  if (inText.empty() && bench.findings.empty()) {
    const bool silenced =
        !shownAnimation(bench.shown).silence.empty() || !characterOf(bench.shown).silence.empty();
    emptyState(icon::check, "No problems",
               silenced
                   ? "Some warnings are silenced for this animation. Properties lists them."
                   : "Frames without a hurt box, and boxes off the art, would be listed here.");
    return;
  }
  const float height = px(42);
  ImGui::BeginChild("problems");
  forEachRow(inText.size() + bench.findings.size(), height, [&](int index) {
    if (index >= std::ssize(inText)) {
      drawCharacterFinding(bench, bench.findings[index - inText.size()], height);
    } else if (findingRow(inText[index], placeOf(inText[index]), height) &&
               index >= std::ssize(bench.rules.findings)) {
      bench.shell.later([&bench, fault = inText[index]] {
        showRepair(bench.shell, bench.opened.format, bench.opened.place(), {}, fault);
      });
    }
  });
  ImGui::EndChild();
}

}  // namespace rexbox::editor
