#include <fmt/core.h>

#include "editor/character/model/suggestions.hpp"
#include "editor/character/panels/panels.hpp"
#include "sprite/update/art_update.hpp"

namespace rexbox::editor {
namespace {

/// Shows each suggestion as a gesture in the document, so that every panel previews it.
class SuggestDialog : public Dialog {
 public:
  explicit SuggestDialog(CharacterWorkbench& bench)
      : Dialog(bench.shell, "Suggest hit boxes", 324), bench_(bench) {
    besideCanvas = true;
    suggest();
  }

  void dismiss() override {
    bench_.document.cancel();
    close();
  }

 private:
  void suggest() {
    bench_.document.preview("Suggest hit boxes", [&](Draft& draft) {
      frames_ = suggestHitBoxes(draft, 1 - generosity_);
      if (!frames_.empty() && !damage_.empty()) {
        changeTracks(draft, [&](sprite::BoxDef& box) {
          box.data.set("damage", json::valueOfText(damage_));
        });
      }
    });
  }

  void drawFrames() const {
    constexpr std::size_t perLine = 3;
    constexpr std::size_t maxShown = 9;
    const float side = std::floor((ImGui::GetContentRegionAvail().x - px(12)) / perLine);
    for (std::size_t at = 0; at < std::min(frames_.size(), maxShown); ++at) {
      if (at % perLine != 0) {
        ImGui::SameLine(0, px(6));
      }
      ImGui::Dummy({side, side * 0.75F});
      bench_.panel.painter().thumbnail(Bounds::ofItem(), bench_.shown.selection.entity, frames_[at],
                                       true);
      drawTag(Bounds::ofItem().min + px(2, 2), {0, 0}, std::to_string(frames_[at] + 1));
    }
  }

  void draw() override {
    if (frames_.empty()) {
      paragraph(
          "Nothing swings out beyond the body in this animation. Draw its hit boxes by hand.");
      buttons({{"Close", [this] { dismiss(); }}});
      return;
    }
    paragraph(fmt::format("The track “swing” covers what reaches beyond the body on {}.",
                          sprite::listOfFrames(frames_)));
    drawFrames();
    label("Fewer frames", ink::muted, Font::Small);
    labelAtRight("More frames", ink::muted, Font::Small);
    if (slider("generosity", generosity_, ImGui::GetContentRegionAvail().x)) {
      suggest();
    }
    formRow("Damage", 70);
    focusFirst();
    if (textField("##damage", damage_, "Optional")) {
      suggest();
    }
    const auto apply = [this] {
      bench_.document.commit();
      close();
    };
    buttons({{"Cancel", [this] { dismiss(); }}, {"Apply", apply}});
  }

  CharacterWorkbench& bench_;
  /// How far short of the farthest swing a frame may fall, as a share of it.
  float generosity_ = 0.4F;
  Indices frames_;
  std::string damage_;
};

}  // namespace

void showSuggestDialog(CharacterWorkbench& bench) {
  bench.document.commit();
  bench.showBoxes();
  bench.animationStart.reset();
  bench.shell.open<SuggestDialog>(bench);
}

}  // namespace rexbox::editor
