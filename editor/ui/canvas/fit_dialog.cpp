#include <fmt/format.h>

#include <algorithm>

#include "base/tasks/worker.hpp"
#include "editor/ui/canvas/canvas.hpp"
#include "sprite/fit/fit.hpp"

namespace rexbox::editor {
namespace {

constexpr int maxSliderBoxes = 16;

/// Shows each fit as a gesture in the document, so that every panel previews it.
class FitDialog : public Dialog {
 public:
  explicit FitDialog(const Panel& panel)
      : Dialog(panel.shell, "Fit boxes to the art", 324),
        document_(panel.work.document),
        before_(document_.draft()),
        worker_(shell.wakeUp) {
    besideCanvas = true;
    const sprite::Boxes boxes = before_.boxes();
    const Kind kind = sprite::mainKind(before_.model(), before_.selection.entity);
    const auto count = static_cast<int>(std::ranges::count(boxes, kind, &sprite::BoxDef::kind));
    options_ = {.boxes = std::min(count > 0 ? count : 4, maxSliderBoxes),
                .scope = before_.frameOwnsBoxes() ? sprite::FitScope::EachFrame
                                                  : sprite::FitScope::AllFrames,
                .frame = before_.selection.frame,
                .kind = kind};
    startFit();
  }

  bool deliver() override { return worker_.deliver(); }

  void dismiss() override {
    worker_.abandon();
    document_.cancel();
    close();
  }

 private:
  void startFit() {
    worker_.submit([this, draft = before_, options = options_](const std::atomic<bool>&) {
      Draft fitted = draft;
      const sprite::FitOutcome outcome =
          sprite::fitEntity(fitted.model(), draft.selection.entity, options);
      return [this, fitted, outcome] {
        outcome_ = outcome;
        document_.preview("Fit boxes", [&](Draft& edited) {
          edited.model().assign(fitted.model());
          edited.selection.boxes.clear();
          edited.selection.hidden.clear();
        });
      };
    });
  }

  static bool sliderRow(const char* title, const std::string& value, float& share, int steps = 20) {
    label(title);
    labelAtRight(value);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(6));
    return slider(title, share, ImGui::GetContentRegionAvail().x, steps);
  }

  bool drawOptions() {
    const sprite::FitOptions was = options_;
    const float width = ImGui::GetContentRegionAvail().x;
    float boxes = real(options_.boxes - 1) / (maxSliderBoxes - 1);
    sliderRow("Boxes, at most", std::to_string(options_.boxes), boxes, maxSliderBoxes - 1);
    options_.boxes = 1 + static_cast<int>(std::round(boxes * (maxSliderBoxes - 1)));
    if (const auto info = before_.info();
        info.stretches && info.copies == 1 && info.maxCopies > 1) {
      paragraph("Its groups stretch, so it always gets three.", ink::warning, Font::Small);
    }
    auto forgiveness = real(options_.forgiveness);
    if (sliderRow("Forgiveness", fmt::format("{:.2f}", forgiveness), forgiveness)) {
      options_.forgiveness = std::round(forgiveness * 20) / 20.0;
    }
    hint("Higher values keep boxes inside the art, which players find fairer.");
    if (before_.frameCount() > 1) {
      gap(2);
      label("Frames");
      auto scope = static_cast<int>(options_.scope);
      segmented("scope", {"One set for all", "Each", "This one"}, scope, width);
      options_.scope = static_cast<sprite::FitScope>(scope);
    }
    gap(2);
    label("Role");
    auto role = static_cast<int>(*options_.kind);
    segmented("role", roleTitles(), role, width);
    options_.kind = static_cast<Kind>(role);
    hint("Locked boxes and those of other roles stay.");
    return options_.boxes != was.boxes || options_.forgiveness != was.forgiveness ||
           options_.scope != was.scope || options_.kind != was.kind;
  }

  void drawOutcome() const {
    section("Before and after");
    const auto row = [&](const char* name, double (sprite::FitFigures::*figure)() const) {
      label(name, ink::muted);
      const std::string text =
          outcome_ ? fmt::format("{:.0f}%  →  {:.0f}%", (outcome_->before.*figure)() * 100,
                                 (outcome_->after.*figure)() * 100)
                   : "…";
      labelAtRight(text);
    };
    row("Cover", &sprite::FitFigures::cover);
    row("Air", &sprite::FitFigures::air);
    row("Match", &sprite::FitFigures::iou);
    if (outcome_ && !outcome_->skipped.empty()) {
      showProblem(fmt::format("Nothing was fitted: {}.", outcome_->skipped));
    }
  }

  void draw() override {
    if (drawOptions()) {
      startFit();
    }
    drawOutcome();
    buttons({{"Cancel", [this] { dismiss(); }}, {"Apply", [this] { applying_ = true; }}});
    if (!closed() && applying_ && !worker_.busy()) {
      document_.commit();
      close();
    }
  }

  Document& document_;
  Draft before_;
  sprite::FitOptions options_;
  std::optional<sprite::FitOutcome> outcome_;
  /// Apply was pressed, and waits for the fit of the latest options.
  bool applying_ = false;
  tasks::Worker worker_;
};

}  // namespace

void showFitDialog(const Panel& panel) {
  panel.work.document.commit();
  panel.shell.open<FitDialog>(panel);
}

}  // namespace rexbox::editor
