#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include "base/io/text.hpp"
#include "editor/core/files/repair.hpp"
#include "editor/ui/canvas/canvas.hpp"
#include "editor/ui/dialogs/common.hpp"
#include "editor/ui/widgets/text_area.hpp"
#include "platform/page.hpp"
#include "platform/programs.hpp"

namespace rexbox::editor {
namespace {

class RepairDialog : public Dialog {
 public:
  RepairDialog(Shell& owner, const sprite::DocumentFormat& format, const io::Path& place,
               Action mended, const std::optional<json::Diagnostic>& first)
      : Dialog(owner, "Fix " + place.filename().string(), 1100),
        noun_(format.noun()),
        repair_(format, place),
        mended_(std::move(mended)),
        wasBroken_(!repair_.loads()),
        checker_(owner.wakeUp) {
    enterSubmits = false;
    takeFindings(repair_.findings(), repair_.loads());
    goTo(first.value_or(findings_.empty() ? json::Diagnostic{} : findings_.front()));
  }

  bool deliver() override {
    const bool changed = !closed() && repair_.poll();
    if (changed) {
      reloaded_ = true;
      followDisk();
    }
    return checker_.deliver() || changed;
  }
  bool busy() const override { return checker_.busy(); }
  bool holdsKeys() const override { return false; }
  bool holdsWork() const override { return !closed() && repair_.edited(); }

  void dismiss() override {
    if (!repair_.edited()) {
      close();
      return;
    }
    ask(shell, "Save what you typed?", "It is not in the " + noun_ + "'s files yet.",
        {{"Discard it", [this] { close(); }}, {"Cancel"}, {"Save", [this] { save(); }}});
  }

 private:
  void takeFindings(json::Diagnostics findings, bool loads) {
    findings_ = std::move(findings);
    std::ranges::stable_partition(
        findings_, [](const auto& each) { return each.severity == json::Severity::Error; });
    wouldLoad_ = loads;
  }

  void goTo(const json::Diagnostic& finding) {
    shown_ = finding;
    area_.goTo(finding.line, finding.column);
  }

  void check() {
    checker_.submit([this, trial = repair_.trial()](const std::atomic<bool>& /*stop*/) {
      const sprite::LoadedDocument loaded = trial();
      return [this, found = loaded.findings, loads = loaded.model != nullptr] {
        takeFindings(found, loads);
      };
    });
  }

  void followDisk() {
    if (repair_.edited()) {
      check();
      return;
    }
    checker_.abandon();
    takeFindings(repair_.findings(), repair_.loads());
    if (repair_.loads() && wasBroken_) {
      closeThen(mended_);
    } else if (!findings_.empty()) {
      goTo(findings_.front());
    }
  }

  void save() {
    problem_ = repair_.save().problem();
    wasBroken_ = wasBroken_ || problem_.empty();
    followDisk();
  }

  void drawFinding(const json::Diagnostic& finding) {
    const float width = ImGui::GetContentRegionAvail().x;
    const std::string message = io::asSentence(finding.message);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto heightOf = [&](const std::string& text, Font font) {
      const UseFont use(font);
      return ImGui::CalcTextSize(text.c_str(), nullptr, false, width - px(40)).y;
    };
    const float height =
        heightOf(message, Font::Body) + heightOf(finding.remedy, Font::Small) + px(36);
    if (listRow("finding", finding.file == shown_.file && finding.line == shown_.line, height)) {
      goTo(finding);
    }
    drawIcon(iconOf(finding.severity), corner + px(16, 15), px(15), colorOf(finding.severity));
    drawText(corner + px(32, 7), {0, 0}, placeOf(finding), colorOf(finding.severity), Font::Small);
    ImGui::PushTextWrapPos(width - px(8));
    ImGui::SetCursorScreenPos(corner + px(32, 25));
    label(platform::forUser(message));
    ImGui::SetCursorScreenPos({corner.x + px(32), ImGui::GetItemRectMax().y + px(2)});
    label(io::asSentence(finding.remedy), ink::muted, Font::Small);
    ImGui::PopTextWrapPos();
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy({1, height});
  }

  void drawFindings(ImVec2 size) {
    constexpr std::size_t maxShown = 500;
    ImGui::BeginChild("findings", size);
    if (wouldLoad_ && repair_.edited()) {
      paragraph("The " + noun_ + " opens like this. Save to carry on.", ink::good, Font::Strong);
    }
    for (std::size_t index = 0; index < std::min(findings_.size(), maxShown); ++index) {
      ImGui::PushID(static_cast<int>(index));
      drawFinding(findings_[index]);
      ImGui::PopID();
    }
    if (findings_.size() > maxShown) {
      hint(fmt::format("And {} more, which show as these are fixed.", findings_.size() - maxShown));
    }
    ImGui::EndChild();
  }

  void drawConflict(Repair::Text& text) {
    inlineLabel("Another program has changed this file too.", ink::warning);
    ImGui::SameLine();
    if (button("Take that version")) {
      text.takeDisk();
      followDisk();
    }
    ImGui::SameLine();
    if (button("Keep mine")) {
      text.overrules = true;
    }
    tooltip("Saving then keeps a copy of the other version.");
  }

  void drawFile(ImVec2 size) {
    ImGui::BeginChild("file", size);
    label(fitted(platform::forUser(shown_.file), size.x, Font::Small, true), ink::muted,
          Font::Small);
    Repair::Text* text = repair_.textOf(shown_);
    if (text == nullptr) {
      paragraph(io::printable(shown_.excerpt), ink::text);
      hint(
          "This file cannot be edited here: it is missing, over 1 MB, not UTF-8, or part of "
          "Rexbox.");
    } else {
      if (text->conflicts()) {
        drawConflict(*text);
      } else if (std::exchange(reloaded_, false) && !text->edited()) {
        // A field that has the keyboard goes on showing the text that it had.
        releaseActiveItem();
      }
      std::map<int, ImU32> marks;
      for (const json::Diagnostic& finding : findings_) {
        if (finding.file == shown_.file) {
          marks.emplace(finding.line, colorOf(finding.severity));
        }
      }
      if (area_.draw(shown_.file.c_str(), text->shown, marks)) {
        check();
      }
    }
    ImGui::EndChild();
  }

  void draw() override {
    paragraph(wasBroken_ ? fmt::format("Fix these here{}. The {} opens as soon as it loads.",
                                       platform::onPage ? "" : " or in your own editor", noun_)
                         : "What you save here is merged with your other edits.");
    const float height = std::min(px(520), ImGui::GetIO().DisplaySize.y - px(210));
    drawFindings({px(340), height});
    ImGui::SameLine(0, px(14));
    drawFile({ImGui::GetContentRegionAvail().x, height});
    showProblem(problem_);
    std::vector<Choice> choices{{"Close", [this] { dismiss(); }}};
    if constexpr (!platform::onPage) {
      choices.push_back({"Open in my editor", [this] {
                           problem_ = platform::openWithDesktop(Repair::fileOf(shown_)).problem();
                         }});
    }
    choices.push_back({wouldLoad_ && mended_ ? "Save and open" : "Save", [this] { save(); }});
    buttons(choices, repair_.edited());
    if (repair_.edited() && ImGui::GetIO().KeyCtrl && shell.pressed('S')) {
      save();
    }
  }

  std::string noun_;
  Repair repair_;
  Action mended_;
  bool wasBroken_;
  bool wouldLoad_ = false;
  bool reloaded_ = false;
  json::Diagnostics findings_;
  json::Diagnostic shown_;
  TextArea area_;
  std::string problem_;
  tasks::Worker checker_;
};

}  // namespace

void showRepair(Shell& shell, const sprite::DocumentFormat& format, const io::Path& place,
                Action mended, const std::optional<json::Diagnostic>& first) {
  shell.open<RepairDialog>(shell, format, place, std::move(mended), first);
}

}  // namespace rexbox::editor
